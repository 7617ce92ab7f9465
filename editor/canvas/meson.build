editor_sources += files(
  'canvas-input.c',
  'canvas-view.c',
  'canvas.c',
  'command-hints.c',
  'guide-layer.c',
  'overlay.c',
  'prefab-overlay.c',
)
