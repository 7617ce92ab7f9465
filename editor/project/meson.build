editor_sources += files(
  'check-report.c',
  'checker.c',
  'level-row.c',
  'new-project-dialog.c',
  'pack-export.c',
  'sidebar.c',
  'title-dialog.c',
)
editor_sources += gnome.compile_resources('editor-project', 'project.gresource.xml', c_name: 'qd_editor_project')
