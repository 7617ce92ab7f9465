core_sources += files(
  'example.c',
  'learn.c',
  'shapes.c',
  'trimmings.c',
)
