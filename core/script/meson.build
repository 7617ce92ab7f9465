core_sources += files(
  'actions.c',
  'animation.c',
  'definitions.c',
  'expression.c',
  'names.c',
  'program.c',
  'rewrite.c',
  'states.c',
  'subject.c',
  'suggest.c',
  'tokens.c',
  'words.c',
)
