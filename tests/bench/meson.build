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
  'main.c',
  'play.c',
  'race.c',
  'table.c',
  'textbook.c',
  'tick.c',
  c_args: [
    '-DGAME_PATH="@0@"'.format(raybreach.full_path()),
    '-DSTRIPPED_GAME_PATH="@0@"'.format(stripped_game.full_path()),
    '-DSCREENSHOT_PATH="@0@"'.format(meson.current_build_dir() / 'first-frame.png'),
  ],
  dependencies: [app_dep, libm],
  link_depends: stripped_game,
)
benchmark('frame', bench_frame, timeout: 0, verbose: true)
