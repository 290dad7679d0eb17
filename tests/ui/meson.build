ui_fixture = static_library('ui-fixture', 'fixture.c', dependencies: [check, ui_dep])

foreach name : ['living_world', 'menu', 'text', 'layout', 'view', 'lab', 'new_enemy', 'captions',
                'mechanisms']
  program = executable(
    'test-ui-' + name,
    'test_' + name + '.c',
    link_with: ui_fixture,
    link_args: name == 'layout' ? ['-Wl,--wrap=overlay_add_stencil'] : [],
    dependencies: [test_dep, ui_dep, bot_dep],
  )
  test('ui-' + name, program, suite: ['unit', 'ui'], timeout: 300)
endforeach

test('ui-flashes',
     executable('test-ui-flashes', 'test_flashes.c', 'flash_meter.c', link_with: ui_fixture,
                link_args: '-Wl,--wrap=lightmap_update', dependencies: [test_dep, ui_dep, bot_dep]),
     suite: ['long', 'ui'], timeout: 600, priority: 2) # the longest start first
