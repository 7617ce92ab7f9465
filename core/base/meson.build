core_sources += files(
  'error.c',
  'file.c',
  'fixed.c',
  'grid.c',
  'json.c',
  'problems.c',
  'program.c',
  'text.c',
  'trig.c',
  'xml.c',
)
