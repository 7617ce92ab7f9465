<?xml version="1.0" encoding="UTF-8"?>
<!-- Every part of format 1, with things that no version knows. -->
<level format="1" game="blast" xmlns:my="urn:example" my:rating="5">
  <title>Fish &amp; &lt;chips&gt; "100%s" 🐟</title>
  <title xml:lang="fr">Poisson-frites</title>
  <author>The Quadrille authors</author>
  <description>Two lines,
as typed.</description>
  <hint>Stand back.</hint>
  <settings rules="classic" weather="rain &amp; hail"/>
  <blocks>
    <block symbol="é" name="slow crate" like="crumbling" tint="#3fa7e0" leaves="range" crumble-time="2.25"/>
  </blocks>
  <terrain>
    <row>#######</row>
    <!-- The open row. -->
    <row note="wide">#.....#</row>
    <row>#.é.B.#</row>
    <row>#######</row>
  </terrain>
  <my:notes><line n="1">Kept <b>whole</b></line></my:notes>
  <obstacles>
    <obstacle name="=gate" x="3" y="2" width="1" height="1" block="slow crate"/>
  </obstacles>
  <objects>
    <object type="player" x="1" y="1" seat="1" lives="3"/>
    <object type="player" x="5" y="1" id="rival" seat="2" lives="1">
      <?editor folded?>
    </object>
    <!-- More to come. -->
  </objects>
  <sheets>
    <sheet number="1" file="missing.png" tile-width="16" tile-height="16" margin="1" spacing="2"/>
  </sheets>
  <pictures>
    <picture name="crate" size="1.5" frames="2" colours="#2b2440 #ffc94a">
      <row>01.</row>
      <row>.10</row>
    </picture>
    <picture name="sign" file="missing.svg"/>
  </pictures>
  <layers>
    <layer name="Flowers" depth="front" opacity="80" offset-x="-0.5" tint="#ffc94a" locked="true">
      <row>. 3 1:12dh</row>
      <row></row>
      <row>0v</row>
      <row></row>
    </layer>
  </layers>
  <solution seed="7">
    <input>0 1 east</input>
    <input>48 1 bomb west</input>
  </solution>
</level>
<!-- The end. -->
