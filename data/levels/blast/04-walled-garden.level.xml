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
    <layer name="Ornaments" depth="front">
      <row>19 . . . 18 . . . 53 . . . 18h</row>
      <row></row>
      <row>. . . . . . 42 . . . 42</row>
      <row></row>
      <row></row>
      <row>18</row>
      <row>. . 42 . . . . 23 . . . . . . 42</row>
      <row>43 . . . . . . . . . . . . . . . 43</row>
      <row>. . 42 . . . . . . . . . . . 42</row>
      <row>. . . . . . . . . . . . . . . . 18h</row>
      <row></row>
      <row></row>
      <row>. . . . . . 42 . . . 42</row>
      <row></row>
      <row>. . . . . 18h . . . . . 18 . . . . 19</row>
      <decoration tile="41" x="0.55" y="3.7" size="1.25"/>
      <decoration tile="41" x="16.45" y="3.7" size="1.25" flip="true"/>
      <decoration tile="41" x="0.55" y="12.2" size="1.25"/>
      <decoration tile="41" x="16.45" y="12.2" size="1.25" flip="true"/>
    </layer>
    <layer name="Cloud shadows" depth="front" repeat-x="true" repeat-y="true" every-x="19" every-y="15" drift-x="0.25" drift-y="0.0625">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="55" x="4" y="7" size="6"/>
      <decoration tile="55" x="13" y="13" size="5" flip="true"/>
    </layer>
  </layers>
</level>
