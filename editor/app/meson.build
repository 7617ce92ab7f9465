editor_sources += files(
  'actions.c',
  'arrange-commands.c',
  'availability.c',
  'command-table.c',
  'edit-view.c',
  'main.c',
  'open.c',
  'page.c',
  'recent-file.c',
  'recovery.c',
  'save.c',
  'tabs.c',
  'tutorial-bar.c',
  'welcome-page.c',
  'window-actions.c',
  'window.c',
)
editor_sources += gnome.compile_resources('editor-app', 'app.gresource.xml', c_name: 'qd_editor_app')
