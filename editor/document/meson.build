editor_sources += files(
  'draft.c',
  'export.c',
  'picture-watch.c',
  'settings.c',
  'source.c',
  'transfer.c',
)
