<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/editor/app">
    <file>edit-view.ui</file>
    <file>page.ui</file>
    <file>recent-file.ui</file>
    <file>tabs.ui</file>
    <file>tutorial-bar.ui</file>
    <file>welcome-page.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
