<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="5984f0241ecf0f95" project="../clockwork.project.xml">
  <title>The Burrow: Hall</title>
  <settings theme="cellar" wall-jump="true"/>
  <terrain>
    <row>########.H.#############################</row>
    <row>########.H.#############################</row>
    <row>########.H.#############################</row>
    <row>########.H.#############################</row>
    <row>########.H.#############################</row>
    <row>########.H.#############################</row>
    <row>###......H...........###################</row>
    <row>###......H...........###################</row>
    <row>###......H...........###################</row>
    <row>###..o...H...........###################</row>
    <row>###......H..c........###################</row>
    <row>#################==..#..............####</row>
    <row>#################....#..............####</row>
    <row>........................................</row>
    <row>..................==............o.......</row>
    <row>........................................</row>
    <row>........................................</row>
    <row>###########################L############</row>
    <row>......#####################L############</row>
    <row>......###.........########.H.###########</row>
    <row>...........................H..##########</row>
    <row>###...........o............H..##########</row>
    <row>###........................H..##########</row>
    <row>###.....|..........|...c...H..##########</row>
    <row>########################################</row>
    <row>########################################</row>
  </terrain>
  <objects>
    <object type="room edge" x="9" y="0" to="15664bd0916f0c9f"/>
    <object type="beetle" x="15" y="10"/>
    <object type="room edge" x="0" y="16" to="86d5e8e02bf23fdb"/>
    <object type="room edge" x="39" y="16" to="f96a22fc16f90f91"/>
    <object type="spider" x="32" y="11"/>
    <object type="room edge" x="0" y="20" to="efeef1892e08b5e5"/>
    <object type="pincushion" x="13" y="23"/>
    <object type="hint area" x="24" y="13" text="Two locks. One key lies to each side of the hall." corner="6,3"/>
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
      <decoration tile="123" x="23.5" y="17" size="3"/>
      <decoration tile="122" x="12.5" y="17" size="3"/>
      <decoration tile="104" x="5.5" y="15" size="1"/>
      <decoration tile="104" x="30.5" y="15" size="1"/>
      <decoration tile="104" x="14.5" y="9" size="1"/>
      <decoration tile="104" x="20.5" y="22" size="1"/>
      <decoration tile="104" x="7.5" y="22" size="1"/>
      <decoration tile="36" x="4.5" y="9" size="1.5"/>
      <decoration tile="121" x="5.5" y="11" size="2.5"/>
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
      <decoration tile="112" x="3.5" y="17" size="1"/>
      <decoration tile="105" x="4.5" y="11" size="1"/>
      <decoration tile="6" x="5.5" y="19" size="1"/>
      <decoration tile="112" x="6.5" y="17" size="1"/>
      <decoration tile="117" x="7.5" y="17" size="1"/>
      <decoration tile="111" x="7.5" y="11" size="1"/>
      <decoration tile="5" x="9.5" y="14" size="1"/>
      <decoration tile="6" x="13.5" y="20" size="1"/>
      <decoration tile="111" x="13.5" y="17" size="1"/>
      <decoration tile="103" x="14.5" y="14" size="1"/>
      <decoration tile="115" x="15.5" y="24" size="1"/>
      <decoration tile="118" x="16.5" y="17" size="1"/>
      <decoration tile="118" x="18.5" y="17" size="1"/>
      <decoration tile="115" x="21.5" y="24" size="1"/>
      <decoration tile="119" x="21.5" y="21" size="1"/>
      <decoration tile="5" x="23.5" y="21" size="1"/>
      <decoration tile="117" x="24.5" y="24" size="1"/>
      <decoration tile="120" x="25.5" y="17" size="1"/>
      <decoration tile="5" x="28.5" y="20" size="1"/>
      <decoration tile="5" x="29.5" y="21" size="1"/>
      <decoration tile="117" x="29.5" y="17" size="1"/>
      <decoration tile="5" x="29.5" y="12" size="1"/>
      <decoration tile="117" x="36.5" y="17" size="1"/>
      <decoration tile="111" x="37.5" y="17" size="1"/>
      <decoration tile="119" x="37.5" y="14" size="1"/>
    </layer>
  </layers>
</level>
