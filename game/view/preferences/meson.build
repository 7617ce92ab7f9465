view_sources += files(
  'binding-button.c',
  'controls-page.c',
  'general-page.c',
  'language-page.c',
  'preferences.c',
  'rows.c',
  'volume-grid.c',
)
view_sources += gnome.compile_resources('view-preferences', 'preferences.gresource.xml', c_name: 'qd_view_preferences')
