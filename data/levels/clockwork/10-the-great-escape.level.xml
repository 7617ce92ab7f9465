<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="028a543fe65b93dc" project="clockwork.project.xml">
  <title>The Great Escape</title>
  <description>Everything in the workshop stands between you and the toy box, where Jack guards the way out.</description>
  <settings theme="workshop-playroom" gold="90" silver="123" bronze="179"/>
  <blocks>
    <block symbol="1" name="red block" like="wall" tint="#e8705f"/>
    <block symbol="2" name="blue block" like="wall" tint="#6fa8e8"/>
    <block symbol="3" name="green block" like="wall" tint="#7cc98a"/>
  </blocks>
  <terrain>
    <row>..........................................###........................#..............................................................................................................#.................................</row>
    <row>..........................................###........................#..............................................................................................................#.................................</row>
    <row>..........................................###........................#..............................................................................................................#.................................</row>
    <row>..........................................###........................#..............................................................................................................#.................................</row>
    <row>..........................................###........................#.......................o......................................................................................#.................................</row>
    <row>..........................................###........................#..............................................................................................................#.................................</row>
    <row>..........................................###........................#....c.........22..3r^^^^^^.....c........o.....................................................................#.................................</row>
    <row>..........................................###........................#.H#################################........o..................................................................222222222222222222222222222.......</row>
    <row>..........................................###........................#.H....#..........................##...........................................................................222222222222222222222222222.......</row>
    <row>..........................................###........................#.H.o..#..........................##.................................................o.........................1........................11.......</row>
    <row>..........................................###........................#.H....#..........................##..............c........o....o..............................................1........................11.......</row>
    <row>..........................................###........................#.H....#..........................##............#####..........................................................1........................11.......</row>
    <row>..........................................###........................#.H............................o.o##............#####.....................c....................o...............1........................11.......</row>
    <row>..........................................###..........o.............#.H..o...........l3..c............##.............33....................#######.........#####\..................1........................11.......</row>
    <row>...........................................%....................o....###########.###########===========##.............33..........sss.......#######.........######\.................1........................11.......</row>
    <row>.........................................o.%.........................o.........###.............o.......##.............33....sss...111..sss..##...............22..##de...............1........................11.......</row>
    <row>...........................o....c.|........%..c........................................................##.............33....111...111..111..##...............22...###de.............1........................11.......</row>
    <row>.............................111################.........####..xxx.....................................##.............33..^^111^^^111^^111^^##...............22....####\............1........................11.......</row>
    <row>...............o.............111################.........####.......xxx................................##.............33..####################...............22......###\.............................................</row>
    <row>.............................111...........##.............22...............c...........................##.............33..####################...............22........##\....|..c.............................o.o....</row>
    <row>.............................111...........##.............22.............######{{{{^{{{########.#########.............33..#...............####...............22.........############222222222222222222222222222#######</row>
    <row>..................|.....|..s.111...........##.............22.............################################.............33..#...............####...............22.........############222222222222222222222222222#######</row>
    <row>########}}}}}}^^^############################.............22.............################################.............33..#...............####...............22.........##############################################</row>
    <row>#############################################.............22.............################################.............33..#...............####...............22.........##############################################</row>
    <row>#############################################.............22.............################################.............33..#...............####...............22.........##############################################</row>
  </terrain>
  <objects>
    <object type="hero" x="3" y="21"/>
    <object type="pincushion" x="21" y="21"/>
    <object type="beetle" x="38" y="16" speed="0.3"/>
    <object type="lantern" x="52" y="15" cord="4"/>
    <object type="moth" x="90" y="16"/>
    <object type="kettle" x="95" y="20" speed="0" pause="1.5"/>
    <object type="pot" x="83" y="13"/>
    <object type="switch" x="80" y="14" opens="hatch" latches="false"/>
    <object type="door" x="76" y="13" id="hatch"/>
    <object type="beetle" x="81" y="6"/>
    <object type="lift" x="107" y="7" route="7,3" speed="1.1"/>
    <object type="lantern" x="151" y="11" cord="4"/>
    <object type="beetle" x="172" y="19"/>
    <object type="jack" x="192" y="19" wire.to="gate"/>
    <object type="door" x="205" y="19" id="gate"/>
    <object type="camera area" x="180" y="8" corner="25,12" mode="lock"/>
    <object type="exit" x="211" y="19"/>
    <object type="hint area" x="174" y="14" text="Run under Jack as he hops, and stomp on his head when it flops out." corner="5,5"/>
  </objects>
  <pictures>
    <picture name="wallpaper" colours="#ffffff">
      <row>0.</row>
      <row>0.</row>
    </picture>
  </pictures>
  <themes>
    <theme name="workshop-playroom" sky="#561a2c" horizon="#702834" music="clockwork/workshop">
      <layer name="Wallpaper" opacity="6" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="4" every-y="4">
        <decoration picture="wallpaper" x="2" y="0" size="4"/>
      </layer>
      <layer name="Far wall" opacity="70" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="32" every-y="13">
        <decoration picture="clockwork/far-window" x="4" y="-4.5" size="6"/>
        <decoration picture="clockwork/far-shelf" x="22" y="-4" size="6"/>
      </layer>
      <layer name="Bunting" opacity="35" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="5" every-y="12">
        <decoration tile="160" x="2.5" y="-6" size="5"/>
      </layer>
      <layer name="Shelves" opacity="75" anchor="bottom" parallax-x="55" parallax-y="55" repeat-x="true" repeat-y="true" every-x="37" every-y="12">
        <decoration picture="clockwork/near-shelf-1" x="5" y="-9.5" size="3"/>
        <decoration picture="clockwork/near-shelf-2" x="27" y="-7" size="3.5"/>
      </layer>
      <layer name="Trimmings" rules="workshop/trimmings"/>
    </theme>
  </themes>
  <layers>
    <layer name="Scenery">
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="32" x="1.3" y="22" size="4"/>
      <decoration tile="35" x="37" y="22" size="3"/>
      <decoration tile="33" x="78" y="20" size="4"/>
      <decoration tile="34" x="99" y="20" size="3"/>
      <decoration tile="36" x="96" y="12" size="2.4"/>
      <decoration tile="37" x="82" y="11.5" size="3"/>
      <decoration tile="35" x="99" y="7" size="3"/>
      <decoration tile="34" x="145" y="13" size="2.4"/>
      <decoration tile="32" x="208" y="20" size="4"/>
      <decoration tile="35" x="187" y="7" size="4"/>
      <decoration tile="27" x="194" y="7" size="3"/>
      <decoration tile="25" x="200" y="7" size="3"/>
      <decoration tile="37" x="16" y="17" size="3"/>
      <decoration tile="36" x="185" y="14" size="2.6"/>
      <decoration tile="37" x="193" y="13.5" size="3"/>
      <decoration tile="36" x="200" y="14" size="2.6"/>
    </layer>
    <layer name="Things">
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 22 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . 25 . . . . . . . . . . . . . . . . . . . . . . . . 24 . . . . . 1 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 22 . . . . . . 23 . . . . . . 28 . . . . . 27</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 30</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 27 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 30 . . . . . 4 . . . . . . . . . 4</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 22 . . . . . . . . . . . . . 8h</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . 1 . . . . . . . . . . . . . . . . . . . . 25</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 25 . . . . . . . . . . . . . 4 . . . . . . . . 28 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 30 . . . . 23 . . . . 22 . . . . 24 . . . . . 28</row>
      <row></row>
      <row>. . . . . 24 . . . . . . . . . . . . . . . . . . . . . . . . . . . 1 . . . . . 27</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>6 1 +right</input>
    <input>78 1 +jump</input>
    <input>84 1 -jump</input>
    <input>120 1 +down +jump</input>
    <input>210 1 -right -down -jump</input>
    <input>216 1 +right</input>
    <input>222 1 +jump</input>
    <input>234 1 -jump</input>
    <input>252 1 +grab</input>
    <input>288 1 -right -grab</input>
    <input>372 1 +right</input>
    <input>396 1 +grab</input>
    <input>402 1 +left -right +jump -grab</input>
    <input>414 1 +grab</input>
    <input>426 1 -left -grab</input>
    <input>438 1 +right -jump</input>
    <input>444 1 +jump</input>
    <input>450 1 -right +grab</input>
    <input>456 1 +right -grab</input>
    <input>468 1 -right -jump +grab</input>
    <input>474 1 +right</input>
    <input>480 1 +jump -grab</input>
    <input>516 1 -jump +grab</input>
    <input>522 1 +jump -grab</input>
    <input>594 1 -right -jump</input>
    <input>600 1 +right</input>
    <input>612 1 +jump</input>
    <input>732 1 -right -jump</input>
    <input>738 1 +right +jump</input>
    <input>744 1 -jump</input>
    <input>762 1 +jump</input>
    <input>780 1 -jump</input>
    <input>870 1 +jump</input>
    <input>912 1 +left -right -jump</input>
    <input>918 1 +jump</input>
    <input>990 1 -left</input>
    <input>996 1 +left -jump</input>
    <input>1008 1 +jump</input>
    <input>1020 1 -jump</input>
    <input>1128 1 +jump</input>
    <input>1134 1 -jump</input>
    <input>1188 1 +jump</input>
    <input>1206 1 +up</input>
    <input>1254 1 -left +right -up -jump</input>
    <input>1320 1 +jump</input>
    <input>1332 1 -jump</input>
    <input>1368 1 +jump</input>
    <input>1386 1 -jump</input>
    <input>1434 1 +jump</input>
    <input>1494 1 -right -jump</input>
    <input>1500 1 +right +jump</input>
    <input>1512 1 -jump</input>
    <input>1692 1 -right</input>
    <input>1734 1 +right</input>
    <input>1812 1 -right</input>
    <input>1854 1 +right</input>
    <input>1860 1 +jump</input>
    <input>1884 1 -jump</input>
    <input>1902 1 +jump</input>
    <input>1914 1 -jump</input>
    <input>2004 1 +jump</input>
    <input>2016 1 -jump</input>
    <input>2220 1 +jump</input>
    <input>2322 1 -right</input>
    <input>2460 1 +left -jump</input>
    <input>2472 1 -left +right +jump</input>
    <input>2490 1 -right</input>
    <input>2586 1 +right -jump</input>
    <input>2604 1 -right</input>
    <input>2616 1 +jump</input>
    <input>2688 1 +left -jump</input>
    <input>2724 1 -left +right</input>
    <input>2730 1 -right +jump</input>
    <input>2742 1 -jump</input>
    <input>2760 1 +jump</input>
    <input>2772 1 +right -jump</input>
    <input>2826 1 +jump</input>
    <input>2832 1 -right -jump</input>
    <input>2856 1 +left +jump</input>
    <input>2880 1 -left -jump</input>
    <input>2893 1 +jump</input>
    <input>2910 1 +right +grab</input>
    <input>2914 1 -jump -grab</input>
    <input>2926 1 +jump</input>
    <input>2946 1 -right -jump</input>
    <input>3032 1 +jump</input>
    <input>3037 1 +right</input>
    <input>3048 1 +left -right +down</input>
    <input>3055 1 -left +right -down -jump</input>
    <input>3075 1 +left -right</input>
    <input>3078 1 +jump</input>
    <input>3097 1 -left +right -jump</input>
    <input>3118 1 +jump</input>
    <input>3122 1 +down -jump</input>
    <input>3131 1 -right -down</input>
    <input>3169 1 +jump</input>
    <input>3183 1 +left +down</input>
    <input>3188 1 -left -down</input>
    <input>3194 1 -jump</input>
    <input>3220 1 +right +down +jump</input>
    <input>3233 1 +left -right -jump</input>
    <input>3275 1 -left -down</input>
    <input>3353 1 +right</input>
    <input>3365 1 -right +jump</input>
    <input>3371 1 +left -jump</input>
    <input>3383 1 -left +right</input>
    <input>3395 1 +left -right +jump</input>
    <input>3401 1 -jump</input>
    <input>3413 1 +jump</input>
    <input>3417 1 -jump</input>
    <input>3422 1 +jump</input>
    <input>3425 1 -left +right -jump +grab</input>
    <input>3436 1 -grab</input>
    <input>3456 1 +grab</input>
    <input>3463 1 +jump -grab</input>
    <input>3470 1 +grab</input>
    <input>3480 1 -grab</input>
    <input>3486 1 +left -right</input>
    <input>3489 1 -jump</input>
    <input>3498 1 +jump</input>
    <input>3508 1 -jump +grab</input>
    <input>3515 1 -grab</input>
    <input>3536 1 +jump</input>
    <input>3551 1 -left -jump</input>
    <input>3596 1 +jump</input>
    <input>3599 1 +left</input>
    <input>3611 1 -left</input>
    <input>3617 1 +right</input>
    <input>3628 1 +left -right +grab</input>
    <input>3631 1 +down -grab</input>
    <input>3636 1 -down -jump</input>
    <input>3641 1 -left +right +jump</input>
    <input>3673 1 -jump</input>
    <input>3687 1 +jump</input>
    <input>3699 1 +grab</input>
    <input>3705 1 -grab</input>
    <input>3710 1 +left -right</input>
    <input>3716 1 -jump</input>
    <input>3758 1 -left +right</input>
    <input>3773 1 +left -right +grab</input>
    <input>3797 1 -left -grab</input>
    <input>3875 1 +right +jump</input>
    <input>3893 1 -right -jump</input>
    <input>3911 1 +jump</input>
    <input>3917 1 +left</input>
    <input>3929 1 -left -jump</input>
    <input>3947 1 +left</input>
    <input>3956 1 -left</input>
    <input>4014 1 +jump</input>
    <input>4023 1 +grab</input>
    <input>4033 1 -grab</input>
    <input>4045 1 -jump +grab</input>
    <input>4050 1 -grab</input>
    <input>4053 1 +left</input>
    <input>4065 1 +jump</input>
    <input>4085 1 -left +right</input>
    <input>4095 1 -jump +grab</input>
    <input>4106 1 -grab</input>
    <input>4121 1 +jump</input>
    <input>4131 1 +grab</input>
    <input>4140 1 +left -right -grab</input>
    <input>4147 1 -left -jump</input>
    <input>4194 1 +jump</input>
    <input>4197 1 +right</input>
    <input>4204 1 -jump</input>
    <input>4213 1 +left -right +jump</input>
    <input>4225 1 -jump</input>
    <input>4238 1 +jump</input>
    <input>4244 1 -jump</input>
    <input>4265 1 -left</input>
    <input>4277 1 +right</input>
  </solution>
</level>
