<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="blast">
  <title>Avalanche</title>
  <description>Eight players, and the walls start closing in after half a minute.</description>
  <settings theme="frost" rounds="3" sudden-death="30"/>
  <terrain>
    <row>###################</row>
    <row>#..xx.xx...xx.xx..#</row>
    <row>#.#x#x#x#.#x#x#x#.#</row>
    <row>#xx.x.x.xxx.x.x.xx#</row>
    <row>#x#x#.#i#i#i#.#x#x#</row>
    <row>#.x.x.iiiiiii.x.x.#</row>
    <row>#x#x#i#i#i#i#i#x#x#</row>
    <row>#.xx.iiis.siii.xx.#</row>
    <row>#..x#i#i.h.i#i#x..#</row>
    <row>#.xx.iiis.siii.xx.#</row>
    <row>#x#x#i#i#i#i#i#x#x#</row>
    <row>#.x.x.iiiiiii.x.x.#</row>
    <row>#x#x#.#i#i#i#.#x#x#</row>
    <row>#xx.x.x.xxx.x.x.xx#</row>
    <row>#.#x#x#x#.#x#x#x#.#</row>
    <row>#..xx.xx...xx.xx..#</row>
    <row>###################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="17" y="15" seat="2"/>
    <object type="player" x="17" y="1" seat="3"/>
    <object type="player" x="1" y="15" seat="4"/>
    <object type="player" x="9" y="1" seat="5"/>
    <object type="player" x="9" y="15" seat="6"/>
    <object type="player" x="1" y="8" seat="7"/>
    <object type="player" x="17" y="8" seat="8"/>
  </objects>
</level>
