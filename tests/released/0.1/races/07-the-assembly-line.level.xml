<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Assembly Line</title>
  <description>Belts and lifts, and some that will not wait.</description>
  <hint>Belts carry you along, or hold you back.
Wait for the lift.
A lift that trembles is about to vanish.</hint>
  <terrain>
    <row>..............###########........................................................................</row>
    <row>..............###########........................................................................</row>
    <row>..............###########.................................................ooo....................</row>
    <row>..............###########........................................................................</row>
    <row>..............###########........................................................................</row>
    <row>..............###########........................................c...............................</row>
    <row>..............###########............................##{{{{{{{{{##...............................</row>
    <row>..............###########............................#############.........................^^....</row>
    <row>..............###########..........................o.#############.....................#}}}######</row>
    <row>.....................................................#############.....................##########</row>
    <row>...................oo..............................o.#############.....................##########</row>
    <row>..................o..o...............ooo.............#############.....................##########</row>
    <row>.....................................................#############.....................##########</row>
    <row>......o.o.o.^^.....^.....c|....|...............c.....#############.....................##########</row>
    <row>#####}}}}}}}###{{{{{{{{{#########............#####...#############.....................##########</row>
    <row>#################################............#####...#############.....................##########</row>
  </terrain>
  <objects>
    <object type="beetle" x="29" y="13"/>
    <object type="lift" x="34" y="14" route="8,0" speed="1"/>
    <object type="lift" x="51" y="14" route="0,-8" speed="1"/>
    <object type="lift" x="68" y="6" route="4,0" vanishes="true"/>
    <object type="lift" x="75" y="7" route="0,-2" vanishes="true"/>
    <object type="lift" x="79" y="6" route="4,0" vanishes="true"/>
    <object type="hero" x="2" y="13"/>
    <object type="exit" x="95" y="7"/>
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
    <input>0 1 +right</input>
    <input>55 1 +jump</input>
    <input>84 1 -right</input>
    <input>101 1 -jump +right</input>
    <input>152 1 +jump</input>
    <input>177 1 -right</input>
    <input>198 1 -jump +right</input>
    <input>250 1 -right</input>
    <input>259 1 +jump +right</input>
    <input>273 1 -jump</input>
    <input>278 1 -right</input>
    <input>284 1 +right</input>
    <input>287 1 -right</input>
    <input>292 1 +right</input>
    <input>311 1 -right</input>
    <input>317 1 +right</input>
    <input>328 1 -right</input>
    <input>495 1 +jump +right</input>
    <input>505 1 -jump</input>
    <input>508 1 -right</input>
    <input>513 1 +right</input>
    <input>518 1 -right</input>
    <input>521 1 +right</input>
    <input>523 1 -right</input>
    <input>527 1 +right</input>
    <input>529 1 -right</input>
    <input>548 1 +jump +right</input>
    <input>555 1 -right</input>
    <input>559 1 +right</input>
    <input>564 1 -right</input>
    <input>569 1 +right</input>
    <input>574 1 -right</input>
    <input>579 1 +right</input>
    <input>584 1 -right</input>
    <input>589 1 +right</input>
    <input>594 1 -jump -right</input>
    <input>625 1 +jump +right</input>
    <input>660 1 -right</input>
    <input>669 1 -jump +right</input>
    <input>691 1 -right</input>
    <input>753 1 +jump +right</input>
    <input>761 1 -jump</input>
    <input>769 1 -right</input>
    <input>878 1 +jump +right</input>
    <input>897 1 -right</input>
    <input>918 1 -jump +right</input>
    <input>1087 1 -right</input>
    <input>1099 1 +jump +right</input>
    <input>1120 1 -right</input>
    <input>1121 1 +right</input>
    <input>1130 1 -right</input>
    <input>1134 1 +right</input>
    <input>1136 1 -right</input>
    <input>1141 1 +right</input>
    <input>1144 1 -right</input>
    <input>1147 1 -jump</input>
    <input>1192 1 +jump +right</input>
    <input>1216 1 -right</input>
    <input>1235 1 -jump</input>
    <input>1255 1 +jump +right</input>
    <input>1296 1 -right</input>
    <input>1300 1 +right</input>
    <input>1301 1 -jump -right</input>
    <input>1353 1 +jump +right</input>
    <input>1388 1 -right</input>
    <input>1403 1 -jump +right</input>
    <input>1417 1 +jump</input>
    <input>1446 1 -right</input>
    <input>1463 1 -jump +right</input>
  </solution>
</level>
