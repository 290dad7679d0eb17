# Listed by file, because the game's libraries are built for the target only.
bmp_decoder_sources = files(
  '../../src/base/error.c',
  '../../src/base/text.c',
  '../../src/image/bitmap.c',
  '../../src/image/bmp_header.c',
  '../../src/image/bmp_pixels.c',
  '../../src/image/format.c',
)
bmp2c_build = {
  'sources': [files('array.c', 'emit.c', 'identifier.c', 'main.c', 'options.c',
                    '../../src/base/file_draft.c', '../../src/base/path.c'),
              bmp_decoder_sources],
  'include_directories': src_include,
  'c_args': '-DVERSION="@0@"'.format(meson.project_version()),
}

bmp2c = executable('bmp2c', kwargs: bmp2c_build, install: true)
native_bmp2c = bmp2c
if meson.is_cross_build()
  native_bmp2c = executable('native-bmp2c', kwargs: bmp2c_build, native: true)
endif
