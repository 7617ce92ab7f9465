render_sources += files(
  'lessons.c',
  'renderer.c',
  'scene.c',
  'soundtrack.c',
  'terminal.c',
)
