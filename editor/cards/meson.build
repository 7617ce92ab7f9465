editor_sources += files(
  'cards-pane.c',
  'list-picker.c',
  'questions.c',
  'sheet-widgets.c',
  'word-wrap.c',
)
