<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="e8894569b3e3f1dd" project="clockwork.project.xml">
  <title>After You</title>
  <description>Take a floor each, and hold the gates open for one another.</description>
  <settings theme="cellar" heroes="2" gold="38" silver="53" bronze="76"/>
  <terrain>
    <row>############################################################################################################################################</row>
    <row>###.....#####################......##########...#####.#############............#########...#####.##########............##########...########</row>
    <row>###..................###.............###..........#.............................###..........#............................###.........######</row>
    <row>###..................###.............###..........#.............................###..........#............................###.........######</row>
    <row>###...................#........o......#...........#..............................#...........#......................o......#..........######</row>
    <row>#.....................#........##.....#...........#...................o....o.....#...........#..............o..............#..........#....#</row>
    <row>#............................####.................#..................+++..+++................#..............##........................?....#</row>
    <row>#..........o........o....o...####...o....o........#.......o.........................o........#..............##...........o..........o.?.ooo#</row>
    <row>#........H#################################H......#....H###########^^^^^^^^^^^########H......#....H################^^^#########H...===######</row>
    <row>#........H#################################H......#....H##############################H......#....H############################H......######</row>
    <row>#........H......###...............###......H......#....H..............................H......#....H.......................###..H......######</row>
    <row>#........H......###...............###......H......#....H..............................H......#....H.......................###..H......#....#</row>
    <row>#........H.......#.................#.......H......#....H..........o...................H......#....H..........o.............#...H......#....#</row>
    <row>#........H.......#.....o...........#.......H......#....H..............................H......#....H.................o......#...H......#....#</row>
    <row>#........H.............ab##de..............H...........H.......o.....o................H...........H................###.........H...........#</row>
    <row>#......o.H.....o...o.ab######de..o.......o.H........c..H..o................o.......o..H........c..H................###...o.....H...........#</row>
    <row>############################################################..+++...---...##################################^^^#############################</row>
    <row>############################################################..............##################################################################</row>
    <row>############################################################..............##################################################################</row>
  </terrain>
  <objects>
    <object type="hero" x="4" y="15"/>
    <object type="plate" x="13" y="7" wire.to="low-1" anyone="false"/>
    <object type="door" x="17" y="15" id="low-1"/>
    <object type="trigger-area" x="18" y="15" wire.to="low-1" zone="1,-2" repeats="true"/>
    <object type="plate" x="25" y="13" wire.to="high-1" anyone="false"/>
    <object type="door" x="22" y="7" id="high-1"/>
    <object type="trigger-area" x="23" y="7" wire.to="high-1" zone="1,-2" repeats="true"/>
    <object type="plate" x="32" y="4" wire.to="low-2" anyone="false"/>
    <object type="door" x="35" y="15" id="low-2"/>
    <object type="trigger-area" x="36" y="15" wire.to="low-2" zone="1,-2" repeats="true"/>
    <object type="plate" x="39" y="15" wire.to="high-2" anyone="false"/>
    <object type="door" x="38" y="7" id="high-2"/>
    <object type="trigger-area" x="39" y="7" wire.to="high-2" zone="1,-2" repeats="true"/>
    <object type="door" x="50" y="15" id="hall-1"/>
    <object type="heavy-plate" x="47" y="15" wire.to="hall-1"/>
    <object type="wire end" x="62" y="16" id="blue"/>
    <object type="wire end" x="68" y="16" id="red"/>
    <object type="plate" x="62" y="7" wire.to="blue,red" anyone="false"/>
    <object type="wire end" x="69" y="6" id="walk-1"/>
    <object type="wire end" x="74" y="6" id="walk-2"/>
    <object type="door" x="81" y="7" id="high-3"/>
    <object type="trigger-area" x="82" y="7" wire.to="high-3" zone="1,-2" repeats="true"/>
    <object type="plate" x="77" y="15" wire.to="walk-1,walk-2,high-3" anyone="false"/>
    <object type="door" x="93" y="15" id="hall-2"/>
    <object type="heavy-plate" x="90" y="15" wire.to="hall-2"/>
    <object type="plate" x="103" y="7" wire.to="low-4" linger="3.4" anyone="false"/>
    <object type="plate" x="103" y="15" wire.to="high-4" linger="3.4" anyone="false"/>
    <object type="door" x="123" y="7" id="high-4"/>
    <object type="trigger-area" x="124" y="7" wire.to="high-4" zone="1,-2" repeats="true"/>
    <object type="door" x="123" y="15" id="low-4"/>
    <object type="trigger-area" x="124" y="15" wire.to="low-4" zone="1,-2" repeats="true"/>
    <object type="door" x="134" y="15" id="hall-3"/>
    <object type="heavy-plate" x="131" y="15" wire.to="hall-3"/>
    <object type="exit" x="137" y="15"/>
    <object type="hint area" x="1" y="2" text="One goes up, one stays down. Each plate opens a gate on the other floor." corner="15,13"/>
    <object type="hint area" x="56" y="2" text="The plate swaps the blocks below. Step off it as your partner jumps." corner="10,13"/>
    <object type="hint area" x="99" y="2" text="These plates stay down for three seconds. Start together!" corner="7,13"/>
  </objects>
  <layers>
    <layer name="Scenery">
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="123" x="2.6" y="16" size="3.2"/>
      <decoration tile="124" x="5.5" y="7" size="4"/>
      <decoration tile="124" x="46.5" y="8" size="4.5"/>
      <decoration tile="124" x="89.5" y="8" size="4.5"/>
      <decoration tile="124" x="130.5" y="6" size="4"/>
      <decoration tile="122" x="19" y="8" size="3"/>
      <decoration tile="122" x="26" y="8" size="3"/>
      <decoration tile="121" x="13" y="16" size="3"/>
      <decoration tile="122" x="32.5" y="16" size="3"/>
      <decoration tile="121" x="59" y="8" size="2.6"/>
      <decoration tile="122" x="80" y="16" size="3"/>
      <decoration tile="122" x="83" y="16" size="3"/>
      <decoration tile="121" x="112" y="8" size="2.6"/>
      <decoration tile="122" x="120" y="16" size="3"/>
      <decoration tile="121" x="45" y="16" size="2.6"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . 119 . . . . . . . . . . . . . . . 104 . . . . . . . . 103 . . 6 . . 6 . . . . . . . . 119 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . 6 . . . . . . . . 103 . . . . . . . . . . . . . . . . . . . 119</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . 6 . . . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . 6 . . 6 . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . 6</row>
      <row>. . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . 112 . . . . . . . . 105 . . . . . . . . . 111 . . . . . 115 . . . . . . . . . . . . . . . . . . . . . . . 105 112 . . . . . . . . . . . . . 117 . . . 111 . . . . . . . . . . . . . . . . . 105 . . . . 112 . . . . . . . . . . . . 116 . . . . . 112 . . . . . . . . . 118</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . 119 . . . . . . . . . . . . . . . . . . 103 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . 103 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 119</row>
      <row>. . . . . . . 104 . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . 104 . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row></row>
      <row>. . . . . . 113 . 114 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 112 . . . . . . . . . . . 105 . . . 120 . . . 111 . . . . . . . . . . . . . . . . 117 . . . . . . . . . . . . . 115 . . . 105 . . . . . . . 112 . . . . . 111 . . . . . 117 . . . . . . . . . . . . 106 . . . 116 . . . . . 105</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>0 2 +right</input>
    <input>39 1 -right</input>
    <input>43 1 +right</input>
    <input>44 1 -right</input>
    <input>48 1 +up</input>
    <input>100 2 -right</input>
    <input>144 1 -up</input>
    <input>145 1 +right</input>
    <input>178 1 -right</input>
    <input>185 2 +right</input>
    <input>203 1 +right</input>
    <input>258 2 -right</input>
    <input>262 2 +right</input>
    <input>263 2 -right</input>
    <input>266 1 -right</input>
    <input>273 1 +right</input>
    <input>290 2 +right</input>
    <input>322 1 +jump</input>
    <input>339 1 -right</input>
    <input>360 1 -jump</input>
    <input>360 2 -right</input>
    <input>361 1 +jump +right</input>
    <input>363 2 +right</input>
    <input>364 2 -right</input>
    <input>372 1 -right</input>
    <input>403 1 -jump +right</input>
    <input>412 1 -right</input>
    <input>419 2 +right</input>
    <input>436 1 +right</input>
    <input>459 2 -right</input>
    <input>474 1 -right</input>
    <input>481 1 +right</input>
    <input>499 2 +right</input>
    <input>546 1 -right</input>
    <input>553 1 +right</input>
    <input>554 1 -right</input>
    <input>561 2 -right</input>
    <input>575 1 +right</input>
    <input>589 1 -right</input>
    <input>596 1 +right</input>
    <input>596 2 +right</input>
    <input>658 1 -right</input>
    <input>665 1 +up</input>
    <input>682 2 -right</input>
    <input>761 1 -up</input>
    <input>762 1 +right</input>
    <input>819 1 -right</input>
    <input>826 2 +right</input>
    <input>841 2 +jump</input>
    <input>864 2 -right</input>
    <input>876 2 +right</input>
    <input>877 2 -right</input>
    <input>887 2 -jump +right</input>
    <input>905 2 +jump</input>
    <input>910 1 +right</input>
    <input>934 1 -right</input>
    <input>937 2 -right</input>
    <input>944 2 +right</input>
    <input>945 2 -right</input>
    <input>951 2 -jump +right</input>
    <input>964 2 +jump</input>
    <input>993 2 -right</input>
    <input>1010 2 -jump +right</input>
    <input>1030 2 -right</input>
    <input>1037 1 +right</input>
    <input>1050 1 +jump</input>
    <input>1073 1 -right</input>
    <input>1080 1 +right</input>
    <input>1081 1 -right</input>
    <input>1088 1 -jump +right</input>
    <input>1102 1 +jump</input>
    <input>1126 1 -right</input>
    <input>1148 1 -jump +right</input>
    <input>1163 1 +jump</input>
    <input>1204 1 -right</input>
    <input>1215 1 -jump +right</input>
    <input>1236 2 +right</input>
    <input>1283 1 -right</input>
    <input>1291 1 +right</input>
    <input>1292 1 -right</input>
    <input>1312 1 +right</input>
    <input>1326 1 -right</input>
    <input>1338 2 -right</input>
    <input>1345 1 +right</input>
    <input>1345 2 +right</input>
    <input>1408 1 -right</input>
    <input>1415 1 +up</input>
    <input>1450 2 -right</input>
    <input>1511 1 -up</input>
    <input>1512 1 +right</input>
    <input>1553 1 -right</input>
    <input>1560 1 +right</input>
    <input>1560 2 +right</input>
    <input>1580 1 +jump</input>
    <input>1593 2 +jump</input>
    <input>1599 1 -right</input>
    <input>1608 1 +right</input>
    <input>1609 1 -right</input>
    <input>1618 1 -jump +right</input>
    <input>1625 2 -right</input>
    <input>1639 2 -jump +right</input>
    <input>1650 2 +jump</input>
    <input>1666 1 +jump</input>
    <input>1670 2 -right</input>
    <input>1680 2 +right</input>
    <input>1681 2 -right</input>
    <input>1688 2 -jump +right</input>
    <input>1701 1 -right</input>
    <input>1703 1 +right</input>
    <input>1704 1 -right</input>
    <input>1712 1 -jump +right</input>
    <input>1765 1 -right</input>
    <input>1769 1 +right</input>
    <input>1770 1 -right</input>
    <input>1774 1 +right</input>
    <input>1797 1 -right</input>
    <input>1810 2 -right</input>
    <input>1826 1 +right</input>
    <input>1840 1 -right</input>
    <input>1847 2 +right</input>
  </solution>
</level>
