bot_sources = files(
  'autopilot.c',
  'check.c',
  'moves.c',
  'reach.c',
  'trial.c',
  'pilot/fight.c',
  'pilot/planner.c',
  'pilot/router.c',
  'pilot/steering.c',
  'pilot/terrain.c',
  'pilot/travel.c',
)
bot_lib = static_library('bot', bot_sources, dependencies: game_dep)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: game_dep)
