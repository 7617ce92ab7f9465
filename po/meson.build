catalogues = i18n.gettext('quadrille')[0]

# Installed, for translators who have no source, and to make the pseudo-languages from.
template = custom_target(
  'template',
  output: 'quadrille.pot',
  command: [find_program('extract.sh'), '@OUTPUT@', '@DEPFILE@'],
  depfile: 'quadrille.pot.d',
  build_by_default: true,
  install: true,
  install_dir: get_option('datadir') / 'quadrille',
)
