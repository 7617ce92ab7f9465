<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Lamplight</title>
  <description>Swing across on the lanterns.</description>
  <hint>Jump at a lantern and hold up or E to hang from it.
Jump off as it swings forward, to fly further.
You can stand on a lantern, too.</hint>
  <terrain>
    <row>##############################################################################################################</row>
    <row>............#..............#.................#.................#.......#..............#............#..........</row>
    <row>............#..............#................###................#.......#..............#...........###.........</row>
    <row>............#..............#...................................#.......#.............###.............o........</row>
    <row>............#..............#...................................#.......#......................................</row>
    <row>............#.............###.................................###.....###..............................#######</row>
    <row>...........###.........................................................................................#######</row>
    <row>.................................................o.o.........................................c.........#######</row>
    <row>...............................o.....................o............ooo.......................####.......#######</row>
    <row>.............................o...o.....c....................................................####.......#######</row>
    <row>....................................ab###.............o.............................o.o.o...####.......#######</row>
    <row>..........o...o...................ab#####...................................................####.......#######</row>
    <row>............o......c............#########...............c.....................c.............####s..ooo.#######</row>
    <row>#########........######.........#########............######.................#####^^^^^^^^^^^##################</row>
    <row>#########........######.........#########............######.................##################################</row>
    <row>#########........######.........#########.............####...................#################################</row>
    <row>#########s.......######s...^^^^^#########.............####...................#################################</row>
    <row>#########################################.............####...................#################################</row>
    <row>#########################################.............####...................#################################</row>
  </terrain>
  <objects>
    <object type="lantern" x="12" y="11" cord="4"/>
    <object type="lantern" x="27" y="10" cord="4"/>
    <object type="lantern" x="45" y="9" cord="6" angle="45"/>
    <object type="lantern" x="63" y="11" cord="5" angle="40"/>
    <object type="lantern" x="71" y="11" cord="5" angle="40" backwards="true"/>
    <object type="lantern" x="86" y="11" cord="7" angle="35" period="4.5"/>
    <object type="lantern" x="99" y="7" cord="4" angle="35"/>
    <object type="hero" x="2" y="12"/>
    <object type="exit" x="107" y="4"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row>5 . . . . 6 . . . . . . . 5 . . . . . 6 . 6 . . . . . . 5 . . . . . . . 6 . . . . . . . 5h . . . . . . . . . . 6 . 6 . . . . . . 5 . . . . . . . . . . . . . 6 . 6 . . . . . . 5 . . . . . 6 . . . . . . . . . . . . . . . 5h</row>
      <row>. . . . . 6 . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . 6</row>
      <row>. . . . . 6 . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . . . . . . . . . 6 . 6</row>
      <row>. . . . . 6 . . . . . . . . . . . . . 6 . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . 4 . . . 1</row>
      <row>. . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 9</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 2</row>
      <row>. . . . 4 . 8 . . . . . . . . . . . . . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7 . . . . . . . . . . . . . . . . . . . . . 0 . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . 1 0</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +jump</input>
    <input>5 1 -jump</input>
    <input>13 1 +left</input>
    <input>37 1 -left +right +jump +grab</input>
    <input>43 1 -grab</input>
    <input>47 1 -jump</input>
    <input>57 1 +jump</input>
    <input>72 1 -jump</input>
    <input>78 1 +left -right</input>
    <input>87 1 +jump</input>
    <input>94 1 -left +right -jump</input>
    <input>100 1 +jump</input>
    <input>110 1 +grab</input>
    <input>118 1 -grab</input>
    <input>121 1 -jump</input>
    <input>139 1 +left -right +jump</input>
    <input>149 1 -left</input>
    <input>161 1 -jump</input>
    <input>188 1 +jump</input>
    <input>192 1 +right</input>
    <input>201 1 +down</input>
    <input>210 1 -down -jump</input>
    <input>234 1 +jump</input>
    <input>244 1 -jump</input>
    <input>262 1 +left -right +jump</input>
    <input>290 1 -jump</input>
    <input>296 1 +jump</input>
    <input>326 1 +grab</input>
    <input>334 1 -jump -grab</input>
    <input>360 1 +jump</input>
    <input>372 1 -left +right -jump</input>
    <input>381 1 +down</input>
    <input>387 1 -down +grab</input>
    <input>390 1 -grab</input>
    <input>402 1 +jump</input>
    <input>412 1 -jump</input>
    <input>421 1 +jump</input>
    <input>430 1 -right -jump</input>
    <input>436 1 +right +jump</input>
    <input>457 1 +left -right</input>
    <input>474 1 -left</input>
    <input>483 1 +right -jump</input>
    <input>493 1 +jump</input>
    <input>503 1 -jump +grab</input>
    <input>507 1 -grab</input>
    <input>515 1 +jump</input>
    <input>536 1 -jump</input>
    <input>542 1 +grab</input>
    <input>545 1 +jump -grab</input>
    <input>571 1 +left -right</input>
    <input>574 1 -jump</input>
    <input>599 1 -left</input>
    <input>632 1 +jump</input>
    <input>639 1 +down -jump</input>
    <input>651 1 +right -down</input>
    <input>659 1 +jump</input>
    <input>666 1 -jump</input>
    <input>672 1 +down +jump</input>
    <input>675 1 -down</input>
    <input>693 1 -jump</input>
    <input>701 1 +down +jump +grab</input>
    <input>707 1 -right -down -grab</input>
    <input>724 1 +left -jump</input>
    <input>733 1 +jump</input>
    <input>748 1 -left</input>
    <input>759 1 -jump</input>
    <input>771 1 +jump</input>
    <input>829 1 +right</input>
    <input>840 1 +down +grab</input>
    <input>843 1 -right -down -jump -grab</input>
    <input>849 1 +right</input>
    <input>874 1 +jump</input>
    <input>881 1 -jump</input>
    <input>887 1 +jump</input>
    <input>898 1 -jump</input>
    <input>916 1 +jump</input>
    <input>923 1 -jump</input>
    <input>926 1 +jump</input>
    <input>942 1 +left -right</input>
    <input>947 1 -left +right -jump +grab</input>
    <input>957 1 +jump -grab</input>
    <input>966 1 -jump</input>
    <input>985 1 +jump</input>
    <input>1007 1 -jump</input>
    <input>1017 1 +jump</input>
    <input>1023 1 +left -right</input>
    <input>1045 1 -jump</input>
    <input>1093 1 +jump</input>
    <input>1102 1 -left +right</input>
    <input>1105 1 -right</input>
    <input>1109 1 +grab</input>
    <input>1121 1 +right -jump -grab</input>
    <input>1131 1 +left -right</input>
    <input>1141 1 +grab</input>
    <input>1153 1 +jump -grab</input>
    <input>1158 1 -left +right -jump</input>
    <input>1170 1 +jump</input>
    <input>1195 1 -jump</input>
    <input>1205 1 +jump</input>
    <input>1218 1 -jump</input>
    <input>1238 1 +jump +grab</input>
    <input>1244 1 -jump</input>
    <input>1252 1 -grab</input>
    <input>1268 1 +jump</input>
    <input>1275 1 +left -right</input>
    <input>1292 1 -left +right -jump</input>
    <input>1312 1 +jump</input>
    <input>1316 1 -right -jump +grab</input>
    <input>1325 1 +right +jump -grab</input>
    <input>1336 1 -jump</input>
    <input>1348 1 +jump</input>
    <input>1353 1 +grab</input>
    <input>1364 1 +left -right +down -jump -grab</input>
    <input>1370 1 -down +grab</input>
    <input>1375 1 -grab</input>
    <input>1381 1 +jump</input>
    <input>1393 1 -left +right</input>
    <input>1404 1 -jump</input>
    <input>1437 1 +jump</input>
    <input>1446 1 -jump</input>
    <input>1457 1 +jump</input>
    <input>1460 1 -jump</input>
    <input>1484 1 +down</input>
    <input>1491 1 -down +grab</input>
    <input>1499 1 -grab</input>
    <input>1509 1 -right +jump</input>
    <input>1512 1 -jump</input>
    <input>1542 1 +jump +grab</input>
    <input>1548 1 -jump -grab</input>
    <input>1587 1 +grab</input>
    <input>1590 1 +down -grab</input>
    <input>1597 1 +jump</input>
    <input>1602 1 -down</input>
    <input>1615 1 +right +grab</input>
    <input>1626 1 -grab</input>
    <input>1637 1 +left -right</input>
    <input>1651 1 -jump</input>
    <input>1677 1 +jump</input>
    <input>1681 1 -left</input>
    <input>1687 1 -jump</input>
    <input>1710 1 +right +jump</input>
    <input>1728 1 -jump</input>
    <input>1754 1 +jump</input>
    <input>1778 1 -jump</input>
    <input>1789 1 +jump +grab</input>
    <input>1793 1 +left -right -grab</input>
    <input>1812 1 -jump</input>
    <input>1815 1 +grab</input>
    <input>1825 1 +jump -grab</input>
    <input>1829 1 -jump</input>
    <input>1837 1 -left +right +jump</input>
    <input>1850 1 -jump</input>
    <input>1862 1 +jump</input>
    <input>1874 1 -jump</input>
    <input>1890 1 +jump</input>
    <input>1899 1 +left -right -jump</input>
    <input>1918 1 +jump</input>
    <input>1928 1 +grab</input>
    <input>1939 1 -jump -grab</input>
    <input>1946 1 -left +jump</input>
    <input>1950 1 +left +grab</input>
    <input>1953 1 -grab</input>
    <input>1960 1 -left +right +grab</input>
    <input>1970 1 -grab</input>
    <input>1986 1 -jump</input>
    <input>1998 1 +left -right +down</input>
    <input>2014 1 -down +jump</input>
    <input>2046 1 +down</input>
    <input>2052 1 -down -jump</input>
    <input>2064 1 -left +jump</input>
    <input>2070 1 +right</input>
    <input>2082 1 -jump</input>
    <input>2091 1 +left -right</input>
    <input>2095 1 +jump</input>
    <input>2104 1 +down +grab</input>
    <input>2111 1 -down -grab</input>
    <input>2122 1 -left +right</input>
    <input>2129 1 -jump +grab</input>
    <input>2140 1 +jump -grab</input>
    <input>2166 1 -jump +grab</input>
    <input>2177 1 -grab</input>
    <input>2181 1 +left -right +jump</input>
    <input>2188 1 -left</input>
    <input>2197 1 -jump</input>
    <input>2238 1 +left</input>
    <input>2245 1 -left +right</input>
    <input>2259 1 +down</input>
    <input>2264 1 +grab</input>
    <input>2274 1 -down +jump -grab</input>
  </solution>
</level>
