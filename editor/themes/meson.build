editor_sources += files(
  'backdrop-page.c',
  'decorations-page.c',
  'light-page.c',
  'music-page.c',
  'part-list.c',
  'skins-page.c',
  'theme-card.c',
  'theme-editor.c',
  'theme-form.c',
  'theme-menu.c',
  'theme-preview.c',
  'theme-section.c',
)
editor_sources += gnome.compile_resources('editor-themes', 'themes.gresource.xml', c_name: 'qd_editor_themes')
