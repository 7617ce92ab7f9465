<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/project">
    <file>check-report.ui</file>
    <file>level-row.ui</file>
    <file>map-editor.ui</file>
    <file>map-exit-row.ui</file>
    <file>map-level-form.ui</file>
    <file>map-project-form.ui</file>
    <file>new-project-dialog.ui</file>
    <file>sidebar.ui</file>
  </gresource>
</gresources>
