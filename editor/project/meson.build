editor_sources += files(
  'check-report.c',
  'checker.c',
  'level-row.c',
  'map-editor.c',
  'map-exit-row.c',
  'map-input.c',
  'map-level-form.c',
  'map-model.c',
  'map-project-form.c',
  'new-project-dialog.c',
  'pack-export.c',
  'sidebar.c',
)
editor_sources += gnome.compile_resources('editor-project', 'project.gresource.xml', c_name: 'qd_editor_project')
