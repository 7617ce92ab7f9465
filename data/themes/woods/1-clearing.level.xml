<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="9ea00aef911d6ec2">
  <title>Clearing</title>
  <description>A forest clearing at dusk, with ferns under the trees and lilies on the ponds.</description>
  <settings theme="clearing"/>
  <terrain>
    <row>##################</row>
    <row>#####....####..###</row>
    <row>###.......x.....##</row>
    <row>#.....#...x..Y...#</row>
    <row>##.......##......#</row>
    <row>###.~~~..m#......#</row>
    <row>###~~~~~.....,,..#</row>
    <row>###~~~~~....,,,./#</row>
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
    <ruleset name="clearing/ground" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Undergrowth">
        <rule name="Under the trees" pattern=". W . / . !* . / . . ." outside="=" tiles="0*2 0h*2 14 14h 11 11h 13 2" min-x="-10" min-y="-12" max-x="10" max-y="-4" chance="38"/>
        <rule name="Beside the trees" pattern=". . . / W !* . / . . ." outside="=" tiles="0*2 14*2 19 16 15" mirror-x="true" min-x="-10" min-y="-8" max-x="-4" max-y="8" chance="26"/>
      </group>
      <group name="Meadow">
        <rule name="Flowers" pattern="!*" tiles="10*2 10h*2 12 12h 1" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="9" noise="5"/>
        <rule name="Lighter grass" pattern=". !* . / !* !* !* / . !* ." outside="=" tiles="32 32h 33 33h" min-x="-14" min-y="-14" max-x="14" max-y="14" chance="70" noise="4"/>
      </group>
    </ruleset>
    <ruleset name="clearing/water" covers="water*" grid="64">
      <key symbol="A" blocks="water*"/>
      <group name="Plants">
        <rule name="Reeds on the shore" pattern=". !A . / . A . / . . ." outside="=" tiles="6 6h" stop="false" min-x="-12" min-y="-20" max-x="12" max-y="-14" chance="30"/>
        <rule name="Lilies" pattern=". A . / A A A / . A ." outside="=" tiles="5 5h 21 21h" stop="false" min-x="-12" min-y="-12" max-x="12" max-y="12" chance="34"/>
        <rule name="Ripples" pattern="A A A / A A A / A A A" outside="=" tiles="24" stop="false" min-x="-12" min-y="-12" max-x="12" max-y="12" chance="8"/>
        <rule name="Wavelets" pattern="A" tiles="39 39h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="45"/>
      </group>
      <group name="Pond">
        <rule name="Outer corners" pattern=". !A . / !A A . / . . ." outside="=" tiles="34" part="each"/>
        <rule name="Top and bottom edges" pattern=". !A . / . A . / . . ." outside="=" tiles="35" part="each"/>
        <rule name="Side edges" pattern=". . . / !A A . / . . ." outside="=" tiles="36" part="each"/>
        <rule name="Inner corners" pattern="!A . . / . A . / . . ." outside="=" tiles="37" part="each"/>
        <rule name="Middle" pattern="A" tiles="38" part="each"/>
      </group>
    </ruleset>
    <ruleset name="clearing/treetops" covers="wall*" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Tall trees">
        <rule name="Deep in the forest" pattern="W W W / W W W / W W W" outside="=" tiles="29*2 29h*2 30 30h 31 31h" chance="80" every-x="2" checker="rows"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="clearing" music="woods/clearing" decorations="0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28">
      <layer name="Ground" rules="clearing/ground"/>
      <layer name="Water" rules="clearing/water"/>
      <layer name="Treetops" depth="front" rules="clearing/treetops"/>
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
      <decoration tile="22" x="7.5" y="3" size="1"/>
      <decoration tile="17" x="14.5" y="2.9" size="1"/>
      <decoration tile="20" x="3.6" y="3" size="1"/>
    </layer>
    <layer name="Trees" depth="front">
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
      <decoration tile="26" x="1.6" y="8.4" size="2.8"/>
      <decoration tile="27" x="10.5" y="9.9" size="1.75"/>
    </layer>
  </layers>
</level>
