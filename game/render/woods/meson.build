render_sources += files(
  'actors.c',
  'cast.c',
  'draw.c',
  'forecast.c',
  'guides.c',
  'hand.c',
  'lessons.c',
  'lines.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'terminal.c',
)
