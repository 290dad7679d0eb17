defs_sources = files(
  'builtin.c',
  'lookup.c',
  'own_files.c',
  'reader.c',
  'schema.c',
  'sheets.c',
  'value.c',
)
defs_lib = static_library('defs', defs_sources, defs_c, dependencies: base_dep)
defs_dep = declare_dependency(link_with: defs_lib, dependencies: base_dep)
