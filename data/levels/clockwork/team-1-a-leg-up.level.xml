<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="3128d19687f3ad8c" project="clockwork.project.xml">
  <title>A Leg Up</title>
  <description>Stand on each other's heads to reach what neither can alone.</description>
  <settings theme="cellar" heroes="2" gold="44" silver="61" bronze="88"/>
  <terrain>
    <row>#########################################################################</row>
    <row>#..............##########################################################</row>
    <row>#..............############################################.....#########</row>
    <row>#...................###########################...........?.....#########</row>
    <row>#.....................................#########..........o?.ooo.#########</row>
    <row>#.......o.............................#########..........################</row>
    <row>#.....o...............................#####.............==.....##########</row>
    <row>#########.............................#####.........k...................#</row>
    <row>#########................o................#........o.o..................#</row>
    <row>#########............../######............#........===..................#</row>
    <row>#########............./#######............#.............................#</row>
    <row>#########............/########++..........#.............................#</row>
    <row>#########......o..c./#########...o.o...c..L..................c...o.o....#</row>
    <row>#########xxxx##################################}}}}}}}}}}}#####========H#</row>
    <row>#########^^^^#############################################.............H#</row>
    <row>##########################################################.............H#</row>
    <row>################################################.......................H#</row>
    <row>#######....................########........###.......................####</row>
    <row>######.....................########........###.......o...............####</row>
    <row>####...........................#.............#......o...c....o.o.o.++####</row>
    <row>#..............................#.............#.......#####...........####</row>
    <row>#............o.................#.......o.o...#.......#####...........####</row>
    <row>#................o.o...........#.......===...#......+#####^^^^^^^^^^^####</row>
    <row>#............########deo.......#.............#.......####################</row>
    <row>#............##########deo............o..........++..####################</row>
    <row>#..........++############de......c.............c.....####################</row>
    <row>#......o.o...######################^^####################################</row>
    <row>#########################################################################</row>
    <row>#########################################################################</row>
  </terrain>
  <objects>
    <object type="wire end" x="11" y="25" id="step-1"/>
    <object type="switch" x="15" y="22" wire.to="step-1"/>
    <object type="hero" x="4" y="26"/>
    <object type="heavy-plate" x="28" y="25" wire.to="gate-1"/>
    <object type="door" x="31" y="25" id="gate-1"/>
    <object type="switch" x="40" y="21" wire.to="gate-2"/>
    <object type="door" x="45" y="25" id="gate-2"/>
    <object type="wire end" x="49" y="24" id="step-2"/>
    <object type="wire end" x="52" y="22" id="step-3"/>
    <object type="switch" x="54" y="19" wire.to="step-2,step-3"/>
    <object type="lift" x="59" y="20" route="8,0" speed="1.1"/>
    <object type="wire end" x="67" y="19" id="step-4"/>
    <object type="switch" x="70" y="16" wire.to="step-4"/>
    <object type="wire end" x="30" y="11" id="step-5"/>
    <object type="plate" x="27" y="8" wire.to="step-5" linger="0.5"/>
    <object type="exit" x="3" y="6"/>
    <object type="hint area" x="1" y="17" text="Jump onto your partner's head, and from there to the ledge. The switch helps him follow." corner="11,9"/>
    <object type="hint area" x="24" y="19" text="A heavy plate needs you both." corner="6,6"/>
    <object type="hint area" x="46" y="16" text="Higher still: jump off your partner at the top of his own jump." corner="6,9"/>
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
      <decoration tile="121" x="2.6" y="27" size="3"/>
      <decoration tile="124" x="18" y="21.5" size="3.5"/>
      <decoration tile="122" x="43.4" y="26" size="3"/>
      <decoration tile="124" x="64" y="18" size="4"/>
      <decoration tile="123" x="44.8" y="13" size="3"/>
      <decoration tile="124" x="33" y="8.5" size="3.5"/>
      <decoration tile="121" x="6.3" y="7" size="2.6"/>
      <decoration tile="122" x="63.9" y="13" size="2.8"/>
      <decoration tile="124" x="13" y="7" size="4"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . 119</row>
      <row>. . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . 6 . . . . 103 . . . . . . . . . . . . . 6 . . . . . . . . . 118 . . . 105</row>
      <row>. . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . 6</row>
      <row>. 112 105 . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 119</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 111 . . . . . . . . . . . . . . . . . . . . . . . 104 . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row></row>
      <row>. . . . . . . . . . . . . . 115 . 105 . . . . . . . . . . . . . . . 117 . . . . 120 . . . 106 . . . . . . . . . . . . . . . . 105 111</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row>. . . . . . . . . . . 6 . . . . . . . . . . . . 119 119 . . . . . . . . . . . 103 . . . . . . . . 107 . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . 107 . . . 104 . . . . 111</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . 104 . . 109</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 110 . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . 104 . . . . 105 . . . 112 . 117 . . . . . . . 104 . . . 107 . 104 . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . 107</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 116 . . . . . . 114 113 . . . . . . . . . 120</row>
      <row>. . . . . . 115</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>0 2 +right</input>
    <input>47 1 -right</input>
    <input>51 1 +right</input>
    <input>52 1 -right</input>
    <input>53 2 -right</input>
    <input>57 2 +right</input>
    <input>58 2 -right</input>
    <input>62 2 +jump</input>
    <input>70 2 -jump</input>
    <input>88 2 +jump +right</input>
    <input>112 2 -right</input>
    <input>118 2 -jump +right</input>
    <input>136 1 +jump</input>
    <input>146 1 +right</input>
    <input>156 1 -right</input>
    <input>161 1 +right</input>
    <input>162 1 -right</input>
    <input>174 1 -jump</input>
    <input>175 1 +jump +right</input>
    <input>192 1 -right</input>
    <input>197 1 +right</input>
    <input>198 1 -right</input>
    <input>213 1 -jump +right</input>
    <input>238 2 -right</input>
    <input>242 2 +right</input>
    <input>243 2 -right</input>
    <input>326 1 -right</input>
    <input>327 1 +right</input>
    <input>328 1 -right</input>
    <input>335 1 +right</input>
    <input>335 2 +right</input>
    <input>380 2 +jump</input>
    <input>383 1 +jump</input>
    <input>404 2 -jump -right</input>
    <input>412 1 -right</input>
    <input>416 1 +right</input>
    <input>417 1 -right</input>
    <input>429 1 -jump</input>
    <input>429 2 +right</input>
    <input>434 2 -right</input>
    <input>437 2 +jump</input>
    <input>445 2 -jump</input>
    <input>463 2 +jump +right</input>
    <input>473 2 -right</input>
    <input>493 2 -jump +right</input>
    <input>503 1 +right</input>
    <input>588 2 -right</input>
    <input>606 1 -right</input>
    <input>613 2 +jump</input>
    <input>621 2 -jump</input>
    <input>639 1 +jump</input>
    <input>656 2 +jump +right</input>
    <input>672 2 -right</input>
    <input>681 2 +right</input>
    <input>682 2 -right</input>
    <input>685 1 -jump</input>
    <input>695 1 +left</input>
    <input>695 2 -jump +right</input>
    <input>721 1 -left</input>
    <input>725 2 -right</input>
    <input>728 1 +jump +right</input>
    <input>746 1 -right</input>
    <input>766 1 -jump</input>
    <input>767 1 +jump +right</input>
    <input>783 1 -right</input>
    <input>790 1 +right</input>
    <input>791 1 -right</input>
    <input>805 1 -jump</input>
    <input>806 1 +jump +right</input>
    <input>828 1 -right</input>
    <input>844 1 -jump +right</input>
    <input>867 1 -right</input>
    <input>874 2 +jump</input>
    <input>882 2 -jump</input>
    <input>920 1 +right</input>
    <input>935 1 -right</input>
    <input>1042 2 +jump +right</input>
    <input>1066 2 -right</input>
    <input>1069 2 +right</input>
    <input>1070 2 -right</input>
    <input>1076 1 +jump +right</input>
    <input>1076 2 -jump +right</input>
    <input>1088 2 -right</input>
    <input>1090 2 +right</input>
    <input>1091 2 -right</input>
    <input>1096 1 -right</input>
    <input>1097 2 +up</input>
    <input>1116 1 -jump</input>
    <input>1117 1 +jump +right</input>
    <input>1136 1 -right</input>
    <input>1143 1 +right</input>
    <input>1144 1 -right</input>
    <input>1147 2 -up</input>
    <input>1148 2 +left</input>
    <input>1155 1 -jump +right</input>
    <input>1163 1 -right</input>
    <input>1169 1 +up</input>
    <input>1219 1 -up</input>
    <input>1220 1 +left</input>
    <input>1252 2 -left</input>
    <input>1324 1 -left</input>
    <input>1331 2 +jump</input>
    <input>1339 2 -jump</input>
    <input>1357 1 +left</input>
    <input>1455 2 +jump +left</input>
    <input>1464 2 -left</input>
    <input>1485 2 -jump</input>
    <input>1497 2 +jump +right</input>
    <input>1501 2 -jump</input>
    <input>1505 2 -right</input>
    <input>1507 2 +right</input>
    <input>1508 2 -right</input>
    <input>1522 2 +right</input>
    <input>1530 2 -right</input>
    <input>1567 1 -left</input>
    <input>1574 2 +left</input>
    <input>1584 1 +left</input>
    <input>1677 1 -left</input>
    <input>1680 1 +left</input>
    <input>1681 1 -left</input>
    <input>1749 2 -left</input>
    <input>1755 2 +left</input>
    <input>1756 2 -left</input>
    <input>1758 2 +jump</input>
    <input>1766 2 -jump</input>
    <input>1784 2 +jump +left</input>
    <input>1810 2 -left</input>
    <input>1814 2 -jump +left</input>
    <input>1828 2 -left</input>
    <input>1830 2 +left</input>
    <input>1831 2 -left</input>
    <input>1837 1 +jump +left</input>
    <input>1850 1 -left</input>
    <input>1875 1 -jump</input>
    <input>1876 1 +jump +left</input>
    <input>1896 1 -left</input>
    <input>1914 1 -jump +left</input>
    <input>1914 2 +left</input>
    <input>2024 2 -left</input>
    <input>2033 1 -left</input>
    <input>2040 2 +jump</input>
    <input>2048 2 -jump</input>
    <input>2066 1 +left</input>
    <input>2088 1 -left +jump</input>
    <input>2105 1 +right</input>
    <input>2105 2 +jump +left</input>
    <input>2124 2 -left</input>
    <input>2130 1 -right</input>
    <input>2134 1 -jump</input>
    <input>2144 2 -jump +left</input>
  </solution>
</level>
