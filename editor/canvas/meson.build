editor_sources += files(
  'canvas-guides.c',
  'canvas-input.c',
  'canvas.c',
  'command-hints.c',
  'overlay.c',
)
