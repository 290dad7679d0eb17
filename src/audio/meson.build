audio_sources = files(
  'effect_table.c',
  'effects.c',
  'instruments.c',
  'limiter.c',
  'mixer.c',
  'notation.c',
  'sequencer.c',
  'songs.c',
  'synth.c',
  'voice.c',
)
audio_lib = static_library('audio', audio_sources, dependencies: base_dep)
audio_dep = declare_dependency(link_with: audio_lib, dependencies: base_dep)
