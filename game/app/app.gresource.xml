<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/app">
    <file>card-grid.ui</file>
    <file>ending-dialog.ui</file>
    <file>launcher.ui</file>
    <file>level-grid-cell.ui</file>
    <file>level-grid.ui</file>
    <file>page-heading.ui</file>
    <file>replay-list.ui</file>
    <file>replay-player.ui</file>
    <file>table-menu.ui</file>
    <file>table-seat-row.ui</file>
    <file>table-setting-row.ui</file>
    <file>tally.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
