render_sources += files(
  'lessons.c',
  'renderer.c',
  'scene.c',
  'terminal.c',
)
