<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view/input">
    <file>pad-notice.ui</file>
  </gresource>
</gresources>
