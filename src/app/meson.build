app_dep = base_dep
