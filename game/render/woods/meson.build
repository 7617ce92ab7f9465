render_sources += files(
  'actors.c',
  'controls.c',
  'draw.c',
  'forecast.c',
  'guides.c',
  'lessons.c',
  'lines.c',
  'renderer.c',
  'scene.c',
  'terminal.c',
)
