audio_lib = static_library(
  'quadrille-audio',
  files('clip.c', 'clips.c', 'mixer.c', 'sound-decoder.c', 'speaker.c', 'synth.c'),
  dependencies: [play_dep, sdl, sndfile],
)

audio_dep = declare_dependency(link_with: audio_lib, include_directories: '.', dependencies: play_dep)
