sndfile = dependency('sndfile', required: get_option('sndfile'))

# What reads and plays sound files, which a fuzzer compiles too.
sound_file_sources = files(
  'playback.c',
  'sound_bank.c',
  sndfile.found() ? 'sound_file.c' : 'sound_file_absent.c',
)
audio_sources = sound_file_sources + files(
  'ambience.c',
  'ambience_table.c',
  'effects.c',
  'instruments.c',
  'late_songs.c',
  'limiter.c',
  'mixer.c',
  'notation.c',
  'player_effects.c',
  'robot_effects.c',
  'sequencer.c',
  'songs.c',
  'synth.c',
  'voice.c',
  'world_effects.c',
)
audio_lib = static_library('audio', audio_sources, dependencies: [base_dep, sndfile])
audio_dep = declare_dependency(link_with: audio_lib, dependencies: base_dep)
