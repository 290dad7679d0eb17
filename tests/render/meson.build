test_scene_lib = static_library('test-scene', 'reference.c', 'reference_light.c', 'test_scene.c',
                                dependencies: [render_dep, check])

foreach name : ['capacity', 'kernels', 'mipmaps', 'picture', 'renderer']
  test('render-' + name,
       executable('test-' + name, 'test_' + name + '.c', link_with: test_scene_lib,
                  dependencies: [test_dep, render_dep]),
       suite: ['unit', 'render'], timeout: 180)
endforeach
