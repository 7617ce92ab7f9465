core_sources += files(
  'conversions.c',
  'mo.c',
  'po.c',
  'pseudo.c',
)
