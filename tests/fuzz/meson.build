# Suite 'fuzz' is a short seeded run of each libFuzzer harness, and exists only under Clang.
# For a long run, configure as .ci/sanitise does, then:
#   tests/fuzz/run BUILD/tests/fuzz/fuzz-bmp -max_total_time=600 data/textures
if not cc.links('int LLVMFuzzerTestOneInput(void) { return 0; }', args: '-fsanitize=fuzzer',
                name: 'libFuzzer')
  subdir_done()
endif

# What a harness tests is compiled again, with the coverage that guides the fuzzer. Several play
# the game, and share this one copy of it.
playing = declare_dependency(
  link_with: static_library('fuzz-playing', 'play.c', defs_sources, level_sources, world_sources,
                            game_sources, bot_sources, defs_c, campaign_c, v1_levels_c,
                            c_args: '-fsanitize=fuzzer-no-link',
                            dependencies: [base_dep, libzip]),
  dependencies: base_dep,
)

# `sources` are what else to compile with coverage. `seeds` are folders.
harnesses = {
  'bmp': {
    'sources': bmp_decoder_sources,
    'dependencies': [],
    'seeds': ['data/textures'],
    'runs': 100000,
  },
  'xpm': {
    'sources': [xpm_sources, files('../../src/image/bitmap.c', '../../src/image/format.c')],
    'dependencies': [base_dep],
    'seeds': ['tests/fuzz/xpm'],
    'runs': 5000,
  },
  'level': {
    'dependencies': [playing],
    'seeds': ['docs/examples', 'data/levels', 'tests/fuzz/maps'],
    'runs': 20000,
  },
  'settings': {
    'sources': [app_ini_sources, files('../../src/base/ini_file.c')],
    'dependencies': [app_dep, dependency('inih')],
    'seeds': ['tests/app/samples'],
    'runs': 3000,
  },
  'save': {
    'dependencies': [playing],
    'seeds': ['tests/game/saves'],
    'options': ['-max_len=16384'],
    'runs': 5000,
  },
  'pads': {
    'sources': pad_sources,
    'dependencies': [base_dep, libevdev],
    'seeds': ['tests/fuzz/pads'],
    'runs': 5000,
  },
  'defs': {
    'dependencies': [playing],
    'seeds': ['data/defs'],
    'runs': 5000,
  },
  'pack': {
    'sources': files('../support/zip_writer.c'),
    'dependencies': [playing, declare_dependency(include_directories: test_include)],
    'seeds': ['tests/fuzz/packs'],
    'runs': 200,
  },
  'sound': {
    'sources': sound_file_sources,
    'dependencies': [base_dep, sndfile],
    'seeds': ['tests/fuzz/sounds'],
    'options': ['-max_len=8192'],
    'runs': 500,
  },
}

foreach name, harness : harnesses
  fuzzer = executable(f'fuzz-@name@', f'fuzz_@name@.c', harness.get('sources', []),
                      include_directories: src_include, dependencies: harness['dependencies'],
                      c_args: '-fsanitize=fuzzer', link_args: '-fsanitize=fuzzer')
  test(f'fuzz-@name@', find_program('run'), suite: 'fuzz', timeout: 120,
       workdir: meson.project_source_root(),
       args: [fuzzer, '-seed=1', '-runs=@0@'.format(harness['runs']), '-max_total_time=20',
              '-artifact_prefix=' + meson.current_build_dir() + '/',
              harness.get('options', []), harness['seeds']])
endforeach
