tables_c = custom_target('tables', output: 'tables.c', command: make_tables, capture: true)

base_sources = files(
  'angle.c',
  'error.c',
  'file.c',
  'file_draft.c',
  'fixed.c',
  'grid.c',
  'ini_file.c',
  'parse.c',
  'path.c',
  'report.c',
  'sound.c',
  'span.c',
  'surface.c',
  'text.c',
  'thread.c',
)
# With this folder on the include path, its limits.h would hide the C library's.
base_lib = static_library('base', base_sources, tables_c, include_directories: src_include,
                          implicit_include_directories: false, dependencies: [threads, dependency('inih')])
base_dep = declare_dependency(link_with: base_lib, include_directories: src_include)
