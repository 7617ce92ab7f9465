render_sources += files(
  'cast.c',
  'lessons.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'terminal.c',
)
