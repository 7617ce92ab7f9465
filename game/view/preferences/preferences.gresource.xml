<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view/preferences">
    <file>binding-button.ui</file>
    <file>controls-page.ui</file>
    <file>general-page.ui</file>
    <file>language-page.ui</file>
    <file>preferences.ui</file>
    <file>volume-grid.ui</file>
  </gresource>
</gresources>
