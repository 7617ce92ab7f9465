render_sources += files(
  'draw-card.c',
  'draw.c',
  'layout.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'view.c',
)
