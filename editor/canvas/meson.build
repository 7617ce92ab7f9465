editor_sources += files(
  'area-overlay.c',
  'canvas-input.c',
  'canvas-view.c',
  'canvas.c',
  'command-hints.c',
  'guide-layer.c',
  'overlay.c',
  'prefab-overlay.c',
  'wire-curves.c',
  'wire-overlay.c',
)
