<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="1a0f39d9b14aa4fb">
  <title>Lawn</title>
  <description>A mown lawn with stone walls and wooden crates.</description>
  <settings theme="lawn"/>
  <terrain>
    <row>#############</row>
    <row>####..xxx..##</row>
    <row>###..#x#x#..#</row>
    <row>#..x.......x#</row>
    <row>#.#x#.r.#x#.#</row>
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
    <ruleset name="lawn/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Shadows">
        <rule name="Beside a wall" pattern=". . . / W !W . / . . ." tiles="25" stop="false"/>
      </group>
      <group name="Scatter">
        <rule name="Small flowers" pattern="!*" tiles="37 37h 37v 38 38h" chance="14" noise="6"/>
        <rule name="Longer grass" pattern="!*" tiles="39 39h" chance="30" noise="4"/>
      </group>
    </ruleset>
    <ruleset name="lawn/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Pillars">
        <rule name="Standing alone" pattern=". !W . / !W W !W / . !W ." outside="." tiles="31*3 32"/>
      </group>
      <group name="Weathering">
        <rule name="Weeds at the foot" pattern=". . . / W W W / . !W ." tiles="36 36h" stop="false" chance="30"/>
        <rule name="Cracks and lichen" pattern="W" tiles="33 33h 34*2 34h 35 35h" stop="false" chance="50"/>
      </group>
      <group name="Walls">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="." tiles="26" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / W W . / . . ." outside="." tiles="27" part="each"/>
        <rule name="Side edges" pattern=". W . / !W W . / . . ." outside="." tiles="28" part="each"/>
        <rule name="Inner corners" pattern="!W W . / W W . / . . ." outside="." tiles="29" part="each"/>
        <rule name="Middle" pattern="W" tiles="30" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="lawn" music="blast/lawn" decorations="0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54">
      <layer name="Ground" rules="lawn/ground"/>
      <layer name="Walls" rules="lawn/walls"/>
    </theme>
  </themes>
  <layers>
    <layer name="Ground">
      <row></row>
      <row></row>
      <row>. . . 0</row>
      <row>. 1 . . . 17 17 17 . . 3</row>
      <row>. . . . . 17 17 17</row>
      <row>. . 3 . . 17 17 17 . . . 1</row>
      <row>. . . . . . . . . 0</row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Over the walls" depth="front">
      <row>. . . . . . 20 20 20</row>
      <row>. . . . . . . . . . . . 42</row>
      <row></row>
      <row>. . . . . . . . . . . . 43</row>
      <row></row>
      <row></row>
      <row></row>
      <row>53</row>
      <row>. 42</row>
      <decoration tile="41" x="2.9" y="1.9" size="1.8"/>
      <decoration tile="40" x="1.3" y="2.7" size="2.7"/>
      <decoration tile="44" x="9.9" y="8.6" size="1.3"/>
      <decoration tile="52" x="11.5" y="8.7" size="2.6"/>
    </layer>
  </layers>
</level>
