foreach name : ['maths', 'error', 'file']
  test(name, executable('test-' + name, 'test_' + name + '.c', dependencies: test_dep),
       suite: ['unit', 'base'])
endforeach
