sndfile = dependency('sndfile', required: get_option('sndfile'))

# What reads and plays sound files, which a fuzzer compiles too.
sound_file_sources = files(
  'files/playback.c',
  'files/sound_bank.c',
  sndfile.found() ? 'files/sound_file.c' : 'files/sound_file_absent.c',
)
audio_sources = sound_file_sources + files(
  'limiter.c',
  'mixer.c',
  'ambience/ambience.c',
  'ambience/table.c',
  'effects/effects.c',
  'effects/player_table.c',
  'effects/robot_table.c',
  'effects/world_table.c',
  'music/instruments.c',
  'music/notation.c',
  'music/sequencer.c',
  'music/songs.c',
  'synth/synth.c',
  'synth/voice.c',
)
audio_lib = static_library('audio', audio_sources, dependencies: [base_dep, sndfile])
audio_dep = declare_dependency(link_with: audio_lib, dependencies: base_dep)
