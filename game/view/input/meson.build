view_sources += files(
  'bindings.c',
  'caps.c',
  'gamepads.c',
  'hands.c',
  'keyboard.c',
  'legend.c',
  'pad-focus.c',
  'pad-input.c',
  'pad-notice.c',
  'wheel.c',
)
view_sources += gnome.compile_resources('view-input', 'input.gresource.xml', c_name: 'qd_view_input')
