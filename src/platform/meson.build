subdir('display')

libevdev = dependency('libevdev')
alsa = dependency('alsa', required: get_option('alsa'))

# Embedded in the game, which stays one installed file.
guardian = executable('tty-guardian', 'restore/guardian_main.c', 'vt.c', 'restore/watchdog.c',
                      recovery_sources, include_directories: src_include,
                      dependencies: [libdrm, threads],
                      override_options: ['b_sanitize=none', 'b_coverage=false'])
guardian_c = custom_target('guardian', input: guardian, output: 'guardian_program.c',
                           command: [embed_text, 'guardian_program', '@INPUT@'], capture: true)

# A fuzzer compiles these too.
pad_sources = files(
  'input/pad/axis.c',
  'input/pad/database.c',
  'input/pad/guess.c',
  'input/pad/line.c',
  'input/pad/model.c',
  'input/pad/numbering.c',
  'input/pad/pad.c',
  'input/pad/raw_state.c',
)
platform_sources = display_sources + pad_sources + files(
  'access.c',
  'console.c',
  'doctor.c',
  'event_queue.c',
  'output.c',
  'output_choice.c',
  'seat.c',
  'signals.c',
  'terminal.c',
  'vt.c',
  'input/evdev/device.c',
  'input/evdev/devices.c',
  'input/evdev/forbidden.c',
  'input/evdev/keymap.c',
  'input/evdev/merger.c',
  'input/evdev/pointer.c',
  'input/evdev/roles.c',
  'input/terminal/keyboard_layout.c',
  'input/terminal/keystroke.c',
  'input/terminal/terminal_keys.c',
  'input/terminal/typing.c',
  'restore/guardian.c',
  'restore/restore.c',
  'restore/watchdog.c',
  'sound/ranking.c',
)
if alsa.found()
  platform_sources += files('sound/outputs.c', 'sound/pcm.c', 'sound/route.c', 'sound/speaker.c')
else
  platform_sources += files('sound/absent.c')
endif
platform_lib = static_library('platform', platform_sources, guardian_c,
                              dependencies: [base_dep, display_deps, libevdev, alsa, threads])
platform_dep = declare_dependency(link_with: platform_lib, dependencies: base_dep)
