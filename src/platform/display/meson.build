display_sources = files(
  'cell_grid.c',
  'display.c',
  'drm.c',
  'drm_buffer.c',
  'drm_hotplug.c',
  'drm_mode.c',
  'drm_output.c',
  'drm_plane.c',
  'drm_property.c',
  'drm_rotation.c',
  'drm_screen.c',
  'fbdev.c',
  'fbdev_layout.c',
  'nodes.c',
  'pack.c',
  'palette.c',
  'shadow.c',
  'survey.c',
  'terminal.c',
  'terminal_link.c',
  'text_rotation.c',
)
recovery_sources = files('drm_plane.c', 'drm_property.c', 'fbdev_layout.c', 'recovery.c')
libdrm = dependency('libdrm', version: '>=2.4.113')
display_deps = [libdrm]
