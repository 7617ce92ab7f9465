<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="698c270215eefb64" project="blast.project.xml">
  <title>Avalanche</title>
  <description>Eight players, and the walls start closing in after half a minute.</description>
  <settings theme="frost" rounds="3" sudden-death="30"/>
  <terrain>
    <row>###################</row>
    <row>#xxx...xxxxx...xxx#</row>
    <row>#x#x#.#x#x#x#.#x#x#</row>
    <row>#xx.xxx.x.x.xxx.xx#</row>
    <row>#.#x#.#i#i#i#.#x#.#</row>
    <row>#..x.iiiiiiiii.x..#</row>
    <row>#.#x#i#i#i#i#i#x#.#</row>
    <row>#xx.iiiis.siiii.xx#</row>
    <row>#x#x#i#s#i#s#i#x#x#</row>
    <row>#xx.iii.ihi.iii.xx#</row>
    <row>#x#x#i#s#i#s#i#x#x#</row>
    <row>#xx.iiiis.siiii.xx#</row>
    <row>#.#x#i#i#i#i#i#x#.#</row>
    <row>#..x.iiiiiiiii.x..#</row>
    <row>#.#x#.#i#i#i#.#x#.#</row>
    <row>#xx.xxx.x.x.xxx.xx#</row>
    <row>#x#x#.#x#x#x#.#x#x#</row>
    <row>#xxx...xxxxx...xxx#</row>
    <row>###################</row>
  </terrain>
  <objects>
    <object type="player" x="5" y="1" seat="1"/>
    <object type="player" x="13" y="17" seat="2"/>
    <object type="player" x="17" y="5" seat="3"/>
    <object type="player" x="1" y="13" seat="4"/>
    <object type="player" x="13" y="1" seat="5"/>
    <object type="player" x="5" y="17" seat="6"/>
    <object type="player" x="1" y="5" seat="7"/>
    <object type="player" x="17" y="13" seat="8"/>
  </objects>
</level>
