<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="40d917bd39c21fec" project="blast.project.xml">
  <title>Crossroads</title>
  <description>Four corners, and two open roads that meet at a prize.</description>
  <settings rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#...xx...xx...#</row>
    <row>#.#x#x#.#x#x#.#</row>
    <row>#.xx.x...x.xx.#</row>
    <row>#x#.#x#.#x#.#x#</row>
    <row>#.............#</row>
    <row>#.#b#.#r#.#b#.#</row>
    <row>#.............#</row>
    <row>#x#.#x#.#x#.#x#</row>
    <row>#.xx.x...x.xx.#</row>
    <row>#.#x#x#.#x#x#.#</row>
    <row>#...xx...xx...#</row>
    <row>###############</row>
  </terrain>
  <obstacles>
    <obstacle name="north gate" x="6" y="3" width="3" height="1" block="crumbling"/>
    <obstacle name="south gate" x="6" y="9" width="3" height="1" block="crumbling"/>
  </obstacles>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="13" y="11" seat="2"/>
    <object type="player" x="13" y="1" seat="3"/>
    <object type="player" x="1" y="11" seat="4"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . 0 . . . 16dv . . . 1</row>
      <row>. . . . . . . 12d</row>
      <row>. . . . 3 . . 12d . . 0</row>
      <row>. . . . . . . 12d</row>
      <row>. 16h 12 12 12 12 12 15 12 12 12 12 12 16</row>
      <row>. 1 . . . . . 12d . . . . . 3</row>
      <row>. 16h 12 12 12 12 12 15 12 12 12 12 12 16</row>
      <row>. . . . . . . 12d</row>
      <row>. . . . 1 . . 12d . . 2</row>
      <row>. . . . . . . 12d</row>
      <row>. . . 3 . . . 16d . . . 0</row>
      <row></row>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>42 . . . . 20 20 20 20 20 . . . . 42</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . 22 . 22</row>
      <row></row>
      <row>43 . . . . . . . . . . . . . 53</row>
      <row></row>
      <row>. . . . . . 22 . 22</row>
      <row></row>
      <row></row>
      <row></row>
      <row>42 . . 18 . . . . . . . 18h . . 42</row>
      <decoration tile="40" x="14.45" y="4.7" size="1.25" flip="true"/>
      <decoration tile="41" x="0.55" y="4.7" size="1.25"/>
      <decoration tile="40" x="0.55" y="9.7" size="1.25"/>
      <decoration tile="41" x="14.45" y="9.7" size="1.25"/>
    </layer>
    <layer name="Cloud shadows" depth="front" repeat-x="true" repeat-y="true" every-x="19" every-y="15" drift-x="0.25" drift-y="0.0625">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="55" x="4" y="7" size="6"/>
      <decoration tile="55" x="13" y="13" size="5" flip="true"/>
    </layer>
  </layers>
</level>
