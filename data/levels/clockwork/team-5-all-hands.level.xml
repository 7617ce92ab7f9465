<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="a221cda2e7edaee2" project="clockwork.project.xml">
  <title>All Hands</title>
  <description>Every obstacle here takes two tricks at once: a throw, a stack, a plate or a fan.</description>
  <settings theme="cellar" heroes="2" gold="34" silver="47" bronze="68"/>
  <terrain>
    <row>######################################################################################################################################</row>
    <row>#############################################################################################################.....................####</row>
    <row>#############################################################################################################.............o.......####</row>
    <row>#########################################################################################################............................#</row>
    <row>####################################################################################..............#..................................#</row>
    <row>####################################################################################..............#..................................#</row>
    <row>#################################################....................###############WWW...........#..................................#</row>
    <row>######.................##########################....................###############WWW.........................................o....#</row>
    <row>######.................#####..........###########....................###############WWW.o....o..o....o.........o..............########</row>
    <row>#.....................................###########......................#############WWW################H#####xxxxxxxx.........########</row>
    <row>#.....................................#................................#############WWW################H#####.................########</row>
    <row>#..............o.o....................#................................#############WWW################H#####.................########</row>
    <row>#.....................................I...................o.k.o........####.........WWW################H#####.................########</row>
    <row>#.....................................I..................======........####.........WWW################H#####.................########</row>
    <row>#...................................o.I.o.................................#.........WWW#......##.......H.####.................########</row>
    <row>#......o.o..............o.c...........####................................#.........WWW#......##.......H.####.................########</row>
    <row>############H+++++++########\.........#...................................#.........WWW#......##.......H.####.................########</row>
    <row>############H.......#########\............................................#.........WWW.......##.......H.####.................########</row>
    <row>############H.......##########\.o.........o.c........o..o........o.....c..L.o....o..WWW.......##.......H.####.................########</row>
    <row>############H.......#############################....................#####################~~~~##~~~~#########.................########</row>
    <row>############H~~~~~~~#.....#######################....................#####################~~~~##~~~~#########.................########</row>
    <row>############~~~~~~~~?~~~~~#######################^^^^^^^^^^^^^^^^^^^^#####################~~o~~~~o~~#########.................########</row>
    <row>############~~~~~~~~?~ooo~################################################################~~~~~~~~~~#########.................########</row>
    <row>#############################################################################################################.................########</row>
  </terrain>
  <objects>
    <object type="wire end" x="19" y="16" id="bridge"/>
    <object type="plate" x="22" y="15" wire.to="bridge" linger="0.5" anyone="false"/>
    <object type="hero" x="4" y="15"/>
    <object type="plate" x="34" y="18" wire.to="hatch" anyone="false"/>
    <object type="wire end" x="38" y="14" id="hatch"/>
    <object type="switch" x="41" y="14" wire.to="gate-1"/>
    <object type="door" x="38" y="18" id="gate-1"/>
    <object type="heavy-plate" x="46" y="18" wire.to="barge"/>
    <object type="lift" x="55" y="19" id="barge" route="-5,0 12,0 0,0" speed="1.2"/>
    <object type="wire end" x="85" y="18" id="fan"/>
    <object type="plate" x="78" y="18" wire.to="fan" anyone="false"/>
    <object type="door" x="87" y="18" id="gate-2"/>
    <object type="plate" x="90" y="8" wire.to="gate-2" anyone="false"/>
    <object type="switch" x="101" y="18" wire.to="gate-3"/>
    <object type="door" x="98" y="8" id="gate-3"/>
    <object type="exit" x="130" y="7"/>
    <object type="hint area" x="28" y="8" text="The plate holds the hatch open. Throw from where you stand." corner="9,10"/>
    <object type="hint area" x="105" y="1" text="This floor will not wait. Run, jump and throw!" corner="5,7"/>
  </objects>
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
      <decoration tile="121" x="2.6" y="16" size="3"/>
      <decoration tile="124" x="16" y="12" size="4"/>
      <decoration tile="122" x="24.5" y="16" size="3"/>
      <decoration tile="124" x="32.5" y="14" size="4"/>
      <decoration tile="124" x="53" y="12" size="4.5"/>
      <decoration tile="124" x="65" y="12" size="4.5"/>
      <decoration tile="123" x="81" y="19" size="3.4"/>
      <decoration tile="122" x="94.5" y="9" size="3"/>
      <decoration tile="121" x="101" y="9" size="2.5"/>
      <decoration tile="124" x="114" y="6" size="4"/>
      <decoration tile="124" x="121" y="15" size="5"/>
      <decoration tile="122" x="127.6" y="8" size="2.6"/>
      <decoration tile="122" x="40.5" y="19" size="3"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 119 . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 119 . . . . . . . 103 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 103 . . . 6 . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . 6 . . . . . . . 103 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 118 105</row>
      <row>. . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . 119 . . . 107 . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 105 . . . . . . . . . . . . . . 111</row>
      <row>. . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 6 . . . 104 . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . 119 . . . . . . . . . . . 6 . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 104 . . . . . . . . . . . . . . . . . . . . 6 . . . . . . 6</row>
      <row>. . . . . . . . 104 . . . . . . . . . . . . . 104 . . . . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . 6 . . . . . . . . . . . . . . 107 . 119</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . 105 . . . . . 104 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . 103</row>
      <row>. . . . . . 115 . . . 116 . . . . . . . . . 117 . . 112 . . . . . . . . . . 107 . . . . . . . . . . . . . . . 104 . . . . . . . . . . . . . . . . . 104 . . . . . . . . 104 110 . . . . . . . . . . . . . . . . . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 109 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . 104 . . . . . . 104</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 107</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 111 105 . . . . . . . 112 . . . . . . . . . . . . . . . . . . . . . . . 117 . . . 115 . . . 113 . . . . . 114 . . . . 117 . . . . . . . . . . . 117 . . . 111</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 8 117</row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>0 2 +right</input>
    <input>11 1 -right</input>
    <input>15 1 +right</input>
    <input>16 1 -right</input>
    <input>20 2 -right</input>
    <input>27 1 +grab</input>
    <input>29 1 -grab</input>
    <input>34 1 +right</input>
    <input>88 1 +grab</input>
    <input>89 1 -grab -right +left</input>
    <input>97 2 +right</input>
    <input>102 1 -left</input>
    <input>124 2 -right</input>
    <input>126 2 +left</input>
    <input>135 2 -left +right</input>
    <input>143 2 -right</input>
    <input>144 2 +right</input>
    <input>145 2 -right</input>
    <input>152 1 +right</input>
    <input>220 2 +right</input>
    <input>317 2 -right</input>
    <input>327 1 -right</input>
    <input>334 1 +grab</input>
    <input>336 1 -grab</input>
    <input>341 1 +grab</input>
    <input>342 1 -grab</input>
    <input>350 2 +right</input>
    <input>386 1 +right</input>
    <input>412 2 -right</input>
    <input>418 2 +right</input>
    <input>419 2 -right</input>
    <input>423 2 +right</input>
    <input>440 2 -right</input>
    <input>480 1 -right</input>
    <input>486 1 +right</input>
    <input>487 1 -right</input>
    <input>490 1 +grab</input>
    <input>492 1 -grab</input>
    <input>497 1 +right</input>
    <input>512 1 -right</input>
    <input>533 1 +right</input>
    <input>541 1 +jump</input>
    <input>547 1 -jump</input>
    <input>557 1 -right</input>
    <input>611 1 +jump</input>
    <input>625 1 +grab</input>
    <input>626 1 -grab +right</input>
    <input>634 2 +right</input>
    <input>648 2 -right</input>
    <input>650 2 +left</input>
    <input>657 1 -jump -right</input>
    <input>659 2 -left +right</input>
    <input>694 2 +jump</input>
    <input>742 2 -right</input>
    <input>745 2 +right</input>
    <input>746 2 -right</input>
    <input>760 2 -jump</input>
    <input>763 1 +jump +right</input>
    <input>775 1 -jump</input>
    <input>791 2 +right</input>
    <input>861 1 -right</input>
    <input>922 2 -right</input>
    <input>966 2 +right</input>
    <input>982 2 -right</input>
    <input>983 2 +right</input>
    <input>984 2 -right</input>
    <input>1011 2 +right</input>
    <input>1026 2 -right</input>
    <input>1028 2 +right</input>
    <input>1029 2 -right</input>
    <input>1035 1 +right</input>
    <input>1136 2 +right</input>
    <input>1141 1 -right</input>
    <input>1142 1 +down +right</input>
    <input>1153 1 -right</input>
    <input>1158 1 +left</input>
    <input>1170 1 -down</input>
    <input>1175 1 +up</input>
    <input>1178 1 -left</input>
    <input>1190 2 -right</input>
    <input>1194 1 +right</input>
    <input>1195 1 -up</input>
    <input>1208 1 +down</input>
    <input>1215 1 -down</input>
    <input>1222 1 +down</input>
    <input>1229 1 -down</input>
    <input>1236 1 +down</input>
    <input>1243 1 -down</input>
    <input>1250 1 +down</input>
    <input>1253 1 -down +up</input>
    <input>1273 1 -right</input>
    <input>1278 1 +left</input>
    <input>1284 1 -up</input>
    <input>1285 1 -left +jump +right</input>
    <input>1302 1 -right</input>
    <input>1309 1 +right</input>
    <input>1310 1 -right</input>
    <input>1329 1 -jump +right</input>
    <input>1329 2 +right</input>
    <input>1344 1 -right</input>
    <input>1347 1 +right</input>
    <input>1348 1 -right</input>
    <input>1353 1 +up</input>
    <input>1392 2 -right</input>
    <input>1398 2 +right</input>
    <input>1399 2 -right</input>
    <input>1472 1 -up</input>
    <input>1473 1 +right</input>
    <input>1486 1 -right</input>
    <input>1493 1 +grab</input>
    <input>1495 1 -grab</input>
    <input>1500 1 +right</input>
    <input>1590 1 +jump</input>
    <input>1606 1 +grab</input>
    <input>1607 1 -grab -jump -right +left</input>
    <input>1615 2 +right</input>
  </solution>
</level>
