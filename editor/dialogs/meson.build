editor_sources += files(
  'command-search.c',
  'import-choice.c',
  'import-map-dialog.c',
  'library-row.c',
  'library.c',
  'new-level-dialog.c',
  'pack-dialog.c',
  'pack-entry.c',
  'pack-row.c',
  'phrase-row.c',
  'phrase-section.c',
  'prefab-name-dialog.c',
  'resize-dialog.c',
  'shortcut-row.c',
  'shortcuts-dialog.c',
  'translate-dialog.c',
)
editor_sources += gnome.compile_resources('editor-dialogs', 'dialogs.gresource.xml', c_name: 'qd_editor_dialogs')
