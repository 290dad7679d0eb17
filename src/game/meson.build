game_sources = files(
  'appearance.c',
  'entity.c',
  'game.c',
  'species.c',
  'actors/actor.c',
  'actors/attack.c',
  'actors/flood.c',
  'actors/walk.c',
  'combat/blast.c',
  'combat/projectile.c',
  'combat/shot.c',
  'player/explored.c',
  'player/gun.c',
  'player/inventory.c',
  'player/look.c',
  'player/player.c',
  'player/secrets.c',
  'player/use.c',
  'save/record.c',
  'save/save.c',
)
game_lib = static_library('game', game_sources, dependencies: world_dep)
game_dep = declare_dependency(link_with: game_lib, dependencies: world_dep)
