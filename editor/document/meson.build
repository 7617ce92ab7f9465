editor_sources += files(
  'draft.c',
  'export.c',
  'item-list.c',
  'picture-watch.c',
  'settings.c',
  'source.c',
  'transfer.c',
)
