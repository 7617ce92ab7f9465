render_lib = static_library(
  'quadrille-render',
  files(
    'blast/painter.c',
    'blast/scene.c',
    'blast/terminal.c',
    'camera.c',
    'effects.c',
    'level-cache.c',
    'level-paint.c',
    'list.c',
    'sprites.c',
  ),
  art_resources,
  include_directories: generated_headers,
  dependencies: [core_dep, cairo, librsvg, libm],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [core_dep, cairo, libm],
)
