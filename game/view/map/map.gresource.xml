<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view/map">
    <file>map-view.ui</file>
  </gresource>
</gresources>
