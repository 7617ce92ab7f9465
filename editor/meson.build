editor_sources = []
subdir('document')
subdir('canvas')
subdir('panels')
subdir('tiling')
subdir('playtest')
subdir('cards')
subdir('workshop')
subdir('themes')
subdir('dialogs')
subdir('project')
subdir('app')

# A library, so that the tests can link the same editor with one more game.
editor_lib = static_library(
  'quadrille-editor',
  editor_sources,
  gnome.compile_resources('editor', 'editor.gresource.xml', c_name: 'qd_editor'),
  dependencies: [view_dep, sourceview],
)
