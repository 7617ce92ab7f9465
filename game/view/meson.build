view_sources = []
subdir('common')
subdir('input')
subdir('preferences')
subdir('board')
subdir('map')
view_sources += files('startup.c')

view_lib = static_library(
  'quadrille-view',
  view_sources,
  gnome.compile_resources('view', 'view.gresource.xml', c_name: 'qd_view'),
  desktop_resources,
  dependencies: [audio_dep, adwaita, epoxy, sdl],
)

# Programs link view_lib whole, since nothing refers to its resources by name.
view_dep = declare_dependency(include_directories: '.', dependencies: [audio_dep, adwaita, epoxy, sdl])
