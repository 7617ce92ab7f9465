editor_sources += files(
  'command-lists.c',
  'delete-block.c',
  'import-map.c',
  'new-level.c',
  'pack.c',
  'resize.c',
  'translate.c',
)
