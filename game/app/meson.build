app_sources = files(
  'main.c',
  'window.c',
)
app_sources += gnome.compile_resources('app', 'app.gresource.xml', c_name: 'qd_app')
