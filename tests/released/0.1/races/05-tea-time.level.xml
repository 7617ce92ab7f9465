<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Tea Time</title>
  <description>Kettles hover, carry you, and boil over.</description>
  <hint>A kettle carries whoever stands on it.
When it rattles, it is about to throw you up.
With nobody on it, it spits hot water.</hint>
  <terrain>
    <row>..............................................................................</row>
    <row>.......................................................................o......</row>
    <row>.......................................................................o......</row>
    <row>..............................................ooo......................o......</row>
    <row>........................................................ooo...................</row>
    <row>...............................o..............................................</row>
    <row>......................................c.......................................</row>
    <row>...............................o..########|.........|............c............</row>
    <row>..................................########...........|.........|##############</row>
    <row>..................................########......................##############</row>
    <row>..................................########......................##############</row>
    <row>..................................########......................##############</row>
    <row>...........o.o.o.......c.....|...|########s.....................##############</row>
    <row>########|..........|########......##########....................##############</row>
    <row>########^^^^^^^^^^^^########################^^^^^^^^^^^^^^^^^^^^##############</row>
    <row>##############################################################################</row>
  </terrain>
  <objects>
    <object type="kettle" x="13" y="13" direction="west" speed="0.8" pause="12"/>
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
    <input>0 1 +right</input>
    <input>38 1 -right</input>
    <input>74 1 +jump +right</input>
    <input>88 1 -jump</input>
    <input>89 1 -right</input>
    <input>105 1 +left</input>
    <input>110 1 -left</input>
    <input>315 1 +jump +right</input>
    <input>346 1 -right</input>
    <input>360 1 -jump +right</input>
    <input>381 1 -right</input>
    <input>579 1 +right</input>
    <input>609 1 +jump</input>
    <input>633 1 -right</input>
    <input>652 1 -jump</input>
    <input>719 1 +right</input>
    <input>757 1 -right</input>
    <input>758 1 +right</input>
    <input>805 1 -right</input>
    <input>952 1 +jump +right</input>
    <input>966 1 -jump</input>
    <input>967 1 -right</input>
    <input>1095 1 +jump +right</input>
    <input>1102 1 -right</input>
    <input>1109 1 +right</input>
    <input>1115 1 -right</input>
    <input>1120 1 +right</input>
    <input>1125 1 -right</input>
    <input>1131 1 +right</input>
    <input>1137 1 -right</input>
    <input>1141 1 -jump</input>
    <input>1216 1 +jump +right</input>
    <input>1235 1 -right</input>
    <input>1244 1 +right</input>
    <input>1247 1 -right</input>
    <input>1254 1 +right</input>
    <input>1261 1 -right</input>
    <input>1265 1 -jump</input>
    <input>1320 1 +jump</input>
    <input>1322 1 +right</input>
    <input>1329 1 -right</input>
    <input>1336 1 +right</input>
    <input>1343 1 -right</input>
    <input>1350 1 +right</input>
    <input>1357 1 -right</input>
    <input>1364 1 +right</input>
    <input>1366 1 -jump -right</input>
    <input>1437 1 +right</input>
    <input>1443 1 -right</input>
    <input>1450 1 +right</input>
    <input>1457 1 -right</input>
    <input>1464 1 +right</input>
    <input>1471 1 -right</input>
    <input>1478 1 +right</input>
    <input>1484 1 -right</input>
    <input>1496 1 +jump +right</input>
    <input>1515 1 -right</input>
    <input>1541 1 -jump +right</input>
    <input>1551 1 -right</input>
    <input>1718 1 +right</input>
    <input>1738 1 +jump</input>
    <input>1754 1 -right</input>
    <input>1766 1 +right</input>
    <input>1771 1 -right</input>
    <input>1777 1 -jump</input>
    <input>1833 1 +right</input>
    <input>1851 1 -right</input>
    <input>1869 1 +right</input>
  </solution>
</level>
