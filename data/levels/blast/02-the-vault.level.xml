<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="e67b6dafa92e7077" project="blast.project.xml">
  <title>The Vault</title>
  <description>Every bonus is locked in the middle. Break in first, and get out again.</description>
  <settings rounds="3"/>
  <terrain>
    <row>#############</row>
    <row>#....X.X....#</row>
    <row>#.#X#...#X#.#</row>
    <row>#.X.##X##.X.#</row>
    <row>#...#rbr#...#</row>
    <row>#X#.Xb.bX.#X#</row>
    <row>#...#rbr#...#</row>
    <row>#.X.##X##.X.#</row>
    <row>#.#X#...#X#.#</row>
    <row>#....X.X....#</row>
    <row>#############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" bombs="1"/>
    <object type="player" x="11" y="9" seat="2" bombs="1"/>
    <object type="player" x="11" y="1" seat="3" bombs="1"/>
    <object type="player" x="1" y="9" seat="4" bombs="1"/>
  </objects>
</level>
