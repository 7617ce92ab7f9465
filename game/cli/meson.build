cli_sources = files(
  'cli.c',
  'exchange.c',
  'levels.c',
  'main.c',
  'match.c',
  'play.c',
  'search.c',
)
