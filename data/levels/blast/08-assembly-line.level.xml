<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="0829354c8902244a" project="blast.project.xml">
  <title>Assembly Line</title>
  <description>A belt runs round the works, and delivers any bomb that you put on it.</description>
  <settings theme="foundry" rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#..x.x.x.x.x..#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#x.EEEEEEEES.x#</row>
    <row>#.#N#x#.#x#S#.#</row>
    <row>#x.Nx..k..xS.x#</row>
    <row>#x#N#x###x#S#x#</row>
    <row>#x.Nx..k..xS.x#</row>
    <row>#.#N#x#.#x#S#.#</row>
    <row>#x.NWWWWWWWW.x#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#..x.x.x.x.x..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="13" y="11" seat="2"/>
    <object type="player" x="13" y="1" seat="3"/>
    <object type="player" x="1" y="11" seat="4"/>
  </objects>
</level>
