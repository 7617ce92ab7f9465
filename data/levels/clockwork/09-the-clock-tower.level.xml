<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Clock Tower</title>
  <description>Straight up, by every means.</description>
  <hint>The way out is at the very top.</hint>
  <terrain>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>......................####</row>
    <row>......................####</row>
    <row>...........oooo.......####</row>
    <row>.o...c................####</row>
    <row>....######xxxxxx##########</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>.s........................</row>
    <row>===.......................</row>
    <row>..........................</row>
    <row>....==....................</row>
    <row>..........................</row>
    <row>........==..............o.</row>
    <row>....................c.....</row>
    <row>............#}}}}}####..o.</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>....................c.....</row>
    <row>.....c.............#######</row>
    <row>...#######...ooo..........</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>......oo..................</row>
    <row>####......................</row>
    <row>......xx..................</row>
    <row>..........xx.......|c.....</row>
    <row>..............########....</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..........................</row>
    <row>..............^^.......s..</row>
    <row>.......ab#################</row>
    <row>##########################</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="beetle" x="16" y="36"/>
    <object type="lift" x="1" y="33" route="0,-7" speed="1"/>
    <object type="lantern" x="14" y="24" cord="4" angle="45"/>
    <object type="kettle" x="24" y="23" speed="0" pause="2"/>
    <object type="moth" x="8" y="12"/>
    <object type="pot" x="18" y="6"/>
    <object type="hero" x="2" y="43"/>
    <object type="exit" x="24" y="2"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . 3</row>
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
      <row>. . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . 8</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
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
      <row>. . . . . . . . . . . . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . 9</row>
      <row>. . . . . 9</row>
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
    <input>188 1 +right</input>
    <input>200 1 +jump</input>
    <input>243 1 +grab</input>
    <input>251 1 -grab</input>
    <input>257 1 -jump</input>
    <input>265 1 +jump</input>
    <input>269 1 -jump +grab</input>
    <input>279 1 -grab</input>
    <input>291 1 +grab</input>
    <input>297 1 -grab</input>
    <input>300 1 +down</input>
    <input>303 1 -down</input>
    <input>326 1 +jump</input>
    <input>342 1 -jump +grab</input>
    <input>350 1 -grab</input>
    <input>373 1 +grab</input>
    <input>384 1 -grab</input>
    <input>393 1 -right</input>
    <input>421 1 +left</input>
    <input>438 1 +jump</input>
    <input>449 1 +down</input>
    <input>453 1 -down</input>
    <input>470 1 -left</input>
    <input>477 1 +grab</input>
    <input>489 1 +left -jump -grab</input>
    <input>517 1 -left +jump</input>
    <input>523 1 +left -jump</input>
    <input>528 1 +grab</input>
    <input>539 1 -left +right +jump -grab</input>
    <input>547 1 +left -right -jump</input>
    <input>578 1 +jump</input>
    <input>605 1 -jump</input>
    <input>627 1 -left +right +jump</input>
    <input>638 1 -right</input>
    <input>656 1 +left -jump</input>
    <input>683 1 +jump</input>
    <input>688 1 -left +grab</input>
    <input>692 1 -grab</input>
    <input>741 1 -jump</input>
    <input>782 1 +right +grab</input>
    <input>785 1 +jump -grab</input>
    <input>805 1 -jump +grab</input>
    <input>808 1 -grab</input>
    <input>830 1 +grab</input>
    <input>835 1 -grab</input>
    <input>847 1 +grab</input>
    <input>850 1 +down -grab</input>
    <input>857 1 -down +jump +grab</input>
    <input>862 1 -grab</input>
    <input>882 1 +left -right</input>
    <input>891 1 -left +right -jump</input>
    <input>903 1 +down</input>
    <input>908 1 -right -down +jump</input>
    <input>912 1 -jump</input>
    <input>946 1 +left +jump</input>
    <input>967 1 -left +right</input>
    <input>974 1 +grab</input>
    <input>986 1 +left -right -grab</input>
    <input>999 1 -left</input>
    <input>1009 1 -jump +grab</input>
    <input>1021 1 +jump -grab</input>
    <input>1044 1 +right</input>
    <input>1051 1 -jump</input>
    <input>1057 1 +jump</input>
    <input>1080 1 +left -right</input>
    <input>1097 1 -left</input>
    <input>1108 1 +right +grab</input>
    <input>1112 1 -jump -grab</input>
    <input>1117 1 -right +jump</input>
    <input>1140 1 +right -jump</input>
    <input>1149 1 +jump</input>
    <input>1170 1 -jump</input>
    <input>1178 1 +jump</input>
    <input>1191 1 -right -jump +grab</input>
    <input>1199 1 -grab</input>
    <input>1216 1 +right</input>
    <input>1235 1 +jump +grab</input>
    <input>1245 1 +left -right -jump -grab</input>
    <input>1270 1 +grab</input>
    <input>1278 1 +jump -grab</input>
    <input>1346 1 -left +grab</input>
    <input>1352 1 -grab</input>
    <input>1356 1 +grab</input>
    <input>1364 1 -jump</input>
    <input>1376 1 +left -grab</input>
    <input>1385 1 +jump</input>
    <input>1391 1 +grab</input>
    <input>1395 1 +down -grab</input>
    <input>1403 1 -down</input>
    <input>1411 1 +down</input>
    <input>1418 1 -left</input>
    <input>1424 1 -down</input>
    <input>1429 1 +left +grab</input>
    <input>1441 1 -grab</input>
    <input>1447 1 -left +right -jump</input>
    <input>1452 1 +grab</input>
    <input>1457 1 +jump -grab</input>
    <input>1465 1 +grab</input>
    <input>1470 1 -grab</input>
    <input>1477 1 -jump +grab</input>
    <input>1486 1 -grab</input>
    <input>1538 1 +left -right +jump</input>
    <input>1563 1 +grab</input>
    <input>1570 1 -grab</input>
    <input>1574 1 -jump</input>
    <input>1582 1 +jump</input>
    <input>1595 1 -jump</input>
    <input>1598 1 -left +jump</input>
    <input>1602 1 -jump</input>
    <input>1663 1 +jump</input>
    <input>1668 1 +right -jump</input>
    <input>1672 1 -right</input>
    <input>1688 1 +jump</input>
    <input>1692 1 +left -jump</input>
    <input>1695 1 +jump +grab</input>
    <input>1699 1 -grab</input>
    <input>1704 1 -left +right -jump</input>
    <input>1710 1 +jump +grab</input>
    <input>1717 1 -grab</input>
    <input>1721 1 +left -right</input>
    <input>1730 1 +grab</input>
    <input>1739 1 -grab</input>
    <input>1754 1 -jump +grab</input>
    <input>1766 1 -left -grab</input>
    <input>1804 1 +jump</input>
    <input>1818 1 -jump</input>
    <input>1847 1 +left +down +jump</input>
    <input>1857 1 -down +grab</input>
    <input>1866 1 -left +right -jump -grab</input>
    <input>1876 1 +jump</input>
    <input>1884 1 -jump +grab</input>
    <input>1889 1 +left -right -grab</input>
    <input>1901 1 +jump</input>
    <input>1934 1 -jump</input>
    <input>1949 1 +grab</input>
    <input>1956 1 +jump</input>
    <input>1960 1 -left +down -grab</input>
    <input>1964 1 -down</input>
    <input>1971 1 +right -jump</input>
    <input>1980 1 +jump</input>
    <input>1985 1 +left -right -jump</input>
    <input>1996 1 +grab</input>
    <input>1999 1 +jump -grab</input>
    <input>2011 1 -jump</input>
    <input>2020 1 +jump</input>
    <input>2028 1 -jump</input>
    <input>2042 1 +grab</input>
    <input>2047 1 +jump -grab</input>
    <input>2067 1 -left +right -jump</input>
    <input>2099 1 +jump</input>
    <input>2106 1 -jump</input>
    <input>2113 1 +jump</input>
    <input>2124 1 +left -right</input>
    <input>2131 1 -left +right -jump</input>
    <input>2142 1 -right</input>
    <input>2175 1 +right +jump</input>
    <input>2180 1 +down -jump</input>
    <input>2192 1 -down</input>
    <input>2200 1 +jump +grab</input>
    <input>2204 1 -jump -grab</input>
    <input>2208 1 +jump</input>
    <input>2219 1 +left -right -jump</input>
    <input>2226 1 +jump</input>
    <input>2240 1 -left +grab</input>
    <input>2250 1 +right -grab</input>
    <input>2256 1 +grab</input>
    <input>2260 1 -grab</input>
    <input>2277 1 -jump</input>
    <input>2299 1 +jump</input>
    <input>2315 1 -jump +grab</input>
    <input>2324 1 -grab</input>
    <input>2330 1 +jump +grab</input>
    <input>2337 1 +left -right -jump -grab</input>
    <input>2351 1 +jump</input>
    <input>2360 1 -left +right -jump</input>
    <input>2379 1 +down +jump</input>
    <input>2387 1 -down</input>
    <input>2413 1 +grab</input>
  </solution>
</level>
