app_sources = files(
  'collection.c',
  'launcher.c',
  'main.c',
  'progress.c',
  'replay-list.c',
  'saved-game.c',
  'level-grid.c',
  'table-menu.c',
  'replay-player.c',
  'window-files.c',
  'window-play.c',
  'window.c',
)

app_lib = static_library(
  'quadrille-app',
  app_sources,
  gnome.compile_resources('app', 'app.gresource.xml', c_name: 'qd_app'),
  dependencies: view_dep,
)
