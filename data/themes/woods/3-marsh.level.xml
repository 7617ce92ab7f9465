<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="a96b8a865a973aef">
  <title>Marsh</title>
  <description>A swamp by night, where mist drifts over black water and the mushrooms glow.</description>
  <settings theme="marsh"/>
  <terrain>
    <row>##################</row>
    <row>#####....####..###</row>
    <row>###.......x.....##</row>
    <row>#.....#...x..Y...#</row>
    <row>##.......##......#</row>
    <row>###.~~~..m#......#</row>
    <row>###~~~~~.....,,..#</row>
    <row>###~~~~~~...,,,./#</row>
    <row>####~~~..###...###</row>
    <row>##################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="3"/>
    <object type="hero" x="14" y="5"/>
    <object type="rose" x="16" y="5"/>
  </objects>
  <waves>
    <squad wave="1" enemy="grub" count="6" spacing="2"/>
    <squad wave="2" enemy="hopper" count="5" spacing="2"/>
  </waves>
  <rulesets>
    <ruleset name="marsh/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Plants">
        <rule name="Glowing mushrooms" pattern=". W . / . !* . / . . ." outside="=" tiles="102*2 102h*2 103 103h" stop="false" min-x="-10" min-y="-14" max-x="10" max-y="-8" chance="17"/>
        <rule name="Beside the thicket" pattern=". . . / W !* . / . . ." outside="=" tiles="100*3 109 108 105" stop="false" mirror-x="true" min-x="-8" max-x="-2" chance="28"/>
        <rule name="In the open" pattern="!*" tiles="100 100h 104 104h" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="8"/>
      </group>
      <group name="Shadows">
        <rule name="Below the thicket" pattern=". W . / . !W . / . . ." outside="=" tiles="137" stop="false"/>
      </group>
      <group name="Peat">
        <rule name="Bog moss" pattern="!*" tiles="128 128h 129 129h" stop="false" min-x="-14" min-y="-14" max-x="14" max-y="14" chance="70" noise="4"/>
        <rule name="Lighter squares" tiles="126" every-x="2" checker="rows"/>
        <rule name="Darker squares" tiles="127"/>
      </group>
    </ruleset>
    <ruleset name="marsh/mud" covers="mud*" grid="64">
      <key symbol="M" blocks="mud*"/>
      <group name="Surface">
        <rule name="Blisters" pattern="M" tiles="149 149h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="70"/>
      </group>
      <group name="Mire">
        <rule name="Outer corners" pattern=". !M . / !M M . / . . ." outside="=" tiles="144" part="each"/>
        <rule name="Top and bottom edges" pattern=". !M . / . M . / . . ." outside="=" tiles="145" part="each"/>
        <rule name="Side edges" pattern=". . . / !M M . / . . ." outside="=" tiles="146" part="each"/>
        <rule name="Inner corners" pattern="!M . . / . M . / . . ." outside="=" tiles="147" part="each"/>
        <rule name="Middle" pattern="M" tiles="148" part="each"/>
      </group>
    </ruleset>
    <ruleset name="marsh/water" covers="water*" grid="64">
      <key symbol="A" blocks="water*"/>
      <group name="Surface">
        <rule name="Cattails on the shore" pattern=". !A . / . A . / . . ." outside="=" tiles="101 101h" stop="false" min-x="-12" min-y="-18" max-x="12" max-y="-12" chance="28"/>
        <rule name="Lilies and bubbles" pattern=". A . / A A A / . A ." outside="=" tiles="111 111h 116 110*2 110h*2" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="45"/>
        <rule name="Moonlight" pattern="A" tiles="143 143h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="35"/>
      </group>
      <group name="Black water">
        <rule name="Outer corners" pattern=". !A . / !A A . / . . ." outside="=" tiles="138" part="each"/>
        <rule name="Top and bottom edges" pattern=". !A . / . A . / . . ." outside="=" tiles="139" part="each"/>
        <rule name="Side edges" pattern=". . . / !A A . / . . ." outside="=" tiles="140" part="each"/>
        <rule name="Inner corners" pattern="!A . . / . A . / . . ." outside="=" tiles="141" part="each"/>
        <rule name="Middle" pattern="A" tiles="142" part="each"/>
      </group>
    </ruleset>
    <ruleset name="marsh/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Growth">
        <rule name="Willows and fungi" pattern="W W W / W W W / W W W" outside="=" tiles="124*2 124h*2 125 125h" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="55" every-x="2" checker="rows"/>
        <rule name="Tall reeds" pattern="W" tiles="135 135h 136 136h" stop="false" min-x="-6" min-y="-6" max-x="6" max-y="6" chance="40"/>
      </group>
      <group name="Thicket">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="=" tiles="130" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / . W . / . . ." outside="=" tiles="131" part="each"/>
        <rule name="Side edges" pattern=". . . / !W W . / . . ." outside="=" tiles="132" part="each"/>
        <rule name="Inner corners" pattern="!W . . / . W . / . . ." outside="=" tiles="133" part="each"/>
        <rule name="Middle" pattern="W" tiles="134" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="marsh" sky="#5e8476" darkness="32" shade="#0c1034" music="woods/marsh" decorations="100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123">
      <layer name="Ground" rules="marsh/ground"/>
      <layer name="Mud" rules="marsh/mud"/>
      <layer name="Water" rules="marsh/water"/>
      <layer name="Walls" rules="marsh/walls"/>
      <layer name="Mist" depth="front" opacity="40" repeat-x="true" repeat-y="true" every-x="16" every-y="10" drift-x="0.25">
        <decoration tile="118" x="4" y="6" size="7"/>
        <decoration tile="118" x="12" y="10.5" size="6" flip="true"/>
      </layer>
      <skin drawing="woods/bramble" tile="150"/>
      <skin drawing="woods/bramble-worn-1" tile="151"/>
      <skin drawing="woods/bramble-worn-2" tile="152"/>
      <lamp object="hero" radius="4.5"/>
      <lamp object="rose" radius="3.5"/>
      <lamp object="gate" radius="3" colour="#b880ff"/>
      <lamp object="ally" radius="3"/>
      <lamp object="shot" radius="1.25"/>
      <lamp block="mirror-rising" radius="1.5"/>
      <lamp block="mirror-falling" radius="1.5"/>
      <lamp block="mushroom" radius="2" colour="#ffa860"/>
      <lamp tile="102" radius="2" colour="#60f0e0"/>
      <lamp tile="103" radius="1.75" colour="#c890ff"/>
      <lamp tile="111" radius="1.25" colour="#c8d8ff"/>
      <lamp tile="115" radius="2" colour="#8cd8ff" flicker="true"/>
      <lamp tile="114" radius="3" colour="#ffc060" flicker="true"/>
      <lamp tile="7" radius="2.5" colour="#ffc060" flicker="true"/>
      <lamp tile="125" radius="2" colour="#60f0e0"/>
      <lamp tile="120" radius="3" colour="#60f0e0"/>
      <lamp tile="122" radius="2.5" colour="#ffc060" flicker="true"/>
    </theme>
  </themes>
  <layers>
    <layer name="Decorations">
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
      <decoration tile="114" x="8.5" y="2" size="1"/>
      <decoration tile="106" x="9.5" y="7.5" size="1"/>
    </layer>
    <layer name="On the water" depth="front">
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
      <decoration tile="123" x="5.5" y="8" size="2"/>
      <decoration tile="115" x="7.3" y="7.2" size="1"/>
      <decoration tile="122" x="1.5" y="8.5" size="2.75"/>
    </layer>
  </layers>
</level>
