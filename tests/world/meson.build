foreach name : ['body', 'sight', 'movers']
  test(f'world-@name@', executable(f'test-@name@', f'test_@name@.c', dependencies: level_fixture),
       suite: ['unit', 'world'], timeout: 120)
endforeach
