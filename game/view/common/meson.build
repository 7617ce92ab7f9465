view_sources += files(
  'background.c',
  'desktop.c',
  'dialogs.c',
  'focus.c',
  'language.c',
  'library.c',
  'sound.c',
  'still.c',
  'storage.c',
  'widgets.c',
)
