game_sources = files(
  'actor.c', 'actor_attack.c', 'actor_walk.c', 'autopilot.c', 'blast.c', 'entity.c', 'flood.c',
  'game.c', 'gun.c', 'inventory.c', 'look.c', 'player.c', 'projectile.c', 'reach.c', 'record.c',
  'save.c', 'secrets.c', 'shot.c', 'species.c', 'survey.c', 'use.c', 'view.c',
  'pilot/fight.c', 'pilot/hands.c', 'pilot/planner.c', 'pilot/router.c', 'pilot/terrain.c',
  'pilot/travel.c',
)
game_lib = static_library('game', game_sources, dependencies: world_dep)
game_dep = declare_dependency(link_with: game_lib, dependencies: world_dep)
