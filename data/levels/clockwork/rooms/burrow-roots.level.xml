<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="efeef1892e08b5e5" project="../clockwork.project.xml">
  <title>The Burrow: Roots</title>
  <settings theme="cellar" wall-jump="true"/>
  <terrain>
    <row>###########################.H.######</row>
    <row>###########################.H.######</row>
    <row>###########################.H.######</row>
    <row>###########################.H.######</row>
    <row>###########################.H.######</row>
    <row>###########################===######</row>
    <row>###########################...######</row>
    <row>###########################.o.######</row>
    <row>###########################...######</row>
    <row>###########################...######</row>
    <row>###............................#####</row>
    <row>###............................#####</row>
    <row>###............................#####</row>
    <row>###..............#..o..........#####</row>
    <row>###....c.........#.............#####</row>
    <row>###.o.##############################</row>
    <row>###...##############################</row>
    <row>###...##############################</row>
    <row>###.............................####</row>
    <row>###............o.........o..........</row>
    <row>###.................................</row>
    <row>###.................................</row>
    <row>###...........xx........xx.......c..</row>
    <row>###.........^^^^^^....^^^^^^....####</row>
    <row>####################################</row>
    <row>####################################</row>
  </terrain>
  <objects>
    <object type="room edge" x="35" y="22" to="5984f0241ecf0f95"/>
    <object type="spider" x="9" y="18"/>
    <object type="beetle" x="14" y="14"/>
    <object type="spider" x="20" y="10"/>
    <object type="room edge" x="28" y="0" to="15664bd0916f0c9f"/>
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
      <row></row>
      <row></row>
      <decoration tile="104" x="32.5" y="21" size="1"/>
      <decoration tile="104" x="20.5" y="21" size="1"/>
      <decoration tile="104" x="7.5" y="21" size="1"/>
      <decoration tile="104" x="10.5" y="13" size="1"/>
      <decoration tile="104" x="24.5" y="13" size="1"/>
      <decoration tile="104" x="27.5" y="4" size="1"/>
      <decoration tile="117" x="29.5" y="24" size="2"/>
      <decoration tile="117" x="24.5" y="15" size="2"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="111" x="5.5" y="24" size="1"/>
      <decoration tile="5" x="8.5" y="11" size="1"/>
      <decoration tile="116" x="9.5" y="24" size="1"/>
      <decoration tile="117" x="9.5" y="15" size="1"/>
      <decoration tile="103" x="9.5" y="11" size="1"/>
      <decoration tile="120" x="10.5" y="24" size="1"/>
      <decoration tile="115" x="11.5" y="24" size="1"/>
      <decoration tile="6" x="12.5" y="19" size="1"/>
      <decoration tile="117" x="17.5" y="13" size="1"/>
      <decoration tile="118" x="19.5" y="24" size="1"/>
      <decoration tile="120" x="20.5" y="24" size="1"/>
      <decoration tile="103" x="24.5" y="19" size="1"/>
      <decoration tile="119" x="25.5" y="11" size="1"/>
      <decoration tile="115" x="27.5" y="15" size="1"/>
      <decoration tile="112" x="28.5" y="15" size="1"/>
      <decoration tile="117" x="29.5" y="15" size="1"/>
      <decoration tile="112" x="30.5" y="15" size="1"/>
      <decoration tile="118" x="32.5" y="23" size="1"/>
      <decoration tile="119" x="33.5" y="20" size="1"/>
      <decoration tile="5" x="35.5" y="20" size="1"/>
    </layer>
  </layers>
</level>
