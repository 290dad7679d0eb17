game_test_lib = static_library('game-test', 'arena.c', 'flight.c',
                               dependencies: [test_dep, game_dep])

count_allocations = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']
foreach name, link_args : {'player': [], 'combat': [], 'save': [], 'autopilot': count_allocations}
  test(name, executable('test-' + name, 'test_' + name + '.c', link_with: game_test_lib,
                        link_args: link_args, dependencies: [test_dep, game_dep]),
       suite: ['unit', 'game'], timeout: 120)
endforeach

executable('playthrough', 'playthrough.c', 'flight.c', dependencies: game_dep)
