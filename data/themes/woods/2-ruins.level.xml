<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="4d4049585664d622">
  <title>Ruins</title>
  <description>Sunlit walls, flagstones and cisterns, overgrown by an autumn wood.</description>
  <settings theme="ruins"/>
  <terrain>
    <row>##################</row>
    <row>####.....####...##</row>
    <row>###.......x.....##</row>
    <row>#.....#...x..Y...#</row>
    <row>###......##......#</row>
    <row>###......m#......#</row>
    <row>###.~~~~.....,,..#</row>
    <row>###.~~~~....,,,./#</row>
    <row>###......###...###</row>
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
    <ruleset name="ruins/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Shadows">
        <rule name="Below walls" pattern=". W . / . !W . / . . ." outside="=" tiles="83" stop="false"/>
        <rule name="Beside walls" pattern=". . . / W !W . / . . ." outside="=" tiles="84" stop="false"/>
      </group>
      <group name="Weeds and leaves">
        <rule name="At the foot of walls" pattern=". W . / . !* . / . . ." outside="=" tiles="41*2 41h*2 42*2 42h*2 47 47h 43 44" stop="false" min-x="-8" min-y="-12" max-x="8" max-y="-6" chance="36"/>
        <rule name="Fallen leaves" pattern="!*" tiles="40*2 40h*2 42" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="9"/>
      </group>
      <group name="Paving">
        <rule name="Flagstones" tiles="72*2 72h*2 73*2 73h*2 74 74h" stop="false" chance="92" noise="5"/>
      </group>
      <group name="Grass">
        <rule name="Lighter squares" tiles="70" every-x="2" checker="rows"/>
        <rule name="Darker squares" tiles="71"/>
      </group>
    </ruleset>
    <ruleset name="ruins/mud" covers="mud*" grid="64">
      <key symbol="M" blocks="mud*"/>
      <group name="Surface">
        <rule name="Ruts" pattern="M" tiles="96 96h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="70"/>
      </group>
      <group name="Clay">
        <rule name="Outer corners" pattern=". !M . / !M M . / . . ." outside="=" tiles="91" part="each"/>
        <rule name="Top and bottom edges" pattern=". !M . / . M . / . . ." outside="=" tiles="92" part="each"/>
        <rule name="Side edges" pattern=". . . / !M M . / . . ." outside="=" tiles="93" part="each"/>
        <rule name="Inner corners" pattern="!M . . / . M . / . . ." outside="=" tiles="94" part="each"/>
        <rule name="Middle" pattern="M" tiles="95" part="each"/>
      </group>
    </ruleset>
    <ruleset name="ruins/water" covers="water*" grid="64">
      <key symbol="A" blocks="water*"/>
      <group name="Surface">
        <rule name="Carp" pattern=". A . / A A A / . A ." outside="=" tiles="60 60h" stop="false" min-x="-8" min-y="-8" max-x="8" max-y="8" chance="16"/>
        <rule name="Leaves" pattern=". A . / . A . / . . ." outside="=" tiles="57 57h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="22"/>
        <rule name="Glints" pattern="A" tiles="90 90h" stop="false" min-x="-4" min-y="-4" max-x="4" max-y="4" chance="35"/>
      </group>
      <group name="Cistern">
        <rule name="Outer corners" pattern=". !A . / !A A . / . . ." outside="=" tiles="85" part="each"/>
        <rule name="Top and bottom edges" pattern=". !A . / . A . / . . ." outside="=" tiles="86" part="each"/>
        <rule name="Side edges" pattern=". . . / !A A . / . . ." outside="=" tiles="87" part="each"/>
        <rule name="Inner corners" pattern="!A . . / . A . / . . ." outside="=" tiles="88" part="each"/>
        <rule name="Middle" pattern="A" tiles="89" part="each"/>
      </group>
    </ruleset>
    <ruleset name="ruins/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Overgrowth">
        <rule name="Trees" pattern="W W W / W W W / W W W" outside="=" tiles="67 67h 68 68h 69 69h" stop="false" min-x="-9" min-y="-9" max-x="9" max-y="9" chance="88"/>
        <rule name="Lone pillars" pattern=". !W . / !W W !W / . !W ." outside="=" tiles="81"/>
        <rule name="Ivy" pattern="W" tiles="45 45h 46 46h" stop="false" min-x="-3" min-y="-3" max-x="3" max-y="3" chance="50" noise="3"/>
        <rule name="Cracks" pattern="W" tiles="82 82h" stop="false" chance="18"/>
      </group>
      <group name="Masonry">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="=" tiles="76" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / . W . / . . ." outside="=" tiles="77" part="each"/>
        <rule name="Side edges" pattern=". . . / !W W . / . . ." outside="=" tiles="78" part="each"/>
        <rule name="Inner corners" pattern="!W . . / . W . / . . ." outside="=" tiles="79" part="each"/>
        <rule name="Middle" pattern="W" tiles="80" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="ruins" sky="#7d8650" music="woods/ruins" decorations="40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66">
      <layer name="Ground" rules="ruins/ground"/>
      <layer name="Mud" rules="ruins/mud"/>
      <layer name="Water" rules="ruins/water"/>
      <layer name="Walls" rules="ruins/walls"/>
      <layer name="Falling leaves" depth="front" repeat-x="true" repeat-y="true" every-x="12" every-y="9" drift-x="0.5" drift-y="0.375">
        <decoration tile="61" x="1" y="1" size="0.3" opacity="85"/>
        <decoration tile="61" x="5.5" y="3.5" size="0.35" flip="true" opacity="85"/>
        <decoration tile="61" x="9" y="1.5" size="0.25" opacity="85"/>
        <decoration tile="61" x="3" y="7" size="0.25" flip="true" opacity="85"/>
        <decoration tile="61" x="10.5" y="7.5" size="0.35" opacity="85"/>
      </layer>
      <skin drawing="woods/bramble" tile="97"/>
      <skin drawing="woods/bramble-worn-1" tile="98"/>
      <skin drawing="woods/bramble-worn-2" tile="99"/>
    </theme>
  </themes>
  <layers>
    <layer name="Floor">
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
      <decoration tile="65" x="15.5" y="6.5" size="2"/>
      <decoration tile="48" x="4.5" y="3" size="1"/>
    </layer>
    <layer name="Stonework" depth="front">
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
      <decoration tile="66" x="6" y="8" size="2"/>
      <decoration tile="64" x="16.9" y="2.7" size="1.75"/>
      <decoration tile="59" x="9.9" y="4.7" size="1"/>
      <decoration tile="58" x="12.5" y="1.6" size="1"/>
    </layer>
  </layers>
</level>
