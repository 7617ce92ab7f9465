# Every file in these folders is compiled into the programs.
resources = {}
foreach name, folders : {'art': ['art'], 'scripts': ['scripts'], 'theme-files': ['themes'], 'desktop': ['icons', 'levels']}
  list = custom_target(
    output: name + '.gresource.xml',
    depfile: name + '.gresource.xml.d',
    command: [find_program('list-resources.sh'), '@OUTPUT@', '@DEPFILE@', folders],
  )
  resources += {name: gnome.compile_resources(name, list, c_name: 'qd_' + name.underscorify())}
endforeach
art_resources = resources['art']
scripts_resources = resources['scripts']
theme_resources = resources['theme-files']
desktop_resources = resources['desktop']
generated_headers = include_directories('.')

schemas = files('app.quadrille.Editor.gschema.xml', 'app.quadrille.Quadrille.gschema.xml')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)

datadir = get_option('datadir')
install_data(schemas, install_dir: datadir / 'glib-2.0/schemas')
install_data('schema/level.rng', install_dir: datadir / 'quadrille/schema')
foreach id : ['app.quadrille.Quadrille', 'app.quadrille.Editor']
  install_data('icons' / id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  i18n.merge_file(
    input: id + '.desktop.in',
    output: id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
endforeach
i18n.merge_file(
  input: 'app.quadrille.Quadrille.metainfo.xml.in',
  output: 'app.quadrille.Quadrille.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
i18n.merge_file(input: 'quadrille-mime.xml.in', output: 'quadrille.xml', po_dir: '../po', install: true, install_dir: datadir / 'mime/packages')
configure_file(
  input: 'quadrille.thumbnailer.in',
  output: 'quadrille.thumbnailer',
  configuration: {'bindir': get_option('prefix') / get_option('bindir')},
  install_dir: datadir / 'thumbnailers',
)
install_data('completion.sh', rename: 'quadrille-cli', install_dir: datadir / 'bash-completion/completions')
install_man('man/quadrille.6', 'man/quadrille-editor.6', 'man/quadrille-cli.6')
gnome.post_install(glib_compile_schemas: true, update_mime_database: true)
