<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/tiling">
    <file>auto-tiles-section.ui</file>
    <file>block-list-button.ui</file>
    <file>dress-dialog.ui</file>
    <file>dress-preview.ui</file>
    <file>key-row.ui</file>
    <file>learn-dialog.ui</file>
    <file>output-list.ui</file>
    <file>output-row.ui</file>
    <file>pattern-editor.ui</file>
    <file>rule-editor.ui</file>
    <file>rule-form.ui</file>
    <file>rule-list.ui</file>
    <file>rule-row.ui</file>
    <file>rule-tracer.ui</file>
    <file>ruleset-form.ui</file>
  </gresource>
</gresources>
