<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="074158babae96fd9" project="clockwork.project.xml">
  <title>The Engine Room</title>
  <description>Work the lifts and fans for your partner, and he works them for you.</description>
  <settings theme="cellar" heroes="2" gold="56" silver="77" bronze="111"/>
  <blocks>
    <block symbol="G" name="gale" like="wind" side="west" strength="3"/>
  </blocks>
  <terrain>
    <row>############################################</row>
    <row>############################################</row>
    <row>#.............##############.........#.....#</row>
    <row>#.............##############.........#.....#</row>
    <row>#.............##############.........#.....#</row>
    <row>#.............##############.........#.....#</row>
    <row>#.............GGGGGGGGGGGGGG.........#.....#</row>
    <row>#.............GGGGGGGGGGGGGG...............#</row>
    <row>#....c.....o..GGGGGGGGGGGGGG.o..o......o...#</row>
    <row>##H#########################################</row>
    <row>##H#########################################</row>
    <row>#.H......WWWWWWWW#WWWWWWWW...............###</row>
    <row>#.H......WWWWWWWW#WWWWWWWW...............###</row>
    <row>#.H......WWWWWWWW#WWWWWWWW...............###</row>
    <row>#.H......WWW#WWWW#WWWW#WWW...............###</row>
    <row>#.H......WWW#WWWW#WWWW#WWW...............###</row>
    <row>#.H......WWW#WWWWWWWWW#WWW......===......###</row>
    <row>#.H.o..o.WWW#WWWWWWWWW#WWWo....c.........###</row>
    <row>#########^^^#^^#####^^##############...#####</row>
    <row>####################################...#####</row>
    <row>##.....................................#####</row>
    <row>##.....................................#####</row>
    <row>##...................................o.#####</row>
    <row>##.....................................#####</row>
    <row>##.....................................#####</row>
    <row>##...o......===........................#####</row>
    <row>##WWW.....c.........o...o......o...o...#####</row>
    <row>##WWW###########.......................#####</row>
    <row>##WWW###########^^^^^^^^^^^^^^^^^^^^^^^#####</row>
    <row>##WWW..........#############################</row>
    <row>##WWW..........................#############</row>
    <row>##WWW..........................#############</row>
    <row>##WWW..........................#############</row>
    <row>##WWW...........o..............#############</row>
    <row>##WWW...........##......===....#############</row>
    <row>##WWW.o......o./##\.o.c........#############</row>
    <row>############################...#############</row>
    <row>############################...#############</row>
    <row>####.........###.............o.#############</row>
    <row>####...........................#############</row>
    <row>#..............................#############</row>
    <row>#............................o.#........####</row>
    <row>#..........o.o.................#........####</row>
    <row>#.........ab###de....===.......?......o.####</row>
    <row>#......oab#######deo...........?.o.o.#######</row>
    <row>############################...#############</row>
    <row>############################################</row>
    <row>############################################</row>
  </terrain>
  <objects>
    <object type="hero" x="4" y="44"/>
    <object type="lift" x="29" y="45" id="lift" route="0,-10" speed="1.8"/>
    <object type="plate" x="22" y="42" wire.to="lift" anyone="false"/>
    <object type="plate" x="25" y="33" wire.to="lift" anyone="false"/>
    <object type="plate" x="10" y="35" wire.to="fan" anyone="false"/>
    <object type="wire end" x="3" y="35" id="fan"/>
    <object type="plate" x="7" y="26" wire.to="fan" anyone="false"/>
    <object type="lift" x="17" y="26" id="ferry-1" route="20,0 20,-9" speed="1.7"/>
    <object type="lift" x="37" y="17" id="ferry-2" route="0,10 -20,10" speed="1.7586"/>
    <object type="plate" x="13" y="24" wire.to="ferry-1,ferry-2" anyone="false"/>
    <object type="plate" x="33" y="15" wire.to="ferry-1,ferry-2" anyone="false"/>
    <object type="spider" x="27" y="20" reach="6" pause="0.4" speed="1.2"/>
    <object type="plate" x="28" y="17" wire.to="bed" anyone="false"/>
    <object type="wire end" x="24" y="17" id="bed"/>
    <object type="plate" x="6" y="17" wire.to="bed" anyone="false"/>
    <object type="plate" x="9" y="8" wire.to="gale" anyone="false"/>
    <object type="wire end" x="14" y="8" id="gale" wire.inverted="true"/>
    <object type="plate" x="30" y="8" wire.to="gale" anyone="false"/>
    <object type="heavy-plate" x="34" y="8" wire.to="gate"/>
    <object type="door" x="37" y="8" id="gate"/>
    <object type="exit" x="40" y="8"/>
    <object type="hint area" x="17" y="38" text="The lift only moves while someone is on a plate. There is another at the top." corner="13,7"/>
    <object type="hint area" x="9" y="20" text="Stop the lift short of the spider, and go on while it climbs." corner="6,6"/>
    <object type="hint area" x="26" y="11" text="Switch the fan off to drop your partner under the wall, then on again." corner="9,6"/>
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
      <decoration tile="123" x="2.6" y="45" size="3.2"/>
      <decoration tile="124" x="13.5" y="42" size="3"/>
      <decoration tile="121" x="25.5" y="45" size="2.6"/>
      <decoration tile="122" x="34.5" y="45" size="3"/>
      <decoration tile="124" x="24" y="33.5" size="3.5"/>
      <decoration tile="121" x="12.5" y="36" size="2.6"/>
      <decoration tile="124" x="21" y="24.5" size="3.5"/>
      <decoration tile="124" x="32" y="24.5" size="3.5"/>
      <decoration tile="123" x="39.8" y="18" size="2.6"/>
      <decoration tile="122" x="4.5" y="18" size="3"/>
      <decoration tile="124" x="7" y="6.5" size="4"/>
      <decoration tile="124" x="33" y="6.5" size="4"/>
      <decoration tile="123" x="12" y="9" size="3"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row>. . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . 104</row>
      <row>. . . . . . . . . 109 . . . . . . . . . . . . . . . . . . . . 110</row>
      <row>. . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . 113 . . . . . . . . . . . . . . . . . . . . . . . . . . . 115 . . . . . . . . . 112 105</row>
      <row></row>
      <row></row>
      <row>. . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 107 . . . . 107</row>
      <row>. . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 107 . . . . 107</row>
      <row>. . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 107 . . . . 110</row>
      <row>. . . . . . 107 104 . . . . . . . . . . . . . . . . . . . . 107 104 . . . 107</row>
      <row>. . . . . . 110 . . . . . . . . . . . . . . . . . . . . . 109</row>
      <row>. . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . 117 . . . . . . . . . . . . . . . . . . . . . 111 . . . . 105</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . 109 . . . 104</row>
      <row>. . . . . . . . . . . 104 . 107 . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . 112 . . . . . 105</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . 107 . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . 107 . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . 107 . . . . . . . . . . . . . . 109</row>
      <row>. . . . . . . . 104 . 107 . . . . . . . . . . . . . . 107 . . 104</row>
      <row>. . . . . . . . . . 110</row>
      <row>. . . . . . . . . . 107</row>
      <row>. . . . . . . . 115 . . . . . . . . . . . . 120 . . . . . 111</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 110</row>
      <row>. . . . . . . . 104 . . . . . . . . . . . . . 107 . 104</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 118</row>
      <row>. . . . . 113 114 . . . . . . . . . . . . . 116 . . . . . . . . . . 106 . . . . 105</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>18 2 +right +down</input>
    <input>54 2 -down +jump</input>
    <input>60 1 +left</input>
    <input>60 2 -jump</input>
    <input>72 2 +jump</input>
    <input>90 1 -left +right</input>
    <input>144 2 -right -jump</input>
    <input>174 1 +jump</input>
    <input>174 2 +right</input>
    <input>186 1 -jump</input>
    <input>186 2 -right</input>
    <input>198 2 +jump</input>
    <input>204 2 -jump</input>
    <input>222 1 +jump</input>
    <input>228 2 +right</input>
    <input>234 1 -jump</input>
    <input>234 2 +jump</input>
    <input>252 2 +left -right</input>
    <input>276 1 +jump +grab</input>
    <input>276 2 -jump</input>
    <input>282 2 +jump</input>
    <input>294 1 -jump -grab</input>
    <input>294 2 -left +right -jump +grab</input>
    <input>300 1 +jump</input>
    <input>300 2 +left -right -grab</input>
    <input>342 1 -jump</input>
    <input>342 2 +jump</input>
    <input>372 1 +jump</input>
    <input>372 2 -left</input>
    <input>432 1 +left -right</input>
    <input>432 2 -jump</input>
    <input>450 1 -jump</input>
    <input>450 2 +right</input>
    <input>456 1 -left +jump</input>
    <input>462 1 +left -jump</input>
    <input>474 2 +jump</input>
    <input>486 1 -left</input>
    <input>486 2 -jump</input>
    <input>498 1 +jump</input>
    <input>498 2 +grab</input>
    <input>510 1 -jump</input>
    <input>510 2 -right -grab</input>
    <input>528 2 +jump</input>
    <input>582 2 +left -jump</input>
    <input>588 2 +jump</input>
    <input>594 2 -left -jump</input>
    <input>606 2 +jump</input>
    <input>618 2 -jump</input>
    <input>630 1 +left</input>
    <input>636 1 -left</input>
    <input>636 2 +jump</input>
    <input>672 1 +right</input>
    <input>672 2 -jump</input>
    <input>678 1 +left -right</input>
    <input>678 2 +left +jump</input>
    <input>690 1 -left</input>
    <input>696 1 +jump</input>
    <input>750 1 +grab</input>
    <input>750 2 -left -jump</input>
    <input>756 1 -grab</input>
    <input>756 2 +left +jump</input>
    <input>804 1 +left -jump</input>
    <input>828 2 -left -jump</input>
    <input>864 1 +jump</input>
    <input>876 1 -jump</input>
    <input>876 2 +left +jump</input>
    <input>930 1 -left</input>
    <input>930 2 -jump</input>
    <input>954 1 +left</input>
    <input>954 2 -left +right +grab</input>
    <input>960 1 -left</input>
    <input>960 2 -grab</input>
    <input>1002 1 +left</input>
    <input>1002 2 +jump</input>
    <input>1008 1 +jump</input>
    <input>1008 2 -jump</input>
    <input>1014 1 -jump</input>
    <input>1014 2 -right</input>
    <input>1038 1 +jump</input>
    <input>1050 1 -left</input>
    <input>1080 1 +right</input>
    <input>1080 2 +jump</input>
    <input>1086 1 -jump</input>
    <input>1086 2 -jump</input>
    <input>1128 1 +jump</input>
    <input>1134 1 -right +grab</input>
    <input>1146 1 +right -grab</input>
    <input>1152 1 -jump</input>
    <input>1152 2 +right</input>
    <input>1158 2 +jump</input>
    <input>1188 1 +jump</input>
    <input>1188 2 -jump</input>
    <input>1194 2 -right</input>
    <input>1218 2 +jump</input>
    <input>1224 2 -jump</input>
    <input>1242 1 -right -jump</input>
    <input>1254 1 +left</input>
    <input>1272 1 -left</input>
    <input>1302 1 +jump</input>
    <input>1302 2 +grab</input>
    <input>1308 1 +right -jump</input>
    <input>1308 2 +left -grab</input>
    <input>1332 1 +jump</input>
    <input>1362 2 -left</input>
    <input>1374 1 -jump</input>
    <input>1374 2 +right</input>
    <input>1386 1 -right</input>
    <input>1416 1 +left</input>
    <input>1428 2 +left -right +jump</input>
    <input>1440 1 +jump</input>
    <input>1446 1 -left -jump</input>
    <input>1446 2 -left -jump</input>
    <input>1524 1 +jump</input>
    <input>1602 1 +left -jump</input>
    <input>1614 1 +jump</input>
    <input>1614 2 +left +jump</input>
    <input>1626 2 -jump</input>
    <input>1632 1 -left +right -jump</input>
    <input>1632 2 +jump</input>
    <input>1644 1 -right +grab</input>
    <input>1668 1 -grab</input>
    <input>1668 2 -left</input>
    <input>1674 1 +grab</input>
    <input>1674 2 +left</input>
    <input>1686 1 -grab</input>
    <input>1686 2 -left +right -jump</input>
    <input>1698 1 +jump</input>
    <input>1698 2 -right</input>
    <input>1710 1 -jump</input>
    <input>1728 1 +left</input>
    <input>1728 2 +left</input>
    <input>1740 2 +jump</input>
    <input>1746 2 -jump</input>
    <input>1776 1 -left</input>
    <input>1776 2 +jump</input>
    <input>1842 1 +jump</input>
    <input>1974 1 +left -jump</input>
    <input>1974 2 -left -jump</input>
    <input>1980 1 +jump</input>
    <input>2016 2 +jump</input>
    <input>2154 1 -left -jump</input>
    <input>2154 2 -jump</input>
    <input>2160 1 +left +jump</input>
    <input>2184 1 +up -jump</input>
    <input>2196 1 +jump</input>
    <input>2202 1 -jump</input>
    <input>2214 1 -left +right +jump</input>
    <input>2250 1 -up -jump</input>
    <input>2250 2 +left</input>
    <input>2262 1 +jump</input>
    <input>2262 2 -left</input>
    <input>2280 1 +left -right -jump</input>
    <input>2280 2 +left</input>
    <input>2286 1 +grab</input>
    <input>2286 2 +jump</input>
    <input>2292 1 -left -grab</input>
    <input>2292 2 -left +up</input>
    <input>2352 1 +left</input>
    <input>2352 2 -jump</input>
    <input>2358 1 -left</input>
    <input>2358 2 +right +jump</input>
    <input>2382 1 +right</input>
    <input>2382 2 -up -jump</input>
    <input>2418 1 +jump</input>
    <input>2418 2 -right</input>
    <input>2526 1 -jump</input>
    <input>2526 2 +right</input>
    <input>2550 1 -right</input>
    <input>2604 2 +jump</input>
    <input>2706 1 +right</input>
    <input>2706 2 -jump</input>
    <input>2736 2 -right +jump +grab</input>
    <input>2760 2 +left -jump -grab</input>
    <input>2766 1 +jump</input>
    <input>2766 2 -left +jump</input>
    <input>2772 1 -jump</input>
    <input>2772 2 -jump</input>
  </solution>
</level>
