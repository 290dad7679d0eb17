arena = declare_dependency(
  link_with: static_library('arena', 'arena.c', 'gauntlet.c', dependencies: [test_dep, game_dep]),
  dependencies: [test_dep, game_dep],
)

saves_folder = '-DSAVES="@0@/saves/"'.format(meson.current_source_dir())
foreach name : ['player', 'combat', 'enemies', 'weapons', 'entities', 'lamps', 'lights', 'particles', 'marks',
                'mechanisms', 'sectors', 'save', 'old_saves', 'upgrades']
  test(f'game-@name@',
       executable(f'test-@name@', f'test_@name@.c', c_args: saves_folder,
                  dependencies: [arena, bot_dep]),
       suite: ['unit', 'game'], timeout: 120)
endforeach
