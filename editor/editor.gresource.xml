<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor">
    <file>document/clash-dialog.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
