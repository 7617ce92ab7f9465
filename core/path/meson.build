core_sources += files(
  'astar.c',
  'costs.c',
  'field.c',
  'jumps.c',
  'region.c',
  'router.c',
)
