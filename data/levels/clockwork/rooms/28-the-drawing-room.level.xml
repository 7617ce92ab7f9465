<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="01d5104496846d73" project="../clockwork.project.xml">
  <title>The Drawing Room</title>
  <settings theme="workshop" wall-jump="true" dash="true"/>
  <terrain>
    <row>###################################################</row>
    <row>#..............#.......................#..........#</row>
    <row>#..............#.......................#..........#</row>
    <row>#..............#.......................#..........#</row>
    <row>#..............#.......................#..........#</row>
    <row>#..............#.......................#..........#</row>
    <row>#..............#............*..o.......#..........#</row>
    <row>#..............#.......................#..........#</row>
    <row>#.................................................#</row>
    <row>#................c........................k.......#</row>
    <row>#============#########^^^^^^^^^^^^^################</row>
    <row>#............######################################</row>
    <row>#...........................................#######</row>
    <row>#........====...............................#######</row>
    <row>#...........................................#######</row>
    <row>#...........................................#######</row>
    <row>#...........................................#######</row>
    <row>#........====....o............o...........o.#######</row>
    <row>#....................................##.....#######</row>
    <row>#.......................###..........##.....?.....#</row>
    <row>#.....c.................###..........##.....?.ooo.#</row>
    <row>##############^^^^^^^######^^^^^^^#################</row>
    <row>###################################################</row>
    <row>###################################################</row>
  </terrain>
  <objects>
    <object type="room door" x="3" y="20" id="in" to="8bb6b6997dd0ef0c" entrance="up"/>
    <object type="plate" x="42" y="20" wire.to="a" linger="8.5" anyone="false"/>
    <object type="door" x="15" y="9" id="a"/>
    <object type="plate" x="20" y="9" wire.to="b" linger="3.6" anyone="false"/>
    <object type="door" x="39" y="9" id="b"/>
    <object type="room door" x="46" y="9" id="out" to="8bb6b6997dd0ef0c" entrance="top"/>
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
      <decoration tile="33" x="22.5" y="21" size="3"/>
      <decoration tile="33" x="35.5" y="21" size="3"/>
      <decoration tile="34" x="36.5" y="10" size="2"/>
      <decoration tile="33" x="48.5" y="10" size="3"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row>. . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . 6 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 26 . . . . . . . . . . . . . . . . . . . . . . 4 . . . . . . . 23</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 6 . . . . 6 . . . . . . . . . . . . . . . . . 6</row>
      <row>. . . . . . . . . . . . . . . . . . 6 . . . . 6 . . . . . . . . . . . . . . . . . 6</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. 26 . . . . . . . 4 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 29</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
