<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/app">
    <file>window.ui</file>
  </gresource>
</gresources>
