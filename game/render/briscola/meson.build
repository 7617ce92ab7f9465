render_sources += files(
  'card-paint.c',
  'draw.c',
  'layout.c',
  'renderer.c',
  'scene.c',
  'view.c',
)
