<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="33fd913bfea53b2d" project="blast.project.xml">
  <title>Frozen Pond</title>
  <description>The prizes lie out on the ice, where you cannot stop.</description>
  <settings theme="frost" rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#..x.xx.xx.x..#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#x..iiiiiii..x#</row>
    <row>#.#iii#i#iii#.#</row>
    <row>#x.isiiiiisi.x#</row>
    <row>#.#iiii.iiii#.#</row>
    <row>#x.isiiiiisi.x#</row>
    <row>#.#iii#i#iii#.#</row>
    <row>#x..iiiiiii..x#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#..x.xx.xx.x..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="13" y="11" seat="2"/>
    <object type="player" x="13" y="1" seat="3"/>
    <object type="player" x="1" y="11" seat="4"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . 85 . . . . . 89</row>
      <row></row>
      <row>. . 84</row>
      <row>. 90 . . . . . . . . . . . 87</row>
      <row>. . . . . . . . . . . . 84h</row>
      <row></row>
      <row>. . 84</row>
      <row>. 87 . . . . . . . . . . . 90</row>
      <row>. . . . . . . . . . . . 84h</row>
      <row></row>
      <row>. . . . 89 . . . . . 85</row>
      <row></row>
      <decoration tile="92" x="7.5" y="7" size="1"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>. . . . 104 108 108 108 108 108 104</row>
      <row></row>
      <row></row>
      <row>. . . . . 109</row>
      <row></row>
      <row>. . . . . . . . . . 109</row>
      <row></row>
      <row>. . . . . . . . . 109</row>
      <row>106</row>
      <row>. . . . . . 109</row>
      <row></row>
      <row></row>
      <row>. . . . 98 . . . 106 . . 99</row>
      <decoration tile="93" x="0.55" y="1.6" size="1.5"/>
      <decoration tile="93" x="14.45" y="1.6" size="1.5"/>
      <decoration tile="93" x="0.55" y="4.6" size="1.5"/>
      <decoration tile="97" x="14.5" y="5" size="1.1"/>
      <decoration tile="93" x="0.55" y="5.5" size="1.3"/>
      <decoration tile="93" x="14.45" y="8.6" size="1.5"/>
      <decoration tile="93" x="14.45" y="9.5" size="1.3"/>
      <decoration tile="95" x="14.3" y="12.75" size="1.3"/>
      <decoration tile="96" x="0.68" y="12.8" size="1.3"/>
    </layer>
  </layers>
</level>
