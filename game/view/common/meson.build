view_sources += files(
  'background.c',
  'card.c',
  'desktop.c',
  'dialogs.c',
  'focus.c',
  'labels.c',
  'language.c',
  'layout.c',
  'library.c',
  'medal-words.c',
  'page-column.c',
  'pictures.c',
  'shared-levels.c',
  'sound.c',
  'still.c',
  'storage.c',
)
view_sources += gnome.compile_resources('view-common', 'common.gresource.xml', c_name: 'qd_view_common')
