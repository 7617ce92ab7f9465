<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="1abf8474b2738d0b" project="blast.project.xml">
  <title>Three Bridges</title>
  <description>Settle things on your own bank, then cross the river by one of three bridges.</description>
  <settings rounds="3"/>
  <blocks>
    <block symbol="~" name="River" like="pit" picture="blast/river"/>
    <block symbol="(" name="West bank" like="pit" picture="blast/river-west"/>
    <block symbol=")" name="East bank" like="pit" picture="blast/river-east"/>
    <block symbol="=" name="Bridge" like="empty" picture="blast/bridge"/>
  </blocks>
  <terrain>
    <row>########(~)########</row>
    <row>#..x.xR.(~).Rx.x..#</row>
    <row>#.#x#.#.(~).#.#x#.#</row>
    <row>#x.x.x.x=r=x.x.x.x#</row>
    <row>#.#.#x#.(~).#x#.#.#</row>
    <row>#xB.x...(~)...x.Bx#</row>
    <row>#.#x#.#x(~)x#.#x#.#</row>
    <row>#..xbx..=h=..xbx..#</row>
    <row>#.#x#.#x(~)x#.#x#.#</row>
    <row>#xB.x...(~)...x.Bx#</row>
    <row>#.#.#x#.(~).#x#.#.#</row>
    <row>#x.x.x.x=r=x.x.x.x#</row>
    <row>#.#x#.#.(~).#.#x#.#</row>
    <row>#..x.xR.(~).Rx.x..#</row>
    <row>########(~)########</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" range="4"/>
    <object type="player" x="17" y="13" seat="2" range="4"/>
    <object type="player" x="17" y="1" seat="3" range="4"/>
    <object type="player" x="1" y="13" seat="4" range="4"/>
  </objects>
  <layers>
    <layer name="Over the walls" depth="front">
      <row>. . 19 . . . 19 18 . . . 18h 19h . . . 19h</row>
      <row></row>
      <row>. . . . . . 22 . . . . . 22h</row>
      <row></row>
      <row>. . . . 19 . . . . . . . . . 19h</row>
      <row>18 . . . . . . . . . . . . . . . . . 18h</row>
      <row>. . . . . . 22 . . . . . 22h</row>
      <row></row>
      <row>. . . . . . 22 . . . . . 22h</row>
      <row>18v . . . . . . . . . . . . . . . . . 18hv</row>
      <row>. . . . 19v . . . . . . . . . 19hv</row>
      <row></row>
      <row>. . . . . . 22 . . . . . 22h</row>
      <row></row>
      <row>. . 19v . . . 19v 18v . . . 18hv 19hv . . . 19hv</row>
    </layer>
    <layer name="Ground">
      <row></row>
      <row>. . . . . . . 10 . . . 10h</row>
      <row>. . . . . 1 . 2 . . . 2h . 1h</row>
      <row>. . 0 . . . 17 17 . 17 . 17h 17h . . . 0h</row>
      <row>. . . 3 . . . 4 . . . 4h . . . 3h</row>
      <row>. . . . . 0 . 10 . . . 10h . 0h</row>
      <row>. 5 . . . . . . . . . . . . . . . 5h</row>
      <row>. . . 17 17 17 17 17 . 17 . 17h 17h 17h 17h 17h</row>
      <row>. 5 . . . . . . . . . . . . . . . 5h</row>
      <row>. . . . . 0 . 10 . . . 10h . 0h</row>
      <row>. . . 3 . . . 4 . . . 4h . . . 3h</row>
      <row>. . 0 . . . 17v 17v . 17v . 17hv 17hv . . . 0h</row>
      <row>. . . . . 1 . 2 . . . 2h . 1h</row>
      <row>. . . . . . . 10 . . . 10h</row>
      <row></row>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>42 . . . . . . . . . . . . . . . . . 42</row>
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
      <row>42 . . . . . . . . . . . . . . . . . 42</row>
      <decoration tile="54" x="9.3" y="1.9" size="0.9"/>
      <decoration tile="40" x="0.55" y="4.4" size="1.25"/>
      <decoration tile="40" x="18.45" y="4.4" size="1.25" flip="true"/>
      <decoration tile="54" x="9.8" y="10.3" size="0.9" flip="true"/>
      <decoration tile="54" x="9.2" y="10.6" size="0.55" flip="true"/>
      <decoration tile="41" x="0.55" y="12.2" size="1.25"/>
      <decoration tile="41" x="18.45" y="12.2" size="1.25" flip="true"/>
    </layer>
    <layer name="Cloud shadows" depth="front" repeat-x="true" repeat-y="true" every-x="19" every-y="15" drift-x="0.25" drift-y="0.0625">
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
      <decoration tile="55" x="4" y="7" size="6"/>
      <decoration tile="55" x="13" y="13" size="5" flip="true"/>
    </layer>
  </layers>
</level>
