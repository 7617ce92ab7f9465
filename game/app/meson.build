app_sources = files(
  'card-grid.c',
  'collection.c',
  'launcher-item.c',
  'launcher.c',
  'level-grid-cell.c',
  'level-grid.c',
  'level-item.c',
  'main.c',
  'page-heading.c',
  'progress.c',
  'replay-history.c',
  'replay-item.c',
  'replay-list.c',
  'replay-player.c',
  'saved-game.c',
  'table-menu.c',
  'table-seat-row.c',
  'table-setting-row.c',
  'tally.c',
  'window.c',
)

app_lib = static_library(
  'quadrille-app',
  app_sources,
  gnome.compile_resources('app', 'app.gresource.xml', c_name: 'qd_app'),
  dependencies: view_dep,
)
