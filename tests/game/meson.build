arena = declare_dependency(
  link_with: static_library('arena', 'arena.c', dependencies: [test_dep, game_dep]),
  dependencies: [test_dep, game_dep],
)

foreach name : ['player', 'combat', 'save']
  test(f'game-@name@', executable(f'test-@name@', f'test_@name@.c', dependencies: [arena, bot_dep]),
       suite: ['unit', 'game'], timeout: 120)
endforeach
