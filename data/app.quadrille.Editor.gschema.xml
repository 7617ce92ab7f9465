<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.quadrille.Editor" path="/app/quadrille/editor/">
    <key name="format" type="i"><default>1</default></key>
    <key name="window-width" type="i"><range min="200" max="20000"/><default>1320</default></key>
    <key name="window-height" type="i"><range min="200" max="20000"/><default>740</default></key>
    <key name="maximized" type="b"><default>false</default></key>
    <key name="left-panel-width" type="i"><range min="0" max="5000"/><default>236</default></key>
    <key name="right-panel-width" type="i"><range min="0" max="5000"/><default>350</default></key>
    <key name="project-panel" type="b"><default>true</default></key>
    <key name="left-panel" type="b"><default>true</default></key>
    <key name="right-panel" type="b"><default>true</default></key>
    <key name="folded-sections" type="as"><default>['object-list']</default></key>
    <key name="grid" type="b"><default>false</default></key>
    <key name="guides" type="b"><default>true</default></key>
    <key name="focus-layer" type="b"><default>false</default></key>
    <key name="see-through" type="b"><default>false</default></key>
    <key name="animate" type="b"><default>true</default></key>
    <key name="light" type="b"><default>false</default></key>
    <key name="parallax" type="b"><default>false</default></key>
    <key name="trail" type="b"><default>true</default></key>
    <key name="minimap" type="b"><default>true</default></key>
    <key name="recent-files" type="as"><default>[]</default></key>
  </schema>
</schemalist>
