render_sources += files(
  'card-paint.c',
  'controls.c',
  'draw.c',
  'layout.c',
  'renderer.c',
  'scene.c',
)
