view_sources += files(
  'board-input.c',
  'board.c',
  'coach.c',
  'control-layer.c',
  'lessons.c',
  'play-input.c',
  'play.c',
  'results.c',
  'scoreboard.c',
  'screen-saver.c',
  'seating.c',
)
