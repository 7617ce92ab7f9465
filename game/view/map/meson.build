view_sources += files(
  'map-card.c',
  'map-paint.c',
  'map-view.c',
  'title-picture.c',
)
view_sources += gnome.compile_resources('view-map', 'map.gresource.xml', c_name: 'qd_view_map')
