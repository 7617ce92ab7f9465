<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="f96a22fc16f90f91" project="../clockwork.project.xml">
  <title>The Burrow: Cistern</title>
  <settings theme="cellar" wall-jump="true"/>
  <terrain>
    <row>########################################</row>
    <row>##########.................#############</row>
    <row>###....#............o.................##</row>
    <row>###....#..............................##</row>
    <row>###.........................k.........##</row>
    <row>###.................##.........c......##</row>
    <row>###..############################...H###</row>
    <row>...........######################...H###</row>
    <row>...........######################...H###</row>
    <row>...........######################...H###</row>
    <row>..c........#######################..H###</row>
    <row>#####....########################...H###</row>
    <row>#####~~~~########################~~~~###</row>
    <row>#####~~~~########################~~~~###</row>
    <row>#####~~~~~~~~~~~~~~~~~~~~~##~~~~~~~~~###</row>
    <row>#####~~~~~~~~~~o~~~~~~~~~~##~~~~~~~~~###</row>
    <row>#####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~###</row>
    <row>#####~~~~~~~~~~##~~~~~~~~~o~~~~~~~~~~###</row>
    <row>#####~~~~~~~~~~##~~~~~~~~~~~~~~~~~~~~###</row>
    <row>########################################</row>
    <row>########################################</row>
    <row>########################################</row>
  </terrain>
  <objects>
    <object type="room edge" x="0" y="10" to="5984f0241ecf0f95"/>
    <object type="pike" x="21" y="16"/>
    <object type="frog" x="15" y="5"/>
    <object type="door" x="7" y="5" id="d"/>
    <object type="switch" x="9" y="5" wire.to="d"/>
  </objects>
  <layers>
    <layer name="Pond wall" opacity="72" tint="#b0f0d0">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . 88 88 88 88 88 88 88 88 88 88 . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row></row>
      <row></row>
      <row></row>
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
      <decoration tile="104" x="3.5" y="9" size="1"/>
      <decoration tile="104" x="34.5" y="9" size="1"/>
      <decoration tile="104" x="25.5" y="4" size="1"/>
      <decoration tile="104" x="12.5" y="4" size="1"/>
      <decoration tile="124" x="21.5" y="19" size="4"/>
      <decoration tile="104" x="9.5" y="9" size="1"/>
      <decoration tile="117" x="11.5" y="19" size="2"/>
      <decoration tile="117" x="30.5" y="19" size="2"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="105" x="3.5" y="11" size="1"/>
      <decoration tile="119" x="7.5" y="8" size="1"/>
      <decoration tile="5" x="9.5" y="3" size="1"/>
      <decoration tile="119" x="11.5" y="2" size="1"/>
      <decoration tile="5" x="13.5" y="2" size="1"/>
      <decoration tile="69" x="15.5" y="17" size="1"/>
      <decoration tile="118" x="17.5" y="6" size="1"/>
      <decoration tile="120" x="18.5" y="6" size="1"/>
      <decoration tile="120" x="19.5" y="6" size="1"/>
      <decoration tile="118" x="22.5" y="6" size="1"/>
      <decoration tile="111" x="24.5" y="6" size="1"/>
      <decoration tile="69" x="25.5" y="19" size="1"/>
      <decoration tile="116" x="28.5" y="6" size="1"/>
      <decoration tile="119" x="28.5" y="3" size="1"/>
      <decoration tile="5" x="29.5" y="3" size="1"/>
      <decoration tile="119" x="30.5" y="3" size="1"/>
      <decoration tile="69" x="31.5" y="19" size="2"/>
      <decoration tile="65" x="32.5" y="19" size="1.5"/>
      <decoration tile="115" x="32.5" y="6" size="1"/>
      <decoration tile="65" x="33.5" y="19" size="2"/>
      <decoration tile="117" x="33.5" y="10" size="1"/>
      <decoration tile="69" x="35.5" y="19" size="1.5"/>
    </layer>
  </layers>
</level>
