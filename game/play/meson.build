play_lib = static_library(
  'quadrille-play',
  files(
    'controller-types.c',
    'controller.c',
    'controllers/blast.c',
    'controllers/briscola.c',
    'controllers/clockwork.c',
    'controllers/list.c',
    'controllers/woods.c',
    'runner.c',
  ),
  dependencies: render_dep,
)

play_dep = declare_dependency(link_with: play_lib, include_directories: '.', dependencies: render_dep)
