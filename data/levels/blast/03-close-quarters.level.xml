<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="90db704e4fc5a818" project="blast.project.xml">
  <title>Close Quarters</title>
  <description>One life, long flames and very little room.</description>
  <settings rules="classic" theme="frost"/>
  <terrain>
    <row>###########</row>
    <row>#..x...x..#</row>
    <row>#.###.###.#</row>
    <row>#..x...x..#</row>
    <row>#x#.#B#.#x#</row>
    <row>#..x...x..#</row>
    <row>#.###.###.#</row>
    <row>#..x...x..#</row>
    <row>###########</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" lives="1" bombs="1" range="5"/>
    <object type="player" x="9" y="7" seat="2" lives="1" bombs="1" range="5"/>
    <object type="player" x="9" y="1" seat="3" lives="1" bombs="1" range="5"/>
    <object type="player" x="1" y="7" seat="4" lives="1" bombs="1" range="5"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . 84 84 84</row>
      <row></row>
      <row>. . 85 . 87 . 89 . . 90</row>
      <row></row>
      <row>. 90 . . . 88 . . 85</row>
      <row></row>
      <row>. . . . 84h 84h 84h</row>
      <row></row>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>. . . . 108 108 108</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="93" x="0.55" y="1.4" size="1.35"/>
      <decoration tile="93" x="10.45" y="1.4" size="1.35"/>
      <decoration tile="97" x="3.5" y="2.8" size="0.9"/>
      <decoration tile="98" x="7.5" y="2.85" size="0.9"/>
      <decoration tile="93" x="0.55" y="4.9" size="1.4"/>
      <decoration tile="93" x="10.45" y="5.9" size="1.4"/>
      <decoration tile="101" x="3.5" y="6.7" size="0.8"/>
      <decoration tile="105" x="7.5" y="6.75" size="0.85" flip="true"/>
      <decoration tile="95" x="10.3" y="8.75" size="1.3"/>
      <decoration tile="94" x="0.7" y="8.8" size="1.3"/>
    </layer>
  </layers>
</level>
