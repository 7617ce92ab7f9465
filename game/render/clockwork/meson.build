render_sources += files(
  'actors.c',
  'cast.c',
  'draw.c',
  'guides.c',
  'lessons.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'terminal.c',
)
