<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="e67b6dafa92e7077" project="blast.project.xml">
  <title>The Vault</title>
  <description>Every bonus is locked in the middle. Break in first, and get out again.</description>
  <settings theme="crypt" rounds="3"/>
  <terrain>
    <row>#############</row>
    <row>#....X.X....#</row>
    <row>#.#X#...#X#.#</row>
    <row>#.X.##X##.X.#</row>
    <row>#...#rbr#...#</row>
    <row>#X#.Xb.bX.#X#</row>
    <row>#...#rbr#...#</row>
    <row>#.X.##X##.X.#</row>
    <row>#.#X#...#X#.#</row>
    <row>#....X.X....#</row>
    <row>#############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" bombs="1"/>
    <object type="player" x="11" y="9" seat="2" bombs="1"/>
    <object type="player" x="11" y="1" seat="3" bombs="1"/>
    <object type="player" x="1" y="9" seat="4" bombs="1"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. 196 . . . . 193d . . 189</row>
      <row>. . . . . 194 193d</row>
      <row>. . . . . . 193d</row>
      <row>. . . 188 . . . . . . . 191h</row>
      <row>. 193 . 193 193 . 194 . 193 193 . 193</row>
      <row>. . 192 . . . . . . 188</row>
      <row>. . . . . . 193d</row>
      <row>. . . . . . 193d 194</row>
      <row>. . . 189 . . 193d . . . . 196hv</row>
      <row></row>
      <decoration tile="195" x="6.5" y="6" size="1"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>. . . . 202 . . . 202</row>
      <row></row>
      <row></row>
      <row>. . . . 208 . . . 207 . . . 209</row>
      <row></row>
      <row></row>
      <row></row>
      <row>210 . . . 207 . . . 208</row>
      <row></row>
      <row></row>
      <row>198 . . . . . . . . . . . 201</row>
      <decoration tile="204" x="0.55" y="1" size="1.1"/>
      <decoration tile="204" x="12.45" y="1" size="1.1"/>
    </layer>
  </layers>
</level>
