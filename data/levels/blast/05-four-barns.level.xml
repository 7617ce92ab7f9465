<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="049db874f8302a1b" project="blast.project.xml">
  <title>Four Barns</title>
  <description>Everyone starts with short flames, and each of the four barns hides a longer one.</description>
  <settings rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#..x...#...x..#</row>
    <row>#.#.#B...B#.#.#</row>
    <row>#x..x.....x..x#</row>
    <row>#.#x#.....#x#.#</row>
    <row>#.B..x...x..B.#</row>
    <row>#.....#.#.....#</row>
    <row>##.....b.....##</row>
    <row>#.....#.#.....#</row>
    <row>#.B..x...x..B.#</row>
    <row>#.#x#.....#x#.#</row>
    <row>#x..x.....x..x#</row>
    <row>#.#.#B...B#.#.#</row>
    <row>#..x...#...x..#</row>
    <row>###############</row>
  </terrain>
  <obstacles>
    <obstacle x="6" y="2" width="3" height="3" block="empty-crate"/>
    <obstacle x="6" y="10" width="3" height="3" block="empty-crate"/>
    <obstacle x="10" y="6" width="3" height="3" block="empty-crate"/>
    <obstacle x="2" y="6" width="3" height="3" block="empty-crate"/>
    <obstacle x="7" y="3" width="1" height="1" block="range-bonus"/>
    <obstacle x="7" y="11" width="1" height="1" block="range-bonus"/>
    <obstacle x="11" y="7" width="1" height="1" block="range-bonus"/>
    <obstacle x="3" y="7" width="1" height="1" block="range-bonus"/>
  </obstacles>
  <objects>
    <object type="player" x="1" y="1" seat="1" range="2"/>
    <object type="player" x="13" y="13" seat="2" range="2"/>
    <object type="player" x="13" y="1" seat="3" range="2"/>
    <object type="player" x="1" y="13" seat="4" range="2"/>
  </objects>
  <layers>
    <layer name="Over the walls" depth="front">
      <row>. . . 18 18 . . . . . 18</row>
      <row>. . . . . . . 18</row>
      <row></row>
      <row>. . . . . . . . . . . . . . 18dh</row>
      <row>18dv . . . . . . . . . . . . . 18dh</row>
      <row></row>
      <row>. . . . . . 22 . 22</row>
      <row>. 18dv . . . . . . . . . . . 18dh</row>
      <row>. . . . . . 22 . 22</row>
      <row></row>
      <row>18dv . . . . . . . . . . . . . 18dh</row>
      <row>18dv</row>
      <row></row>
      <row>. . . . . . . 18hv</row>
      <row>. . . . 18hv . . . . . 18hv 18hv</row>
    </layer>
    <layer name="Ground">
      <row></row>
      <row>. . . . . 3 . . . 0dh</row>
      <row>. . . . . . 17 17 17</row>
      <row>. . . 3 . . 17 17 17 . . 3dh</row>
      <row>. . . . . 0 17 17 17</row>
      <row>. 0 . . . . . 17 . . 0dh . . 3dh</row>
      <row>. . 17dv 17dv 17dv . 17hv 17hv 17dv . 17dh 17dh 17dh</row>
      <row>. . 17dv 17dv 17dv 17dv 17dh 17 17dv 17dh 17dh 17dh 17dh</row>
      <row>. . 17dv 17dv 17dv . 17dh 17 17 . 17dh 17dh 17dh</row>
      <row>. 3dv . . 0dv . . 17hv . . . . . 0hv</row>
      <row>. . . . . . 17hv 17hv 17hv 0hv</row>
      <row>. . . 3dv . . 17hv 17hv 17hv . . 3hv</row>
      <row>. . . . . . 17hv 17hv 17hv</row>
      <row>. . . . . 0dv . . . 3hv</row>
      <row></row>
    </layer>
    <layer name="Ornaments" depth="front">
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
      <row></row>
      <row>. . 43 . . . . . . . . . 43</row>
      <decoration tile="46" x="0.62" y="1.2" size="1.2"/>
      <decoration tile="46" x="14.38" y="1.2" size="1.2"/>
      <decoration tile="52" x="7.5" y="1.9" size="1.7"/>
      <decoration tile="44" x="0.8" y="7.8" size="1.1"/>
      <decoration tile="44" x="14.2" y="7.8" size="1.1" flip="true"/>
      <decoration tile="45" x="7.5" y="14.5" size="1.3"/>
      <decoration tile="46" x="0.62" y="14.9" size="1.2"/>
      <decoration tile="46" x="14.38" y="14.9" size="1.2"/>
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
      <row></row>
      <row></row>
      <decoration tile="55" x="4" y="7" size="6"/>
      <decoration tile="55" x="13" y="13" size="5" flip="true"/>
    </layer>
  </layers>
</level>
