art_lib = static_library(
  'quadrille-art',
  gnome.compile_resources('art', 'art.gresource.xml', c_name: 'qd_art'),
  dependencies: gio,
)
