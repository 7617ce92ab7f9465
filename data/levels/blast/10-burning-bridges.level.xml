<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="d8abf64bc11cc15f" project="blast.project.xml">
  <title>Burning Bridges</title>
  <description>Each bridge carries you once, but fire crosses the gaps for ever.</description>
  <settings theme="foundry" rounds="3" sudden-death="60"/>
  <terrain>
    <row>###############</row>
    <row>#..x.x.x.x.x..#</row>
    <row>#.#x#.#.#.#x#.#</row>
    <row>#x.oofooofoo.x#</row>
    <row>#.xo.r.o.r.ox.#</row>
    <row>#x.f.#...#.f.x#</row>
    <row>#.xo..bhb..ox.#</row>
    <row>#x.f.#...#.f.x#</row>
    <row>#.xo.r.o.r.ox.#</row>
    <row>#x.oofooofoo.x#</row>
    <row>#.#x#.#.#.#x#.#</row>
    <row>#..x.x.x.x.x..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1" range="4"/>
    <object type="player" x="13" y="11" seat="2" range="4"/>
    <object type="player" x="13" y="1" seat="3" range="4"/>
    <object type="player" x="1" y="11" seat="4" range="4"/>
  </objects>
  <layers>
    <layer name="Ground">
      <row></row>
      <row>. . . . 149 149 149 149 149 149 149</row>
      <row>. . . 145v . 145v . 145v . 145v . 145v</row>
      <row>. . 143 . . . . . . . . . 144</row>
      <row></row>
      <row></row>
      <row>. 141 . . 140 . . . . . 140 . . 141</row>
      <row></row>
      <row></row>
      <row>. . 144 . . . . . . . . . 143</row>
      <row>. . . 145 . 145 . 145 . 145 . 145</row>
      <row>. . . . 149 149 149 149 149 149 149</row>
      <row></row>
      <decoration tile="150" x="7.5" y="8.5" size="4"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row>. . . . . . . . . 158</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . 164 . . . 164</row>
      <row></row>
      <row>. . . . . 164 . . . 164</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . 159</row>
      <decoration tile="162" x="0.62" y="1.2" size="1.2"/>
      <decoration tile="162" x="14.38" y="1.2" size="1.2"/>
      <decoration tile="161" x="0.62" y="12.9" size="1.2"/>
      <decoration tile="161" x="14.38" y="12.9" size="1.2" flip="true"/>
    </layer>
  </layers>
</level>
