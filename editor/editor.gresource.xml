<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor">
    <file alias="page.ui">app/page.ui</file>
    <file>style.css</file>
    <file alias="window.ui">app/window.ui</file>
    <file>workshop/clock.lang</file>
  </gresource>
</gresources>
