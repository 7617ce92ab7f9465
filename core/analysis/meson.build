core_sources += files(
  'analysis.c',
  'chance.c',
  'crew.c',
)
