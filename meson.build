project(
  'raybreach',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3'],
)

cc = meson.get_compiler('c')
feature_macros = ['-D_GNU_SOURCE', '-D_FILE_OFFSET_BITS=64']
add_project_arguments(feature_macros, language: 'c', native: false)
add_project_arguments(feature_macros, language: 'c', native: true)

src_include = include_directories('src')
libm = cc.find_library('m', required: false)
native_libm = meson.get_compiler('c', native: true).find_library('m', required: false)
threads = dependency('threads')

subdir('tools')
subdir('data')
subdir('src')
subdir('docs')

check = dependency('check', required: get_option('tests'))
if check.found()
  subdir('tests')
endif
