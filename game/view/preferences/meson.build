view_sources += files(
  'controls.c',
  'preferences.c',
  'translation.c',
)
