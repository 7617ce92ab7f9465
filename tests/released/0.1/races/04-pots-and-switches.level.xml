<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Pots and Switches</title>
  <description>Something heavy has to stay behind.</description>
  <hint>Push a pot to where you need a step.
A switch opens a door.
This switch needs a weight on it.
A key opens one lock.</hint>
  <terrain>
    <row>................................#.....................#..............#......</row>
    <row>................................#.....................#..............#......</row>
    <row>................................#.....................#...k..........#......</row>
    <row>................................#.....................#..===......ooo#......</row>
    <row>................................#.....................#..............#......</row>
    <row>..............oooo..............#.....................#.......==.....#......</row>
    <row>.................c..............#.....................#..............#......</row>
    <row>.............######......###....#.....................#..............#......</row>
    <row>.............######..===........#...............ooo...#....==........#......</row>
    <row>.............######..................................................#......</row>
    <row>.............######.........^^....#...c.......#.........c....|.......L......</row>
    <row>}}#################################}}#######################################</row>
    <row>############################################################################</row>
  </terrain>
  <objects>
    <object type="pot" x="7" y="10"/>
    <object type="switch" x="26" y="6" opens="first"/>
    <object type="door" x="32" y="10" id="first"/>
    <object type="pot" x="41" y="10"/>
    <object type="switch" x="45" y="10" opens="second" latches="false"/>
    <object type="door" x="54" y="10" id="second"/>
    <object type="beetle" x="65" y="10"/>
    <object type="hero" x="3" y="10"/>
    <object type="exit" x="73" y="10"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 8 . . . . . . . 9 . . . . . . . 1 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 0 . . . . . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>149 1 +jump</input>
    <input>159 1 -jump</input>
    <input>160 1 -right</input>
    <input>178 1 +jump +right</input>
    <input>205 1 -right</input>
    <input>208 1 -jump +right</input>
    <input>213 1 +jump</input>
    <input>218 1 -jump</input>
    <input>220 1 -right</input>
    <input>239 1 +right</input>
    <input>246 1 -right</input>
    <input>253 1 +jump +right</input>
    <input>261 1 -jump</input>
    <input>263 1 -right</input>
    <input>283 1 +right</input>
    <input>295 1 +jump</input>
    <input>303 1 -jump</input>
    <input>316 1 -right</input>
    <input>328 1 +right</input>
    <input>339 1 +jump</input>
    <input>353 1 -jump</input>
    <input>360 1 -right</input>
    <input>382 1 +right</input>
    <input>396 1 +jump</input>
    <input>404 1 -jump</input>
    <input>417 1 -right</input>
    <input>439 1 +right</input>
    <input>460 1 +jump</input>
    <input>465 1 -right</input>
    <input>468 1 -jump</input>
    <input>486 1 +right</input>
    <input>644 1 +jump</input>
    <input>658 1 -jump</input>
    <input>663 1 -right</input>
    <input>676 1 +right</input>
    <input>683 1 -right</input>
    <input>695 1 +right</input>
    <input>701 1 +jump</input>
    <input>710 1 -jump</input>
    <input>723 1 -right</input>
    <input>732 1 +right</input>
    <input>786 1 -right</input>
    <input>795 1 +jump +right</input>
    <input>807 1 -right</input>
    <input>826 1 -jump +right</input>
    <input>834 1 +jump</input>
    <input>848 1 -right</input>
    <input>865 1 -jump +left</input>
    <input>872 1 +jump</input>
    <input>894 1 -left</input>
    <input>906 1 +left</input>
    <input>910 1 -jump -left</input>
    <input>913 1 +right</input>
    <input>924 1 +jump</input>
    <input>934 1 -jump</input>
    <input>941 1 -right</input>
    <input>955 1 +right</input>
    <input>971 1 +jump</input>
    <input>985 1 -jump</input>
    <input>1004 1 -right</input>
    <input>1010 1 +right</input>
  </solution>
</level>
