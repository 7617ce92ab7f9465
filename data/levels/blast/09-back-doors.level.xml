<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="847445e2d75a2bdb" project="blast.project.xml">
  <title>Back Doors</title>
  <description>Two halves with only portals between them. Mind who comes through.</description>
  <settings rounds="3"/>
  <terrain>
    <row>#################</row>
    <row>#..x.xx.#.xx.x..#</row>
    <row>#.#x#.#T#U#.#x#.#</row>
    <row>#x.x.x..#..x.x.x#</row>
    <row>#x#.#x#.#.#x#.#x#</row>
    <row>#.xx.x.h#h.x.xx.#</row>
    <row>#x#.#x#.#.#x#.#x#</row>
    <row>#x.x.x..#..x.x.x#</row>
    <row>#.#x#.#U#T#.#x#.#</row>
    <row>#..x.xx.#.xx.x..#</row>
    <row>#################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="15" y="9" seat="2"/>
    <object type="player" x="15" y="1" seat="3"/>
    <object type="player" x="1" y="9" seat="4"/>
  </objects>
</level>
