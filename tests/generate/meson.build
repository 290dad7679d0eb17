test('generate-floors',
     executable('test-floors', 'test_floors.c', dependencies: [test_dep, generate_dep]),
     suite: ['unit', 'generate'], timeout: 120)
