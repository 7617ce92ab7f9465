view_sources = files(
  'board-input.c',
  'board.c',
  'coach.c',
  'control-layer.c',
  'desktop.c',
  'dialogs.c',
  'input/bindings.c',
  'input/focus.c',
  'input/gamepads.c',
  'input/hands.c',
  'input/keyboard.c',
  'input/legend.c',
  'input/pad-focus.c',
  'input/pad-notice.c',
  'input/wheel.c',
  'language.c',
  'lessons.c',
  'library.c',
  'play-input.c',
  'play.c',
  'preferences/controls.c',
  'preferences/preferences.c',
  'preferences/translation.c',
  'results.c',
  'scoreboard.c',
  'screen-saver.c',
  'seating.c',
  'sound.c',
  'still.c',
  'storage.c',
  'widgets.c',
)

view_lib = static_library(
  'quadrille-view',
  view_sources,
  gnome.compile_resources('view', 'view.gresource.xml', c_name: 'qd_view'),
  desktop_resources,
  dependencies: [render_dep, adwaita, epoxy, sdl],
)

# Programs link view_lib whole, since nothing refers to its resources by name.
view_dep = declare_dependency(include_directories: '.', dependencies: [render_dep, adwaita, epoxy, sdl])
