<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="e49d38fc8dc0b563" project="clockwork.project.xml">
  <title>Air Mail</title>
  <description>Throw your partner over what nobody can jump, and he makes a way for you.</description>
  <settings theme="garden" heroes="2" gold="35" silver="48" bronze="70"/>
  <terrain>
    <row>...................................................................../####de............................................................................</row>
    <row>..................................................................../#######............................................................................</row>
    <row>.................................................................../########.....................................#####..................................</row>
    <row>..................................................................##########....................................#######.................................</row>
    <row>..................................................................##########...............................................................o............</row>
    <row>..................................................................###########................................................................o..........</row>
    <row>..................................................................###########...........................................................................</row>
    <row>.........................................................o.ok.....############..........................................................................</row>
    <row>..........................................................====....############..............o.o.........................................................</row>
    <row>..................................................................############..........................................................................</row>
    <row>........................................o.o.......................###.....###.......o.o............c...........o..................................o.....</row>
    <row>...................o........................o.....................###.....##..................######\o...........................o.............#########</row>
    <row>.................o......o.........................................#...........................#######\...........................ab####........#########</row>
    <row>....................######de......................................#...........................########\......................c.ab######........#########</row>
    <row>....................########de.c.o.o...............c..o...........L..o.o..c..............ss...#########\.................##############........#########</row>
    <row>###de............++.##################H+++++++####################################+++++++##...###############............##############........#########</row>
    <row>#####de....o.o......##################H.......####################################.......##...###############............##############........#########</row>
    <row>################....##################H.......####################################.......##...###############............##############........#########</row>
    <row>################....##################H.......#.....##############################.......##...##############.............##############........#########</row>
    <row>################~~~~##################H~~~~~~~?~~~~~##############################.......##...##############.............##############........#########</row>
    <row>################~~~~##################~~~~~~~~?~ooo~##############################.......##...#############..............##############........#########</row>
    <row>##################################################################################.......##...#############..............##############........#########</row>
  </terrain>
  <objects>
    <object type="hero" x="8" y="16"/>
    <object type="wire end" x="17" y="15" id="step"/>
    <object type="switch" x="22" y="12" wire.to="step"/>
    <object type="wire end" x="45" y="15" id="bridge-1"/>
    <object type="switch" x="48" y="14" wire.to="bridge-1"/>
    <object type="wire end" x="88" y="15" id="bridge-2"/>
    <object type="switch" x="97" y="10" wire.to="bridge-2"/>
    <object type="lantern" x="115" y="9" cord="5" angle="30"/>
    <object type="switch" x="123" y="13" wire.to="ferry"/>
    <object type="lift" x="119" y="14" id="ferry" route="-9,0" speed="1.5"/>
    <object type="exit" x="148" y="10"/>
    <object type="hint area" x="0" y="8" text="Press {grab} beside your partner to lift him, and again to throw him." corner="15,8"/>
    <object type="hint area" x="29" y="6" text="Throw him as you run, and he flies further." corner="9,8"/>
    <object type="hint area" x="52" y="3" text="Throw him from the top of a jump, and he flies higher." corner="13,11"/>
    <object type="hint area" x="101" y="4" text="Whoever is thrown can catch the lantern: hold {up}." corner="10,10"/>
    <object type="hint area" x="126" y="3" text="Run, jump and throw!" corner="8,10"/>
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
      <decoration tile="78" x="60" y="15" size="9"/>
      <decoration tile="82" x="9" y="17" size="4"/>
      <decoration tile="80" x="24.5" y="13" size="3.5"/>
      <decoration tile="83" x="33" y="15" size="2.5"/>
      <decoration tile="79" x="1.5" y="15" size="4"/>
      <decoration tile="79" x="79" y="15" size="4"/>
      <decoration tile="81" x="97" y="11" size="3"/>
      <decoration tile="79" x="105.5" y="15" size="3.5"/>
      <decoration tile="82" x="148.5" y="11" size="4.5"/>
      <decoration tile="78" x="124" y="14" size="7"/>
      <decoration tile="80" x="115.5" y="2" size="2"/>
      <decoration tile="79" x="145" y="11" size="3"/>
    </layer>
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
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 63 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 77 68</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 76 62</row>
      <row>. . . . . . . . . . . . . . . . . . . . 66 64</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 65 . . . . 67</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 68 . . . . . 63 . . . . . . . . . . 65 . 70 . . . 74 . 74 67 . . . . . . 73 75 . . . 72 . . . . 69 . . . 62 . . 76 . . . . . . . . . . . . . . . . . . . . . . . 64 . . 66</row>
      <row></row>
      <row>. . . . . . . 62 . . . . 63 . 65</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 8</row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 2 +right</input>
    <input>5 2 -right</input>
    <input>8 1 +grab</input>
    <input>10 1 -grab</input>
    <input>15 1 +right</input>
    <input>69 1 -right</input>
    <input>74 1 +right</input>
    <input>75 1 -right</input>
    <input>78 1 +grab</input>
    <input>79 1 -grab</input>
    <input>87 2 +right</input>
    <input>125 1 +jump +right</input>
    <input>145 1 -right</input>
    <input>163 1 -jump</input>
    <input>164 1 +jump +right</input>
    <input>187 1 -right</input>
    <input>192 1 +right</input>
    <input>193 1 -right</input>
    <input>202 1 -jump +right</input>
    <input>207 2 -right</input>
    <input>291 1 -right</input>
    <input>298 1 +grab</input>
    <input>300 1 -grab</input>
    <input>305 1 +right</input>
    <input>356 1 +grab</input>
    <input>357 1 -grab -right +left</input>
    <input>364 1 -left</input>
    <input>365 2 +right</input>
    <input>394 2 -right</input>
    <input>395 2 +left</input>
    <input>402 2 -left</input>
    <input>403 2 +right</input>
    <input>417 1 +right</input>
    <input>467 2 -right</input>
    <input>547 1 -right</input>
    <input>554 1 +grab</input>
    <input>556 1 -grab</input>
    <input>561 1 +jump</input>
    <input>581 1 +grab</input>
    <input>582 1 -grab -jump</input>
    <input>590 2 +right</input>
    <input>604 2 -right</input>
    <input>606 2 +left</input>
    <input>614 1 +right</input>
    <input>614 2 -left +right</input>
    <input>694 1 -right</input>
    <input>701 1 +right</input>
    <input>756 2 -right</input>
    <input>757 2 +right</input>
    <input>758 2 -right</input>
    <input>788 1 -right</input>
    <input>795 1 +grab</input>
    <input>797 1 -grab</input>
    <input>802 1 +right</input>
    <input>847 1 +grab</input>
    <input>848 1 -grab -right +left</input>
    <input>856 2 +right</input>
    <input>860 1 -left</input>
    <input>883 2 -right</input>
    <input>884 2 +left</input>
    <input>892 2 -left +right</input>
    <input>950 1 +right</input>
    <input>1011 2 -right</input>
    <input>1134 1 -right</input>
    <input>1141 1 +grab</input>
    <input>1143 1 -grab</input>
    <input>1165 1 +right</input>
    <input>1165 2 +up</input>
    <input>1198 1 +grab</input>
    <input>1199 1 -grab -right +left</input>
    <input>1207 2 +right</input>
    <input>1212 1 -left</input>
    <input>1217 2 -right</input>
    <input>1218 2 -up</input>
    <input>1271 2 +jump +right</input>
    <input>1316 2 -jump</input>
    <input>1323 2 -right</input>
    <input>1398 1 +jump +right</input>
    <input>1408 1 -jump</input>
    <input>1420 1 -right</input>
    <input>1426 1 +right</input>
    <input>1427 1 -right</input>
    <input>1496 1 +jump +right</input>
    <input>1496 2 +right</input>
    <input>1518 2 -right</input>
    <input>1521 2 +right</input>
    <input>1522 2 -right</input>
    <input>1530 1 -right</input>
    <input>1540 1 -jump +right</input>
    <input>1571 1 -right</input>
    <input>1578 1 +grab</input>
    <input>1580 1 -grab</input>
    <input>1585 1 +right</input>
    <input>1632 1 +jump</input>
    <input>1648 1 +grab</input>
    <input>1649 1 -grab -jump -right +left</input>
    <input>1657 2 +right</input>
    <input>1662 1 -left</input>
  </solution>
</level>
