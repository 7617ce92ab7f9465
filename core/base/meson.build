core_sources += files(
  'error.c',
  'file.c',
  'fixed.c',
  'grid.c',
  'json.c',
  'output.c',
  'problems.c',
  'program.c',
  'staged-file.c',
  'text.c',
  'trig.c',
  'xml.c',
)
