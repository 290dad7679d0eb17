ui_sources = files(
  'assets.c',
  'automap.c',
  'canvas.c',
  'difference.c',
  'feedback.c',
  'gun.c',
  'hud.c',
  'lab.c',
  'lab_compare.c',
  'lab_error.c',
  'lab_ray_figures.c',
  'lab_ray_plan.c',
  'lab_rays.c',
  'lab_screen.c',
  'menu.c',
  'menu_list.c',
  'menu_screen.c',
  'plan.c',
  'status.c',
  'text.c',
  'timing.c',
  'view.c',
)
ui_needs = [base_dep, image_dep, world_dep, game_dep, render_dep, libm]
ui_lib = static_library('ui', ui_sources, dependencies: ui_needs)
ui_dep = declare_dependency(link_with: ui_lib, dependencies: ui_needs)
