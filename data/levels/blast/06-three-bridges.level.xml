<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="blast">
  <title>Three Bridges</title>
  <description>Settle things on your own bank, then cross the river by one of three bridges.</description>
  <settings rounds="3"/>
  <blocks>
    <block symbol="M" name="River" like="wall" tint="#62a0ea"/>
  </blocks>
  <terrain>
    <row>###################</row>
    <row>#...B...MMM...B...#</row>
    <row>#.#x#.#.MMM.#.#x#.#</row>
    <row>#.x.x.x.RbR.x.x.x.#</row>
    <row>#.#x#x#.MMM.#x#x#.#</row>
    <row>#R..x...MMM...x..R#</row>
    <row>#.#.#x#.MMM.#x#.#.#</row>
    <row>#xx...x.XrX.x...xx#</row>
    <row>#.#.#x#.MMM.#x#.#.#</row>
    <row>#R..x...MMM...x..R#</row>
    <row>#.#x#x#.MMM.#x#x#.#</row>
    <row>#.x.x.x.RbR.x.x.x.#</row>
    <row>#.#x#.#.MMM.#.#x#.#</row>
    <row>#...B...MMM...B...#</row>
    <row>###################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="1" y="13" seat="4"/>
    <object type="player" x="17" y="13" seat="2"/>
    <object type="player" x="17" y="1" seat="3"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row></row>
      <row></row>
      <row>. . . 0 . . . 17 17 17 17h 17h . . . 0h</row>
      <row>. . 3 . . . . . . . . . . . . . 3h</row>
      <row>. . . . . 0 . . . . . . . 0h</row>
      <row></row>
      <row>. . . . . . . 17 17 17 17hv 17hv</row>
      <row></row>
      <row>. . . . . 0v . . . . . . . 0hv</row>
      <row>. . 3v . . . . . . . . . . . . . 3hv</row>
      <row>. . . 0v . . . 17v 17v 17hv 17hv 17hv . . . 0hv</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
