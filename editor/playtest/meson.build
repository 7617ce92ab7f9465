editor_sources += files(
  'analyst.c',
  'debug-overlays.c',
  'debugger.c',
  'diagram.c',
  'facts.c',
  'playtest.c',
  'run-checker.c',
  'test-panel.c',
)
