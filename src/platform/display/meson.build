display_sources = files(
  'display.c',
  'nodes.c',
  'pixel_packing.c',
  'shadow.c',
  'survey.c',
  'text_rotation.c',
  'drm/buffer.c',
  'drm/drm.c',
  'drm/hotplug.c',
  'drm/mode.c',
  'drm/output.c',
  'drm/plane.c',
  'drm/property.c',
  'drm/rotation.c',
  'drm/screen.c',
  'fbdev/fbdev.c',
  'fbdev/layout.c',
  'terminal/cell_grid.c',
  'terminal/link.c',
  'terminal/palette.c',
  'terminal/terminal.c',
)
recovery_sources = files('drm/plane.c', 'drm/property.c', 'fbdev/layout.c', 'recovery.c')
libdrm = dependency('libdrm', version: '>=2.4.113')
display_deps = [libdrm]
