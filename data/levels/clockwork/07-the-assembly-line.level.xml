<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="0175140cf4c4dc32" project="clockwork.project.xml">
  <title>The Assembly Line</title>
  <description>The floor moves: ride the belts and lifts, and keep up with the line.</description>
  <settings theme="workshop-factory" gold="59" silver="81" bronze="117"/>
  <blocks>
    <block symbol="2" name="blue block" like="wall" tint="#6fa8e8"/>
    <block symbol="Z" name="fast belt" like="conveyor-left" speed="2.6"/>
  </blocks>
  <terrain>
    <row>.............................................................#..................................................................................................................................................##........</row>
    <row>.............................................................#..................................................................................................................................................##........</row>
    <row>.............................................................#..................................................................................................................................................##........</row>
    <row>.............................................................#..................................................................................................................................................##........</row>
    <row>.............................................................#..................o.........o...............................................................................................................o.....##........</row>
    <row>.............................................................#........................................................................o.........................................................................##........</row>
    <row>.............................................................#..................................................o.......o......o......................o.................................................2.......##........</row>
    <row>.............................................................#...................}}}}}}}}..............c...........................................................o................................{{{{{{{{{#####........</row>
    <row>.............................................................#....#####}}}}}}}..............}}}}}}##########{{{{{{{{.......................c....................................................................##........</row>
    <row>.............................................................#....................................##########...2...............2.........######{{{{{{{.....o.................c..................................##........</row>
    <row>.............................................................#.o..................................##...........2............{{{{{{{......######...2......................############\..................##########........</row>
    <row>.............................................................#....................................##...........2...............2...........##.....2.....{{{{{{...........#############\.................##########........</row>
    <row>.............................................................#...............o......o.............##...........2...............2...........##.....2.......2................##........##\................##########........</row>
    <row>.............................................................#....................................##...........2...............2...........##.....2.......2................##.........##\...............##########........</row>
    <row>.............................................................#...............2....................##...........2...............2...........##.....2.......2................##..........##\..c..............o..o...........</row>
    <row>.............................................................#.....c.........2..............c.....##...........2...............2...........##.....2.......2................##...........########...####ZZZZZZZZZ##########</row>
    <row>.............................................................#....####}}}}}}}}}}}}}^^}}}}}####....##...........2...............2...........##.....2.......2................##...........##################################</row>
    <row>.............................................................#################################....##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>................................................................................................o.##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>..................................................................................................##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>......................................o.......................................o.....o.............##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>.......................o..........................................................................##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>.........................................................o...o.....................22.............##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>..........o..o.........2................{{{{{{{....c...............c...............22.|......|....##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>########}}}}}}}}###{{{{{{{{{##}}}}}}}....#...#...#####...........######{{{{{{^^{{{{{{{{{{{{####...##...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>#####################################....#...#...#####...........###################################...........2...............2...........##.....2.......2................##...........##..............................##</row>
    <row>#####################################....#...#...#####...........###################################...........2...............2...........##.....2.......2................##...........##..............................##</row>
  </terrain>
  <objects>
    <object type="hero" x="3" y="23"/>
    <object type="lift" x="55" y="24" route="8,0" speed="1"/>
    <object type="pincushion" x="89" y="23"/>
    <object type="lift" x="96" y="24" route="0,-8" speed="1"/>
    <object type="beetle" x="73" y="15"/>
    <object type="lift" x="63" y="16" route="0,-8" speed="1"/>
    <object type="camera area" x="100" y="2" corner="78,12" mode="scroll" direction="east" speed="3"/>
    <object type="lift" x="119" y="9" route="2,0" speed="0.4" vanishes="true"/>
    <object type="lift" x="134" y="10" route="0,-2" speed="0.4" vanishes="true"/>
    <object type="lift" x="160" y="11" route="1,0" speed="0.3" vanishes="true"/>
    <object type="lift" x="165" y="10" route="1,0" speed="0.3" vanishes="true"/>
    <object type="wire end" x="199" y="15" id="belt" wire.inverted="true"/>
    <object type="lift" x="193" y="15" route="0,-7" speed="1"/>
    <object type="switch" x="206" y="6" wire.to="belt"/>
    <object type="exit" x="215" y="14"/>
    <object type="hint area" x="0" y="14" text="Belts carry you along, or hold you back." corner="29,12"/>
    <object type="hint area" x="49" y="18" text="Wait for the lift." corner="15,8"/>
    <object type="hint area" x="100" y="2" text="Keep up! A lift that trembles is about to vanish." corner="22,7"/>
    <object type="hint area" x="187" y="10" text="That belt is too fast. Find its switch." corner="12,4"/>
  </objects>
  <themes>
    <theme name="workshop-factory" sky="#1f2429" horizon="#4a3d30" music="clockwork/workshop">
      <layer name="Pattern" opacity="12" tint="#90b0b0" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="3" every-y="3">
        <decoration tile="130" x="1.5" y="0" size="3"/>
      </layer>
      <layer name="Far wall" opacity="60" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="32" every-y="13">
        <decoration picture="clockwork/cellar/boiler" x="6" y="-2" size="8"/>
        <decoration tile="38" x="17" y="-5" size="7"/>
        <decoration picture="clockwork/far-gear" x="27" y="-4" size="6"/>
      </layer>
      <layer name="Pipes" opacity="45" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="13" every-y="16">
        <decoration picture="clockwork/cellar/pipes" x="9" y="0" size="16"/>
      </layer>
      <layer name="Shelves" opacity="75" anchor="bottom" parallax-x="55" parallax-y="55" repeat-x="true" repeat-y="true" every-x="37" every-y="12">
        <decoration picture="clockwork/near-tools" x="17.5" y="-8.5" size="3.5"/>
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
      <decoration tile="38" x="43" y="23" size="8"/>
      <decoration tile="38" x="59" y="24" size="7"/>
      <decoration tile="38" x="86" y="15" size="6"/>
      <decoration tile="38" x="119" y="16" size="9"/>
      <decoration tile="38" x="133" y="9" size="7"/>
      <decoration tile="38" x="147" y="18" size="8"/>
      <decoration tile="38" x="162" y="17" size="10"/>
      <decoration tile="38" x="200" y="26" size="9"/>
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
      <decoration tile="37" x="14" y="21" size="3.4"/>
      <decoration tile="3" x="17.5" y="24" size="2"/>
      <decoration tile="33" x="29" y="24" size="4"/>
      <decoration tile="22" x="70" y="24" size="2"/>
      <decoration tile="37" x="72" y="13" size="3"/>
      <decoration tile="32" x="100" y="8" size="4"/>
      <decoration tile="35" x="177" y="10" size="3"/>
      <decoration tile="35" x="212" y="15" size="2.6"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 28</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 20 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 22 . . . . . . . . . 21 . . . . 3</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 21 . . . . . . . . . 0 . . . . . . . . . . . . . . . . . . . . 0 . . . . . 3</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 20</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 28 . . . . 3 . . . . . . . . . . . . . . 22</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 21 . . . . . . . . . . . . . . . . . . . . 8h</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row>. . . . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 20 . . . 22 . . . . . . . . . . . 28 . . . . . . . . . . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Fittings" depth="front">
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
      <decoration tile="38" x="203.8" y="13.9" size="3.8"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>6 1 +right</input>
    <input>126 1 +jump</input>
    <input>138 1 -jump</input>
    <input>162 1 +jump</input>
    <input>168 1 -jump</input>
    <input>252 1 +jump</input>
    <input>258 1 -jump</input>
    <input>270 1 +jump</input>
    <input>288 1 -jump</input>
    <input>306 1 +jump</input>
    <input>354 1 -right</input>
    <input>366 1 +right -jump</input>
    <input>396 1 +jump +grab</input>
    <input>414 1 -jump</input>
    <input>444 1 +jump</input>
    <input>516 1 -right -jump</input>
    <input>522 1 +right -grab</input>
    <input>528 1 +jump</input>
    <input>552 1 -jump</input>
    <input>570 1 +jump</input>
    <input>588 1 -jump</input>
    <input>606 1 +jump</input>
    <input>624 1 -jump</input>
    <input>642 1 +jump</input>
    <input>648 1 -jump</input>
    <input>672 1 +jump</input>
    <input>678 1 -jump</input>
    <input>708 1 +jump</input>
    <input>744 1 -right</input>
    <input>870 1 +left -jump</input>
    <input>876 1 +jump</input>
    <input>888 1 -jump</input>
    <input>936 1 +jump</input>
    <input>948 1 -jump</input>
    <input>978 1 +jump</input>
    <input>990 1 -jump</input>
    <input>1008 1 +jump</input>
    <input>1044 1 -left</input>
    <input>1050 1 -jump +grab</input>
    <input>1080 1 +left +jump -grab</input>
    <input>1086 1 -jump</input>
    <input>1116 1 +jump</input>
    <input>1140 1 -jump</input>
    <input>1170 1 +jump</input>
    <input>1194 1 -jump</input>
    <input>1212 1 -left +jump</input>
    <input>1248 1 +right -jump</input>
    <input>1260 1 -right +jump</input>
    <input>1284 1 -jump</input>
    <input>1302 1 +jump</input>
    <input>1368 1 +right -jump</input>
    <input>1374 1 +jump</input>
    <input>1404 1 -jump +grab</input>
    <input>1470 1 +jump -grab</input>
    <input>1482 1 -jump</input>
    <input>1542 1 +jump</input>
    <input>1548 1 -jump</input>
    <input>1680 1 +jump</input>
    <input>1704 1 -jump</input>
    <input>1722 1 +jump</input>
    <input>1740 1 -jump</input>
    <input>1764 1 +jump</input>
    <input>1782 1 -jump</input>
    <input>1818 1 +jump</input>
    <input>1842 1 -jump</input>
    <input>1860 1 +jump</input>
    <input>1872 1 -jump</input>
    <input>1890 1 +jump</input>
    <input>1902 1 -jump</input>
    <input>1962 1 +jump</input>
    <input>1968 1 -jump</input>
    <input>2004 1 +jump</input>
    <input>2028 1 -jump</input>
    <input>2052 1 +jump</input>
    <input>2076 1 -jump</input>
    <input>2094 1 +jump</input>
    <input>2100 1 -jump</input>
    <input>2118 1 +jump</input>
    <input>2136 1 -jump</input>
    <input>2172 1 +jump</input>
    <input>2184 1 -jump</input>
    <input>2376 1 -right</input>
    <input>2406 1 +jump</input>
    <input>2550 1 +right -jump</input>
    <input>2556 1 +jump</input>
    <input>2568 1 -jump</input>
    <input>2580 1 +jump</input>
    <input>2592 1 -jump</input>
    <input>2622 1 +jump</input>
    <input>2628 1 -jump</input>
    <input>2652 1 +left -right</input>
    <input>2688 1 +jump</input>
    <input>2700 1 -jump</input>
    <input>2736 1 -left</input>
    <input>2766 1 +right</input>
  </solution>
</level>
