render_sources += files(
  'actors.c',
  'boss-bar.c',
  'cast.c',
  'draw.c',
  'framing.c',
  'guides.c',
  'lessons.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'terminal.c',
  'water.c',
)
