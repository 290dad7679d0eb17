tables_c = custom_target('tables', output: 'tables.c', command: make_tables, capture: true)

base_sources = files('angle.c', 'error.c', 'file.c', 'fixed.c', 'surface.c', 'text.c')
base_lib = static_library('base', base_sources, tables_c, include_directories: src_include)
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include)
