cast_sources = files('camera.c', 'coarse_caster.c', 'fixed_caster.c', 'float_caster.c')
cast_lib = static_library('cast', cast_sources, dependencies: base_dep)
cast_dep = declare_dependency(link_with: cast_lib, dependencies: [base_dep, libm])
