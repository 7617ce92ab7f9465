core_sources += files(
  'blocks.c',
  'document.c',
  'mask.c',
  'pixels.c',
  'shapes.c',
  'stamp.c',
  'structure.c',
  'tool-object.c',
  'tool-obstacle.c',
  'tool-paint.c',
  'tool-select.c',
  'workbench.c',
)
