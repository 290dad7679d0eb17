make_tables = executable('make-tables', 'make_tables.c', include_directories: src_include,
                         dependencies: native_libm, native: true)

embed_text = executable('embed-text', 'embed_text.c', include_directories: src_include,
                        native: true)

subdir('bmp2c')

subdir('art')

# Bash looks for a file that is named after the command.
completions = get_option('datadir') / 'bash-completion/completions'
install_data('completion.bash', install_dir: completions, rename: 'raybreach')
install_symlink('bmp2c', install_dir: completions, pointing_to: 'raybreach')
