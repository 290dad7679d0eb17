subdir('display')

# A program under qemu-user can neither start another nor share a robust mutex.
can_run_guardian = '-DCAN_RUN_GUARDIAN=@0@'.format(meson.is_cross_build() ? 0 : 1)

foreach name : ['output_choice', 'merger', 'console', 'terminal_keys']
  test(name, executable('test-' + name, 'test_' + name + '.c', c_args: can_run_guardian,
                        dependencies: [test_dep, platform_dep, libevdev]),
       suite: ['unit', 'platform'])
endforeach

foreach name : ['input_devices', 'pads', 'pad_database']
  test(name, executable('test-' + name, 'test_' + name + '.c', 'described_device.c',
                        dependencies: [test_dep, platform_dep, libevdev]),
       suite: ['unit', 'platform'])
endforeach

test('sound-ranking',
     executable('test-sound-ranking', 'test_sound_ranking.c',
                dependencies: [test_dep, platform_dep]),
     suite: ['unit', 'platform'])

if alsa.found()
  test('speaker',
       executable('test-speaker', 'test_speaker.c',
                  dependencies: [test_dep, platform_dep, threads]),
       suite: ['unit', 'platform'], timeout: 300)
endif
