src_folder = meson.project_source_root() / 'src'

test('layers', find_program('test_layers.sh'), args: src_folder, suite: 'project', timeout: 120)
test('integer-only', find_program('test_integer_only.sh'), args: [src_folder, cc.cmd_array()],
     suite: 'project', timeout: 300)
test('cycles', find_program('test_cycles.sh'), depends: [raybreach, generate_lib],
     suite: 'project', timeout: 120,
     args: [src_folder, meson.project_build_root() / 'src', cc.cmd_array()])
if not meson.is_cross_build()
  test('completion', find_program('test_completion.sh'), suite: 'project', timeout: 120,
       args: [files('../../tools/completion.bash'), raybreach, bmp2c])
endif
