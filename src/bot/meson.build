bot_sources = files(
  'autopilot.c',
  'check.c',
  'consequences.c',
  'heights.c',
  'key_skips.c',
  'long_jump.c',
  'moves.c',
  'reach.c',
  'run_times.c',
  'timeline.c',
  'trial.c',
  'pilot/errands.c',
  'pilot/fight.c',
  'pilot/planner.c',
  'pilot/prospects.c',
  'pilot/router.c',
  'pilot/steering.c',
  'pilot/supplies.c',
  'pilot/terrain.c',
  'pilot/travel.c',
)
bot_lib = static_library('bot', bot_sources, dependencies: game_dep)
bot_dep = declare_dependency(link_with: bot_lib, dependencies: game_dep)
