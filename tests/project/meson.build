src_folder = meson.project_source_root() / 'src'

test('layers', find_program('test_layers.sh'), args: src_folder, suite: 'project', timeout: 120)
test('integer-only', find_program('test_integer_only.sh'), args: [src_folder, cc.cmd_array()],
     suite: 'project', timeout: 300)
