stripped_game = custom_target(
  input: raybreach,
  output: 'raybreach-stripped',
  command: [find_program('strip'), '-o', '@OUTPUT@', '@INPUT@'],
)

bench_frame = executable(
  'bench-frame',
  'campaign.c',
  'child.c',
  'fill.c',
  'footprint.c',
  'frames.c',
  'game_run.c',
  'large_map.c',
  'main.c',
  'play.c',
  'table.c',
  'textbook.c',
  'tick.c',
  'timing.c',
  c_args: [
    '-DGAME_PATH="@0@"'.format(raybreach.full_path()),
    '-DSTRIPPED_GAME_PATH="@0@"'.format(stripped_game.full_path()),
    '-DSCREENSHOT_PATH="@0@"'.format(meson.current_build_dir() / 'first-frame.png'),
    '-DLARGE_MAP_PATH="@0@"'.format(meson.current_build_dir() / 'large.level'),
  ],
  dependencies: [app_dep, libm],
  link_depends: stripped_game,
)

bench_balance = executable('bench-balance', 'balance.c', dependencies: bot_dep)
bench_endless = executable('bench-endless', 'endless.c', dependencies: app_dep)

bench_floors = executable('bench-floors', 'floors.c',
                          objects: bench_frame.extract_objects('play.c', 'table.c', 'timing.c'),
                          dependencies: [app_dep, generate_dep, libm])

# Built everywhere, so that every build and the linters check it.
instruction_counter = shared_module('instruction-counter', 'instruction_counter.c', native: true)

# Times under an emulator mean nothing, so a cross build counts instructions instead.
sysroot = meson.get_external_property('sys_root', '')
if not meson.is_cross_build()
  benchmark('frame', bench_frame, timeout: 0, verbose: true)
  benchmark('balance', bench_balance, timeout: 0, verbose: true)
  benchmark('endless', bench_endless, timeout: 0, verbose: true)
  benchmark('floors', bench_floors, timeout: 0, verbose: true)
elif host_machine.cpu_family() in ['arm', 'aarch64'] and sysroot != ''
  benchmark(
    'instructions',
    find_program('count_instructions.sh'),
    args: [host_machine.cpu_family(), sysroot, instruction_counter, raybreach],
    timeout: 0,
    verbose: true,
  )
endif
