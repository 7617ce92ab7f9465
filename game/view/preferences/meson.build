view_sources += files(
  '../startup.c',
  'controls.c',
  'preferences.c',
  'translation.c',
)
