<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="90db704e4fc5a818" project="blast.project.xml">
  <title>Close Quarters</title>
  <description>One life, long flames and very little room.</description>
  <settings rules="classic"/>
  <terrain>
    <row>###########</row>
    <row>#..x...x..#</row>
    <row>#.###.###.#</row>
    <row>#..x...x..#</row>
    <row>#x#.#B#.#x#</row>
    <row>#..x...x..#</row>
    <row>#.###.###.#</row>
    <row>#..x...x..#</row>
    <row>###########</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" lives="1" bombs="1" range="5"/>
    <object type="player" x="9" y="7" seat="2" lives="1" bombs="1" range="5"/>
    <object type="player" x="9" y="1" seat="3" lives="1" bombs="1" range="5"/>
    <object type="player" x="1" y="7" seat="4" lives="1" bombs="1" range="5"/>
  </objects>
</level>
