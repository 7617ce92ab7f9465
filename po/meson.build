catalogues = i18n.gettext(
  'quadrille',
  preset: 'glib',
  data_dirs: '.',
  args: ['--keyword=qd_plural:1,2', '--keyword=title', '--keyword=about', '--add-comments=Translators', '--add-location=file'],
)[0]
