audio_lib = static_library('quadrille-audio', files('speaker.c', 'synth.c'), dependencies: [play_dep, sdl])

audio_dep = declare_dependency(link_with: audio_lib, include_directories: '.', dependencies: play_dep)
