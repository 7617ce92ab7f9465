<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="3c70e1b78989cbc9" project="blast.project.xml">
  <title>Walled Garden</title>
  <description>Green gates lead from the narrow outer lane to the prizes in the garden.</description>
  <settings rounds="3"/>
  <blocks>
    <block symbol="M" name="Garden gate" like="crumbling" tint="#8ff0a4"/>
  </blocks>
  <terrain>
    <row>#################</row>
    <row>#..xBx.x.x.xBx..#</row>
    <row>#.#.#.##M##.#.#.#</row>
    <row>#x.x..M...M..x.x#</row>
    <row>#R#..#.#x#.#..#R#</row>
    <row>#x.#M.x.b.x.M#.x#</row>
    <row>#.##.#.#.#.#.##.#</row>
    <row>#x.M.x..r..x.M.x#</row>
    <row>#.##.#.#.#.#.##.#</row>
    <row>#x.#M.x.b.x.M#.x#</row>
    <row>#R#..#.#x#.#..#R#</row>
    <row>#x.x..M...M..x.x#</row>
    <row>#.#.#.##M##.#.#.#</row>
    <row>#..xBx.x.x.xBx..#</row>
    <row>#################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="15" y="13" seat="2"/>
    <object type="player" x="15" y="1" seat="3"/>
    <object type="player" x="1" y="13" seat="4"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . . . . . 17</row>
      <row>. . . . . 2 . . 17 . . 2</row>
      <row>. . . . . 0 . 1 17 1 . 0h</row>
      <row>. . . 2 0 . . . 17 . . . 0h 2</row>
      <row>. . . . . . . 17 17 17h</row>
      <row>. . . . 2 . 1 . 17 . 1 . 2</row>
      <row>. . 17 17 17 17 17 17 17 17hv 17hv 17hv 17hv 17hv 17hv</row>
      <row>. . . . 2 . 1 . 17hv . 1 . 2</row>
      <row>. . . . . . . 17v 17hv 17hv</row>
      <row>. . . 2 0v . . . 17hv . . . 0hv 2</row>
      <row>. . . . . 0v . 1 17hv 1 . 0hv</row>
      <row>. . . . . 2 . . 17hv . . 2</row>
      <row>. . . . . . . . 17hv</row>
      <row></row>
    </layer>
  </layers>
</level>
