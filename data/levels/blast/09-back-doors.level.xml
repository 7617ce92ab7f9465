<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="847445e2d75a2bdb" project="blast.project.xml">
  <title>Back Doors</title>
  <description>Two halves with only portals between them. Mind who comes through.</description>
  <settings theme="crypt" rounds="3"/>
  <terrain>
    <row>#################</row>
    <row>#..x.xx.#.xx.x..#</row>
    <row>#.#x#.#T#U#.#x#.#</row>
    <row>#x.x.x..#..x.x.x#</row>
    <row>#x#.#x#.#.#x#.#x#</row>
    <row>#.xx.x.h#h.x.xx.#</row>
    <row>#x#.#x#.#.#x#.#x#</row>
    <row>#x.x.x..#..x.x.x#</row>
    <row>#.#x#.#U#T#.#x#.#</row>
    <row>#..x.xx.#.xx.x..#</row>
    <row>#################</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="15" y="9" seat="2"/>
    <object type="player" x="15" y="1" seat="3"/>
    <object type="player" x="1" y="9" seat="4"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . 188 . . 196h . 196 . . 192</row>
      <row></row>
      <row>. . . . 191 . . 193d . 193d . . . . 189</row>
      <row>. . . . . . . 193d . 193d</row>
      <row>. 196 . . 190 . . 193d . 193d . . 190 . . 196h</row>
      <row>. . . . . . . 193d . 193d</row>
      <row>. . 188 . . . . 193d . 193d . . 194</row>
      <row></row>
      <row>. . . . 189 . . . . . . . 188</row>
      <row></row>
      <decoration tile="195" x="7.5" y="3.2" size="1.4"/>
      <decoration tile="195" x="9.5" y="3.2" size="1.4"/>
      <decoration tile="195" x="7.5" y="9.2" size="1.4"/>
      <decoration tile="195" x="9.5" y="9.2" size="1.4"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>207 . . . 202 . . . . . . . 202 . . . 207</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . 208 . . . . . . . 209</row>
      <row></row>
      <row></row>
      <row></row>
      <row>199 . . . . . . . 208</row>
      <row></row>
      <row></row>
      <row>207 . . . . . . . 198 . . . . . . . 207</row>
      <decoration tile="204" x="8.5" y="1" size="1.1"/>
      <decoration tile="205" x="0.6" y="4.4" size="1.4"/>
      <decoration tile="205" x="16.4" y="8.4" size="1.4" flip="true"/>
    </layer>
  </layers>
</level>
