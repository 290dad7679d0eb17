audio_dep = base_dep
