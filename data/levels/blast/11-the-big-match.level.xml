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
</level>
