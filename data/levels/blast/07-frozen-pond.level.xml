<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="33fd913bfea53b2d" project="blast.project.xml">
  <title>Frozen Pond</title>
  <description>The prizes lie out on the ice, where you cannot stop.</description>
  <settings theme="frost" rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#..x.xx.xx.x..#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#x..iiiiiii..x#</row>
    <row>#.#iii#i#iii#.#</row>
    <row>#x.isiiiiisi.x#</row>
    <row>#.#iiii.iiii#.#</row>
    <row>#x.isiiiiisi.x#</row>
    <row>#.#iii#i#iii#.#</row>
    <row>#x..iiiiiii..x#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#..x.xx.xx.x..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="13" y="11" seat="2"/>
    <object type="player" x="13" y="1" seat="3"/>
    <object type="player" x="1" y="11" seat="4"/>
  </objects>
</level>
