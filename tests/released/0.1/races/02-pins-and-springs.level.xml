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
    <row>.......oo....ooo...........#####.......######.......###..............###x=x#########</row>
    <row>......o..o..o...o..........#####.......######.......###..............###...#########</row>
    <row>...........................#####..sss..######.......###..............###...#########</row>
    <row>.......^^....^^^....c....s.#####^^###^^######.......###..............###o.o#########</row>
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
    <input>0 1 +right</input>
    <input>31 1 +jump</input>
    <input>55 1 -right</input>
    <input>77 1 -jump +right</input>
    <input>100 1 +jump</input>
    <input>135 1 -right</input>
    <input>146 1 -jump +right</input>
    <input>210 1 -right</input>
    <input>218 1 +right</input>
    <input>221 1 -right</input>
    <input>230 1 +right</input>
    <input>309 1 -right</input>
    <input>366 1 +right</input>
    <input>402 1 -right</input>
    <input>407 1 +right</input>
    <input>525 1 +jump</input>
    <input>541 1 -jump</input>
    <input>547 1 -right</input>
    <input>558 1 +right</input>
    <input>567 1 +jump</input>
    <input>583 1 -jump</input>
    <input>589 1 -right</input>
    <input>601 1 +jump +right</input>
    <input>615 1 -jump</input>
    <input>633 1 -right</input>
    <input>640 1 +jump +right</input>
    <input>652 1 -jump</input>
    <input>669 1 -right</input>
    <input>680 1 +right</input>
    <input>702 1 -right</input>
    <input>754 1 +right</input>
    <input>761 1 -right</input>
    <input>798 1 +right</input>
    <input>806 1 -right</input>
    <input>858 1 +left</input>
    <input>865 1 -left</input>
    <input>878 1 +right</input>
    <input>891 1 -right</input>
    <input>902 1 +right</input>
    <input>906 1 -right</input>
    <input>911 1 +jump +right</input>
    <input>945 1 -right</input>
    <input>957 1 -jump +right</input>
  </solution>
</level>
