play_sources = files(
  'control-names.c',
  'controller-types.c',
  'controller.c',
  'controllers/list.c',
  'goal-sides.c',
  'hint-areas.c',
  'level-caption.c',
  'runner.c',
)
foreach name : games
  play_sources += files('controllers' / name + '.c')
endforeach

play_lib = static_library('quadrille-play', play_sources, dependencies: render_dep)

play_dep = declare_dependency(link_with: play_lib, include_directories: '.', dependencies: render_dep)
