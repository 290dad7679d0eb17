driver = declare_dependency(
  link_with: static_library('app-driver', 'driver.c', 'undrawn.c',
                            dependencies: [test_dep, app_dep]),
  link_args: ['-Wl,--wrap=lightmap_create,--wrap=sprite_sheet_create',
              '-Wl,--wrap=texture_create,--wrap=view_draw'],
  compile_args: '-DSAMPLES="@0@"'.format(meson.current_source_dir() / 'samples'),
  dependencies: [test_dep, app_dep],
)

foreach name : ['options', 'controls', 'pacing', 'flow', 'reload', 'ini_editing', 'saves', 'automap']
  test(f'app-@name@', executable(f'test-app-@name@', f'test_@name@.c', dependencies: driver),
       suite: ['unit', 'app'], timeout: 300)
endforeach

foreach name : ['settings', 'history', 'failed_saves', 'pads', 'keyboards', 'packs', 'editor']
  test(f'app-@name@',
       executable(f'test-app-@name@', f'test_@name@.c', 'small_campaign.c', dependencies: driver),
       suite: ['unit', 'app'], timeout: 300)
endforeach

test('app-campaign',
     executable('test-app-campaign', 'test_campaign.c', dependencies: driver,
                link_args: '-Wl,--wrap=sound_play_in_menu'),
     suite: ['unit', 'app'], timeout: 300)

test('app-endless',
     executable('test-app-endless', 'test_endless.c', 'small_campaign.c', dependencies: driver,
                link_args: '-Wl,--wrap=generate_floor'),
     suite: ['unit', 'app'], timeout: 300)

test('app-allocation',
     executable('test-app-allocation', 'test_allocation.c', dependencies: driver,
                link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc'),
     suite: ['unit', 'app'], timeout: 300)

# It needs root, so the console suite runs it in the virtual PC.
test_app_sudo = executable('test-app-sudo', 'test_sudo.c', dependencies: driver)

test('terminal-play',
     executable('test-terminal-play', 'test_terminal_play.c', '../platform/display/screen_model.c',
                c_args: '-DRAYBREACH="@0@"'.format(raybreach.full_path()),
                dependencies: [driver, cc.find_library('util', required: false)]),
     depends: raybreach, suite: ['programs', 'app'], timeout: 120)

test('commands', find_program('test_commands.sh'), suite: ['programs', 'app'], timeout: 120,
     args: [raybreach, files('../../docs/raybreach.6'),
            meson.project_source_root() / 'tests/game/saves'])
# Not in 'programs', which also runs under the sanitizers: they cannot live with a memory cap.
test('limits', find_program('test_limits.sh'), suite: ['capped', 'app'], timeout: 120,
     args: [raybreach, get_option('b_sanitize')])
