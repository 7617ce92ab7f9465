cli_sources = files(
  'analyse.c',
  'cli.c',
  'exchange.c',
  'levels.c',
  'main.c',
  'match.c',
  'play.c',
  'projects.c',
  'search.c',
)
