<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="42516b87450121d3" project="blast.project.xml">
  <title>The Big Match</title>
  <description>Four against four, and everyone starts beside a pair of boots.</description>
  <settings rounds="3" speed-odds="15" kick-odds="0"/>
  <terrain>
    <row>#####################</row>
    <row>#.k.x.xx.....xx.x.k.#</row>
    <row>#.#.#x#.#...#.#x#.#.#</row>
    <row>#..xx.x.......x.xx..#</row>
    <row>#x#x#.#.......#.#x#x#</row>
    <row>#.k.xx.........xx.k.#</row>
    <row>#.#.#x#...#...#x#.#.#</row>
    <row>#xxx.x.s..#..s.x.xxx#</row>
    <row>#.#.#x#...#...#x#.#.#</row>
    <row>#.k.xx.........xx.k.#</row>
    <row>#x#x#.#.......#.#x#x#</row>
    <row>#..xx.x.......x.xx..#</row>
    <row>#.#.#x#.#...#.#x#.#.#</row>
    <row>#.k.x.xx.....xx.x.k.#</row>
    <row>#####################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" team="1"/>
    <object type="player" x="19" y="13" seat="2" team="2"/>
    <object type="player" x="19" y="1" seat="3" team="2"/>
    <object type="player" x="1" y="13" seat="4" team="1"/>
    <object type="player" x="1" y="5" seat="5" team="1"/>
    <object type="player" x="19" y="9" seat="6" team="2"/>
    <object type="player" x="19" y="5" seat="7" team="2"/>
    <object type="player" x="1" y="9" seat="8" team="1"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. 50 49 49 49 49 49 49 49 49 49d 49 49 49 49 49 49 49 49 50h</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . . . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . . . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . . . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 49d . . . . . . . . 49d . . . . . . . . 49d</row>
      <row>. 50v 49 49 49 49 49 49 49 49 49d 49 49 49 49 49 49 49 49 50hv</row>
      <row></row>
      <decoration tile="49" x="10.5" y="2" size="1"/>
      <decoration tile="51" x="10.5" y="10.5" size="6"/>
      <decoration tile="49" x="10.5" y="14" size="1"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>21 . . 20 20 20 20 20 20 20 20 20 20 20 20 20 20 20 . . 21h</row>
      <row></row>
      <row></row>
      <row>42 . . . . . . . . . . . . . . . . . . . 42</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . 21</row>
      <row></row>
      <row></row>
      <row></row>
      <row>42 . . . . . . . . . . . . . . . . . . . 42</row>
      <row></row>
      <row></row>
      <row>21 . . 20 20 20 20 20 20 20 20 20 20 20 20 20 20 20 . . 21h</row>
      <decoration tile="40" x="0.55" y="8" size="1.25"/>
      <decoration tile="40" x="20.45" y="8" size="1.25" flip="true"/>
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
