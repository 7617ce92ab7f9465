<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view/common">
    <file>card.ui</file>
    <file>page-column.ui</file>
  </gresource>
</gresources>
