<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Tea Time</title>
  <description>Kettles hover, carry you, and boil over.</description>
  <hint>A kettle carries whoever stands on it.
When it rattles, it is about to throw you up.
With nobody on it, it spits hot water.</hint>
  <terrain>
    <row>..............................................................................</row>
    <row>..............................................................................</row>
    <row>..............................................ooo.....................ooo.....</row>
    <row>........................................................ooo...................</row>
    <row>..............................................................................</row>
    <row>...............................o..............................................</row>
    <row>......................................c.......................................</row>
    <row>...............................o..########|........|.............c............</row>
    <row>..................................########...........|.........|##############</row>
    <row>..................................########......................##############</row>
    <row>..................................########......................##############</row>
    <row>...........o.o.o..................########......................##############</row>
    <row>.......................c.....|...|########s.....................##############</row>
    <row>########|..........|########......##########....................##############</row>
    <row>########^^^^^^^^^^^^########################^^^^^^^^^^^^^^^^^^^^##############</row>
    <row>##############################################################################</row>
  </terrain>
  <objects>
    <object type="kettle" x="10" y="13" speed="0.8" pause="12"/>
    <object type="kettle" x="31" y="12" speed="0.3" pause="2"/>
    <object type="kettle" x="44" y="7" pause="6"/>
    <object type="kettle" x="61" y="8" direction="west" pause="5"/>
    <object type="kettle" x="71" y="6" speed="0" pause="1.5"/>
    <object type="hero" x="2" y="12"/>
    <object type="exit" x="75" y="7"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . 7 . . . . . . . . . . . . . . . . . . . . . 9</row>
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
    <input>110 1 +grab</input>
    <input>118 1 -grab</input>
    <input>121 1 -jump</input>
    <input>139 1 +jump</input>
    <input>154 1 -jump</input>
    <input>161 1 +left -right</input>
    <input>180 1 +jump</input>
    <input>199 1 -left +right</input>
    <input>207 1 -jump</input>
    <input>214 1 +jump</input>
    <input>237 1 -jump</input>
    <input>245 1 +jump</input>
    <input>257 1 -jump</input>
    <input>270 1 +jump</input>
    <input>280 1 -jump</input>
    <input>296 1 +left -right</input>
    <input>306 1 -left +right</input>
    <input>317 1 +jump</input>
    <input>333 1 -jump</input>
    <input>379 1 +jump</input>
    <input>391 1 -jump</input>
    <input>405 1 +jump</input>
    <input>417 1 +down</input>
    <input>421 1 -down</input>
    <input>457 1 -right</input>
    <input>465 1 +left -jump</input>
    <input>483 1 +jump</input>
    <input>489 1 -jump</input>
    <input>498 1 -left +jump</input>
    <input>517 1 +right -jump</input>
    <input>549 1 +grab</input>
    <input>552 1 +jump -grab</input>
    <input>575 1 -jump +grab</input>
    <input>580 1 -grab</input>
    <input>598 1 +jump</input>
    <input>605 1 -jump</input>
    <input>622 1 -right</input>
    <input>670 1 +jump</input>
    <input>681 1 +left</input>
    <input>711 1 -left +grab</input>
    <input>719 1 -grab</input>
    <input>722 1 +left</input>
    <input>730 1 -left +right</input>
    <input>739 1 -jump +grab</input>
    <input>744 1 +jump -grab</input>
    <input>759 1 +left -right</input>
    <input>762 1 -left</input>
    <input>767 1 -jump</input>
    <input>825 1 +left</input>
    <input>832 1 -left +jump</input>
    <input>843 1 -jump</input>
    <input>856 1 +grab</input>
    <input>859 1 -grab</input>
    <input>901 1 +jump</input>
    <input>914 1 +right -jump</input>
    <input>922 1 +jump</input>
    <input>939 1 -jump</input>
    <input>983 1 +jump</input>
    <input>989 1 -jump</input>
    <input>1027 1 +jump</input>
    <input>1033 1 -jump</input>
    <input>1038 1 +jump</input>
    <input>1050 1 -jump</input>
    <input>1065 1 +jump</input>
    <input>1072 1 -jump</input>
    <input>1075 1 +jump</input>
    <input>1135 1 -jump +grab</input>
    <input>1146 1 -grab</input>
    <input>1153 1 +grab</input>
    <input>1158 1 -grab</input>
    <input>1172 1 +grab</input>
    <input>1179 1 +jump -grab</input>
    <input>1186 1 -jump</input>
    <input>1191 1 +jump</input>
    <input>1201 1 -jump</input>
    <input>1209 1 +jump</input>
    <input>1221 1 -jump</input>
    <input>1233 1 -right +jump</input>
    <input>1240 1 +left -jump</input>
    <input>1249 1 +jump</input>
    <input>1263 1 -left +right</input>
    <input>1286 1 -jump</input>
    <input>1297 1 +jump</input>
    <input>1314 1 -jump</input>
    <input>1322 1 -right +jump</input>
    <input>1331 1 +right</input>
    <input>1343 1 +left -right</input>
    <input>1358 1 -left +right -jump</input>
    <input>1364 1 +jump</input>
    <input>1380 1 -right</input>
    <input>1390 1 +grab</input>
    <input>1402 1 -jump -grab</input>
    <input>1432 1 +jump</input>
    <input>1435 1 -jump</input>
    <input>1517 1 +right</input>
    <input>1527 1 +jump</input>
    <input>1540 1 +left -right +down -jump</input>
    <input>1543 1 -down +jump</input>
    <input>1561 1 -left</input>
    <input>1564 1 +grab</input>
    <input>1568 1 -grab</input>
    <input>1573 1 +right -jump</input>
    <input>1585 1 +jump</input>
    <input>1616 1 -jump</input>
    <input>1622 1 -right +jump</input>
    <input>1626 1 -jump</input>
    <input>1630 1 +left</input>
    <input>1633 1 -left +right</input>
    <input>1647 1 +jump</input>
    <input>1695 1 +grab</input>
    <input>1698 1 +down -grab</input>
    <input>1702 1 -down -jump</input>
    <input>1705 1 +jump</input>
    <input>1711 1 -jump</input>
    <input>1733 1 +jump</input>
    <input>1742 1 -jump +grab</input>
    <input>1750 1 -grab</input>
    <input>1760 1 +jump</input>
    <input>1776 1 +down</input>
    <input>1788 1 -down</input>
    <input>1798 1 -jump +grab</input>
    <input>1801 1 +left -right -grab</input>
  </solution>
</level>
