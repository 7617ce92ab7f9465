<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Lamplight</title>
  <description>Swing across on the lanterns.</description>
  <hint>Jump at a lantern and hold up or E to hang from it.
Jump off as it swings forward, to fly further.
You can stand on a lantern, too.</hint>
  <terrain>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>.................................................................ooo............</row>
    <row>................................oo..............ooo....................#########</row>
    <row>...............................o..o....................................#########</row>
    <row>.......................................................................#########</row>
    <row>.......................................................................#########</row>
    <row>....................c................c......................c..........#########</row>
    <row>#########...oo...#######..........#######.................#####........#########</row>
    <row>#########........#######..........#######.................#####........#########</row>
    <row>#########s.......#######..........#######.................#####........#########</row>
    <row>########################..........#######.................#####........#########</row>
  </terrain>
  <objects>
    <object type="lantern" x="12" y="8"/>
    <object type="lantern" x="28" y="8" cord="5"/>
    <object type="lantern" x="45" y="8" cord="5" angle="40"/>
    <object type="lantern" x="53" y="8" cord="5" angle="40" backwards="true"/>
    <object type="lantern" x="66" y="8" cord="6" angle="30" period="4"/>
    <object type="hero" x="2" y="9"/>
    <object type="exit" x="77" y="4"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . 8 . . . . . . . . . . . . . . . 1 . . . . . . . . . . . . . . . . 2 . . . . . . . . . . . . . . . . . . . . . . 9</row>
      <row></row>
      <row></row>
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
    <input>118 1 -jump</input>
    <input>124 1 +jump</input>
    <input>134 1 -jump</input>
    <input>150 1 -right</input>
    <input>178 1 +right</input>
    <input>189 1 +grab</input>
    <input>199 1 +jump -grab</input>
    <input>205 1 -jump</input>
    <input>229 1 +jump</input>
    <input>253 1 -jump</input>
    <input>259 1 +left -right +jump</input>
    <input>276 1 -left +right</input>
    <input>288 1 -jump</input>
    <input>309 1 +jump</input>
    <input>312 1 -jump</input>
    <input>326 1 +down</input>
    <input>332 1 +left -right -down +jump</input>
    <input>344 1 +grab</input>
    <input>355 1 +down -jump -grab</input>
    <input>362 1 -down</input>
    <input>370 1 -left +right</input>
    <input>395 1 +left -right +jump</input>
    <input>400 1 -jump</input>
    <input>406 1 -left</input>
    <input>451 1 +jump</input>
    <input>454 1 +right</input>
    <input>463 1 -right</input>
    <input>466 1 +left -jump</input>
    <input>485 1 -left +right +jump</input>
    <input>509 1 +down</input>
    <input>512 1 -down</input>
    <input>519 1 +grab</input>
    <input>531 1 -grab</input>
    <input>536 1 +left -right</input>
    <input>540 1 -left +right -jump</input>
    <input>545 1 +jump +grab</input>
    <input>556 1 -grab</input>
    <input>574 1 +left -right</input>
    <input>584 1 -jump</input>
    <input>597 1 -left +right</input>
    <input>602 1 +jump</input>
    <input>610 1 -jump</input>
    <input>635 1 +jump</input>
    <input>641 1 -jump</input>
    <input>649 1 +jump</input>
    <input>657 1 +left -right</input>
    <input>663 1 -jump</input>
    <input>667 1 -left +right +jump</input>
    <input>703 1 +left -right</input>
    <input>713 1 -left</input>
    <input>723 1 +right</input>
    <input>733 1 -right +grab</input>
    <input>740 1 +left -grab</input>
    <input>747 1 -left -jump</input>
    <input>811 1 +right</input>
    <input>819 1 -right +jump</input>
    <input>822 1 -jump +grab</input>
    <input>826 1 -grab</input>
    <input>943 1 +right +jump</input>
    <input>980 1 -jump</input>
    <input>985 1 +jump</input>
    <input>989 1 +left -right</input>
    <input>999 1 -left +right</input>
    <input>1002 1 -jump</input>
    <input>1017 1 +left -right</input>
    <input>1023 1 -left +jump +grab</input>
    <input>1035 1 -jump</input>
    <input>1038 1 +jump -grab</input>
    <input>1087 1 -jump</input>
    <input>1187 1 +right +jump</input>
    <input>1197 1 -jump</input>
    <input>1209 1 +grab</input>
    <input>1216 1 +jump -grab</input>
    <input>1233 1 +left -right +down</input>
    <input>1244 1 -down -jump +grab</input>
    <input>1255 1 +jump -grab</input>
    <input>1261 1 -jump +grab</input>
    <input>1266 1 -left +right +jump -grab</input>
    <input>1278 1 -right +grab</input>
    <input>1282 1 -jump -grab</input>
    <input>1319 1 +jump</input>
    <input>1337 1 -jump</input>
    <input>1388 1 +jump</input>
    <input>1400 1 +right</input>
    <input>1428 1 +grab</input>
    <input>1443 1 -right -grab</input>
    <input>1458 1 +left -jump</input>
    <input>1472 1 +jump +grab</input>
    <input>1478 1 -left -grab</input>
    <input>1485 1 -jump</input>
    <input>1493 1 +jump</input>
    <input>1503 1 -jump</input>
    <input>1534 1 +left +jump +grab</input>
    <input>1542 1 -grab</input>
    <input>1555 1 -left +right</input>
    <input>1559 1 -jump</input>
    <input>1570 1 +left -right</input>
    <input>1582 1 +grab</input>
    <input>1588 1 -left -grab</input>
    <input>1660 1 +left</input>
    <input>1665 1 +jump</input>
    <input>1676 1 -left +right -jump</input>
    <input>1688 1 +jump</input>
    <input>1703 1 -jump</input>
    <input>1707 1 +jump +grab</input>
    <input>1712 1 -grab</input>
    <input>1723 1 -right +down -jump</input>
    <input>1727 1 -down</input>
    <input>1769 1 +right +grab</input>
    <input>1779 1 +jump -grab</input>
    <input>1791 1 -jump</input>
    <input>1800 1 +jump</input>
    <input>1807 1 -right -jump</input>
  </solution>
</level>
