<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/dialogs">
    <file>command-search.ui</file>
    <file>import-map-dialog.ui</file>
    <file>library-row.ui</file>
    <file>library.ui</file>
    <file>new-level-dialog.ui</file>
    <file>pack-dialog.ui</file>
    <file>pack-row.ui</file>
    <file>phrase-row.ui</file>
    <file>phrase-section.ui</file>
    <file>prefab-name-dialog.ui</file>
    <file>resize-dialog.ui</file>
    <file>shortcut-row.ui</file>
    <file>shortcuts-dialog.ui</file>
    <file>translate-dialog.ui</file>
  </gresource>
</gresources>
