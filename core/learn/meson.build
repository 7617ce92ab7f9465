core_sources += files(
  'example.c',
  'extent.c',
  'learn.c',
  'shapes.c',
  'trimmings.c',
)
