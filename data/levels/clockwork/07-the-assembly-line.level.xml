<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Assembly Line</title>
  <description>Belts and lifts, and some that will not wait.</description>
  <hint>Belts carry you along, or hold you back.
Wait for the lift.
A lift that trembles is about to vanish.</hint>
  <terrain>
    <row>..............###########...................................................................</row>
    <row>..............###########...................................................................</row>
    <row>..............###########...........................................ooo.....................</row>
    <row>..............###########...................................................................</row>
    <row>..............###########...................................................................</row>
    <row>..............###########..................................c................................</row>
    <row>..............###########............................##{{{##................................</row>
    <row>..............###########............................#######.........................^^.....</row>
    <row>..............###########..........................o.#######.....................#}}}#######</row>
    <row>.....................................................#######.....................###########</row>
    <row>...................oo..............................o.#######.....................###########</row>
    <row>..................o..o...............ooo.............#######.....................###########</row>
    <row>.....................................................#######.....................###########</row>
    <row>......o.o.o.^^.....^.....c|....|...............c.....#######.....................###########</row>
    <row>#####}}}}}}}###{{{{{{{{{#########............#####...#######.....................###########</row>
    <row>#################################............#####...#######.....................###########</row>
  </terrain>
  <objects>
    <object type="beetle" x="29" y="13"/>
    <object type="lift" x="34" y="14" route="8,0" speed="1"/>
    <object type="lift" x="51" y="14" route="0,-8" speed="1"/>
    <object type="lift" x="62" y="6" route="4,0" vanishes="true"/>
    <object type="lift" x="69" y="7" route="0,-2" vanishes="true"/>
    <object type="lift" x="77" y="6" route="-3,0" vanishes="true"/>
    <object type="hero" x="2" y="13"/>
    <object type="exit" x="89" y="7"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . 6 . . . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 8 . . . . . . . . . . . . . . . . 9</row>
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
    <input>128 1 +left -right</input>
    <input>139 1 +jump</input>
    <input>149 1 -left</input>
    <input>161 1 +right</input>
    <input>170 1 -jump</input>
    <input>178 1 -right</input>
    <input>182 1 +jump</input>
    <input>189 1 +down</input>
    <input>192 1 -down +grab</input>
    <input>203 1 +right -grab</input>
    <input>219 1 -jump</input>
    <input>241 1 +jump</input>
    <input>248 1 -right</input>
    <input>251 1 -jump</input>
    <input>279 1 +right +grab</input>
    <input>285 1 +jump -grab</input>
    <input>308 1 +down -jump</input>
    <input>320 1 -down</input>
    <input>339 1 +jump</input>
    <input>368 1 -jump</input>
    <input>414 1 +down</input>
    <input>417 1 -down +jump</input>
    <input>447 1 -jump</input>
    <input>453 1 +jump</input>
    <input>457 1 -right -jump +grab</input>
    <input>460 1 +jump -grab</input>
    <input>470 1 +left -jump</input>
    <input>482 1 +jump</input>
    <input>492 1 -left +right</input>
    <input>512 1 +grab</input>
    <input>516 1 -jump -grab</input>
    <input>534 1 +jump</input>
    <input>545 1 -jump</input>
    <input>564 1 +jump</input>
    <input>569 1 -jump</input>
    <input>578 1 +left -right</input>
    <input>584 1 -left +right +jump</input>
    <input>596 1 -right -jump</input>
    <input>633 1 +right +jump +grab</input>
    <input>645 1 -grab</input>
    <input>653 1 -jump</input>
    <input>664 1 +jump</input>
    <input>680 1 -right</input>
    <input>691 1 -jump</input>
    <input>704 1 +jump</input>
    <input>712 1 +grab</input>
    <input>719 1 +right +down -jump -grab</input>
    <input>727 1 -down</input>
    <input>739 1 +grab</input>
    <input>746 1 -grab</input>
    <input>752 1 +down</input>
    <input>760 1 -down</input>
    <input>765 1 +jump</input>
    <input>780 1 -jump</input>
    <input>787 1 +grab</input>
    <input>797 1 +jump -grab</input>
    <input>809 1 +left -right</input>
    <input>821 1 -left</input>
    <input>827 1 -jump</input>
    <input>842 1 +jump</input>
    <input>847 1 -jump</input>
    <input>880 1 +grab</input>
    <input>889 1 -grab</input>
    <input>916 1 +jump</input>
    <input>925 1 +right</input>
    <input>928 1 +grab</input>
    <input>933 1 -jump -grab</input>
    <input>945 1 +jump</input>
    <input>956 1 +left -right</input>
    <input>963 1 -jump</input>
    <input>968 1 -left +right</input>
    <input>979 1 +grab</input>
    <input>984 1 +jump -grab</input>
    <input>991 1 +left -right</input>
    <input>1003 1 -jump</input>
    <input>1006 1 -left +right</input>
    <input>1011 1 +jump</input>
    <input>1017 1 -jump</input>
    <input>1024 1 +jump</input>
    <input>1046 1 +grab</input>
    <input>1049 1 -jump</input>
    <input>1059 1 +jump</input>
    <input>1071 1 -jump -grab</input>
    <input>1081 1 +left -right</input>
    <input>1088 1 -left +right +jump</input>
    <input>1100 1 -jump</input>
    <input>1104 1 +jump</input>
    <input>1115 1 -jump</input>
    <input>1118 1 +grab</input>
    <input>1121 1 -grab</input>
    <input>1126 1 +down</input>
    <input>1129 1 +left -right -down +jump</input>
    <input>1150 1 -left +right -jump</input>
    <input>1161 1 +down</input>
    <input>1164 1 -down</input>
    <input>1172 1 +jump</input>
    <input>1191 1 -jump +grab</input>
    <input>1197 1 -grab</input>
    <input>1223 1 +jump</input>
    <input>1233 1 -jump</input>
    <input>1243 1 +jump</input>
    <input>1255 1 -right</input>
    <input>1272 1 +right +grab</input>
    <input>1276 1 -jump -grab</input>
    <input>1288 1 +grab</input>
    <input>1294 1 -grab</input>
    <input>1303 1 +jump +grab</input>
    <input>1311 1 -right -grab</input>
    <input>1324 1 +down</input>
    <input>1334 1 -down +grab</input>
    <input>1342 1 -grab</input>
    <input>1349 1 +grab</input>
    <input>1359 1 +right -jump</input>
    <input>1363 1 -grab</input>
    <input>1372 1 -right +jump</input>
    <input>1385 1 +right</input>
    <input>1428 1 -right</input>
    <input>1452 1 -jump</input>
    <input>1490 1 +jump</input>
    <input>1501 1 -jump</input>
    <input>1547 1 +left</input>
    <input>1554 1 +jump</input>
    <input>1568 1 +grab</input>
    <input>1579 1 -grab</input>
    <input>1615 1 -jump</input>
    <input>1618 1 -left +right</input>
    <input>1627 1 +jump</input>
    <input>1636 1 -right +down -jump</input>
    <input>1647 1 -down</input>
  </solution>
</level>
