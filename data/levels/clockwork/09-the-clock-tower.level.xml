<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="d6b7e8e0dbb63fb2" project="clockwork.project.xml">
  <title>The Clock Tower</title>
  <description>Climb the inside of the great clock, where only the ladders stay put.</description>
  <settings theme="workshop-clock-tower" gold="68" silver="93" bronze="135"/>
  <blocks>
    <block symbol="2" name="blue block" like="wall" tint="#6fa8e8"/>
  </blocks>
  <terrain>
    <row>################################</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#............o.................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#########.........xxx..####....#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..................o....###....#</row>
    <row>#...............H..............#</row>
    <row>#...........o...H..............#</row>
    <row>#...............H..xx..........#</row>
    <row>#...............H........c.....#</row>
    <row>#..........xx..........#########</row>
    <row>##H######..............#.......#</row>
    <row>#.H......^^^^^^^^^^^^^^#.......#</row>
    <row>#.H......#######################</row>
    <row>#.H............................#</row>
    <row>#.H............o...............#</row>
    <row>#.H.................o..........#</row>
    <row>#.H...c........................#</row>
    <row>############..xxx..............#</row>
    <row>#..................xxx..#####H##</row>
    <row>#............................H.#</row>
    <row>#............................H.#</row>
    <row>#...............o............H.#</row>
    <row>#.....................o......H.#</row>
    <row>#...............H..........c.H.#</row>
    <row>#...............H.........######</row>
    <row>#..........o....H..............#</row>
    <row>#...............H..............#</row>
    <row>#...............H..............#</row>
    <row>#.........xxx..................#</row>
    <row>##H#####.......................#</row>
    <row>#.H............................#</row>
    <row>#.H............................#</row>
    <row>#.H.....=======================#</row>
    <row>#.H............................#</row>
    <row>#.H............................#</row>
    <row>#.H..c..........o..............#</row>
    <row>##########.....................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#....................o.........#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#########............o.........#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#......c.......................#</row>
    <row>##H######====..................#</row>
    <row>#.H............................#</row>
    <row>#.H............................#</row>
    <row>#.H............................#</row>
    <row>#.H............................#</row>
    <row>#.H..............o.............#</row>
    <row>#.H...................o........#</row>
    <row>##############.................#</row>
    <row>#...............xxx............#</row>
    <row>#....................xxx..xxx..#</row>
    <row>#..............................#</row>
    <row>#........==============......H.#</row>
    <row>#######.................#####H.#</row>
    <row>#................o...........H.#</row>
    <row>#............................H.#</row>
    <row>#.............o..2..o........H.#</row>
    <row>#...c.....................c..H.#</row>
    <row>########H##.............########</row>
    <row>#.......H......................#</row>
    <row>#.......H......................#</row>
    <row>#......#####..xxx..H...........#</row>
    <row>#..................H...........#</row>
    <row>#..............o...H...........#</row>
    <row>#.........o........H...........#</row>
    <row>#.............xxx..............#</row>
    <row>##H####..xxx...................#</row>
    <row>#.H............................#</row>
    <row>#.H.........===================#</row>
    <row>#.H........o...................#</row>
    <row>#.H..c..........o..............#</row>
    <row>########.............o.........#</row>
    <row>#.........xxx..................#</row>
    <row>#..............xxx.............#</row>
    <row>#...................xxx.H##....#</row>
    <row>#.......................H......#</row>
    <row>##########..............H......#</row>
    <row>#.......??..............H......#</row>
    <row>#..o.o..??.o............H....o.#</row>
    <row>###########################....#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#..............................#</row>
    <row>#....................H...c.....#</row>
    <row>#................H.o.H..########</row>
    <row>#............H.o.H...H....#....#</row>
    <row>#............H...H...H....#....#</row>
    <row>#........H.o.H...H...H....#....#</row>
    <row>#........H...H...H........#....#</row>
    <row>#######..H...H............#....#</row>
    <row>#........H...H............#....#</row>
    <row>#........H................#....#</row>
    <row>#.........................#....#</row>
    <row>#....c..^^^^^^^^^^^^^^^^^^#....#</row>
    <row>###H############################</row>
    <row>#..H...........................#</row>
    <row>#..H...........................#</row>
    <row>#..H...........................#</row>
    <row>#..H...........................#</row>
    <row>#..H......o.........o..........#</row>
    <row>#..H...........22..............#</row>
    <row>########xxxxxx####xxxx#####H####</row>
    <row>#..........................H...#</row>
    <row>#........................o.H...#</row>
    <row>#..........................H...#</row>
    <row>#............o.............H...#</row>
    <row>#..........................H...#</row>
    <row>#.........ab##de........|..H...#</row>
    <row>################################</row>
    <row>################################</row>
  </terrain>
  <objects>
    <object type="hero" x="4" y="121"/>
    <object type="beetle" x="21" y="121"/>
    <object type="lift" x="29" y="97" route="0,-9" speed="1"/>
    <object type="lift" x="12" y="72" route="10,0" speed="1.1"/>
    <object type="pincushion" x="6" y="61"/>
    <object type="lift" x="16" y="55" route="5,-3 5,-8 0,-11 -5,-8 -5,-3 0,0" speed="1"/>
    <object type="lift" x="16" y="44" route="-5,3 -5,8 0,11 5,8 5,3 0,0" speed="1"/>
    <object type="lift" x="20" y="32" route="3,0" speed="0.6" vanishes="true"/>
    <object type="lift" x="29" y="15" route="0,-8" speed="1"/>
    <object type="lift" x="14" y="7" route="-2,0" speed="0.5" vanishes="true"/>
    <object type="exit" x="3" y="6"/>
    <object type="hint area" x="22" y="116" text="Climb a ladder with {up} and {down}." corner="8,5"/>
    <object type="hint area" x="14" y="109" text="Cracked floors give way, so keep moving." corner="12,5"/>
    <object type="hint area" x="1" y="104" text="Jump from ladder to ladder, and hold {up} to catch it." corner="9,3"/>
  </objects>
  <themes>
    <theme name="workshop-clock-tower" sky="#6a5a94" horizon="#35305c" music="clockwork/workshop">
      <layer name="Pattern" opacity="22" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="4" every-y="4">
        <decoration tile="88" x="2" y="0" size="4"/>
      </layer>
      <layer name="Far wall" opacity="55" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="32" every-y="15">
        <decoration picture="clockwork/far-window" x="5" y="-4.5" size="6"/>
        <decoration picture="clockwork/far-gear" x="15" y="-2" size="10"/>
        <decoration tile="38" x="26" y="-5" size="8"/>
      </layer>
      <layer name="Posts" opacity="70" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="15" every-y="16">
        <decoration picture="clockwork/workshop/post" x="9" y="0" size="16"/>
      </layer>
      <layer name="Trimmings" rules="workshop/trimmings"/>
    </theme>
  </themes>
  <layers>
    <layer name="Backdrop" opacity="55">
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
      <decoration picture="clockwork/rooftops/decor/clock-face" x="16.5" y="57" size="14"/>
      <decoration tile="38" x="15" y="107" size="10"/>
      <decoration tile="38" x="17" y="84" size="11"/>
      <decoration tile="38" x="25" y="81" size="7"/>
      <decoration tile="38" x="12" y="70" size="7"/>
      <decoration tile="38" x="26" y="44" size="9"/>
      <decoration tile="38" x="12" y="33" size="8"/>
    </layer>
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
      <decoration tile="32" x="2.3" y="122" size="4.5"/>
      <decoration tile="30" x="28.5" y="115" size="2.2"/>
      <decoration tile="32" x="6.5" y="7" size="4"/>
      <decoration tile="30" x="9" y="24" size="2.2"/>
      <decoration tile="30" x="2.5" y="72" size="2.4"/>
      <decoration tile="37" x="15" y="112.5" size="3"/>
      <decoration tile="36" x="4" y="49" size="2.5"/>
      <decoration tile="34" x="6" y="36" size="2.4"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . 3 . . . . . . . . . . . . . . 20</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 31</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. . . 30</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . 21</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 31 . . . . . 30</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . 3 . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . 20 . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . 3 . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . 0 . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6 . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6 . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6 . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . 20 . . . . . 3 . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . 3 . . . . . . . . . . . . . . . . . . . . 21</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . 30</row>
      <row></row>
      <row>. . . . . . 21 . . . . . . . . . . . . . . . . . 31</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . 31 . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . 30 . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . 0 . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . 20</row>
      <row></row>
      <row>. . 3 . . . . . 3</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . 20 . . . . 3 . . . . . . . 21</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . 31</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . 0 . . . . . . . . . . . . . . . . . . . . . . . . . 30</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . 21</row>
      <row>. . . . . 0 . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . 31</row>
      <row>. . . . . . 3 . . . . . . . . . . 30 . . . . . . . . . . . 20</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>6 1 +right</input>
    <input>108 1 +jump</input>
    <input>114 1 -jump</input>
    <input>180 1 +jump</input>
    <input>192 1 +up</input>
    <input>240 1 +left -right -up -jump</input>
    <input>300 1 +jump</input>
    <input>306 1 -jump</input>
    <input>420 1 +jump</input>
    <input>432 1 +up</input>
    <input>480 1 -left +right -up -jump</input>
    <input>510 1 +jump</input>
    <input>528 1 +up</input>
    <input>570 1 -up -jump</input>
    <input>576 1 +jump</input>
    <input>594 1 -jump</input>
    <input>600 1 +jump</input>
    <input>612 1 -jump</input>
    <input>642 1 +jump</input>
    <input>648 1 -jump</input>
    <input>732 1 -right</input>
    <input>786 1 +jump</input>
    <input>810 1 -jump</input>
    <input>828 1 +jump</input>
    <input>888 1 +left -jump</input>
    <input>894 1 +jump</input>
    <input>912 1 -jump</input>
    <input>918 1 +down +jump</input>
    <input>930 1 -down -jump</input>
    <input>936 1 +up</input>
    <input>942 1 +jump</input>
    <input>954 1 -up -jump</input>
    <input>972 1 +jump</input>
    <input>1014 1 -left -jump</input>
    <input>1020 1 +left</input>
    <input>1026 1 +jump</input>
    <input>1050 1 -jump</input>
    <input>1062 1 +jump</input>
    <input>1080 1 -jump</input>
    <input>1110 1 +jump</input>
    <input>1128 1 +up</input>
    <input>1158 1 -left +right</input>
    <input>1206 1 -right -up -jump</input>
    <input>1212 1 +right</input>
    <input>1218 1 +jump</input>
    <input>1224 1 -jump</input>
    <input>1248 1 +jump</input>
    <input>1254 1 -jump</input>
    <input>1296 1 +jump</input>
    <input>1302 1 -jump</input>
    <input>1314 1 +up</input>
    <input>1320 1 +jump</input>
    <input>1326 1 -jump</input>
    <input>1332 1 -up</input>
    <input>1338 1 +jump</input>
    <input>1380 1 -right -jump</input>
    <input>1392 1 +right</input>
    <input>1398 1 +jump</input>
    <input>1422 1 +up</input>
    <input>1458 1 +left -right -up</input>
    <input>1464 1 -jump</input>
    <input>1488 1 +jump</input>
    <input>1512 1 -jump</input>
    <input>1518 1 +jump</input>
    <input>1530 1 -jump</input>
    <input>1548 1 +jump</input>
    <input>1650 1 -left -jump</input>
    <input>1656 1 +left +jump</input>
    <input>1686 1 +up</input>
    <input>1734 1 -left +right -jump</input>
    <input>1830 1 -up +jump</input>
    <input>1848 1 -right</input>
    <input>1950 1 +left</input>
    <input>1962 1 -left</input>
    <input>2142 1 +left -jump</input>
    <input>2148 1 +jump</input>
    <input>2214 1 -left -jump</input>
    <input>2220 1 +left</input>
    <input>2238 1 +jump</input>
    <input>2250 1 +up</input>
    <input>2298 1 -left +right -up +grab</input>
    <input>2310 1 -right -jump -grab</input>
    <input>2322 1 +right</input>
    <input>2352 1 +jump</input>
    <input>2358 1 -jump</input>
    <input>2400 1 +jump</input>
    <input>2412 1 -jump</input>
    <input>2418 1 +up</input>
    <input>2448 1 -up</input>
    <input>2454 1 +up +jump</input>
    <input>2466 1 -up -jump</input>
    <input>2496 1 +up +jump</input>
    <input>2514 1 -up +down -jump</input>
    <input>2532 1 -down +jump</input>
    <input>2544 1 -jump</input>
    <input>2550 1 +up</input>
    <input>2568 1 +jump</input>
    <input>2580 1 +left -right -up</input>
    <input>2592 1 -jump</input>
    <input>2634 1 +jump</input>
    <input>2646 1 -jump</input>
    <input>2664 1 +jump</input>
    <input>2676 1 -jump</input>
    <input>2706 1 +jump</input>
    <input>2718 1 -jump</input>
    <input>2796 1 +jump</input>
    <input>2808 1 -left +up -jump</input>
    <input>2826 1 +jump</input>
    <input>2832 1 -jump</input>
    <input>2844 1 +right -up +jump</input>
    <input>2862 1 -jump</input>
    <input>2880 1 +jump</input>
    <input>2892 1 -jump</input>
    <input>2910 1 +jump</input>
    <input>2952 1 +up -jump</input>
    <input>2964 1 +jump</input>
    <input>3000 1 -right -up</input>
    <input>3018 1 +right -jump</input>
    <input>3024 1 +jump</input>
    <input>3090 1 -right</input>
    <input>3150 1 +left -jump</input>
    <input>3162 1 -left +jump</input>
    <input>3168 1 +left</input>
    <input>3186 1 -jump</input>
    <input>3192 1 +jump</input>
    <input>3216 1 -jump</input>
    <input>3258 1 +jump</input>
    <input>3264 1 -jump</input>
    <input>3288 1 +jump</input>
    <input>3306 1 -jump</input>
  </solution>
</level>
