<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="33ae99296daa8b27">
  <title>Foundry</title>
  <description>Riveted machines, copper pipes and molten metal, by lamplight.</description>
  <settings theme="foundry"/>
  <terrain>
    <row>#############</row>
    <row>####..xxx..##</row>
    <row>###..#x#x#..#</row>
    <row>#..x.EEE...x#</row>
    <row>#.#x.ooo.x#.#</row>
    <row>#x...WWW.x..#</row>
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
    <ruleset name="foundry/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Shadows">
        <rule name="Below a wall" pattern=". W . / . !W . / . . ." tiles="24" stop="false"/>
        <rule name="Beside a wall" pattern=". . . / W !W . / . . ." tiles="25" stop="false"/>
      </group>
      <group name="Wear">
        <rule name="Scuffs and rust" pattern="!*" tiles="115*2 115h*2 116 116d" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="14"/>
        <rule name="Tread plates" tiles="114" stop="false" chance="70" noise="4"/>
      </group>
      <group name="Plates">
        <rule name="Light squares" tiles="111" every-x="2" checker="rows"/>
        <rule name="Dark squares" tiles="112"/>
      </group>
    </ruleset>
    <ruleset name="foundry/pits" covers="pit*" grid="64">
      <key symbol="P" blocks="pit"/>
      <group name="Crust">
        <rule name="Floating slag" pattern="P" tiles="139*2 139h*2" stop="false"/>
      </group>
      <group name="Molten metal">
        <rule name="Outer corners" pattern=". !P . / !P P . / . . ." outside="=" tiles="134" part="each"/>
        <rule name="Top and bottom edges" pattern=". !P . / P P . / . . ." outside="=" tiles="135" part="each"/>
        <rule name="Side edges" pattern=". P . / !P P . / . . ." outside="=" tiles="136" part="each"/>
        <rule name="Inner corners" pattern="!P P . / P P . / . . ." outside="=" tiles="137" part="each"/>
        <rule name="Middle" pattern="P" tiles="138" part="each"/>
      </group>
    </ruleset>
    <ruleset name="foundry/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Machines">
        <rule name="Standing alone" pattern=". !W . / !W W !W / . !W ." outside="." tiles="132 133"/>
      </group>
      <group name="Pipes">
        <rule name="Lamps along a row" pattern=". !W . / W W W / . !W ." outside="." tiles="125" every-x="4" first-x="3"/>
        <rule name="Along a row" pattern=". !W . / W W W / . !W ." outside="." tiles="122*6 123 124"/>
        <rule name="Lamps down a column" pattern=". W . / !W W !W / . W ." outside="." tiles="129" every-y="4" first-y="2"/>
        <rule name="Down a column" pattern=". W . / !W W !W / . W ." outside="." tiles="126*6 127 128"/>
      </group>
      <group name="Fittings">
        <rule name="Where pipes meet" pattern="!W . !W / . W . / !W . !W" outside="." tiles="130 131" stop="false"/>
        <rule name="On thick walls" pattern=". . . / . W W / . W W" tiles="130 131" stop="false" chance="40"/>
      </group>
      <group name="Casing">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="." tiles="117" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / W W . / . . ." outside="." tiles="118" part="each"/>
        <rule name="Side edges" pattern=". W . / !W W . / . . ." outside="." tiles="119" part="each"/>
        <rule name="Inner corners" pattern="!W W . / W W . / . . ." outside="." tiles="120" part="each"/>
        <rule name="Middle" pattern="W" tiles="121" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="foundry" sky="#968f96" darkness="36" shade="#1d1230" music="blast/foundry" decorations="140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 166 167">
      <layer name="Ground" rules="foundry/ground"/>
      <layer name="Pits" rules="foundry/pits"/>
      <layer name="Walls" rules="foundry/walls"/>
      <layer name="Embers" depth="front" opacity="80" repeat-x="true" repeat-y="true" every-x="8" every-y="7" drift-x="0.125" drift-y="-0.5">
        <decoration tile="168" x="1.5" y="2" size="1.25"/>
        <decoration tile="168" x="5.5" y="5.5" size="1.25" flip="true"/>
      </layer>
      <skin drawing="blast/wall" picture="blast/foundry/wall"/>
      <skin drawing="blast/crate" picture="blast/foundry/crate"/>
      <skin drawing="blast/crate-broken-1" picture="blast/foundry/crate-broken-1"/>
      <skin drawing="blast/crate-broken-2" picture="blast/foundry/crate-broken-2"/>
      <skin drawing="blast/crate-broken-3" picture="blast/foundry/crate-broken-3"/>
      <skin drawing="blast/splinter" picture="blast/foundry/splinter"/>
      <skin drawing="blast/weak-floor" picture="blast/foundry/weak-floor"/>
      <skin drawing="blast/weak-floor-2" picture="blast/foundry/weak-floor-2"/>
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
      <lamp block="pit" radius="1.75" colour="#ff7a30" flicker="true"/>
      <lamp block="conveyor-north" radius="1"/>
      <lamp block="conveyor-east" radius="1"/>
      <lamp block="conveyor-south" radius="1"/>
      <lamp block="conveyor-west" radius="1"/>
      <lamp tile="125" radius="3" colour="#ffd470"/>
      <lamp tile="129" radius="3" colour="#ffd470"/>
      <lamp tile="153" radius="3" colour="#ffd470"/>
      <lamp tile="162" radius="3.5" colour="#ff9a35" flicker="true"/>
      <lamp tile="161" radius="3" colour="#ff9a35" flicker="true"/>
      <lamp tile="166" radius="1.5" colour="#ff5a3c"/>
      <lamp tile="167" radius="1.25" colour="#7ff0b0"/>
    </theme>
  </themes>
  <layers>
    <layer name="Ground">
      <row></row>
      <row></row>
      <row></row>
      <row>. 141 . . . . . . . . 144</row>
      <row>. . . . 140 . . . 140</row>
      <row>. . 143</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Over the walls" depth="front">
      <row></row>
      <row>. . . . . . . . . . . . 165</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. 164</row>
      <row></row>
      <decoration tile="163" x="3" y="1.5" size="1.4"/>
      <decoration tile="162" x="1.3" y="2.7" size="2.5"/>
      <decoration tile="159" x="9.9" y="8.7" size="1.3"/>
      <decoration tile="160" x="11.8" y="8.7" size="2.3"/>
    </layer>
  </layers>
</level>
