<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="8bb6b6997dd0ef0c" project="clockwork.project.xml">
  <title>The Town House</title>
  <description>Every gate in the house is on a timer: tread on its plate, and dash to get there before it shuts.</description>
  <settings theme="rooftops-lamplight" wall-jump="true" dash="true" gold="100" silver="137" bronze="199"/>
  <terrain>
    <row>...........................................................................................................</row>
    <row>...........................................................................................................</row>
    <row>...........................................................................................................</row>
    <row>.............................ab##############de............................................................</row>
    <row>...........................ab##################de..........................................................</row>
    <row>.........................ab######################de........................................................</row>
    <row>.......................ab##########################de......................................................</row>
    <row>.....................ab##############################de....................................................</row>
    <row>......................################################.....................................................</row>
    <row>......................#.......#......##..........#...#.....................................................</row>
    <row>......................#.......#......##..........#...#........................................##...........</row>
    <row>......................#.......#......##..........#...#........................................##...........</row>
    <row>......................#.......#......##..........#...#........................................##...........</row>
    <row>......................#.......#......##..........#...#........................................##...........</row>
    <row>......................#.......#......##..........#...#........................................##...........</row>
    <row>......................#.......#......##..........#...#........o...............................##...........</row>
    <row>......................#.......#......##..........#............................................##...........</row>
    <row>......................#.......#......##..........#............................................##...........</row>
    <row>......................#....c..L......##......c...L............................................##...........</row>
    <row>......................#####################################..................o................##...........</row>
    <row>......................#####################################.......###\........................##...........</row>
    <row>......................#......#................#......######.......####\.......................##...........</row>
    <row>......................#......#................#......######.......#####\......................##...........</row>
    <row>......................#......#................#......######.......#######.....................##...........</row>
    <row>......................#......#................#......######.......#######..................................</row>
    <row>......................#......#.......o........#......######.......#######........###..............ab#######</row>
    <row>......................#......#................#......######.......#######........###.......################</row>
    <row>......................#.......................#......######.......#######........###.......################</row>
    <row>......................#...........^^^^^^......L.c....######.......#######........###.......################</row>
    <row>......................#####################################.......#######........###.......################</row>
    <row>......................#####################################.......#######........###.......################</row>
    <row>......................#....................#.........######.......#######........###.......################</row>
    <row>......................#....................#.........######.......#######........###.......################</row>
    <row>......................#....................#.........######.......#######........###.......################</row>
    <row>..............o.......#....................#.........######.......#######........###.......################</row>
    <row>......................#....................#.........######.......#######........###.......################</row>
    <row>...........................................#.........######.......#######........###.......################</row>
    <row>................................o...o................######.......#######........###.......################</row>
    <row>.......ab##..........................................######.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
    <row>###########.......#########################################.......#######........###.......################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="38"/>
    <object type="hint area" x="22" y="32" text="The plate opens the gate, but not for long." corner="19,6"/>
    <object type="plate" x="26" y="38" wire.to="a" linger="2.4" anyone="false"/>
    <object type="door" x="43" y="38" id="a"/>
    <object type="room door" x="50" y="38" id="down" to="bf2d2e3965fa377e" entrance="in"/>
    <object type="room door" x="50" y="28" id="landing" to="bf2d2e3965fa377e" entrance="out"/>
    <object type="plate" x="44" y="28" wire.to="b" linger="2.4" anyone="false"/>
    <object type="door" x="29" y="28" id="b"/>
    <object type="room door" x="25" y="28" id="up" to="01d5104496846d73" entrance="in"/>
    <object type="room door" x="25" y="18" id="top" to="01d5104496846d73" entrance="out"/>
    <object type="room door" x="34" y="18" id="attic" to="7911f0af41eb018d" entrance="in"/>
    <object type="room door" x="42" y="18" id="loft" to="7911f0af41eb018d" entrance="out"/>
    <object type="plate" x="56" y="18" wire.to="c" linger="5.6" anyone="false"/>
    <object type="door" x="94" y="25" id="c"/>
    <object type="exit" x="102" y="24"/>
  </objects>
  <themes>
    <theme name="rooftops-lamplight" sky="#20204a" horizon="#e8b070" music="clockwork/rooftops" decorations="144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 8 9">
      <layer name="Stars" anchor="bottom" parallax-x="3" parallax-y="5" repeat-x="true" repeat-y="true" every-x="19" every-y="7">
        <decoration picture="clockwork/rooftops/stars-1" x="4" y="-10.5" size="8"/>
        <decoration picture="clockwork/rooftops/stars-2" x="13" y="-8.5" size="8"/>
      </layer>
      <layer name="Moon" anchor="bottom" parallax-x="3" parallax-y="5">
        <decoration picture="clockwork/rooftops/moon" x="16.5" y="-8.3" size="4.5"/>
      </layer>
      <layer name="Mist" anchor="bottom" parallax-x="10" parallax-y="12" repeat-x="true" repeat-y="true" every-x="21" every-y="11" drift-x="0.2">
        <decoration picture="clockwork/rooftops/mist" x="6" y="-9.5" size="6"/>
      </layer>
      <layer name="Spires" anchor="bottom" parallax-x="15" parallax-y="19" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/spires" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Town" anchor="bottom" parallax-x="30" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/town" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Gables" anchor="bottom" parallax-x="50" parallax-y="24" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/gables" x="8" y="0" size="16"/>
      </layer>
      <layer name="Roofs" rules="rooftops/roofs"/>
      <layer name="Planks" rules="rooftops/planks"/>
      <skin block="crumbling" picture="clockwork/rooftops/crumbling"/>
    </theme>
  </themes>
  <layers>
    <layer name="Back walls" opacity="88" tint="#c09890">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Windows" opacity="55">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="140" x="31.5" y="27" size="2"/>
      <decoration tile="139" x="40.5" y="37" size="2"/>
      <decoration tile="38" x="40.5" y="17" size="2"/>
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
      <decoration tile="163" x="5.5" y="39" size="3"/>
      <decoration tile="161" x="28.5" y="5" size="4"/>
      <decoration tile="161" x="47.5" y="5" size="4"/>
      <decoration tile="32" x="47.5" y="39" size="3"/>
      <decoration tile="36" x="31.5" y="36" size="2"/>
      <decoration tile="36" x="38.5" y="26" size="2"/>
      <decoration tile="36" x="34.5" y="16" size="2"/>
      <decoration tile="165" x="105.5" y="25" size="2.5"/>
      <decoration tile="161" x="19.5" y="39" size="3.5"/>
      <decoration tile="32" x="27.5" y="29" size="3"/>
      <decoration tile="121" x="47.5" y="19" size="3"/>
      <decoration tile="161" x="67.5" y="20" size="3.5"/>
      <decoration tile="161" x="82.5" y="25" size="3.5"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 159 . . . 150 . . . . . . 146</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 157</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . 23 . . . 23 . . . 23 . . . 23 . . . . . . . . . 157</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 148</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . 6 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . 6 6</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 157 . . . . . 154</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 144</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . 23 . . . . . . . . . 29 . . . . . . 30 . . . . . . 31</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . 6 . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . 6 . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 153 . . . . . . . . . . . . . . . 149 . . . 30 . . . 31 . . . . . . 4 . . . . . 4 . . . . 30 . . . . . 29</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>12 1 +right</input>
    <input>30 1 +dash</input>
    <input>72 1 +jump -dash</input>
    <input>78 1 -jump</input>
    <input>90 1 +grab +dash</input>
    <input>120 1 +jump -dash</input>
    <input>126 1 -grab +dash</input>
    <input>150 1 +left -right -dash</input>
    <input>156 1 -left +right -jump</input>
    <input>162 1 +jump</input>
    <input>168 1 -jump</input>
    <input>180 1 +dash</input>
    <input>216 1 +jump -dash</input>
    <input>228 1 -jump</input>
    <input>246 1 +jump</input>
    <input>252 1 +dash</input>
    <input>306 1 -right +up -jump -dash</input>
    <input>312 1 +right</input>
    <input>318 1 +down +grab +dash</input>
    <input>354 1 -up -down +jump -dash</input>
    <input>372 1 +dash</input>
    <input>408 1 -right -grab -dash</input>
    <input>414 1 +right -jump</input>
    <input>420 1 +jump</input>
    <input>432 1 -jump</input>
    <input>444 1 +jump +grab</input>
    <input>462 1 -jump -grab</input>
    <input>474 1 +dash</input>
    <input>510 1 +jump -dash</input>
    <input>516 1 -jump</input>
    <input>522 1 +dash</input>
    <input>546 1 +jump -dash</input>
    <input>558 1 +dash</input>
    <input>588 1 -right -dash</input>
    <input>642 1 +right</input>
    <input>648 1 -right -jump</input>
    <input>660 1 +jump</input>
    <input>672 1 +right +up -jump +dash</input>
    <input>702 1 -up +jump -dash</input>
    <input>726 1 -jump</input>
    <input>732 1 -right +jump</input>
    <input>774 1 +left +down -jump</input>
    <input>786 1 -down +dash</input>
    <input>828 1 +jump -dash</input>
    <input>840 1 -jump</input>
    <input>846 1 +jump</input>
    <input>900 1 -left -jump +dash</input>
    <input>930 1 +left +jump -dash</input>
    <input>942 1 +dash</input>
    <input>1014 1 -left -dash</input>
    <input>1032 1 +up -jump +dash</input>
    <input>1098 1 +left -up -dash</input>
    <input>1146 1 -left +jump</input>
    <input>1170 1 +dash</input>
    <input>1200 1 +left -jump -dash</input>
    <input>1218 1 +jump</input>
    <input>1224 1 -jump</input>
    <input>1236 1 +dash</input>
    <input>1272 1 +up +grab -dash</input>
    <input>1278 1 -up -grab +dash</input>
    <input>1296 1 -left +right +jump -dash</input>
    <input>1317 1 +left -right +grab</input>
    <input>1324 1 -jump -grab</input>
    <input>1330 1 +jump</input>
    <input>1339 1 -left +right -jump</input>
    <input>1357 1 +up +dash</input>
    <input>1369 1 -up +jump +grab -dash</input>
    <input>1384 1 -jump -grab</input>
    <input>1389 1 +grab</input>
    <input>1392 1 -grab</input>
    <input>1403 1 +jump</input>
    <input>1411 1 +grab</input>
    <input>1414 1 -grab</input>
    <input>1426 1 +up -jump +dash</input>
    <input>1432 1 -up +jump -dash</input>
    <input>1442 1 +left -right</input>
    <input>1456 1 -left</input>
    <input>1466 1 -jump</input>
    <input>1542 1 +jump</input>
    <input>1555 1 +dash</input>
    <input>1570 1 -dash</input>
    <input>1573 1 +left</input>
    <input>1576 1 -jump</input>
    <input>1585 1 +jump</input>
    <input>1597 1 -jump</input>
    <input>1601 1 +up +down +dash</input>
    <input>1610 1 -up -down -dash</input>
    <input>1619 1 +grab</input>
    <input>1626 1 +jump -grab</input>
    <input>1632 1 +dash</input>
    <input>1639 1 -jump -dash</input>
    <input>1647 1 +grab</input>
    <input>1654 1 -grab</input>
    <input>1658 1 -left +right +jump</input>
    <input>1680 1 -jump</input>
    <input>1701 1 +down</input>
    <input>1704 1 -down</input>
    <input>1717 1 +jump +grab +dash</input>
    <input>1741 1 +left -right -jump -grab -dash</input>
    <input>1747 1 +jump +dash</input>
    <input>1783 1 -left +right -jump -dash</input>
    <input>1789 1 +left -right</input>
    <input>1795 1 +jump</input>
    <input>1801 1 +up -jump +dash</input>
    <input>1849 1 -up +jump -dash</input>
    <input>1855 1 +dash</input>
    <input>1891 1 -left +right -dash</input>
    <input>1897 1 +up -jump +dash</input>
    <input>1957 1 -up +jump -dash</input>
    <input>1993 1 +up -jump +grab +dash</input>
    <input>2041 1 -up +jump -grab -dash</input>
    <input>2059 1 +dash</input>
    <input>2101 1 -right -jump -dash</input>
    <input>2107 1 +right</input>
    <input>2113 1 +jump</input>
    <input>2125 1 -right +dash</input>
    <input>2143 1 +left -jump -dash</input>
    <input>2161 1 +jump</input>
    <input>2215 1 -left -jump</input>
    <input>2221 1 +left +grab</input>
    <input>2227 1 +jump</input>
    <input>2233 1 -left -grab</input>
    <input>2239 1 +dash</input>
    <input>2269 1 +left -jump -dash</input>
    <input>2281 1 +down +dash</input>
    <input>2305 1 -down +jump -dash</input>
    <input>2311 1 -jump</input>
    <input>2317 1 +dash</input>
    <input>2347 1 +jump -dash</input>
    <input>2371 1 -left +up -jump +dash</input>
    <input>2401 1 +right -up -dash</input>
    <input>2407 1 +jump</input>
    <input>2437 1 +up -jump +grab +dash</input>
    <input>2479 1 +left -right -up -grab -dash</input>
    <input>2491 1 -left +grab</input>
    <input>2497 1 +right -grab</input>
    <input>2503 1 -right</input>
    <input>2557 1 +right +jump</input>
    <input>2563 1 -right</input>
    <input>2569 1 +right +up +dash</input>
    <input>2617 1 -right -up -jump -dash</input>
    <input>2623 1 +dash</input>
    <input>2641 1 +right +jump</input>
    <input>2647 1 -jump +grab -dash</input>
    <input>2671 1 +jump</input>
    <input>2683 1 +left -right -grab +dash</input>
    <input>2690 1 -left +right -dash</input>
    <input>2693 1 -jump</input>
    <input>2701 1 +left -right +down +jump</input>
    <input>2711 1 -down -jump</input>
    <input>2714 1 -left +right +grab</input>
    <input>2718 1 -grab</input>
    <input>2726 1 +left -right +up +jump +dash</input>
    <input>2732 1 -up -dash</input>
    <input>2742 1 -jump</input>
    <input>2765 1 +jump</input>
    <input>2771 1 +up +dash</input>
    <input>2782 1 -up -dash</input>
    <input>2799 1 -jump</input>
    <input>2808 1 -left +jump</input>
    <input>2814 1 -jump +grab</input>
    <input>2823 1 -grab</input>
    <input>2882 1 +grab</input>
    <input>2888 1 -grab</input>
    <input>2926 1 +jump</input>
    <input>2935 1 +left</input>
    <input>2951 1 -jump</input>
    <input>2966 1 -left +right</input>
    <input>2970 1 -right +jump</input>
    <input>2978 1 +dash</input>
    <input>2991 1 -dash</input>
    <input>3006 1 -jump</input>
    <input>3016 1 +jump +dash</input>
    <input>3027 1 -jump +grab -dash</input>
    <input>3037 1 +right +jump +dash</input>
    <input>3043 1 -jump -grab -dash</input>
    <input>3063 1 +jump</input>
    <input>3080 1 -jump</input>
    <input>3092 1 +jump</input>
    <input>3099 1 -jump</input>
    <input>3122 1 +jump +grab +dash</input>
    <input>3128 1 -jump -dash</input>
    <input>3132 1 -grab</input>
    <input>3172 1 -right +up</input>
    <input>3178 1 -up +jump +dash</input>
    <input>3186 1 -jump -dash</input>
    <input>3193 1 +jump</input>
    <input>3200 1 +right</input>
    <input>3208 1 +grab</input>
    <input>3228 1 +left -right -jump -grab</input>
    <input>3239 1 +jump</input>
    <input>3245 1 -left +right -jump</input>
    <input>3263 1 +jump +dash</input>
    <input>3293 1 +up -jump -dash</input>
    <input>3365 1 -up +jump</input>
    <input>3377 1 -jump</input>
    <input>3455 1 +jump</input>
    <input>3461 1 +dash</input>
    <input>3491 1 -right -jump -dash</input>
    <input>3497 1 +jump</input>
    <input>3503 1 -jump +dash</input>
    <input>3539 1 +right -dash</input>
    <input>3581 1 +jump</input>
    <input>3605 1 -jump</input>
    <input>3617 1 -right</input>
    <input>3629 1 +jump +grab</input>
    <input>3632 1 +left</input>
    <input>3635 1 +up -grab +dash</input>
    <input>3649 1 -left -up -dash</input>
    <input>3661 1 -jump</input>
    <input>3697 1 +left +jump +grab +dash</input>
    <input>3711 1 -grab -dash</input>
    <input>3726 1 -left +right -jump</input>
    <input>3730 1 +jump</input>
    <input>3737 1 -right</input>
    <input>3740 1 -jump</input>
    <input>3755 1 +grab</input>
    <input>3758 1 +up +jump -grab +dash</input>
    <input>3772 1 -up -jump -dash</input>
    <input>3776 1 +right +jump</input>
    <input>3785 1 -jump</input>
    <input>3795 1 +left -right +jump</input>
    <input>3819 1 -jump</input>
    <input>3830 1 +jump</input>
    <input>3839 1 -jump</input>
    <input>3845 1 +jump</input>
    <input>3870 1 -left +right -jump</input>
    <input>3890 1 -right +grab</input>
    <input>3895 1 -grab</input>
    <input>3900 1 +jump</input>
    <input>3914 1 +grab</input>
    <input>3924 1 +up -jump -grab +dash</input>
    <input>3931 1 -up -dash</input>
    <input>3969 1 +down</input>
    <input>3972 1 +right -down</input>
    <input>3984 1 -right +grab</input>
    <input>3991 1 -grab</input>
    <input>4059 1 +down +jump</input>
    <input>4064 1 -down -jump</input>
    <input>4101 1 +jump</input>
    <input>4110 1 +left +grab</input>
    <input>4122 1 -grab</input>
    <input>4132 1 -jump</input>
    <input>4138 1 +jump</input>
    <input>4143 1 +grab</input>
    <input>4146 1 -left</input>
    <input>4152 1 +left -jump -grab</input>
    <input>4155 1 +up +dash</input>
    <input>4165 1 -up +jump -dash</input>
    <input>4178 1 -jump</input>
    <input>4190 1 +jump +grab</input>
    <input>4197 1 -left +right -jump -grab</input>
    <input>4200 1 +up +jump +dash</input>
    <input>4206 1 -up -dash</input>
    <input>4217 1 -jump</input>
    <input>4222 1 +left -right +jump</input>
    <input>4228 1 -left +right -jump</input>
    <input>4233 1 +grab</input>
    <input>4244 1 +jump -grab</input>
    <input>4254 1 -jump</input>
    <input>4265 1 +down</input>
    <input>4272 1 -down +grab</input>
    <input>4276 1 -grab</input>
    <input>4282 1 +jump</input>
    <input>4291 1 -jump</input>
    <input>4294 1 -right</input>
    <input>4371 1 +jump +grab +dash</input>
    <input>4384 1 -jump -grab -dash</input>
    <input>4396 1 +jump</input>
    <input>4404 1 +right +down</input>
    <input>4413 1 -down +dash</input>
    <input>4424 1 +down -dash</input>
    <input>4433 1 -down</input>
    <input>4443 1 -jump</input>
    <input>4452 1 +jump</input>
    <input>4467 1 -jump</input>
    <input>4476 1 +up +jump +dash</input>
    <input>4488 1 -up -dash</input>
    <input>4496 1 -jump</input>
    <input>4509 1 -right</input>
    <input>4516 1 +right +jump</input>
    <input>4534 1 +down -jump +dash</input>
    <input>4552 1 +up -down -dash</input>
    <input>4588 1 -up +jump +dash</input>
    <input>4648 1 -jump -dash</input>
    <input>4651 1 +jump</input>
    <input>4680 1 -jump</input>
    <input>4699 1 +grab +dash</input>
    <input>4712 1 -dash</input>
    <input>4716 1 -grab</input>
    <input>4746 1 +down</input>
    <input>4749 1 -down +jump</input>
    <input>4762 1 -jump</input>
    <input>4772 1 +jump</input>
    <input>4783 1 +up -jump +dash</input>
    <input>4797 1 -up -dash</input>
    <input>4809 1 +jump</input>
    <input>4816 1 -jump</input>
    <input>4825 1 +left -right +jump</input>
    <input>4836 1 -left +right</input>
    <input>4846 1 -jump</input>
    <input>4858 1 +up +jump +dash</input>
    <input>4865 1 -up -dash</input>
    <input>4875 1 -jump</input>
    <input>4884 1 +jump</input>
    <input>4891 1 -jump</input>
    <input>4902 1 +jump</input>
    <input>4927 1 -jump +dash</input>
  </solution>
</level>
