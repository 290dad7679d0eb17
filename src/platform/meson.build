subdir('display')

libevdev = dependency('libevdev')
alsa = dependency('alsa', required: get_option('alsa'))

# Embedded in the game, which stays one installed file.
guardian = executable('tty-guardian', 'guardian_main.c', 'vt.c', 'watchdog.c', recovery_sources,
                      include_directories: src_include, dependencies: [libdrm, threads],
                      override_options: ['b_sanitize=none', 'b_coverage=false'])
guardian_c = custom_target('guardian', input: guardian, output: 'guardian_program.c',
                           command: [embed_text, 'guardian_program', '@INPUT@'], capture: true)

terminal_keys_sources = files('input/keyboard_layout.c', 'input/keystroke.c',
                              'input/terminal_keys.c')
# A fuzzer compiles these too.
pad_sources = files(
  'input/pad/axis.c',
  'input/pad/database.c',
  'input/pad/guess.c',
  'input/pad/line.c',
  'input/pad/model.c',
  'input/pad/numbering.c',
  'input/pad/pad.c',
  'input/pad/sensors.c',
)
platform_sources = display_sources + terminal_keys_sources + pad_sources + files(
  'access.c',
  'console.c',
  'doctor.c',
  'event_queue.c',
  'guardian.c',
  'input/device.c',
  'input/devices.c',
  'input/forbidden.c',
  'input/keymap.c',
  'input/merger.c',
  'input/pointer.c',
  'input/roles.c',
  'input/typing.c',
  'output.c',
  'output_choice.c',
  'restore.c',
  'seat.c',
  'signals.c',
  'sound/ranking.c',
  'terminal.c',
  'vt.c',
  'watchdog.c',
)
if alsa.found()
  platform_sources += files('sound/outputs.c', 'sound/pcm.c', 'sound/route.c', 'sound/speaker.c')
else
  platform_sources += files('sound/absent.c')
endif
platform_lib = static_library('platform', platform_sources, guardian_c,
                              dependencies: [base_dep, display_deps, libevdev, alsa, threads])
platform_dep = declare_dependency(link_with: platform_lib, dependencies: base_dep)
