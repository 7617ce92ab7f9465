view_sources += files(
  'bindings.c',
  'gamepads.c',
  'hands.c',
  'keyboard.c',
  'legend.c',
  'pad-focus.c',
  'pad-notice.c',
  'wheel.c',
)
