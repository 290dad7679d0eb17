world_sources = files(
  'body.c',
  'change.c',
  'light/ambient.c',
  'light/bake_daylight.c',
  'light/bake_samples.c',
  'light/bake_weights.c',
  'light/brightness.c',
  'light/layout.c',
  'light/moved_sectors.c',
  'light/plain_cells.c',
  'light/shadow.c',
  'light/side.c',
  'light/source.c',
  'light/sun.c',
  'light/upkeep.c',
  'mover.c',
  'passage.c',
  'sector.c',
  'sight.c',
  'world.c',
)
world_lib = static_library('world', world_sources, dependencies: level_dep)
world_dep = declare_dependency(link_with: world_lib, dependencies: level_dep)
