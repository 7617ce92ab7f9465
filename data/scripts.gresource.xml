<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille">
    <file>scripts/beetle.clock</file>
    <file>scripts/blocks.clock</file>
    <file>scripts/hero.clock</file>
    <file>scripts/kettle.clock</file>
    <file>scripts/moth.clock</file>
    <file>scripts/props.clock</file>
    <file>scripts/templates/draught.level.xml</file>
    <file>scripts/templates/flyer.level.xml</file>
    <file>scripts/templates/jumper.level.xml</file>
    <file>scripts/templates/walker.level.xml</file>
  </gresource>
</gresources>
