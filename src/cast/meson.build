cast_dep = base_dep
