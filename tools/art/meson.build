art_sources = files(
  'canvas.c',
  'draw.c',
  'main.c',
  'noise.c',
  'palette.c',
  'skies.c',
  'textures_doors.c',
  'textures_floors.c',
  'textures_machines.c',
  'textures_masonry.c',
  'textures_metal.c',
  'weather.c',
)
draw_art = executable('draw-art', art_sources, include_directories: src_include,
                      dependencies: native_libm, native: true, build_by_default: false)
run_target('art', command: [draw_art, meson.project_source_root() / 'data'])
