<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Beetles</title>
  <description>Stomp one, and it becomes a step, or something to throw.</description>
  <hint>Land on a beetle to stun it, until its feet come back.
Press E to pick up a stunned beetle, and again to throw it.
A stunned beetle is a step. Down and E puts it down.
Hold jump as you stomp to bounce higher.</hint>
  <terrain>
    <row>............................###########.........................................</row>
    <row>............................###########.........................................</row>
    <row>............................###########.........................................</row>
    <row>............................###########.........................................</row>
    <row>............................###########.......................oooo..............</row>
    <row>............................###########..............ooo..................######</row>
    <row>............................###########................c..................######</row>
    <row>..........ooo...............###########.............######................######</row>
    <row>............................###########.............######................######</row>
    <row>...............###..................................######............##########</row>
    <row>.......|.......###........|...|o.o.o..|..c.|........######^^########^^##########</row>
    <row>################################################################################</row>
    <row>################################################################################</row>
  </terrain>
  <objects>
    <object type="beetle" x="12" y="10"/>
    <object type="beetle" x="23" y="10"/>
    <object type="beetle" x="35" y="10" speed="0.3"/>
    <object type="beetle" x="48" y="10"/>
    <object type="beetle" x="65" y="9"/>
    <object type="beetle" x="62" y="9" direction="east"/>
    <object type="beetle" x="72" y="8" speed="0.3"/>
    <object type="hero" x="2" y="10"/>
    <object type="exit" x="77" y="4"/>
  </objects>
  <layers>
    <layer name="Things">
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 4 . . . . . . . . . . . . . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 9</row>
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
    <input>149 1 -right</input>
    <input>161 1 -jump</input>
    <input>188 1 +right</input>
    <input>200 1 +jump</input>
    <input>209 1 -jump</input>
    <input>229 1 +jump</input>
    <input>241 1 -jump</input>
    <input>249 1 -right +jump +grab</input>
    <input>254 1 -grab</input>
    <input>285 1 -jump</input>
    <input>345 1 +jump</input>
    <input>356 1 -jump</input>
    <input>402 1 +jump</input>
    <input>411 1 +right</input>
    <input>438 1 +left -right -jump</input>
    <input>453 1 +jump</input>
    <input>468 1 -left +right</input>
    <input>479 1 +grab</input>
    <input>483 1 -grab</input>
    <input>487 1 -jump</input>
    <input>496 1 +jump</input>
    <input>507 1 -jump</input>
    <input>531 1 +jump +grab</input>
    <input>539 1 -jump -grab</input>
    <input>551 1 +jump</input>
    <input>554 1 -jump</input>
    <input>563 1 +jump</input>
    <input>579 1 -jump</input>
    <input>608 1 +jump</input>
    <input>635 1 +left -right -jump +grab</input>
    <input>642 1 -left +jump -grab</input>
    <input>649 1 +right</input>
    <input>665 1 +left -right</input>
    <input>684 1 -left -jump</input>
    <input>710 1 +right</input>
    <input>715 1 +jump</input>
    <input>723 1 -jump</input>
    <input>727 1 +grab</input>
    <input>733 1 +jump -grab</input>
    <input>745 1 +down -jump +grab</input>
    <input>755 1 -down -grab</input>
    <input>759 1 +down +grab</input>
    <input>767 1 -down -grab</input>
    <input>771 1 +grab</input>
    <input>780 1 +jump -grab</input>
    <input>791 1 +left -right</input>
    <input>812 1 -left</input>
    <input>865 1 +right -jump</input>
    <input>871 1 +jump</input>
    <input>881 1 +grab</input>
    <input>893 1 +down -jump -grab</input>
    <input>905 1 -down +jump</input>
    <input>911 1 -jump +grab</input>
    <input>917 1 +left -right +jump -grab</input>
    <input>921 1 -left +right -jump</input>
    <input>939 1 +jump</input>
    <input>951 1 +grab</input>
    <input>957 1 -right -jump -grab</input>
    <input>1016 1 +jump</input>
    <input>1025 1 +right +grab</input>
    <input>1029 1 -grab</input>
    <input>1032 1 -jump</input>
    <input>1044 1 +jump</input>
    <input>1048 1 +left -right +grab</input>
    <input>1057 1 -grab</input>
    <input>1060 1 +grab</input>
    <input>1065 1 -grab</input>
    <input>1070 1 -left +right -jump +grab</input>
    <input>1089 1 +jump -grab</input>
    <input>1099 1 -jump</input>
    <input>1106 1 +jump</input>
    <input>1122 1 -jump</input>
    <input>1132 1 +jump</input>
    <input>1144 1 -jump</input>
    <input>1152 1 +jump</input>
    <input>1161 1 -jump</input>
    <input>1169 1 +jump</input>
    <input>1179 1 -jump</input>
    <input>1191 1 +jump</input>
    <input>1202 1 +grab</input>
    <input>1213 1 -jump -grab</input>
    <input>1225 1 +jump</input>
    <input>1232 1 -right</input>
    <input>1252 1 -jump</input>
    <input>1286 1 +grab</input>
    <input>1289 1 +left</input>
    <input>1292 1 +jump -grab</input>
    <input>1303 1 -left +right</input>
    <input>1321 1 -jump</input>
    <input>1324 1 +jump</input>
    <input>1330 1 +down -jump</input>
    <input>1338 1 -down</input>
    <input>1342 1 +left -right</input>
    <input>1346 1 +jump</input>
    <input>1350 1 +grab</input>
    <input>1355 1 -left +right -jump</input>
    <input>1360 1 -grab</input>
    <input>1370 1 +jump</input>
    <input>1381 1 -right</input>
    <input>1384 1 +right</input>
    <input>1392 1 +down -jump +grab</input>
    <input>1400 1 -down +jump -grab</input>
    <input>1422 1 -jump +grab</input>
    <input>1431 1 -right +jump -grab</input>
    <input>1459 1 +left</input>
  </solution>
</level>
