ui_sources = files(
  'view.c',
  'draw/assets.c',
  'draw/canvas.c',
  'draw/character.c',
  'draw/plan.c',
  'draw/text.c',
  'game_scene.c',
  'hud/automap.c',
  'hud/feedback.c',
  'hud/held_gun.c',
  'hud/hud.c',
  'hud/status.c',
  'hud/timing.c',
  'lab/compare.c',
  'lab/difference.c',
  'lab/lab.c',
  'lab/precision.c',
  'lab/ray_figures.c',
  'lab/ray_plan.c',
  'lab/rays.c',
  'lab/screen.c',
  'menu/list.c',
  'menu/menu.c',
  'menu/screen.c',
)
ui_needs = [base_dep, image_dep, world_dep, game_dep, render_dep, libm]
ui_lib = static_library('ui', ui_sources, dependencies: ui_needs)
ui_dep = declare_dependency(link_with: ui_lib, dependencies: ui_needs)
