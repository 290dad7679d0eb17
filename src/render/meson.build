render_sources = files(
  'frame.c',
  'kernels/portable.c',
  'kernels/select.c',
  'overlay/overlay.c',
  'overlay/shape.c',
  'painter.c',
  'patch.c',
  'renderer.c',
  'surfaces/billboard.c',
  'surfaces/decal.c',
  'surfaces/flat.c',
  'surfaces/flat_light.c',
  'surfaces/floor_shadow.c',
  'surfaces/mapping.c',
  'surfaces/perspective.c',
  'surfaces/sky.c',
  'surfaces/upright.c',
  'surfaces/wall.c',
  'textures/own_sprite.c',
  'textures/texture_budget.c',
  'textures/texture_search.c',
  'textures/texture_set.c',
  'textures/texture_source.c',
  'thread_pool.c',
  'tile.c',
  'trace/beam.c',
  'trace/inspect.c',
  'trace/pane.c',
  'trace/panel.c',
  'trace/trace.c',
)

# Only the vector kernels get flags for newer CPUs; kernels/select.c checks before using them.
vector_kernels = []
if host_machine.cpu_family() in ['x86', 'x86_64']
  foreach name, flags : {'sse4': ['-msse4.1'], 'avx2': ['-mavx2', '-mbmi2']}
    vector_kernels += static_library(name, 'kernels/x86.c', c_args: flags, dependencies: base_dep)
  endforeach
elif host_machine.cpu_family() in ['arm', 'aarch64']
  neon_args = host_machine.cpu_family() == 'arm' ? ['-march=armv7-a', '-mfpu=neon'] : []
  neon_args += '-mtune=cortex-a53' # in-order, so it needs the scheduling most
  vector_kernels = static_library('neon', 'kernels/neon.c', c_args: neon_args,
                                  dependencies: base_dep)
endif

render_needs = [base_dep, cast_dep, image_dep, world_dep, threads]
render_lib = static_library('render', render_sources, link_whole: vector_kernels,
                            dependencies: render_needs)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_needs)
