libpng = dependency('libpng')

image_sources = files(
  'bitmap.c',
  'bmp_header.c',
  'bmp_pixels.c',
  'builtin.c',
  'colour_names.c',
  'format.c',
  'image_file.c',
  'mipmap.c',
  'png_codec.c',
  'sprite_sheet.c',
  'texture.c',
  'xpm.c',
  'xpm_colour.c',
)
image_lib = static_library('image', image_sources, dependencies: [base_dep, libpng])
image_dep = declare_dependency(link_with: [image_lib, builtin_images_lib],
                               dependencies: [base_dep, libpng])
