# The displays are built again with libdrm's headers alone, so that the fake must answer every call.
test_displays = executable(
  'test-displays',
  display_sources,
  'fake_drm_objects.c',
  'fake_drm_scanout.c',
  'rig.c',
  'screen_model.c',
  'test_drm_choice.c',
  'test_drm_frames.c',
  'test_fbdev.c',
  'test_shadow.c',
  'test_terminal.c',
  dependencies: [
    test_dep,
    libdrm.partial_dependency(compile_args: true, includes: true),
    cc.find_library('util', required: false),
  ],
  link_args: ['-Wl,--wrap=socket,--wrap=bind'],
)
test('displays', test_displays, suite: ['unit', 'platform'], timeout: 120)
