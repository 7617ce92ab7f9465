render_lib = static_library(
  'quadrille-render',
  files(
    'blast/painter.c',
    'blast/scene.c',
    'blast/terminal.c',
    'briscola/card-paint.c',
    'briscola/controls.c',
    'briscola/draw.c',
    'briscola/layout.c',
    'briscola/painter.c',
    'briscola/scene.c',
    'camera.c',
    'effects.c',
    'lettering.c',
    'level-cache.c',
    'level-paint.c',
    'list.c',
    'sprites.c',
  ),
  art_resources,
  include_directories: generated_headers,
  dependencies: [core_dep, cairo, pango, librsvg, libm],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: '.',
  dependencies: [core_dep, cairo, libm],
)
