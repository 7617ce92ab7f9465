editor_sources += files(
  'clash-dialog.c',
  'draft.c',
  'export.c',
  'item-list.c',
  'picture-origins.c',
  'picture-watch.c',
  'project-draft.c',
  'project-watch.c',
  'settings.c',
  'source.c',
  'unsaved-levels.c',
  'transfer.c',
)
