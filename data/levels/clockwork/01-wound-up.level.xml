<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Wound Up</title>
  <description>Run, jump, and find the door.</description>
  <hint>Run with the arrows, and jump with Space.
Hold jump to go higher and further.
Rulers can be jumped through from below.
The door is the way out.</hint>
  <terrain>
    <row>........................................................................</row>
    <row>........................................................................</row>
    <row>........................................................................</row>
    <row>..........................................................ooo...........</row>
    <row>...........................oooo....................oooo.................</row>
    <row>...................................................====.#######\........</row>
    <row>...........................####.........................########\.......</row>
    <row>.................oo........####............oo...........################</row>
    <row>.........oooo...o..o.......####...........o..o..====....################</row>
    <row>.......................###########de....................################</row>
    <row>.....ooo.####..........#############de.c................################</row>
    <row>#################..#######################...###########################</row>
    <row>#################..#######################...###########################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="10"/>
    <object type="exit" x="69" y="6"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row>. . . . 8 . . . . . . . . . 1 . . . . . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . 9 . . . . . 7</row>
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
    <input>107 1 +down -jump</input>
    <input>110 1 -left -down</input>
    <input>139 1 +jump +grab</input>
    <input>146 1 +right -jump</input>
    <input>155 1 -grab</input>
    <input>165 1 +jump</input>
    <input>186 1 -jump</input>
    <input>202 1 +jump</input>
    <input>208 1 -jump</input>
    <input>221 1 +jump</input>
    <input>239 1 -jump</input>
    <input>259 1 +jump</input>
    <input>270 1 -jump</input>
    <input>311 1 +jump</input>
    <input>323 1 +down</input>
    <input>334 1 -down -jump</input>
    <input>339 1 -right</input>
    <input>350 1 +right +down +jump</input>
    <input>358 1 -down</input>
    <input>365 1 +left -right</input>
    <input>370 1 -jump</input>
    <input>378 1 +grab</input>
    <input>385 1 -grab</input>
    <input>402 1 +jump</input>
    <input>406 1 -left +right +down</input>
    <input>413 1 +left -right -down</input>
    <input>417 1 -jump</input>
    <input>425 1 -left +right +down +grab</input>
    <input>437 1 -down -grab</input>
    <input>451 1 +jump</input>
    <input>461 1 -jump</input>
    <input>471 1 -right +grab</input>
    <input>483 1 +jump -grab</input>
    <input>499 1 +grab</input>
    <input>520 1 +right -grab</input>
    <input>524 1 +grab</input>
    <input>529 1 -grab</input>
    <input>536 1 -jump</input>
    <input>548 1 +jump +grab</input>
    <input>558 1 -grab</input>
    <input>576 1 -jump +grab</input>
    <input>583 1 -grab</input>
    <input>588 1 +jump +grab</input>
    <input>600 1 -right -grab</input>
    <input>616 1 +right +grab</input>
    <input>627 1 -grab</input>
    <input>637 1 -jump</input>
    <input>649 1 +jump +grab</input>
    <input>652 1 -grab</input>
    <input>657 1 +down -jump +grab</input>
    <input>669 1 -down +jump -grab</input>
    <input>679 1 -right</input>
    <input>690 1 -jump</input>
    <input>705 1 +grab</input>
    <input>717 1 +jump -grab</input>
    <input>735 1 +grab</input>
    <input>744 1 -grab</input>
    <input>763 1 +right +down -jump</input>
    <input>771 1 -down</input>
    <input>783 1 +grab</input>
    <input>790 1 -grab</input>
    <input>796 1 +jump</input>
    <input>829 1 +left -right -jump</input>
    <input>839 1 +jump +grab</input>
    <input>842 1 -grab</input>
    <input>850 1 -jump</input>
    <input>861 1 -left +right</input>
    <input>876 1 +down</input>
    <input>879 1 -down</input>
    <input>890 1 +grab</input>
    <input>902 1 +jump -grab</input>
    <input>916 1 -jump</input>
    <input>921 1 +left -right +grab</input>
    <input>925 1 -grab</input>
    <input>941 1 -left +right</input>
    <input>956 1 +jump</input>
    <input>981 1 -jump</input>
    <input>990 1 +jump</input>
    <input>1001 1 -right</input>
    <input>1008 1 +grab</input>
    <input>1016 1 +right -jump -grab</input>
    <input>1021 1 +grab</input>
    <input>1024 1 +jump -grab</input>
    <input>1041 1 -jump +grab</input>
    <input>1052 1 -grab</input>
    <input>1074 1 +left -right +jump</input>
    <input>1090 1 -jump</input>
    <input>1093 1 -left</input>
    <input>1128 1 +right</input>
    <input>1140 1 +left -right +jump</input>
    <input>1149 1 -left +grab</input>
    <input>1154 1 -grab</input>
    <input>1169 1 -jump</input>
    <input>1172 1 +jump</input>
    <input>1181 1 +right</input>
    <input>1204 1 -jump</input>
    <input>1213 1 +jump</input>
    <input>1222 1 +left -right -jump +grab</input>
    <input>1225 1 +jump -grab</input>
    <input>1237 1 +grab</input>
  </solution>
</level>
