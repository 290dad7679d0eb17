test('editor',
     executable('test-editor', 'fixture.c', 'main.c', 'test_files.c', 'test_random_edits.c',
                'test_screen.c', 'test_text.c', 'test_tools.c',
                c_args: '-DEXAMPLES="@0@/docs/examples/"'.format(meson.project_source_root()),
                dependencies: [test_dep, editor_dep]),
     suite: ['unit', 'editor'], timeout: 300)

foreach name, form : {'folder': 'folder', 'zip': libzip.found() ? 'zip' : 'no-libzip'}
  test(f'example-@name@', find_program('test_example_pack.sh'),
       args: [raybreach, meson.project_source_root() / 'docs/examples/castle', form],
       suite: ['programs', 'editor'], timeout: 120)
endforeach

bench_editor = executable('bench-editor', 'bench.c', dependencies: editor_dep)
if not meson.is_cross_build()
  benchmark('editor', bench_editor, timeout: 0, verbose: true)
endif
