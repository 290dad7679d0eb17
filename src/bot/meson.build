bot_sources = files(
  'autopilot.c',
  'reach.c',
  'terrain.c',
  'pilot/fight.c',
  'pilot/hands.c',
  'pilot/planner.c',
  'pilot/router.c',
  'pilot/travel.c',
)
bot_lib = static_library('bot', bot_sources, dependencies: game_dep)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: game_dep)
