world_sources = files(
  'body.c',
  'change.c',
  'mover.c',
  'passage.c',
  'sight.c',
  'world.c',
)
world_lib = static_library('world', world_sources, dependencies: level_dep)
world_dep = declare_dependency(link_with: world_lib, dependencies: level_dep)
