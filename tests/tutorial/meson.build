tutorial = meson.project_source_root() / 'docs' / 'tutorial'

# Each step is built into the test, with the test card in place of its own textures.
sed = find_program('sed')
steps = []
foreach name : ['1-walls', '2-textures', '3-floors', '4-sprites', '5-heights', '6-fixed-point']
  steps += custom_target(
    input: tutorial / name + '.c', output: name + '.c', capture: true,
    command: [sed, '-e', 's/^int main(/int step_@0@(/'.format(name.split('-')[0]),
              '-e', '/^static const unsigned char art/i #include "test_card.h"',
              '-e', '/^static const unsigned char art/,/^$/d', '@INPUT@'])
endforeach

test('tutorial-geometry',
     executable('test-tutorial', 'test_geometry.c', 'pictures.c', steps, link_with: test_scene_lib,
                c_args: '-DTUTORIAL_FOLDER="@0@"'.format(tutorial),
                dependencies: [test_dep, render_dep]),
     suite: ['unit', 'tutorial'], timeout: 180)

test('tutorial-commands', find_program('test_commands.sh'), args: tutorial,
     suite: ['project', 'tutorial'], timeout: 120)

# For tests/console.
tutorial_programs = [
  executable('tutorial-1', tutorial / '1-walls.c', dependencies: libm),
  executable('tutorial-7', tutorial / '7-console.c', dependencies: [libdrm, libm]),
]
