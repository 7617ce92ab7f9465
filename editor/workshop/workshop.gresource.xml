<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/workshop">
    <file>animator.ui</file>
    <file>colours.ui</file>
    <file>limb-bar.ui</file>
    <file>new-type.ui</file>
    <file>pixel-editor.ui</file>
    <file>rig-canvas.ui</file>
    <file>room.ui</file>
    <file>script-pane.ui</file>
    <file>start-pane.ui</file>
    <file>strip-button.ui</file>
    <file>strip.ui</file>
    <file>timeline.ui</file>
    <file>workshop.ui</file>
  </gresource>
</gresources>
