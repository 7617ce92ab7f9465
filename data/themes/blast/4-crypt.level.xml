<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="5d1eaed84ece1c31">
  <title>Crypt</title>
  <description>Battlements, gravestones and clay urns in the torchlit dark.</description>
  <settings theme="crypt"/>
  <terrain>
    <row>#############</row>
    <row>####..xxx..##</row>
    <row>###..#x#x#..#</row>
    <row>#..x.......x#</row>
    <row>#.#x.ooo.x#.#</row>
    <row>#x.......x..#</row>
    <row>#..#x#x#..###</row>
    <row>##..xxx..####</row>
    <row>#############</row>
  </terrain>
  <objects>
    <object type="player" x="4" y="1" seat="1"/>
    <object type="player" x="8" y="7" seat="2"/>
    <object type="player" x="10" y="1" seat="3"/>
    <object type="player" x="2" y="7" seat="4"/>
  </objects>
  <rulesets>
    <ruleset name="crypt/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Shadows">
        <rule name="Below a wall" pattern="W W W / . !W . / . . ." tiles="24" stop="false"/>
      </group>
      <group name="Scatter">
        <rule name="Moss" pattern="!*" tiles="172 172h 172v" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="35" noise="4"/>
        <rule name="Cracks" tiles="171 171h 171d" stop="false" chance="14"/>
      </group>
      <group name="Flagstones">
        <rule name="Large stones" tiles="169" every-x="2" checker="rows"/>
        <rule name="Small stones" tiles="170"/>
      </group>
    </ruleset>
    <ruleset name="crypt/pits" covers="pit*" grid="64">
      <key symbol="P" blocks="pit"/>
      <group name="Ooze">
        <rule name="Outer corners" pattern=". !P . / !P P . / . . ." outside="=" tiles="183" part="each"/>
        <rule name="Top and bottom edges" pattern=". !P . / P P . / . . ." outside="=" tiles="184" part="each"/>
        <rule name="Side edges" pattern=". P . / !P P . / . . ." outside="=" tiles="185" part="each"/>
        <rule name="Inner corners" pattern="!P P . / P P . / . . ." outside="=" tiles="186" part="each"/>
        <rule name="Middle" pattern="P" tiles="187" part="each"/>
      </group>
    </ruleset>
    <ruleset name="crypt/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Gravestones">
        <rule name="Standing alone" pattern=". !W . / !W W !W / . !W ." outside="." tiles="178 179"/>
      </group>
      <group name="Lights and niches">
        <rule name="Torches" pattern=". . . / . W . / . !W ." outside="." tiles="181" stop="false" every-x="4" first-x="2"/>
        <rule name="Skulls" pattern=". . . / . W . / . !W ." outside="." tiles="180" stop="false" chance="45" every-x="2" first-x="1"/>
        <rule name="Candles" pattern=". W . / !W W !W / . W ." outside="." tiles="182" stop="false" every-y="4" first-y="1"/>
      </group>
      <group name="Masonry">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="." tiles="173" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / W W . / . . ." outside="." tiles="174" part="each"/>
        <rule name="Side edges" pattern=". W . / !W W . / . . ." outside="." tiles="175" part="each"/>
        <rule name="Inner corners" pattern="!W W . / W W . / . . ." outside="." tiles="176" part="each"/>
        <rule name="Middle" pattern="W" tiles="177" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="crypt" sky="#a1ada6" darkness="48" shade="#120f33" music="blast/frost" decorations="188 189 190 191 192 193 194 195 196 197 198 199 200 201 202 203 204 205 206 207 208 209 210">
      <layer name="Ground" rules="crypt/ground"/>
      <layer name="Pits" rules="crypt/pits"/>
      <layer name="Walls" rules="crypt/walls"/>
      <layer name="Mist" depth="front" repeat-x="true" repeat-y="true" every-x="13" every-y="10" drift-x="0.25">
        <decoration tile="211" x="3" y="5" size="4"/>
        <decoration tile="211" x="9.5" y="9.5" size="4" flip="true"/>
      </layer>
      <skin drawing="blast/wall" picture="blast/crypt/wall"/>
      <skin drawing="blast/crate" picture="blast/crypt/crate"/>
      <skin drawing="blast/crate-broken-1" picture="blast/crypt/crate-broken-1"/>
      <skin drawing="blast/crate-broken-2" picture="blast/crypt/crate-broken-2"/>
      <skin drawing="blast/crate-broken-3" picture="blast/crypt/crate-broken-3"/>
      <skin drawing="blast/splinter" picture="blast/crypt/splinter"/>
      <lamp object="player" radius="3"/>
      <lamp object="bomb" radius="2.25" flicker="true"/>
      <lamp object="fire" radius="2.5" colour="#ffc94a"/>
      <lamp block="bomb-bonus" radius="1.25"/>
      <lamp block="range-bonus" radius="1.25"/>
      <lamp block="speed-bonus" radius="1.25"/>
      <lamp block="kick-bonus" radius="1.25"/>
      <lamp block="shield-bonus" radius="1.25"/>
      <lamp block="teleporter" radius="1.5"/>
      <lamp block="teleporter-2" radius="1.5"/>
      <lamp tile="22" radius="2.5" colour="#ffd470" flicker="true"/>
      <lamp block="pit" radius="1.75" colour="#4fd694"/>
      <lamp tile="181" radius="3" colour="#ffb75a" flicker="true"/>
      <lamp tile="182" radius="2.25" colour="#ffd470" flicker="true"/>
      <lamp tile="207" radius="2.5" colour="#ffd470" flicker="true"/>
      <lamp tile="208" radius="3" colour="#4fd694" flicker="true"/>
      <lamp tile="199" radius="1.5" colour="#5fd0c0"/>
      <lamp tile="206" radius="2.5" colour="#4fd694"/>
    </theme>
  </themes>
  <layers>
    <layer name="Ground">
      <row></row>
      <row></row>
      <row></row>
      <row>. 196 . . . . . . . . 189</row>
      <row>. . . . 190 . . . 190</row>
      <row>. . 188</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Over the walls" depth="front">
      <row>. . . 209</row>
      <row>. . . . . . . . . . . . 204</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>198</row>
      <row>. . . . . . . . . 208</row>
      <decoration tile="205" x="1.3" y="2.4" size="2.3"/>
      <decoration tile="206" x="11.6" y="8.4" size="2.2"/>
    </layer>
  </layers>
</level>
