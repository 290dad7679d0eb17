level_sources = files(
  'campaign.c',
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
)
level_lib = static_library('level', level_sources, campaign_c, dependencies: defs_dep)
level_dep = declare_dependency(link_with: level_lib, dependencies: defs_dep)
