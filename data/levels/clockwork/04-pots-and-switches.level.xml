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
    <row>.............######.........^^.....c..........#.........c....|.......L......</row>
    <row>############################################################################</row>
    <row>############################################################################</row>
  </terrain>
  <objects>
    <object type="pot" x="7" y="10"/>
    <object type="switch" x="26" y="6" opens="first"/>
    <object type="door" x="32" y="10" id="first"/>
    <object type="pot" x="40" y="10"/>
    <object type="switch" x="45" y="10" opens="second" latches="false"/>
    <object type="door" x="54" y="10" id="second"/>
    <object type="beetle" x="65" y="10"/>
    <object type="hero" x="2" y="10"/>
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
    <input>0 1 +jump</input>
    <input>5 1 -jump</input>
    <input>13 1 +left</input>
    <input>37 1 -left +right +jump +grab</input>
    <input>43 1 -grab</input>
    <input>95 1 -jump</input>
    <input>131 1 +jump</input>
    <input>144 1 -jump</input>
    <input>151 1 -right +jump +grab</input>
    <input>154 1 -grab</input>
    <input>159 1 +right -jump</input>
    <input>170 1 -right +jump</input>
    <input>173 1 +grab</input>
    <input>183 1 -grab</input>
    <input>186 1 +left</input>
    <input>210 1 -left +right</input>
    <input>216 1 -jump</input>
    <input>225 1 +jump</input>
    <input>237 1 +down</input>
    <input>241 1 -down</input>
    <input>247 1 -jump +grab</input>
    <input>258 1 -grab</input>
    <input>261 1 +jump +grab</input>
    <input>281 1 -grab</input>
    <input>306 1 -jump</input>
    <input>334 1 +left -right</input>
    <input>342 1 -left +right +jump</input>
    <input>346 1 -jump</input>
    <input>350 1 +left -right +jump</input>
    <input>359 1 -jump</input>
    <input>364 1 -left</input>
    <input>424 1 +jump +grab</input>
    <input>432 1 +left -jump -grab</input>
    <input>448 1 -left</input>
    <input>477 1 +jump</input>
    <input>498 1 +left -jump</input>
    <input>506 1 -left +jump</input>
    <input>522 1 -jump</input>
    <input>572 1 +jump</input>
    <input>575 1 +grab</input>
    <input>583 1 +right -grab</input>
    <input>643 1 +left -right +down</input>
    <input>651 1 -down</input>
    <input>661 1 -left</input>
    <input>680 1 -jump</input>
    <input>693 1 +left</input>
    <input>699 1 -left +right</input>
    <input>736 1 +down</input>
    <input>748 1 -down</input>
    <input>759 1 +left -right</input>
    <input>771 1 +jump</input>
    <input>799 1 -left +right</input>
    <input>873 1 -jump</input>
    <input>891 1 +grab</input>
    <input>894 1 +jump -grab</input>
    <input>916 1 +left -right +grab</input>
    <input>924 1 -left -grab</input>
    <input>931 1 +right</input>
    <input>948 1 -right +grab</input>
    <input>959 1 -grab</input>
    <input>964 1 +right -jump</input>
    <input>967 1 +left -right +grab</input>
    <input>978 1 +jump -grab</input>
    <input>999 1 -jump</input>
    <input>1024 1 +jump</input>
    <input>1052 1 -jump</input>
    <input>1061 1 +down +jump</input>
    <input>1069 1 -down</input>
    <input>1091 1 -jump</input>
    <input>1103 1 -left +right</input>
    <input>1112 1 +jump</input>
    <input>1144 1 -jump</input>
    <input>1160 1 +jump +grab</input>
    <input>1171 1 +left -right -grab</input>
    <input>1174 1 -left</input>
    <input>1192 1 +right -jump</input>
    <input>1211 1 +jump</input>
    <input>1223 1 -jump</input>
    <input>1233 1 +jump</input>
    <input>1248 1 -jump</input>
    <input>1267 1 +jump</input>
    <input>1270 1 -jump</input>
    <input>1281 1 -right +jump</input>
    <input>1295 1 -jump</input>
    <input>1312 1 +right</input>
    <input>1315 1 +jump</input>
    <input>1338 1 +grab</input>
    <input>1341 1 -jump -grab</input>
    <input>1384 1 +left -right</input>
    <input>1405 1 +grab</input>
    <input>1410 1 -left</input>
    <input>1420 1 +left -grab</input>
    <input>1443 1 -left</input>
    <input>1518 1 +right</input>
    <input>1526 1 +jump</input>
    <input>1538 1 -right</input>
    <input>1545 1 +grab</input>
    <input>1551 1 -grab</input>
    <input>1556 1 -jump</input>
    <input>1567 1 +jump</input>
    <input>1578 1 +left -jump</input>
    <input>1583 1 +jump</input>
    <input>1589 1 -left +right -jump +grab</input>
    <input>1600 1 -grab</input>
    <input>1624 1 -right</input>
    <input>1702 1 +jump</input>
    <input>1711 1 -jump +grab</input>
    <input>1715 1 +left +jump -grab</input>
    <input>1734 1 -jump +grab</input>
    <input>1739 1 +jump -grab</input>
    <input>1750 1 -jump</input>
    <input>1761 1 +jump</input>
    <input>1771 1 -jump</input>
    <input>1786 1 +jump</input>
    <input>1790 1 +grab</input>
    <input>1801 1 -grab</input>
    <input>1812 1 -left +right</input>
    <input>1847 1 -jump</input>
    <input>1870 1 +jump</input>
    <input>1874 1 -jump</input>
    <input>1891 1 +jump</input>
    <input>1916 1 +left -right -jump</input>
    <input>1949 1 +jump</input>
    <input>1965 1 -left</input>
    <input>1982 1 -jump</input>
    <input>1991 1 +right</input>
    <input>2009 1 +grab</input>
    <input>2020 1 -grab</input>
    <input>2032 1 +left -right</input>
    <input>2058 1 -left +grab</input>
    <input>2065 1 -grab</input>
    <input>2097 1 +right</input>
    <input>2129 1 +jump</input>
    <input>2137 1 +grab</input>
    <input>2147 1 -grab</input>
    <input>2150 1 +grab</input>
    <input>2162 1 -grab</input>
    <input>2174 1 -jump</input>
    <input>2192 1 +jump +grab</input>
    <input>2197 1 -grab</input>
    <input>2201 1 -right -jump</input>
    <input>2204 1 +jump +grab</input>
    <input>2213 1 -grab</input>
    <input>2225 1 -jump</input>
    <input>2229 1 +left +jump +grab</input>
    <input>2237 1 -jump -grab</input>
    <input>2274 1 +jump</input>
    <input>2284 1 -jump</input>
    <input>2304 1 -left +jump</input>
    <input>2312 1 -jump</input>
    <input>2329 1 +jump</input>
    <input>2336 1 +right -jump</input>
    <input>2349 1 +jump</input>
    <input>2352 1 +left -right</input>
    <input>2362 1 -jump</input>
    <input>2371 1 -left +right</input>
    <input>2383 1 +left -right +jump</input>
    <input>2400 1 -jump</input>
    <input>2418 1 -left +right +jump</input>
    <input>2453 1 -jump</input>
    <input>2471 1 +left -right</input>
    <input>2492 1 -left +right +jump +grab</input>
    <input>2495 1 -grab</input>
    <input>2518 1 +left -right -jump</input>
    <input>2530 1 -left +right +grab</input>
    <input>2539 1 +jump -grab</input>
    <input>2551 1 -jump</input>
    <input>2558 1 +left -right</input>
    <input>2563 1 -left +right</input>
    <input>2583 1 +jump</input>
    <input>2586 1 +left -right</input>
    <input>2597 1 -left +right -jump</input>
    <input>2648 1 +left -right +jump</input>
    <input>2657 1 -left +right</input>
    <input>2665 1 -right -jump</input>
    <input>2723 1 +jump</input>
    <input>2745 1 +right</input>
    <input>2749 1 -jump</input>
    <input>2757 1 +jump</input>
    <input>2768 1 -jump</input>
    <input>2798 1 +left -right</input>
    <input>2804 1 +jump</input>
    <input>2812 1 +down -jump</input>
    <input>2822 1 -down +jump</input>
    <input>2828 1 -left</input>
    <input>2845 1 -jump</input>
    <input>2888 1 +down +jump</input>
    <input>2899 1 -down -jump</input>
    <input>2928 1 +jump</input>
    <input>2959 1 +left</input>
    <input>2971 1 -left +right -jump</input>
    <input>2989 1 +jump</input>
    <input>2998 1 -jump</input>
    <input>3022 1 +jump +grab</input>
    <input>3029 1 -grab</input>
    <input>3050 1 -right -jump</input>
    <input>3063 1 +jump</input>
    <input>3072 1 -jump</input>
    <input>3105 1 +jump +grab</input>
    <input>3109 1 -jump -grab</input>
    <input>3112 1 +left +jump</input>
    <input>3118 1 +down -jump +grab</input>
    <input>3121 1 -down +jump -grab</input>
    <input>3126 1 +grab</input>
    <input>3131 1 -grab</input>
    <input>3144 1 -left +right -jump</input>
    <input>3148 1 +jump</input>
    <input>3176 1 +left -right -jump</input>
    <input>3211 1 +jump</input>
    <input>3219 1 +grab</input>
    <input>3229 1 -grab</input>
    <input>3250 1 -left -jump</input>
    <input>3298 1 +left</input>
    <input>3317 1 -left +down +jump +grab</input>
    <input>3324 1 -down -grab</input>
    <input>3330 1 +right -jump</input>
    <input>3340 1 +jump</input>
    <input>3352 1 +down</input>
    <input>3358 1 -down</input>
    <input>3363 1 +left -right</input>
    <input>3370 1 -jump</input>
    <input>3392 1 -left +down +jump +grab</input>
    <input>3395 1 -down -grab</input>
    <input>3405 1 -jump</input>
    <input>3422 1 +jump</input>
    <input>3437 1 +right</input>
    <input>3456 1 -jump</input>
    <input>3465 1 +jump +grab</input>
    <input>3469 1 -grab</input>
    <input>3481 1 -jump +grab</input>
    <input>3485 1 +left -right -grab</input>
    <input>3492 1 -left +right +jump</input>
    <input>3507 1 +left -right</input>
    <input>3516 1 -left</input>
    <input>3528 1 +left</input>
    <input>3540 1 -left +right</input>
    <input>3543 1 +left -right -jump</input>
    <input>3546 1 -left +grab</input>
    <input>3554 1 +right -grab</input>
    <input>3558 1 +left -right +jump +grab</input>
    <input>3564 1 -grab</input>
    <input>3573 1 -left +right -jump</input>
    <input>3579 1 +jump</input>
    <input>3596 1 +left -right -jump</input>
    <input>3605 1 +jump</input>
    <input>3622 1 -jump</input>
    <input>3641 1 -left +right</input>
    <input>3654 1 -right</input>
    <input>3667 1 +left</input>
    <input>3673 1 +jump</input>
    <input>3683 1 -left +down -jump</input>
    <input>3693 1 +right -down</input>
    <input>3705 1 +jump +grab</input>
    <input>3712 1 -grab</input>
    <input>3735 1 -right</input>
    <input>3742 1 -jump</input>
    <input>3757 1 +grab</input>
    <input>3765 1 +right +jump -grab</input>
    <input>3772 1 +grab</input>
    <input>3783 1 -grab</input>
    <input>3801 1 -jump</input>
    <input>3811 1 +grab</input>
    <input>3815 1 -grab</input>
    <input>3842 1 -right +jump</input>
    <input>3847 1 +right</input>
    <input>3870 1 -right</input>
  </solution>
</level>
