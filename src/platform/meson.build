platform_dep = base_dep
