<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view">
    <file>contrast.css</file>
    <file>style.css</file>
  </gresource>
</gresources>
