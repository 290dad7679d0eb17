level_fixture = declare_dependency(
  link_with: static_library('level-fixture', 'fixture.c', dependencies: [test_dep, world_dep]),
  dependencies: [test_dep, game_dep],
)

foreach name : ['errors', 'events', 'fittings', 'formats', 'imports', 'places']
  test(f'level-@name@', executable(f'test-@name@', f'test_@name@.c', dependencies: level_fixture),
       suite: ['unit', 'level'], timeout: 120)
endforeach

test('cub-pictures', find_program('test_cub_pictures.sh'), suite: ['programs', 'level'],
     timeout: 60, args: raybreach)

if libzip.found()
  test('level-packs',
       executable('test-packs', 'test_packs.c', '../support/zip_writer.c',
                  dependencies: [test_dep, level_dep]),
       suite: ['unit', 'level'], timeout: 120)
endif
