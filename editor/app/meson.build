editor_sources += files(
  'actions.c',
  'command-table.c',
  'commands.c',
  'main.c',
  'open.c',
  'page.c',
  'tutorial.c',
  'welcome.c',
  'window.c',
)
