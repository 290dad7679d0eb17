recording = declare_dependency(
  link_with: static_library('recording', 'recording.c', dependencies: [test_dep, audio_dep]),
  dependencies: [test_dep, audio_dep],
)

foreach name : ['voice', 'mixer', 'music']
  test(f'audio-@name@', executable(f'test-audio-@name@', f'test_@name@.c', dependencies: recording),
       suite: ['unit', 'audio'], timeout: 300)
endforeach

test('audio-ambience',
     executable('test-audio-ambience', 'test_ambience.c', '../../src/app/sound/surroundings.c',
                dependencies: [recording, arena]),
     suite: ['unit', 'audio'], timeout: 120)
