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
    <row>............................###########.........................................</row>
    <row>............................###########..............ooo......oooo........b#####</row>
    <row>............................###########................c..................######</row>
    <row>..........ooo...............###########.............b#####................######</row>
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
    <input>0 1 +right</input>
    <input>28 1 -right</input>
    <input>81 1 +right</input>
    <input>93 1 +jump</input>
    <input>102 1 -right</input>
    <input>107 1 -jump</input>
    <input>121 1 +left</input>
    <input>126 1 -left +right</input>
    <input>145 1 -right</input>
    <input>151 1 +left</input>
    <input>163 1 -left</input>
    <input>171 1 +right</input>
    <input>177 1 +jump</input>
    <input>202 1 -right</input>
    <input>223 1 -jump</input>
    <input>224 1 +jump +right</input>
    <input>247 1 -right</input>
    <input>262 1 -jump +right</input>
    <input>271 1 -right</input>
    <input>508 1 +jump +right</input>
    <input>522 1 -jump</input>
    <input>534 1 -right</input>
    <input>575 1 +left</input>
    <input>587 1 -left</input>
    <input>602 1 +right</input>
    <input>611 1 +grab</input>
    <input>616 1 -grab</input>
    <input>620 1 -right</input>
    <input>635 1 +right</input>
    <input>684 1 -right</input>
    <input>817 1 +grab</input>
    <input>822 1 -grab</input>
    <input>856 1 +right</input>
    <input>972 1 -right</input>
    <input>1015 1 +right</input>
    <input>1024 1 +jump</input>
    <input>1033 1 -right</input>
    <input>1038 1 -jump</input>
    <input>1052 1 +right</input>
    <input>1057 1 -right</input>
    <input>1084 1 +left</input>
    <input>1096 1 -left</input>
    <input>1111 1 +right</input>
    <input>1121 1 +grab</input>
    <input>1126 1 -grab</input>
    <input>1130 1 -right</input>
    <input>1145 1 +right</input>
    <input>1186 1 -right</input>
    <input>1195 1 +down +grab</input>
    <input>1200 1 -down -grab</input>
    <input>1224 1 +jump +right</input>
    <input>1232 1 -right</input>
    <input>1234 1 -jump</input>
    <input>1253 1 +jump +right</input>
    <input>1276 1 -right</input>
    <input>1280 1 -jump +right</input>
    <input>1287 1 +jump</input>
    <input>1293 1 -jump</input>
    <input>1299 1 -right</input>
    <input>1314 1 +right</input>
    <input>1326 1 -right</input>
    <input>1483 1 +jump +right</input>
    <input>1497 1 -jump</input>
    <input>1515 1 -right</input>
    <input>1526 1 +jump</input>
    <input>1547 1 -jump</input>
    <input>1653 1 +jump +right</input>
    <input>1671 1 -right</input>
    <input>1689 1 +left</input>
    <input>1695 1 -left</input>
    <input>1699 1 +right</input>
    <input>1718 1 -right</input>
    <input>1729 1 +right</input>
    <input>1733 1 -right</input>
    <input>1741 1 -jump +right</input>
    <input>1750 1 -right</input>
    <input>1759 1 +right</input>
    <input>1768 1 +jump</input>
    <input>1786 1 -right</input>
    <input>1798 1 +right</input>
    <input>1804 1 -right</input>
    <input>1807 1 -jump</input>
    <input>1847 1 +jump +right</input>
    <input>1865 1 -right</input>
    <input>1895 1 -jump +right</input>
    <input>1901 1 -right</input>
    <input>1907 1 +left</input>
    <input>1923 1 -left</input>
    <input>1932 1 +left</input>
    <input>1941 1 -left +grab</input>
    <input>1946 1 -grab</input>
    <input>1965 1 +right</input>
    <input>1981 1 -right</input>
    <input>1990 1 +down +grab</input>
    <input>1995 1 -down -grab</input>
    <input>2019 1 +jump +right</input>
    <input>2027 1 -right</input>
    <input>2029 1 -jump</input>
    <input>2048 1 +jump +right</input>
    <input>2071 1 -right</input>
    <input>2075 1 -jump +right</input>
  </solution>
</level>
