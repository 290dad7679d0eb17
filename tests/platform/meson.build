subdir('display')

foreach name : ['output_choice', 'input_devices', 'merger', 'console']
  test(name, executable('test-' + name, 'test_' + name + '.c',
                        dependencies: [test_dep, platform_dep, libevdev]),
       suite: ['unit', 'platform'])
endforeach
