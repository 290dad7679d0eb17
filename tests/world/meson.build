foreach name : ['body', 'light', 'movers', 'sight']
  test(f'world-@name@', executable(f'test-@name@', f'test_@name@.c',
                                dependencies: [level_fixture, libm]),
       suite: ['unit', 'world'], timeout: 120)
endforeach
