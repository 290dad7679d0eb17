world_dep = base_dep
