foreach name : ['maths', 'error']
  test(name, executable('test-' + name, 'test_' + name + '.c', dependencies: test_dep),
       suite: ['unit', 'base'])
endforeach
