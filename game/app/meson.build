app_sources = files(
  'main.c',
  'records.c',
  'saved-game.c',
  'shelf.c',
  'table-menu.c',
  'window.c',
)
app_sources += gnome.compile_resources('app', 'app.gresource.xml', c_name: 'qd_app')
