image_dep = base_dep
