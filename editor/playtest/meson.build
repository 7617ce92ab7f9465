editor_sources += files(
  'analyst.c',
  'debug-overlays.c',
  'debugger.c',
  'diagram.c',
  'facts.c',
  'finding-item.c',
  'finding-row.c',
  'playtest.c',
  'run-checker.c',
  'test-panel.c',
)
editor_sources += gnome.compile_resources('playtest-resources', 'playtest.gresource.xml', c_name: 'qd_playtest')
