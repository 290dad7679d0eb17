test_casters = executable('test-casters', 'test_casters.c', dependencies: [test_dep, cast_dep])
test('casters', test_casters, suite: ['unit', 'cast'], timeout: 120)
test('casters-10000-poses', test_casters, env: {'RAYBREACH_TEST_POSES': '10000'},
     suite: ['long', 'cast'], timeout: 300)
