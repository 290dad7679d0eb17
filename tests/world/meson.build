world_fixture = static_library('world-fixture', 'fixture.c', dependencies: [world_dep, check])

foreach name : ['errors', 'formats', 'body', 'trace', 'mechanisms']
  test('world-' + name,
       executable('test-' + name, 'test_' + name + '.c', link_with: world_fixture,
                  dependencies: [test_dep, world_dep]),
       suite: ['unit', 'world'], timeout: 120)
endforeach

test('world-checks',
     executable('test-checks', 'test_checks.c', link_with: world_fixture,
                c_args: '-DEXAMPLES="@0@/docs/examples/"'.format(meson.project_source_root()),
                dependencies: [test_dep, world_dep, game_dep, image_dep, render_dep]),
     suite: ['unit', 'world'], timeout: 120)
