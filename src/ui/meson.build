ui_dep = base_dep
