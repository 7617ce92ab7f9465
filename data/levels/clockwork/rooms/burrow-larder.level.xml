<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="86d5e8e02bf23fdb" project="../clockwork.project.xml">
  <title>The Burrow: Larder</title>
  <settings theme="cellar" wall-jump="true"/>
  <terrain>
    <row>############################################</row>
    <row>############################################</row>
    <row>############################################</row>
    <row>###...............................#.....####</row>
    <row>###.........o.........o...........#.....####</row>
    <row>###...............................#.....####</row>
    <row>#.?................xx..xx.....k.........####</row>
    <row>#o?....c...^^^....^^^^^^^^^.............####</row>
    <row>###.o.###############################...####</row>
    <row>###...###############################...####</row>
    <row>###...###############################...####</row>
    <row>###......................................###</row>
    <row>###......................................###</row>
    <row>###....................o.......o............</row>
    <row>###.........................................</row>
    <row>###.............###...........###...........</row>
    <row>###.............###...^^^.....###........c..</row>
    <row>############################################</row>
    <row>############################################</row>
    <row>############################################</row>
  </terrain>
  <objects>
    <object type="room edge" x="43" y="16" to="5984f0241ecf0f95"/>
    <object type="spider" x="27" y="11"/>
    <object type="spider" x="12" y="11"/>
    <object type="beetle" x="8" y="16"/>
    <object type="door" x="34" y="7" id="d"/>
    <object type="switch" x="32" y="7" wire.to="d"/>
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
      <decoration tile="121" x="34.5" y="17" size="3"/>
      <decoration tile="122" x="20.5" y="17" size="3"/>
      <decoration tile="104" x="40.5" y="15" size="1"/>
      <decoration tile="104" x="25.5" y="14" size="1"/>
      <decoration tile="104" x="14.5" y="14" size="1"/>
      <decoration tile="104" x="8.5" y="6" size="1"/>
      <decoration tile="104" x="16.5" y="6" size="1"/>
      <decoration tile="104" x="29.5" y="6" size="1"/>
      <decoration tile="104" x="4.5" y="13" size="1"/>
      <decoration tile="118" x="28.5" y="8" size="2"/>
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
      <decoration tile="111" x="4.5" y="17" size="1"/>
      <decoration tile="120" x="6.5" y="17" size="1"/>
      <decoration tile="6" x="6.5" y="4" size="1"/>
      <decoration tile="118" x="10.5" y="8" size="1"/>
      <decoration tile="6" x="10.5" y="4" size="1"/>
      <decoration tile="112" x="13.5" y="17" size="1"/>
      <decoration tile="115" x="14.5" y="8" size="1"/>
      <decoration tile="117" x="15.5" y="17" size="1"/>
      <decoration tile="117" x="16.5" y="8" size="1"/>
      <decoration tile="111" x="18.5" y="15" size="1"/>
      <decoration tile="111" x="20.5" y="17" size="1"/>
      <decoration tile="117" x="26.5" y="17" size="1"/>
      <decoration tile="105" x="30.5" y="8" size="1"/>
      <decoration tile="117" x="35.5" y="17" size="1"/>
      <decoration tile="116" x="37.5" y="17" size="1"/>
      <decoration tile="120" x="39.5" y="17" size="1"/>
      <decoration tile="103" x="40.5" y="12" size="1"/>
      <decoration tile="6" x="42.5" y="14" size="1"/>
    </layer>
  </layers>
</level>
