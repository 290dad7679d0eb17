display_sources = files()
display_deps = [dependency('libdrm')]
