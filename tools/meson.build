make_tables = executable('make-tables', 'make_tables.c', include_directories: src_include,
                         dependencies: native_libm, native: true)

embed_text = executable('embed-text', 'embed_text.c', include_directories: src_include,
                        native: true)

subdir('bmp2c')

subdir('art')
