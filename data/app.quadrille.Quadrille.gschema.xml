<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.quadrille.Quadrille" path="/app/quadrille/preferences/">
    <key name="format" type="i"><default>1</default></key>
    <key name="language" type="s"><default>''</default></key>
    <key name="translation-file" type="ay"><default>b''</default></key>
    <key name="style" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
    </key>
    <key name="level-view" type="s">
      <choices><choice value="designed"/><choice value="map"/><choice value="grid"/></choices>
      <default>'designed'</default>
    </key>
    <key name="effects-volume" type="i"><range min="0" max="100"/><default>80</default></key>
    <key name="music-volume" type="i"><range min="0" max="100"/><default>50</default></key>
    <key name="muted" type="b"><default>false</default></key>
    <key name="game-speed" type="i"><range min="30" max="100"/><default>100</default></key>
    <key name="dead-zone" type="i"><range min="10" max="80"/><default>30</default></key>
    <key name="ghost" type="b"><default>true</default></key>
    <key name="assists" type="a{si}"><default>{}</default></key>
    <key name="bindings" type="a{su}"><default>{}</default></key>
  </schema>
</schemalist>
