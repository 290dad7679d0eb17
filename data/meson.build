# Each folder lists its BMP files by name. To add an image, add the file and a line to that list.
subdir('textures')
subdir('skies')
subdir('actors')
subdir('props')
subdir('guns')
subdir('pictures')
subdir('ui')
image_lists = {
  'textures': textures,
  'skies': skies,
  'actors': actors,
  'props': props,
  'guns': guns,
  'pictures': pictures,
  'ui': ui,
}

image_arrays = []
image_includes = []
image_entries = []
foreach folder, names : image_lists
  is_packed = folder in ['actors', 'props', 'guns']
  # Arrays are numbered, since two file names can make the same identifier.
  foreach index : range(names.length())
    array = f'builtin_@folder@_@index@'
    image_arrays += custom_target(
      array,
      input: folder / names[index] + '.bmp',
      output: [array + '.c', array + '.h'],
      command: [native_bmp2c, '-n', array, '-o', '@OUTPUT0@', '--header', '@OUTPUT1@',
                is_packed ? ['--pack'] : [], '@INPUT@'],
    )
    quoted = names[index].replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?')
    macro = array.to_upper()
    packed = is_packed.to_string()
    view = f'{@array@, @macro@_WIDTH, @macro@_HEIGHT, @macro@_WIDTH}'
    image_includes += f'#include "@array@.h"'
    image_entries += f'    {"@folder@", "@quoted@", @view@, @packed@},'
  endforeach
endforeach

builtin_images_c = configure_file(
  input: 'builtin_images.c.in',
  output: 'builtin_images.c',
  configuration: {
    'INCLUDES': '\n'.join(image_includes),
    'ENTRIES': '\n'.join(image_entries),
    'COUNT': image_entries.length(),
  },
)
builtin_images_lib = static_library('builtin-images', builtin_images_c, image_arrays,
                                    include_directories: src_include)

subdir('defs')
subdir('levels')
subdir('pieces')
