libzip = dependency('libzip', required: get_option('zip'))

level_sources = files(
  'files.c',
  'grid_storage.c',
  'level.c',
  'format/attributes.c',
  'format/builder.c',
  'format/controls.c',
  'format/cub.c',
  'format/event_links.c',
  'format/events.c',
  'format/glyph_kind.c',
  'format/legend.c',
  'format/lights.c',
  'format/native.c',
  'format/native_map.c',
  'format/pictures.c',
  'format/places.c',
  'format/plain.c',
  'format/sectors.c',
  'format/surroundings.c',
  'format/value.c',
  'pack/file_list.c',
  'pack/folder.c',
  'pack/manifest.c',
  'pack/names.c',
  'pack/pack.c',
  libzip.found() ? 'pack/archive.c' : 'pack/archive_absent.c',
)
level_lib = static_library('level', level_sources, campaign_c, dependencies: [defs_dep, libzip])
level_dep = declare_dependency(link_with: level_lib, dependencies: defs_dep)
