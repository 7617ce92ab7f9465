<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/playtest">
    <file>debugger.ui</file>
    <file>diagram.ui</file>
    <file>facts.ui</file>
    <file>finding-row.ui</file>
    <file>playtest.ui</file>
    <file>test-panel.ui</file>
  </gresource>
</gresources>
