catalogues = i18n.gettext('quadrille')[0]

# Installed, for translators who have no source, and to make the pseudo-languages from.
text_files = []
foreach name : import('fs').read('POTFILES').split()
  text_files += files('..' / name)
endforeach
template = custom_target(
  'template',
  output: 'quadrille.pot',
  command: [find_program('extract.sh'), '@OUTPUT@'],
  depend_files: text_files,
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'quadrille',
)
