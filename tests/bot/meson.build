test('bot-autopilot',
     executable('test-autopilot', 'test_autopilot.c', dependencies: [arena, bot_dep],
                link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'),
     suite: ['unit', 'bot'], timeout: 120, priority: 2) # the longest start first

test('bot-checks',
     executable('test-checks', 'test_checks.c',
                c_args: '-DEXAMPLES="@0@/docs/examples/"'.format(meson.project_source_root()),
                dependencies: [level_fixture, bot_dep, image_dep, render_dep]),
     suite: ['unit', 'bot'], timeout: 120)

test('bot-mechanisms',
     executable('test-bot-mechanisms', 'test_mechanisms.c', dependencies: [arena, bot_dep]),
     suite: ['unit', 'bot'], timeout: 120)

test('bot-fights',
     executable('test-fights', 'test_fights.c', dependencies: [arena, bot_dep]),
     suite: ['unit', 'bot'], timeout: 120)
