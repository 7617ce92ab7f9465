<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Great Escape</title>
  <description>Everything that the workshop has taught you.</description>
  <hint>The whole workshop stands between you and the last door.</hint>
  <terrain>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.................................................................................................#.............................................#......</row>
    <row>.............................................................ooo........c...................k....#...............ooo...........................#......</row>
    <row>.................................................oo..................#######...............===...#.............................................#......</row>
    <row>................................................o..o.................#######.....................#..................................###........#......</row>
    <row>.................................oo..................................#######..........===........#........................c....................#......</row>
    <row>.....................................................................#######.....................#......................#####...xx.............#......</row>
    <row>.........................c.......xx...................c..............#######.....................#......................#####..................#......</row>
    <row>.......................#####xxx.......####..........#####|..........|#######......===............#......................#####...................ooo...</row>
    <row>.......................#####..........####..........#####............#######.....................#......................#####s....|.......|^^.........</row>
    <row>.......................#####..........####..........#####............#######.s.........|......|..L..c...................##############################</row>
    <row>...../#######^^........#####..........####..........#####s...........###########{{{{{{#################.................##############################</row>
    <row>############################..........####..........######^^^^^^^^^^^##################################.................##############################</row>
    <row>############################..........####..........###################################################.................##############################</row>
  </terrain>
  <objects>
    <object type="beetle" x="10" y="13"/>
    <object type="pot" x="17" y="14"/>
    <object type="moth" x="36" y="5"/>
    <object type="lantern" x="46" y="9" cord="5"/>
    <object type="kettle" x="60" y="11" pause="3"/>
    <object type="beetle" x="91" y="13"/>
    <object type="moth" x="95" y="3"/>
    <object type="lift" x="104" y="14" route="4,0 4,-5" speed="1"/>
    <object type="lift" x="113" y="8" route="3,0" vanishes="true"/>
    <object type="switch" x="133" y="6" opens="last"/>
    <object type="beetle" x="136" y="12"/>
    <object type="door" x="143" y="12" id="last"/>
    <object type="hero" x="2" y="14"/>
    <object type="exit" x="148" y="12"/>
  </objects>
  <layers>
    <layer name="Things">
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1 . . . . . . . . . . . . . . . 8</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. . . 8</row>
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
    <input>76 1 -jump</input>
    <input>97 1 +jump</input>
    <input>104 1 -right</input>
    <input>112 1 -jump</input>
    <input>167 1 +right +jump</input>
    <input>182 1 +grab</input>
    <input>192 1 -grab</input>
    <input>198 1 -right</input>
    <input>218 1 -jump</input>
    <input>221 1 +down</input>
    <input>227 1 +right -down</input>
    <input>237 1 +grab</input>
    <input>245 1 +down -grab</input>
    <input>254 1 -down +jump</input>
    <input>266 1 -jump</input>
    <input>289 1 +jump</input>
    <input>298 1 +left -right</input>
    <input>328 1 -left +right</input>
    <input>355 1 -jump</input>
    <input>371 1 +grab</input>
    <input>375 1 -grab</input>
    <input>380 1 +jump</input>
    <input>390 1 -right -jump</input>
    <input>421 1 +left +grab</input>
    <input>431 1 -grab</input>
    <input>437 1 +jump</input>
    <input>441 1 -left +right</input>
    <input>445 1 -jump</input>
    <input>454 1 -right</input>
    <input>514 1 +right +grab</input>
    <input>525 1 -grab</input>
    <input>534 1 +grab</input>
    <input>545 1 +left -right -grab</input>
    <input>550 1 +jump</input>
    <input>558 1 -left +right</input>
    <input>579 1 -jump</input>
    <input>594 1 -right</input>
    <input>645 1 +left +grab</input>
    <input>651 1 -left +jump -grab</input>
    <input>666 1 +right -jump</input>
    <input>669 1 -right</input>
    <input>688 1 +left +jump</input>
    <input>691 1 -jump +grab</input>
    <input>695 1 +jump -grab</input>
    <input>708 1 -left</input>
    <input>736 1 +right</input>
    <input>750 1 -jump</input>
    <input>764 1 +grab</input>
    <input>770 1 -grab</input>
    <input>776 1 +jump</input>
    <input>783 1 -jump</input>
    <input>823 1 +jump</input>
    <input>829 1 -jump</input>
    <input>864 1 +jump +grab</input>
    <input>871 1 -grab</input>
    <input>887 1 -jump</input>
    <input>902 1 +left -right</input>
    <input>914 1 +jump +grab</input>
    <input>919 1 -grab</input>
    <input>934 1 -left +right</input>
    <input>948 1 +grab</input>
    <input>952 1 -grab</input>
    <input>960 1 -jump</input>
    <input>966 1 +left -right +jump</input>
    <input>972 1 -left +right</input>
    <input>987 1 -jump</input>
    <input>996 1 +jump</input>
    <input>1016 1 -right -jump</input>
    <input>1049 1 +jump</input>
    <input>1057 1 -jump</input>
    <input>1091 1 +grab</input>
    <input>1112 1 -grab</input>
    <input>1120 1 +jump</input>
    <input>1142 1 -jump</input>
    <input>1205 1 +right +jump</input>
    <input>1213 1 -jump +grab</input>
    <input>1223 1 -grab</input>
    <input>1246 1 +jump</input>
    <input>1258 1 -right</input>
    <input>1269 1 +right -jump</input>
    <input>1280 1 +jump</input>
    <input>1286 1 +grab</input>
    <input>1292 1 -grab</input>
    <input>1303 1 +grab</input>
    <input>1308 1 -grab</input>
    <input>1315 1 +grab</input>
    <input>1319 1 -jump -grab</input>
    <input>1324 1 -right</input>
    <input>1337 1 +left +jump</input>
    <input>1345 1 -left +right</input>
    <input>1357 1 +grab</input>
    <input>1365 1 +left -right -grab</input>
    <input>1384 1 -left +right -jump</input>
    <input>1391 1 +jump</input>
    <input>1417 1 -jump</input>
    <input>1429 1 +grab</input>
    <input>1432 1 -grab</input>
    <input>1440 1 +jump</input>
    <input>1455 1 +left -right -jump +grab</input>
    <input>1467 1 +jump -grab</input>
    <input>1479 1 -left +right -jump</input>
    <input>1500 1 +jump</input>
    <input>1519 1 -jump</input>
    <input>1531 1 +jump +grab</input>
    <input>1537 1 -jump -grab</input>
    <input>1549 1 +jump</input>
    <input>1561 1 -jump</input>
    <input>1573 1 +down</input>
    <input>1587 1 -down +jump</input>
    <input>1591 1 -jump</input>
    <input>1611 1 -right +jump +grab</input>
    <input>1621 1 -jump -grab</input>
    <input>1683 1 +right</input>
    <input>1701 1 +left -right</input>
    <input>1719 1 -left +jump +grab</input>
    <input>1727 1 -grab</input>
    <input>1730 1 +grab</input>
    <input>1739 1 -jump -grab</input>
    <input>1756 1 +jump</input>
    <input>1774 1 +right</input>
    <input>1777 1 -jump +grab</input>
    <input>1788 1 -right -grab</input>
    <input>1871 1 +down</input>
    <input>1874 1 +right -down +jump</input>
    <input>1880 1 -right</input>
    <input>1894 1 -jump</input>
    <input>1933 1 +jump</input>
    <input>1953 1 +right</input>
    <input>1968 1 -jump</input>
    <input>1979 1 +jump</input>
    <input>1984 1 -jump</input>
    <input>1994 1 +down +jump</input>
    <input>1997 1 -down -jump</input>
    <input>2015 1 +jump</input>
    <input>2022 1 -jump +grab</input>
    <input>2034 1 -grab</input>
    <input>2042 1 -right +jump</input>
    <input>2051 1 -jump</input>
    <input>2068 1 +left</input>
    <input>2075 1 +jump</input>
    <input>2086 1 -jump</input>
    <input>2101 1 -left</input>
    <input>2111 1 +right +jump</input>
    <input>2138 1 -jump</input>
    <input>2171 1 +jump</input>
    <input>2191 1 -jump</input>
    <input>2216 1 +down +jump</input>
    <input>2225 1 -down -jump</input>
    <input>2255 1 +jump</input>
    <input>2271 1 -right</input>
    <input>2287 1 -jump</input>
    <input>2357 1 +grab</input>
    <input>2368 1 -grab</input>
    <input>2391 1 +jump</input>
    <input>2399 1 +left -jump</input>
    <input>2412 1 -left</input>
    <input>2444 1 +jump</input>
    <input>2495 1 +left</input>
    <input>2505 1 +down</input>
    <input>2508 1 -left +right -down -jump</input>
    <input>2532 1 +jump</input>
    <input>2536 1 +left -right -jump</input>
    <input>2553 1 +jump</input>
    <input>2562 1 +grab</input>
    <input>2565 1 -left -jump</input>
    <input>2577 1 +left -grab</input>
    <input>2584 1 -left +right +grab</input>
    <input>2592 1 -grab</input>
    <input>2598 1 +grab</input>
    <input>2609 1 -grab</input>
    <input>2616 1 -right +jump</input>
    <input>2634 1 +left</input>
    <input>2648 1 -left +right</input>
    <input>2680 1 +grab</input>
    <input>2691 1 +left -right -grab</input>
    <input>2713 1 -jump</input>
    <input>2728 1 -left</input>
    <input>2774 1 +jump</input>
    <input>2797 1 +right -jump</input>
    <input>2808 1 +jump +grab</input>
    <input>2815 1 -right -grab</input>
    <input>2821 1 +right</input>
    <input>2830 1 +grab</input>
    <input>2837 1 -jump -grab</input>
    <input>2847 1 +jump</input>
    <input>2864 1 -jump</input>
    <input>2875 1 +jump +grab</input>
    <input>2890 1 -grab</input>
    <input>2896 1 +left -right -jump</input>
    <input>2905 1 -left</input>
    <input>2940 1 +jump</input>
    <input>2967 1 -jump</input>
    <input>2998 1 +jump</input>
    <input>3002 1 +right</input>
    <input>3007 1 -jump</input>
    <input>3013 1 +jump</input>
    <input>3038 1 +left -right</input>
    <input>3041 1 -left</input>
    <input>3046 1 +down</input>
    <input>3055 1 -down -jump</input>
    <input>3077 1 +right</input>
    <input>3087 1 -right +down +jump</input>
    <input>3096 1 -down +grab</input>
    <input>3104 1 -grab</input>
    <input>3114 1 -jump</input>
    <input>3124 1 +left</input>
    <input>3141 1 -left +grab</input>
    <input>3153 1 +jump -grab</input>
    <input>3165 1 -jump</input>
    <input>3203 1 +right</input>
    <input>3214 1 +left -right +jump</input>
    <input>3252 1 -jump</input>
    <input>3258 1 +jump</input>
    <input>3266 1 -jump</input>
    <input>3274 1 +jump</input>
    <input>3281 1 -left</input>
    <input>3306 1 +left</input>
    <input>3317 1 -jump</input>
    <input>3321 1 +jump</input>
    <input>3326 1 -jump</input>
    <input>3335 1 +jump</input>
    <input>3339 1 -jump</input>
    <input>3348 1 -left</input>
    <input>3374 1 +jump</input>
    <input>3379 1 +right</input>
    <input>3390 1 +down</input>
    <input>3396 1 -down</input>
    <input>3403 1 -jump</input>
    <input>3410 1 +jump</input>
    <input>3416 1 +left -right</input>
    <input>3427 1 -left +grab</input>
    <input>3438 1 -jump -grab</input>
    <input>3473 1 +left</input>
    <input>3483 1 +jump</input>
    <input>3500 1 +grab</input>
    <input>3509 1 -grab</input>
    <input>3518 1 -left</input>
    <input>3530 1 -jump</input>
    <input>3563 1 +jump</input>
    <input>3572 1 -jump +grab</input>
    <input>3584 1 -grab</input>
    <input>3605 1 +right +jump</input>
    <input>3626 1 -jump</input>
    <input>3631 1 +jump</input>
    <input>3635 1 +grab</input>
    <input>3641 1 -grab</input>
    <input>3656 1 -jump</input>
    <input>3668 1 +jump</input>
    <input>3694 1 -jump</input>
    <input>3736 1 +left -right +jump +grab</input>
    <input>3743 1 -left -grab</input>
    <input>3751 1 -jump +grab</input>
    <input>3760 1 +jump -grab</input>
    <input>3766 1 +left</input>
    <input>3803 1 -jump +grab</input>
    <input>3807 1 +jump -grab</input>
    <input>3835 1 -jump</input>
    <input>3871 1 +jump</input>
    <input>3892 1 -left</input>
    <input>3910 1 +left -jump +grab</input>
    <input>3913 1 -left +right +jump -grab</input>
    <input>3941 1 -right</input>
    <input>3947 1 +down -jump</input>
    <input>3957 1 -down +jump</input>
    <input>3966 1 +right +grab</input>
    <input>3978 1 -jump -grab</input>
    <input>3989 1 +down</input>
    <input>3992 1 -down +jump</input>
    <input>4004 1 +down</input>
    <input>4015 1 -down +grab</input>
    <input>4023 1 -grab</input>
    <input>4069 1 -jump</input>
    <input>4073 1 -right +jump</input>
    <input>4090 1 +left -jump</input>
    <input>4112 1 +jump</input>
    <input>4121 1 -left +right -jump</input>
    <input>4138 1 +jump</input>
    <input>4148 1 -jump</input>
    <input>4159 1 -right</input>
    <input>4184 1 +jump +grab</input>
    <input>4194 1 -grab</input>
    <input>4215 1 +right -jump</input>
    <input>4226 1 +jump</input>
    <input>4230 1 -right -jump</input>
    <input>4275 1 +left</input>
    <input>4288 1 +jump</input>
    <input>4294 1 -left +right</input>
    <input>4302 1 +grab</input>
    <input>4308 1 -jump -grab</input>
    <input>4322 1 +jump +grab</input>
    <input>4326 1 -right -grab</input>
    <input>4335 1 +right +grab</input>
    <input>4340 1 -jump -grab</input>
    <input>4350 1 +grab</input>
    <input>4359 1 +jump -grab</input>
    <input>4375 1 -jump</input>
    <input>4382 1 +jump +grab</input>
    <input>4385 1 -jump -grab</input>
    <input>4392 1 +jump</input>
    <input>4400 1 +left -right</input>
    <input>4425 1 -left</input>
    <input>4447 1 +grab</input>
    <input>4454 1 -grab</input>
    <input>4465 1 +left -jump</input>
    <input>4470 1 +grab</input>
    <input>4477 1 -left -grab</input>
    <input>4518 1 +right</input>
    <input>4523 1 -right</input>
    <input>4570 1 +jump</input>
    <input>4576 1 +right -jump +grab</input>
    <input>4587 1 +jump -grab</input>
    <input>4604 1 +down -jump</input>
    <input>4608 1 -down +jump</input>
    <input>4612 1 -jump</input>
    <input>4619 1 -right +jump</input>
    <input>4627 1 -jump</input>
    <input>4680 1 +grab</input>
    <input>4687 1 -grab</input>
    <input>4713 1 +grab</input>
    <input>4725 1 +jump -grab</input>
    <input>4760 1 +right -jump +grab</input>
    <input>4770 1 +jump -grab</input>
    <input>4789 1 +grab</input>
    <input>4795 1 +down -grab</input>
    <input>4800 1 -down -jump</input>
    <input>4807 1 -right +jump</input>
    <input>4857 1 +right +grab</input>
    <input>4868 1 -jump -grab</input>
    <input>4875 1 +jump</input>
    <input>4886 1 +down -jump</input>
    <input>4889 1 -down +grab</input>
    <input>4892 1 -grab</input>
    <input>4897 1 +jump</input>
    <input>4905 1 +left -right</input>
    <input>4911 1 -left +right -jump</input>
    <input>4940 1 +left -right</input>
    <input>4950 1 +jump</input>
    <input>4955 1 -left +right</input>
    <input>4961 1 +grab</input>
    <input>4967 1 -jump -grab</input>
    <input>4991 1 +grab</input>
    <input>4999 1 -grab</input>
    <input>5032 1 +left -right</input>
    <input>5041 1 -left</input>
    <input>5081 1 +jump</input>
    <input>5084 1 -jump</input>
    <input>5132 1 +left</input>
    <input>5144 1 -left +grab</input>
    <input>5151 1 +jump -grab</input>
    <input>5158 1 +right</input>
    <input>5163 1 -right</input>
    <input>5166 1 +right +down</input>
    <input>5173 1 -down</input>
    <input>5202 1 -right</input>
    <input>5226 1 +left -jump</input>
    <input>5238 1 +grab</input>
    <input>5246 1 -left +right -grab</input>
    <input>5251 1 +jump +grab</input>
    <input>5262 1 -grab</input>
    <input>5270 1 +grab</input>
    <input>5280 1 -grab</input>
    <input>5292 1 -jump</input>
    <input>5299 1 +jump</input>
    <input>5319 1 +left -right</input>
    <input>5322 1 -left +down</input>
    <input>5331 1 -down</input>
    <input>5335 1 -jump</input>
    <input>5428 1 +right +jump</input>
    <input>5434 1 -right -jump</input>
    <input>5446 1 +left</input>
    <input>5467 1 +jump</input>
    <input>5472 1 -jump</input>
    <input>5479 1 +jump</input>
    <input>5510 1 -jump</input>
    <input>5514 1 +jump</input>
    <input>5518 1 +down</input>
    <input>5530 1 -left -down -jump</input>
    <input>5557 1 +jump</input>
    <input>5584 1 -jump</input>
    <input>5604 1 +jump</input>
    <input>5611 1 -jump</input>
    <input>5697 1 +jump</input>
    <input>5709 1 +right -jump</input>
    <input>5730 1 +jump</input>
    <input>5737 1 -jump</input>
    <input>5759 1 +down</input>
    <input>5766 1 -down +jump</input>
    <input>5770 1 +left -right -jump</input>
    <input>5788 1 -left +right</input>
    <input>5799 1 -right +jump</input>
    <input>5803 1 +right</input>
    <input>5821 1 -jump</input>
    <input>5831 1 +jump</input>
    <input>5838 1 -jump</input>
    <input>5844 1 +jump</input>
    <input>5865 1 -jump</input>
    <input>5876 1 +left -right +grab</input>
    <input>5880 1 -grab</input>
    <input>5892 1 +jump</input>
    <input>5911 1 +grab</input>
    <input>5916 1 -jump -grab</input>
    <input>5928 1 +jump +grab</input>
    <input>5940 1 -jump -grab</input>
    <input>5947 1 -left +right +jump +grab</input>
    <input>5952 1 -grab</input>
    <input>5955 1 -jump</input>
    <input>5969 1 +jump</input>
    <input>5981 1 -jump</input>
    <input>5998 1 +jump</input>
    <input>6008 1 +left -right -jump</input>
    <input>6015 1 +jump</input>
    <input>6023 1 -jump</input>
    <input>6026 1 +jump</input>
    <input>6035 1 -jump</input>
    <input>6045 1 -left +right</input>
    <input>6054 1 +jump</input>
    <input>6065 1 -jump</input>
    <input>6084 1 +jump</input>
    <input>6093 1 -jump</input>
    <input>6100 1 +grab</input>
    <input>6106 1 +jump -grab</input>
    <input>6120 1 -right</input>
    <input>6127 1 +right -jump</input>
    <input>6148 1 +jump</input>
    <input>6156 1 +left -right -jump</input>
    <input>6161 1 -left +right</input>
    <input>6171 1 +down</input>
    <input>6181 1 -down +jump</input>
    <input>6195 1 -jump</input>
    <input>6206 1 +grab</input>
    <input>6209 1 +jump -grab</input>
    <input>6217 1 -jump</input>
    <input>6224 1 +jump</input>
    <input>6228 1 +left -right</input>
    <input>6232 1 -left +right</input>
    <input>6236 1 -jump +grab</input>
    <input>6243 1 -grab</input>
    <input>6260 1 +jump</input>
    <input>6268 1 -jump</input>
    <input>6276 1 +left -right +down</input>
    <input>6280 1 -left +right -down</input>
    <input>6290 1 +grab</input>
    <input>6295 1 +jump -grab</input>
    <input>6302 1 +left -right</input>
    <input>6307 1 +grab</input>
    <input>6312 1 -left +right -jump -grab</input>
    <input>6325 1 +jump</input>
    <input>6338 1 +down -jump</input>
    <input>6342 1 -down +jump</input>
    <input>6364 1 -jump</input>
  </solution>
</level>
