render_sources = files(
  'beam.c',
  'billboard.c',
  'decal.c',
  'flat.c',
  'flat_light.c',
  'floor_shadow.c',
  'frame.c',
  'inspect.c',
  'kernels/portable.c',
  'kernels/select.c',
  'overlay.c',
  'own_sprite.c',
  'painter.c',
  'pane.c',
  'patch.c',
  'perspective.c',
  'pool.c',
  'renderer.c',
  'shape.c',
  'sky.c',
  'texture_search.c',
  'texture_set.c',
  'texture_source.c',
  'tile.c',
  'trace.c',
  'upright.c',
  'wall.c',
)

# Only the vector kernels get flags for newer CPUs; kernels/select.c checks before using them.
vector_kernels = []
if host_machine.cpu_family() in ['x86', 'x86_64']
  vector_kernels = static_library('avx2', 'kernels/avx2.c', c_args: ['-mavx2', '-mbmi2'],
                                  dependencies: base_dep)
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
