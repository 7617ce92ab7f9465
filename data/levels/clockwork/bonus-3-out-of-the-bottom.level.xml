<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="5df0086a0a1e1012" project="clockwork.project.xml">
  <title>Out of the Bottom</title>
  <description>Whoever falls out of the bottom of a room comes back in at the top.</description>
  <settings theme="workshop" dash="true" gold="45" silver="61" bronze="89"/>
  <terrain>
    <row>########################################################################################################</row>
    <row>#....#.....###..##.....######....).......###############................#######...#........#.......#...#</row>
    <row>#....#...........#.......####....).......%.......#######................#######...#........#.......#...#</row>
    <row>#....#..o........#..o..........##).o.....%...k....######....o..o.........######...#..o.....#.......#...#</row>
    <row>#....#.....o.....#......c......##).......%......o.######}}}}}}}}}}}}.#...######...#........v.......v...#</row>
    <row>#....#######..###############..##)......(############...############.#...######...#....................#</row>
    <row>#...........\.##.........####..##)......(############...##############.o.######...#...........*..o...o.#</row>
    <row>#...........#o##.........###..o###.............######....................#...##...#\....o..............#</row>
    <row>#...........#............###...###.............######....................#...##...##\......^^^^^^^^^...#</row>
    <row>#.......o...#.......o....###............o..o....L....................................#.....#########...#</row>
    <row>#......#..#.#...^^#..#...###.c...........########....c..............o..........c...o.#.....#########...#</row>
    <row>########..#########..#############......^################..#####..#################..#^....#########...#</row>
    <row>####################################################################################################...#</row>
    <row>####################################################################################################...#</row>
    <row>#........#.......#......###..###....#....#.......####...#................######........#.......#.......#</row>
    <row>#........#.......#......###..###....#....#.......####...#................######........#.......#.......#</row>
    <row>#....o...#...o...#..o...###..###....#.o..#)..o...####.......o......o.....######......o.#.....o.#.....c.#</row>
    <row>#........#.......v......###..LLL....#....#)......####....................######..*.....#^^^....#...#####</row>
    <row>#........#..............###..####...v..k.v....k..####..###xx...xx...#####....##........####%%%%#.......#</row>
    <row>#..*.^^^^#......*.......###..####).k.............####.o###...................##...^^^^^#.......#....o..#</row>
    <row>#...(#####..............###.o####)...............####..###...................##.o.######.o...^^####....#</row>
    <row>#.o.(#.........^^^^....####..####)................###..###....o..............##...#....#%%%%####.......#</row>
    <row>#....#...o..^^^####..o.......####).....................###........................#........#...........#</row>
    <row>#....#......#######........c.####)...................c.###....^^^...#..........c..#.....o..#......o....#</row>
    <row>######...xxx#######^...###########..^....^.......####################...############...#####...##^^#####</row>
    <row>#########^^^############################################################################################</row>
  </terrain>
  <objects>
    <object type="pot" x="60" y="10"/>
    <object type="switch" x="68" y="5" wire.to="pot-gate" latches="false"/>
    <object type="door" x="73" y="10" id="pot-gate"/>
    <object type="plate" x="74" y="23" wire.to="timed-gate" linger="3.2"/>
    <object type="door" x="56" y="17" id="timed-gate"/>
    <object type="hint area" x="53" y="7" text="Pots fall too." corner="19,4"/>
    <object type="camera area" x="0" y="0" corner="25,12" mode="lock"/>
    <object type="hero" x="2" y="10"/>
    <object type="pad" x="8" y="11" wire.to="top-1-8"/>
    <object type="pad" x="8" y="1" id="top-1-8"/>
    <object type="pad" x="9" y="11" wire.to="top-1-9"/>
    <object type="pad" x="9" y="1" id="top-1-9"/>
    <object type="pad" x="19" y="11" wire.to="top-1-19"/>
    <object type="pad" x="19" y="1" id="top-1-19"/>
    <object type="pad" x="20" y="11" wire.to="top-1-20"/>
    <object type="pad" x="20" y="1" id="top-1-20"/>
    <object type="camera area" x="26" y="0" corner="25,12" mode="lock"/>
    <object type="pad" x="34" y="11" wire.to="top-2-8"/>
    <object type="pad" x="34" y="1" id="top-2-8"/>
    <object type="pad" x="35" y="11" wire.to="top-2-9"/>
    <object type="pad" x="35" y="1" id="top-2-9"/>
    <object type="pad" x="36" y="11" wire.to="top-2-10"/>
    <object type="pad" x="36" y="1" id="top-2-10"/>
    <object type="pad" x="37" y="11" wire.to="top-2-11"/>
    <object type="pad" x="37" y="1" id="top-2-11"/>
    <object type="pad" x="38" y="11" wire.to="top-2-12"/>
    <object type="pad" x="38" y="1" id="top-2-12"/>
    <object type="pad" x="39" y="11" wire.to="top-2-13"/>
    <object type="pad" x="39" y="1" id="top-2-13"/>
    <object type="camera area" x="78" y="0" corner="25,12" mode="lock"/>
    <object type="pad" x="83" y="11" wire.to="top-3-5"/>
    <object type="pad" x="83" y="1" id="top-3-5"/>
    <object type="pad" x="84" y="11" wire.to="top-3-6"/>
    <object type="pad" x="84" y="1" id="top-3-6"/>
    <object type="pad" x="87" y="11" wire.to="top-3-9"/>
    <object type="pad" x="87" y="1" id="top-3-9"/>
    <object type="pad" x="88" y="11" wire.to="top-3-10"/>
    <object type="pad" x="88" y="1" id="top-3-10"/>
    <object type="pad" x="89" y="11" wire.to="top-3-11"/>
    <object type="pad" x="89" y="1" id="top-3-11"/>
    <object type="pad" x="90" y="11" wire.to="top-3-12"/>
    <object type="pad" x="90" y="1" id="top-3-12"/>
    <object type="camera area" x="78" y="13" corner="25,12" mode="lock"/>
    <object type="pad" x="84" y="24" wire.to="top-4-6"/>
    <object type="pad" x="84" y="14" id="top-4-6"/>
    <object type="pad" x="85" y="24" wire.to="top-4-7"/>
    <object type="pad" x="85" y="14" id="top-4-7"/>
    <object type="pad" x="86" y="24" wire.to="top-4-8"/>
    <object type="pad" x="86" y="14" id="top-4-8"/>
    <object type="pad" x="92" y="24" wire.to="top-4-14"/>
    <object type="pad" x="92" y="14" id="top-4-14"/>
    <object type="pad" x="93" y="24" wire.to="top-4-15"/>
    <object type="pad" x="93" y="14" id="top-4-15"/>
    <object type="pad" x="94" y="24" wire.to="top-4-16"/>
    <object type="pad" x="94" y="14" id="top-4-16"/>
    <object type="camera area" x="26" y="13" corner="25,12" mode="lock"/>
    <object type="pad" x="34" y="24" wire.to="top-5-8"/>
    <object type="pad" x="34" y="14" id="top-5-8"/>
    <object type="pad" x="35" y="24" wire.to="top-5-9"/>
    <object type="pad" x="35" y="14" id="top-5-9"/>
    <object type="pad" x="37" y="24" wire.to="top-5-11"/>
    <object type="pad" x="37" y="14" id="top-5-11"/>
    <object type="pad" x="38" y="24" wire.to="top-5-12"/>
    <object type="pad" x="38" y="14" id="top-5-12"/>
    <object type="pad" x="39" y="24" wire.to="top-5-13"/>
    <object type="pad" x="39" y="14" id="top-5-13"/>
    <object type="pad" x="40" y="24" wire.to="top-5-14"/>
    <object type="pad" x="40" y="14" id="top-5-14"/>
    <object type="pad" x="42" y="24" wire.to="top-5-16"/>
    <object type="pad" x="42" y="14" id="top-5-16"/>
    <object type="pad" x="43" y="24" wire.to="top-5-17"/>
    <object type="pad" x="43" y="14" id="top-5-17"/>
    <object type="pad" x="44" y="24" wire.to="top-5-18"/>
    <object type="pad" x="44" y="14" id="top-5-18"/>
    <object type="pad" x="45" y="24" wire.to="top-5-19"/>
    <object type="pad" x="45" y="14" id="top-5-19"/>
    <object type="pad" x="46" y="24" wire.to="top-5-20"/>
    <object type="pad" x="46" y="14" id="top-5-20"/>
    <object type="pad" x="47" y="24" wire.to="top-5-21"/>
    <object type="pad" x="47" y="14" id="top-5-21"/>
    <object type="pad" x="48" y="24" wire.to="top-5-22"/>
    <object type="pad" x="48" y="14" id="top-5-22"/>
    <object type="camera area" x="0" y="13" corner="25,12" mode="lock"/>
    <object type="exit" x="2" y="23"/>
    <object type="pad" x="6" y="24" wire.to="top-6-6"/>
    <object type="pad" x="6" y="14" id="top-6-6"/>
    <object type="pad" x="7" y="24" wire.to="top-6-7"/>
    <object type="pad" x="7" y="14" id="top-6-7"/>
    <object type="pad" x="8" y="24" wire.to="top-6-8"/>
    <object type="pad" x="8" y="14" id="top-6-8"/>
    <object type="pad" x="20" y="24" wire.to="top-6-20"/>
    <object type="pad" x="20" y="14" id="top-6-20"/>
    <object type="pad" x="21" y="24" wire.to="top-6-21"/>
    <object type="pad" x="21" y="14" id="top-6-21"/>
    <object type="pad" x="22" y="24" wire.to="top-6-22"/>
    <object type="pad" x="22" y="14" id="top-6-22"/>
    <object type="camera area" x="52" y="0" corner="25,12" mode="lock"/>
    <object type="pad" x="57" y="11" wire.to="top-7-5"/>
    <object type="pad" x="57" y="1" id="top-7-5"/>
    <object type="pad" x="58" y="11" wire.to="top-7-6"/>
    <object type="pad" x="58" y="1" id="top-7-6"/>
    <object type="pad" x="64" y="11" wire.to="top-7-12"/>
    <object type="pad" x="64" y="1" id="top-7-12"/>
    <object type="pad" x="65" y="11" wire.to="top-7-13"/>
    <object type="pad" x="65" y="1" id="top-7-13"/>
    <object type="camera area" x="52" y="13" corner="25,12" mode="lock"/>
    <object type="pad" x="69" y="24" wire.to="top-8-17"/>
    <object type="pad" x="69" y="14" id="top-8-17"/>
    <object type="pad" x="70" y="24" wire.to="top-8-18"/>
    <object type="pad" x="70" y="14" id="top-8-18"/>
    <object type="pad" x="71" y="24" wire.to="top-8-19"/>
    <object type="pad" x="71" y="14" id="top-8-19"/>
    <object type="hint area" x="1" y="1" text="Each pad sends you to the one straight above it." corner="11,10"/>
    <object type="hint area" x="27" y="1" text="A dash stops a fall. Break in as you go by." corner="13,10"/>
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
      <decoration tile="32" x="23.5" y="11" size="4"/>
      <decoration tile="36" x="3" y="5" size="2.4"/>
      <decoration tile="34" x="14.2" y="11" size="1.8"/>
      <decoration tile="33" x="48.5" y="5" size="2.4"/>
      <decoration tile="37" x="80.6" y="5" size="2.4"/>
      <decoration tile="38" x="96" y="6" size="3.5"/>
      <decoration tile="32" x="101.8" y="24" size="4"/>
      <decoration tile="32" x="76.5" y="11" size="3.5"/>
      <decoration tile="37" x="63" y="22" size="2.4"/>
      <decoration tile="35" x="66" y="11" size="1.6"/>
      <decoration tile="34" x="59.5" y="24" size="2"/>
      <decoration tile="38" x="45" y="22" size="4"/>
      <decoration tile="37" x="14" y="19.5" size="2.4"/>
      <decoration tile="36" x="3" y="17" size="2"/>
      <decoration tile="33" x="2" y="24" size="2.4"/>
      <decoration tile="36" x="44" y="9.6" size="1.8"/>
      <decoration tile="38" x="89" y="22" size="2"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . 29 . . . 1 . . . . . . . 26 . . . 31 . . . . . . . . . . . . . . . . . . . . . 30</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. 4 . . 23 . . . . . . . . . . . . . . . . . 27 . . . . . 24 . . . . . . . . . . . . . . . . . . . . . . 25 . . . 21 . . . . . . . . . . . . . . . . . . . . . . . . . 28</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 22 . . 29</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 20</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 31 . . . . . . . . . . . . . . . . . . . 25 . . . 7 . . . . . . . . . . . . . . . . . . . . . 21 . . . 26 . . . . . . . . . . . . . . . . . . . . . 22 . . . 4 . . . . . . . . 27 . . . . . 23</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +jump</input>
    <input>12 1 +dash</input>
    <input>66 1 +right -jump -dash</input>
    <input>108 1 +dash</input>
    <input>174 1 +jump -dash</input>
    <input>186 1 +up -jump +dash</input>
    <input>228 1 -up +jump -dash</input>
    <input>276 1 -right</input>
    <input>288 1 +left</input>
    <input>312 1 -left -jump</input>
    <input>318 1 +right +dash</input>
    <input>342 1 +jump -dash</input>
    <input>354 1 -jump</input>
    <input>366 1 +left -right</input>
    <input>378 1 +dash</input>
    <input>408 1 -left +right +grab -dash</input>
    <input>426 1 -grab +dash</input>
    <input>450 1 +jump -dash</input>
    <input>462 1 -jump</input>
    <input>474 1 +dash</input>
    <input>504 1 +jump -dash</input>
    <input>510 1 -jump</input>
    <input>516 1 +dash</input>
    <input>552 1 +left -right -dash</input>
    <input>630 1 -left +right</input>
    <input>660 1 +jump</input>
    <input>684 1 -right</input>
    <input>726 1 +left -jump</input>
    <input>762 1 -left +jump</input>
    <input>792 1 +right -jump</input>
    <input>810 1 +up +dash</input>
    <input>864 1 -up +jump -dash</input>
    <input>882 1 +dash</input>
    <input>936 1 +left -right -dash</input>
    <input>954 1 -left +right -jump</input>
    <input>972 1 +up +jump +dash</input>
    <input>1002 1 +left -right -up -jump -dash</input>
    <input>1020 1 -left +right +jump</input>
    <input>1050 1 +left -right -jump</input>
    <input>1062 1 -left +right +up +dash</input>
    <input>1104 1 -right -up -dash</input>
    <input>1140 1 +left</input>
    <input>1158 1 -left</input>
    <input>1194 1 +right</input>
    <input>1206 1 +left -right</input>
    <input>1224 1 +dash</input>
    <input>1266 1 -left -dash</input>
    <input>1278 1 +jump</input>
    <input>1284 1 +down +dash</input>
    <input>1356 1 +left -down -jump</input>
    <input>1362 1 -left -dash</input>
    <input>1368 1 +left +dash</input>
    <input>1410 1 +jump -dash</input>
    <input>1422 1 -left +right -jump</input>
    <input>1428 1 +left -right</input>
    <input>1434 1 +down +dash</input>
    <input>1464 1 -left -down +grab -dash</input>
    <input>1476 1 +left +dash</input>
    <input>1530 1 -left -grab -dash</input>
    <input>1536 1 +left +grab +dash</input>
    <input>1572 1 +jump -dash</input>
    <input>1578 1 -jump -grab</input>
    <input>1596 1 +dash</input>
    <input>1662 1 +jump -dash</input>
    <input>1680 1 -left -jump</input>
    <input>1686 1 +jump</input>
    <input>1698 1 +up +dash</input>
    <input>1716 1 +left -up -dash</input>
    <input>1734 1 -left +right -jump</input>
    <input>1746 1 +left -right +jump</input>
    <input>1800 1 -left +right</input>
    <input>1812 1 +left -right</input>
    <input>1860 1 +down -jump +grab +dash</input>
    <input>1896 1 -left +right -down -grab -dash</input>
    <input>1932 1 +left -right +up +jump +dash</input>
    <input>2004 1 -left -up -dash</input>
    <input>2028 1 +left -jump</input>
    <input>2058 1 +jump</input>
    <input>2094 1 +dash</input>
    <input>2112 1 -left +right -jump -dash</input>
    <input>2124 1 +left -right +dash</input>
    <input>2154 1 +jump -dash</input>
    <input>2160 1 +down +dash</input>
  </solution>
</level>
