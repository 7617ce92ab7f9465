core_sources += files(
  'bot.c',
  'briscola.c',
  'cards.c',
  'deal.c',
  'search.c',
  'tactics.c',
)
