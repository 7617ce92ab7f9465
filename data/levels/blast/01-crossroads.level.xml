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
</level>
