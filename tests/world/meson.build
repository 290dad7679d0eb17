world_fixture = static_library('world-fixture', 'fixture.c', dependencies: [world_dep, check])

foreach name : ['errors', 'formats', 'body', 'trace', 'mechanisms']
  test('world-' + name,
       executable('test-' + name, 'test_' + name + '.c', link_with: world_fixture,
                  dependencies: [test_dep, world_dep]),
       suite: ['unit', 'world'], timeout: 120)
endforeach
