test('defs', executable('test-defs', 'test_defs.c', dependencies: [test_dep, defs_dep]),
     suite: ['unit', 'defs'])
