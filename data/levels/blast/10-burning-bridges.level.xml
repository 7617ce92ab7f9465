<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="d8abf64bc11cc15f" project="blast.project.xml">
  <title>Burning Bridges</title>
  <description>Each bridge carries you once, but fire crosses the gaps for ever.</description>
  <settings theme="foundry" rounds="3" sudden-death="60"/>
  <terrain>
    <row>###############</row>
    <row>#..x.x.x.x.x..#</row>
    <row>#.#x#.#.#.#x#.#</row>
    <row>#x.oofooofoo.x#</row>
    <row>#.xo.r.o.r.ox.#</row>
    <row>#x.f.#...#.f.x#</row>
    <row>#.xo..bhb..ox.#</row>
    <row>#x.f.#...#.f.x#</row>
    <row>#.xo.r.o.r.ox.#</row>
    <row>#x.oofooofoo.x#</row>
    <row>#.#x#.#.#.#x#.#</row>
    <row>#..x.x.x.x.x..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" range="4"/>
    <object type="player" x="13" y="11" seat="2" range="4"/>
    <object type="player" x="13" y="1" seat="3" range="4"/>
    <object type="player" x="1" y="11" seat="4" range="4"/>
  </objects>
</level>
