<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Great Escape</title>
  <description>Everything that the workshop has taught you.</description>
  <hint>The whole workshop stands between you and the last door.</hint>
  <terrain>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.............................................................ooo........c...................k....#..............ooo............................#......</row>
    <row>.....................................................................#######...............===...#.............................................#......</row>
    <row>..................................................oo.............====#######.....................#..................................###........#......</row>
    <row>.................................oo..............o..o................#######..........===........#........................c....................#......</row>
    <row>.....................................................................#######.....................#...................########...xx.............#......</row>
    <row>.........................c.......xx...................c..............#######.....................#...................########..................#......</row>
    <row>.......................#####xxx.......####..........#####|..........|#######......===............#...................########...................ooo...</row>
    <row>.......................#####..........####..........#####............#######.....................#...................########s....|.......|^^.........</row>
    <row>.......................#####..........####..........#####............#######.s.........|......|..L..c................#################################</row>
    <row>...../#######..........#####..........####..........#####s...........###########{{{{{{#################..............#################################</row>
    <row>#############..#############..........####..........######^^^^^^^^^^^##################################..............#################################</row>
    <row>#############..#############..........####..........###################################################..............#################################</row>
  </terrain>
  <objects>
    <object type="beetle" x="10" y="13"/>
    <object type="pot" x="17" y="14"/>
    <object type="moth" x="32" y="9"/>
    <object type="lantern" x="46" y="9" cord="5"/>
    <object type="kettle" x="60" y="11" pause="3"/>
    <object type="beetle" x="91" y="13"/>
    <object type="moth" x="95" y="3"/>
    <object type="lift" x="104" y="14" route="4,0 4,-5" speed="1.125"/>
    <object type="lift" x="114" y="8" route="-3,0" speed="0.373" vanishes="true"/>
    <object type="switch" x="133" y="6" opens="last"/>
    <object type="beetle" x="136" y="12"/>
    <object type="door" x="143" y="12" id="last"/>
    <object type="hero" x="2" y="14"/>
    <object type="exit" x="148" y="12"/>
  </objects>
  <layers>
    <layer name="Things">
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1 . . . . . . . . . . . . . . . 8</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. . . 8</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>12 1 -right</input>
    <input>97 1 +jump +right</input>
    <input>111 1 -jump</input>
    <input>116 1 -right</input>
    <input>126 1 +right</input>
    <input>178 1 +jump</input>
    <input>190 1 -jump</input>
    <input>199 1 -right</input>
    <input>215 1 +right</input>
    <input>338 1 +jump</input>
    <input>348 1 -jump</input>
    <input>349 1 -right</input>
    <input>367 1 +jump +right</input>
    <input>394 1 -right</input>
    <input>397 1 -jump +right</input>
    <input>420 1 -right</input>
    <input>429 1 +left</input>
    <input>440 1 -left</input>
    <input>521 1 +jump</input>
    <input>525 1 +right</input>
    <input>538 1 -right</input>
    <input>559 1 +left</input>
    <input>571 1 -left</input>
    <input>606 1 -jump +right</input>
    <input>610 1 -right</input>
    <input>614 1 +right</input>
    <input>653 1 +jump</input>
    <input>669 1 -jump</input>
    <input>675 1 -right</input>
    <input>687 1 +jump +right</input>
    <input>726 1 -right</input>
    <input>736 1 -jump +right</input>
    <input>747 1 -right</input>
    <input>821 1 +right</input>
    <input>833 1 +jump +up</input>
    <input>838 1 -right</input>
    <input>841 1 -jump -up</input>
    <input>911 1 +jump +right</input>
    <input>946 1 -right</input>
    <input>950 1 -jump +right</input>
    <input>966 1 -right</input>
    <input>1018 1 +jump +right</input>
    <input>1032 1 -jump</input>
    <input>1037 1 -right</input>
    <input>1203 1 +right</input>
    <input>1229 1 -right</input>
    <input>1245 1 +jump +right</input>
    <input>1273 1 -right</input>
    <input>1287 1 -jump +right</input>
    <input>1338 1 +jump</input>
    <input>1389 1 -right</input>
    <input>1400 1 -jump +right</input>
    <input>1414 1 +jump</input>
    <input>1432 1 -right</input>
    <input>1443 1 +right</input>
    <input>1445 1 -jump -right</input>
    <input>1447 1 +right</input>
    <input>1462 1 +jump</input>
    <input>1486 1 -right</input>
    <input>1500 1 -jump</input>
    <input>1502 1 +jump</input>
    <input>1510 1 +right</input>
    <input>1522 1 -right</input>
    <input>1537 1 +left</input>
    <input>1548 1 -left</input>
    <input>1574 1 -jump +right</input>
    <input>1581 1 -right</input>
    <input>1588 1 +right</input>
    <input>1596 1 +jump</input>
    <input>1601 1 -jump</input>
    <input>1610 1 -right</input>
    <input>1649 1 +right</input>
    <input>1703 1 -right</input>
    <input>1791 1 +jump +right</input>
    <input>1801 1 -jump</input>
    <input>1804 1 -right</input>
    <input>1807 1 +right</input>
    <input>1817 1 -right</input>
    <input>1820 1 +right</input>
    <input>1822 1 -right</input>
    <input>1926 1 +jump +right</input>
    <input>1956 1 -right</input>
    <input>1963 1 +right</input>
    <input>1966 1 -jump -right</input>
    <input>1996 1 +right</input>
    <input>2001 1 +jump</input>
    <input>2033 1 -right</input>
    <input>2048 1 -jump +right</input>
    <input>2102 1 +jump</input>
    <input>2118 1 -jump</input>
    <input>2130 1 -right</input>
    <input>2139 1 +jump +right</input>
    <input>2172 1 -right</input>
    <input>2177 1 -jump +right</input>
    <input>2179 1 -right</input>
    <input>2186 1 +right</input>
    <input>2201 1 +jump</input>
    <input>2250 1 -right</input>
    <input>2267 1 -jump +right</input>
    <input>2288 1 -right</input>
    <input>2297 1 +jump</input>
    <input>2301 1 -jump</input>
    <input>2322 1 +right</input>
    <input>2330 1 -right</input>
    <input>2338 1 +jump</input>
    <input>2342 1 -jump</input>
    <input>2363 1 +right</input>
    <input>2372 1 -right</input>
    <input>2381 1 +jump</input>
    <input>2385 1 -jump</input>
    <input>2406 1 +right</input>
  </solution>
</level>
