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
    <row>........oooo..........####</row>
    <row>.o...c.......#........####</row>
    <row>....####xxxxx#}}##########</row>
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
    <row>.....c.......ooo...#######</row>
    <row>...#######................</row>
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
    <object type="moth" x="11" y="15" sight="6"/>
    <object type="pot" x="16" y="6"/>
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
    <input>0 1 +right</input>
    <input>88 1 +jump</input>
    <input>121 1 -right</input>
    <input>134 1 -jump +right</input>
    <input>176 1 -right</input>
    <input>182 1 +right</input>
    <input>184 1 -right</input>
    <input>196 1 +left</input>
    <input>218 1 -left</input>
    <input>437 1 +jump +left</input>
    <input>451 1 -jump</input>
    <input>455 1 -left</input>
    <input>470 1 +left</input>
    <input>492 1 -left</input>
    <input>495 1 +left</input>
    <input>510 1 +jump</input>
    <input>524 1 -jump</input>
    <input>529 1 -left</input>
    <input>542 1 +jump +left</input>
    <input>556 1 -jump</input>
    <input>574 1 +jump</input>
    <input>602 1 -left</input>
    <input>614 1 +left</input>
    <input>616 1 -jump</input>
    <input>619 1 -left</input>
    <input>649 1 +jump +left</input>
    <input>662 1 -left</input>
    <input>690 1 -jump</input>
    <input>772 1 +jump +right</input>
    <input>792 1 -right</input>
    <input>813 1 -jump +right</input>
    <input>842 1 -right</input>
    <input>1003 1 +right</input>
    <input>1018 1 +jump +up</input>
    <input>1025 1 -jump</input>
    <input>1029 1 -right</input>
    <input>1030 1 -up</input>
    <input>1091 1 +jump +right</input>
    <input>1121 1 -right</input>
    <input>1124 1 -jump +right</input>
    <input>1127 1 -right</input>
    <input>1326 1 +right</input>
    <input>1339 1 +jump</input>
    <input>1354 1 -right</input>
    <input>1378 1 -jump</input>
    <input>1465 1 +left</input>
    <input>1489 1 -left</input>
    <input>1490 1 +left</input>
    <input>1511 1 -left</input>
    <input>1520 1 +left</input>
    <input>1596 1 -left +right</input>
    <input>1635 1 -right</input>
    <input>1697 1 +jump</input>
    <input>1701 1 +left</input>
    <input>1714 1 -left</input>
    <input>1735 1 +right</input>
    <input>1747 1 -right</input>
    <input>1782 1 -jump +left</input>
    <input>1787 1 -left</input>
    <input>1792 1 +left</input>
    <input>1893 1 +jump</input>
    <input>1914 1 -left</input>
    <input>1931 1 -jump +left</input>
    <input>1940 1 +jump</input>
    <input>1961 1 -left</input>
    <input>1978 1 -jump +left</input>
    <input>1987 1 +jump</input>
    <input>2004 1 -left</input>
    <input>2023 1 -jump</input>
    <input>2035 1 +right</input>
    <input>2084 1 +jump</input>
    <input>2090 1 -jump</input>
    <input>2099 1 -right</input>
    <input>2111 1 +right</input>
    <input>2129 1 +jump</input>
    <input>2137 1 -right</input>
    <input>2139 1 -jump</input>
    <input>2157 1 +right</input>
    <input>2298 1 +jump</input>
    <input>2308 1 -jump</input>
    <input>2309 1 -right</input>
    <input>2327 1 +jump +right</input>
    <input>2354 1 -right</input>
    <input>2357 1 -jump +right</input>
  </solution>
</level>
