<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/themes">
    <file>backdrop-page.ui</file>
    <file>decorations-page.ui</file>
    <file>light-page.ui</file>
    <file>music-page.ui</file>
    <file>part-list.ui</file>
    <file>skins-page.ui</file>
    <file>theme-card.ui</file>
    <file>theme-editor.ui</file>
    <file>theme-section.ui</file>
  </gresource>
</gresources>
