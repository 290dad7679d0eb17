foreach name : ['bmp', 'image_file', 'xpm']
  program = executable(f'test-@name@', f'test_@name@.c', 'sample_bmp.c',
                       c_args: '-DDATA_FOLDER="@0@"'.format(meson.project_source_root() / 'data'),
                       dependencies: [test_dep, image_dep])
  test(name, program, suite: ['unit', 'image'])
endforeach

test('bmp2c', find_program('test_bmp2c.sh'), suite: ['programs', 'image'], timeout: 60,
     args: [native_bmp2c, files('../../docs/bmp2c.1'),
            meson.get_compiler('c', native: true).cmd_array()])
