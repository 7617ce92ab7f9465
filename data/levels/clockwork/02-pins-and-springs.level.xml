<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Pins and Springs</title>
  <description>Sharp things below, and floors that give way.</description>
  <hint>Spikes cost a heart. A lit bulb mends you.
Springs throw you twice as high as a jump.
Cracked floors give way, so keep moving.
They come back after a moment.</hint>
  <terrain>
    <row>....................................................................................</row>
    <row>....................................................................................</row>
    <row>....................................................................................</row>
    <row>....................................................................................</row>
    <row>.............................................................oo.....................</row>
    <row>...................................o................................................</row>
    <row>.........................o................c...o.o.o..........xx.....................</row>
    <row>.......................................######xxxxxxx###..xx......xx.................</row>
    <row>.........................o.#####.......######.......###...............c......^^.....</row>
    <row>.......oo.....oo...........#####.......######.......###..............###xxx#########</row>
    <row>......o..o...o..o..........#####.......######.......###..............###...#########</row>
    <row>...........................#####...s...######.......###..............###...#########</row>
    <row>.......^^....^^^....c....s.#####^^^#^^^######.......###..............###o.o#########</row>
    <row>#############################################.......###..............###.s.#########</row>
    <row>#############################################.......###..............###############</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="12"/>
    <object type="exit" x="81" y="8"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 8</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 2 . . . . . . . . . . . . . 0 . . . . 9</row>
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
    <input>107 1 +grab</input>
    <input>119 1 +down -grab</input>
    <input>130 1 -down</input>
    <input>146 1 -jump</input>
    <input>149 1 +jump</input>
    <input>157 1 -right -jump</input>
    <input>163 1 +grab</input>
    <input>171 1 -grab</input>
    <input>194 1 +jump</input>
    <input>201 1 +left</input>
    <input>213 1 -left +right -jump</input>
    <input>219 1 +jump +grab</input>
    <input>227 1 -jump -grab</input>
    <input>239 1 +grab</input>
    <input>246 1 -grab</input>
    <input>252 1 +jump</input>
    <input>256 1 -jump</input>
    <input>262 1 +jump</input>
    <input>303 1 -jump</input>
    <input>314 1 +jump</input>
    <input>317 1 -right -jump</input>
    <input>327 1 +down +jump</input>
    <input>334 1 -down</input>
    <input>354 1 +right</input>
    <input>369 1 -jump</input>
    <input>400 1 +grab</input>
    <input>409 1 +jump -grab</input>
    <input>420 1 -jump</input>
    <input>451 1 +down +jump</input>
    <input>457 1 -down</input>
    <input>467 1 -jump +grab</input>
    <input>474 1 +left -right +jump -grab</input>
    <input>477 1 -jump</input>
    <input>491 1 +down +grab</input>
    <input>494 1 -down -grab</input>
    <input>497 1 -left</input>
    <input>533 1 +jump</input>
    <input>545 1 -jump</input>
    <input>562 1 +right +down +grab</input>
    <input>574 1 -down +jump -grab</input>
    <input>581 1 -jump</input>
    <input>593 1 +grab</input>
    <input>601 1 +jump -grab</input>
    <input>627 1 -jump</input>
    <input>666 1 +left -right +grab</input>
    <input>671 1 -left +right +jump -grab</input>
    <input>687 1 +grab</input>
    <input>697 1 -grab</input>
    <input>704 1 -jump</input>
    <input>726 1 +jump</input>
    <input>732 1 -right</input>
    <input>753 1 +left -jump</input>
    <input>761 1 -left +right</input>
    <input>773 1 +jump</input>
    <input>799 1 -jump</input>
    <input>810 1 +jump</input>
    <input>824 1 -jump</input>
    <input>833 1 +jump</input>
    <input>871 1 -jump</input>
    <input>901 1 +jump</input>
    <input>904 1 -jump</input>
    <input>912 1 +grab</input>
    <input>917 1 -grab</input>
    <input>920 1 +jump</input>
    <input>932 1 +grab</input>
    <input>944 1 -grab</input>
    <input>954 1 +grab</input>
    <input>957 1 -jump -grab</input>
    <input>962 1 +jump</input>
    <input>967 1 -jump</input>
    <input>973 1 +grab</input>
    <input>981 1 +jump -grab</input>
    <input>997 1 +grab</input>
    <input>1002 1 -grab</input>
  </solution>
</level>
