<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="afb86d80f5663b2c" project="clockwork.project.xml">
  <title>Beetles</title>
  <description>A stunned beetle is a step, a missile and a way through brittle walls.</description>
  <settings theme="workshop-study" gold="55" silver="75" bronze="109"/>
  <blocks>
    <block symbol="3" name="green block" like="wall" tint="#7cc98a"/>
  </blocks>
  <terrain>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#..................................o.o...................................................................</row>
    <row>..................................................##.......................................#................o................#####..................................................................</row>
    <row>..................................................##.......................................#..........................o.............................................................................</row>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#........................................................................................................</row>
    <row>..................................................##.......................................#.........c...ab###de..3.......3...........................................................ab#######\....</row>
    <row>..................................................##.......................................#..o...###################################\......o.......................................ab##########\...</row>
    <row>..................................................##.......................................#.................###...................###\.c...........................................################</row>
    <row>..................................................##.......................................#3333.............###...................#######de......o.................................################</row>
    <row>..................................................##.......................................#3333..............%....................##.######de.......................................%......%.......</row>
    <row>..................................................##.......................................#3333..............%..o.................##.....#######\.....................o.............%..o...%.......</row>
    <row>..................................................%........................................#3333.........|.c..%.....33.............##.......######\........................c.|.......%......%.o.....</row>
    <row>.............................o.................o..%........................................#.##############################===.....##............#######................############################</row>
    <row>..................................c..|............%..o...c...................................##############################......o.##.............######................############################</row>
    <row>.............o.o...............##############################===de............o.......o............########################=====...##.................##................##........................##</row>
    <row>...............................##############################...##de...............................................................##.................##.c.|.....3......##........................##</row>
    <row>...............................###....................%......===####de............33............................................333##.................####################........................##</row>
    <row>........3.........33...........###..o.o.o.............%.........######de..3.......33......3.c......||...o.....o.....o.3.c.......333##.................####################........................##</row>
    <row>####################################################################################################################################################################################################</row>
    <row>####################################################################################################################################################################################################</row>
    <row>####################################################################################################################################################################################################</row>
  </terrain>
  <objects>
    <object type="hero" x="3" y="21"/>
    <object type="beetle" x="14" y="21"/>
    <object type="beetle" x="25" y="21" direction="east" speed="0.3"/>
    <object type="beetle" x="29" y="21" speed="0.3"/>
    <object type="beetle" x="43" y="17"/>
    <object type="beetle" x="46" y="17" speed="0.3"/>
    <object type="beetle" x="59" y="21" speed="0.3"/>
    <object type="pincushion" x="79" y="21"/>
    <object type="pincushion" x="88" y="21"/>
    <object type="beetle" x="96" y="21" speed="0.3"/>
    <object type="pincushion" x="106" y="21"/>
    <object type="pincushion" x="113" y="21"/>
    <object type="beetle" x="125" y="21" speed="0.3"/>
    <object type="beetle" x="98" y="15" speed="0.3"/>
    <object type="beetle" x="102" y="15" speed="0.3"/>
    <object type="beetle" x="108" y="8"/>
    <object type="pincushion" x="119" y="9"/>
    <object type="beetle" x="127" y="9"/>
    <object type="beetle" x="143" y="13"/>
    <object type="pincushion" x="159" y="19"/>
    <object type="beetle" x="164" y="19" speed="0.3"/>
    <object type="beetle" x="166" y="19" direction="east" speed="0.3"/>
    <object type="beetle" x="177" y="15" speed="0.3"/>
    <object type="pincushion" x="186" y="15" speed="0.3"/>
    <object type="exit" x="193" y="15"/>
    <object type="hint area" x="5" y="12" text="Land on a beetle to stun it, until its feet come back." corner="14,12"/>
    <object type="hint area" x="20" y="12" text="Hold {jump} as you stomp to bounce higher." corner="10,12"/>
    <object type="hint area" x="35" y="10" text="Press {grab} to pick up a stunned beetle. Throw it at the brittle wall with {grab}." corner="14,7"/>
    <object type="hint area" x="72" y="14" text="Never stomp a pincushion. Jump over it, or throw a beetle." corner="18,7"/>
    <object type="hint area" x="119" y="13" text="A beetle stays stunned while you carry it." corner="11,8"/>
    <object type="hint area" x="96" y="11" text="A stunned beetle is a step. Hold {down} and press {grab} to put it down." corner="10,4"/>
  </objects>
  <themes>
    <theme name="workshop-study" sky="#23452c" horizon="#35583a" music="clockwork/workshop">
      <layer name="Pattern" opacity="10" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="4" every-y="4">
        <decoration picture="woods/leaf" x="1" y="0" size="1.25"/>
        <decoration picture="woods/leaf" x="3" y="-2" size="1.25" flip="true"/>
      </layer>
      <layer name="Far wall" opacity="85" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="32" every-y="13">
        <decoration picture="clockwork/far-shelf" x="4" y="-4" size="6"/>
        <decoration picture="clockwork/far-shelf" x="10" y="-4" size="6"/>
        <decoration picture="clockwork/far-window" x="20" y="-4.5" size="6"/>
        <decoration picture="clockwork/far-clock" x="28" y="-7" size="4"/>
      </layer>
      <layer name="Posts" opacity="70" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="15" every-y="16">
        <decoration picture="clockwork/workshop/post" x="9" y="0" size="16"/>
      </layer>
      <layer name="Trimmings" rules="workshop/trimmings"/>
    </theme>
  </themes>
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
      <decoration tile="7" x="6" y="22" size="2.6"/>
      <decoration tile="34" x="39" y="18" size="3"/>
      <decoration tile="33" x="55" y="18" size="4.5"/>
      <decoration tile="36" x="22" y="17" size="2.5"/>
      <decoration tile="37" x="80" y="17" size="3.2"/>
      <decoration tile="7" x="141" y="22" size="5"/>
      <decoration tile="7" x="146" y="22" size="3.5"/>
      <decoration tile="26" x="136" y="22" size="3"/>
      <decoration tile="4" x="175" y="22" size="3.5"/>
      <decoration tile="35" x="184" y="22" size="3.6"/>
      <decoration tile="32" x="131.5" y="10" size="4"/>
      <decoration tile="34" x="187" y="9" size="4"/>
      <decoration tile="37" x="160" y="15" size="3"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . . 28 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 27</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 28 . . . . . . . . . . . . . . . . . 7 . . . . . . . 3</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 26</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 2</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . . . . . . 4 . . . . . . 2 . 8h . . . . . . . . . . . . . . . . . . . . . . . . . . 26 . . . . . . . . . . . . . . . . . . . 7 . . . . . . 27 . . . . . . . 4</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 27 . . . . . . . . . 28 . . . . . . 7 . . . . . . . . . . 3</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 27 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 2 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 26</row>
      <row>. . . . . . . . 4 . . . . . . . . . 7 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . . . . . . . . . . 28 . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row>. . . . . . . . . . 4 . . . . . 3 . . . . 28 . . . . . . . . . . . . . . . . . . . . 2 . . . . . . 7 . . . . . . 27 . . . . . . . . . . . . . . . . . . . 26 . . . . . . . . 7 . . . . . . . . 23 . . . . . . . 7 . . . . . . . . . . . . . . . . . . . 4 . . . . . . . . . . . 3 . . . . . . . . 28 . . . . . . . . . . . . . . . . . . . . . . . . . . . 7 . . . . . 2 . . . 23 . . . . 27 . . . 26</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Fittings" depth="front">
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
      <decoration tile="17" x="103.5" y="18.4" size="1.8"/>
      <decoration tile="17" x="110.5" y="18.4" size="1.8"/>
      <decoration tile="17" x="117.5" y="18.4" size="1.8"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>6 1 +right</input>
    <input>30 1 +jump +grab</input>
    <input>72 1 -jump -grab</input>
    <input>114 1 +jump</input>
    <input>120 1 -jump</input>
    <input>144 1 +jump</input>
    <input>186 1 -jump</input>
    <input>210 1 +jump</input>
    <input>216 1 -right</input>
    <input>222 1 +right</input>
    <input>288 1 +left -right -jump</input>
    <input>294 1 -left +right +jump</input>
    <input>336 1 -jump +grab</input>
    <input>360 1 -right -grab</input>
    <input>366 1 +grab</input>
    <input>384 1 +right -grab</input>
    <input>576 1 +jump</input>
    <input>582 1 -jump</input>
    <input>606 1 +jump</input>
    <input>612 1 -jump</input>
    <input>636 1 +jump</input>
    <input>666 1 -jump</input>
    <input>672 1 +jump</input>
    <input>684 1 -jump</input>
    <input>708 1 +jump</input>
    <input>720 1 -jump</input>
    <input>738 1 +jump</input>
    <input>744 1 -jump</input>
    <input>828 1 +jump</input>
    <input>840 1 -jump</input>
    <input>876 1 +jump</input>
    <input>888 1 -jump</input>
    <input>948 1 +jump</input>
    <input>960 1 -jump</input>
    <input>972 1 +jump +grab</input>
    <input>984 1 -jump -grab</input>
    <input>990 1 +left -right +grab</input>
    <input>996 1 -left +right -grab</input>
    <input>1020 1 +jump</input>
    <input>1050 1 +left -right -jump</input>
    <input>1056 1 +jump</input>
    <input>1086 1 -jump</input>
    <input>1092 1 +jump</input>
    <input>1104 1 -jump</input>
    <input>1134 1 +jump</input>
    <input>1146 1 -jump</input>
    <input>1188 1 +grab</input>
    <input>1266 1 +jump</input>
    <input>1314 1 -left -jump -grab</input>
    <input>1343 1 +jump</input>
    <input>1362 1 +grab</input>
    <input>1368 1 -jump -grab</input>
    <input>1415 1 +left</input>
    <input>1443 1 +jump</input>
    <input>1457 1 +grab</input>
    <input>1468 1 -jump -grab</input>
    <input>1471 1 -left +jump</input>
    <input>1474 1 +left -jump +grab</input>
    <input>1482 1 +jump</input>
    <input>1485 1 -left +right -jump -grab</input>
    <input>1501 1 +jump</input>
    <input>1528 1 +left -right -jump</input>
    <input>1543 1 +jump</input>
    <input>1547 1 +grab</input>
    <input>1554 1 -jump -grab</input>
    <input>1565 1 +jump</input>
    <input>1576 1 -left +right +down +grab</input>
    <input>1582 1 -down -grab</input>
    <input>1586 1 +left -right</input>
    <input>1597 1 -jump</input>
    <input>1615 1 +grab</input>
    <input>1624 1 -left</input>
    <input>1630 1 +jump -grab</input>
    <input>1633 1 +right</input>
    <input>1642 1 +grab</input>
    <input>1645 1 -grab</input>
    <input>1655 1 +left -right -jump +grab</input>
    <input>1658 1 -grab</input>
    <input>1671 1 +jump</input>
    <input>1694 1 -left -jump</input>
    <input>1715 1 +right +grab</input>
    <input>1722 1 +left -right +jump -grab</input>
    <input>1743 1 -left -jump +grab</input>
    <input>1747 1 -grab</input>
    <input>1815 1 +down</input>
    <input>1827 1 -down</input>
    <input>1841 1 +right +grab</input>
    <input>1850 1 +jump -grab</input>
    <input>1870 1 +down</input>
    <input>1878 1 +left -right -down -jump</input>
    <input>1887 1 -left +right</input>
    <input>1893 1 +jump</input>
    <input>1965 1 -right -jump</input>
    <input>1971 1 +right +jump +grab</input>
    <input>1995 1 -jump -grab</input>
    <input>2025 1 +jump</input>
    <input>2055 1 -jump</input>
    <input>2193 1 +jump</input>
    <input>2199 1 -jump</input>
    <input>2331 1 +jump</input>
    <input>2349 1 -jump</input>
    <input>2379 1 +jump</input>
    <input>2475 1 -right -jump</input>
    <input>2487 1 +right +jump</input>
    <input>2493 1 -jump</input>
    <input>2511 1 +grab</input>
    <input>2529 1 -right -grab</input>
    <input>2535 1 +right</input>
    <input>2541 1 +grab</input>
    <input>2547 1 -right</input>
    <input>2553 1 +right -grab</input>
    <input>2565 1 +grab</input>
    <input>2583 1 +jump -grab</input>
    <input>2619 1 -right -jump</input>
    <input>2625 1 +jump +grab</input>
    <input>2637 1 -jump</input>
    <input>2661 1 +right -grab</input>
    <input>2667 1 +jump</input>
  </solution>
</level>
