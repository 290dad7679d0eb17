stage_set_lib = static_library('stage-set', 'reference.c', 'stage_set.c',
                               dependencies: [render_dep, check])

foreach name : ['kernels', 'picture', 'renderer']
  test('render-' + name,
       executable('test-' + name, 'test_' + name + '.c', link_with: stage_set_lib,
                  dependencies: [test_dep, render_dep]),
       suite: ['unit', 'render'], timeout: 180)
endforeach
