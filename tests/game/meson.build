game_test_lib = static_library('game-test', 'arena.c', 'flight.c',
                               dependencies: [test_dep, game_dep])

foreach name : ['player', 'combat', 'save', 'autopilot']
  test(name, executable('test-' + name, 'test_' + name + '.c', link_with: game_test_lib,
                        dependencies: [test_dep, game_dep]),
       suite: ['unit', 'game'], timeout: 120)
endforeach

executable('playthrough', 'playthrough.c', 'flight.c', dependencies: game_dep)
