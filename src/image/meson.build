libpng = dependency('libpng')

xpm_sources = files('colour_names.c', 'xpm.c', 'xpm_colour.c')
image_sources = xpm_sources + files(
  'bitmap.c',
  'bmp_header.c',
  'bmp_pixels.c',
  'builtin.c',
  'format.c',
  'image_file.c',
  'mipmap.c',
  'png_codec.c',
  'sprite_sheet.c',
  'texture.c',
)
image_lib = static_library('image', image_sources, dependencies: [base_dep, libpng])
image_dep = declare_dependency(link_with: [image_lib, builtin_images_lib],
                               dependencies: [base_dep, libpng])
