<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="698c270215eefb64" project="blast.project.xml">
  <title>Avalanche</title>
  <description>Eight players, and the walls start closing in after half a minute.</description>
  <settings theme="frost" rounds="3" sudden-death="30"/>
  <terrain>
    <row>###################</row>
    <row>#xxx...xxxxx...xxx#</row>
    <row>#x#x#.#x#x#x#.#x#x#</row>
    <row>#xx.xxx.x.x.xxx.xx#</row>
    <row>#.#x#.#i#i#i#.#x#.#</row>
    <row>#..x.iiiiiiiii.x..#</row>
    <row>#.#x#i#i#i#i#i#x#.#</row>
    <row>#xx.iiiis.siiii.xx#</row>
    <row>#x#x#i#s#i#s#i#x#x#</row>
    <row>#xx.iii.ihi.iii.xx#</row>
    <row>#x#x#i#s#i#s#i#x#x#</row>
    <row>#xx.iiiis.siiii.xx#</row>
    <row>#.#x#i#i#i#i#i#x#.#</row>
    <row>#..x.iiiiiiiii.x..#</row>
    <row>#.#x#.#i#i#i#.#x#.#</row>
    <row>#xx.xxx.x.x.xxx.xx#</row>
    <row>#x#x#.#x#x#x#.#x#x#</row>
    <row>#xxx...xxxxx...xxx#</row>
    <row>###################</row>
  </terrain>
  <objects>
    <object type="player" x="5" y="1" seat="1"/>
    <object type="player" x="13" y="17" seat="2"/>
    <object type="player" x="17" y="5" seat="3"/>
    <object type="player" x="1" y="13" seat="4"/>
    <object type="player" x="13" y="1" seat="5"/>
    <object type="player" x="5" y="17" seat="6"/>
    <object type="player" x="1" y="5" seat="7"/>
    <object type="player" x="17" y="13" seat="8"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . 86 86 86 . . . . . 84</row>
      <row></row>
      <row>. . . . . . . 85</row>
      <row>. . . . . . . . . . . . . . . . . 87</row>
      <row>. . 85</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . 89 . . . . . . . . . . . 90</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . 85</row>
      <row>. 87</row>
      <row>. . . . . . . . . . . 87</row>
      <row></row>
      <row>. . . . 84 . . . . . . . 86 86 86</row>
      <row></row>
      <decoration tile="92" x="11.5" y="10" size="1"/>
      <decoration tile="92" x="7.5" y="10" size="1"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>. . . 101 . . . . . 100 . . . . . 105</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . 109</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 97</row>
      <row></row>
      <row>. . . . . 109 . . . . . . . 109</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . 109</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . 99 . . . 98 . . . 101</row>
      <decoration tile="94" x="0.7" y="1.3" size="1.3"/>
      <decoration tile="94" x="18.3" y="1.3" size="1.3" flip="true"/>
      <decoration tile="93" x="0.55" y="3.4" size="1.5"/>
      <decoration tile="93" x="18.45" y="3.4" size="1.5"/>
      <decoration tile="93" x="0.55" y="9" size="1.5"/>
      <decoration tile="93" x="0.55" y="10" size="1.4"/>
      <decoration tile="93" x="18.45" y="10" size="1.5"/>
      <decoration tile="93" x="18.45" y="11" size="1.4"/>
      <decoration tile="93" x="0.55" y="16.5" size="1.5"/>
      <decoration tile="93" x="18.45" y="16.5" size="1.5"/>
      <decoration tile="95" x="18.3" y="18.75" size="1.3"/>
      <decoration tile="96" x="0.68" y="18.8" size="1.3"/>
    </layer>
  </layers>
</level>
