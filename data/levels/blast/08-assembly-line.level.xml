<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="0829354c8902244a" project="blast.project.xml">
  <title>Assembly Line</title>
  <description>A belt runs round the works, and delivers any bomb that you put on it.</description>
  <settings theme="foundry" rounds="3"/>
  <terrain>
    <row>###############</row>
    <row>#..x.x.x.x.x..#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#x.EEEEEEEES.x#</row>
    <row>#.#N#x#.#x#S#.#</row>
    <row>#x.Nx..k..xS.x#</row>
    <row>#x#N#x###x#S#x#</row>
    <row>#x.Nx..k..xS.x#</row>
    <row>#.#N#x#.#x#S#.#</row>
    <row>#x.NWWWWWWWW.x#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#..x.x.x.x.x..#</row>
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
      <row>. . . . . . 141 . . . 142</row>
      <row>. . . 145v . 145v . 145v . 145v . 145v</row>
      <row>. . . . . . . . . . . . 144</row>
      <row>. 140 . . . . . . . . . . . 140</row>
      <row>. . 143</row>
      <row></row>
      <row>. . 144</row>
      <row>. 140 . . . . . . . . . . . 140</row>
      <row>. . . . . . . . . . . . 143</row>
      <row>. . . 145 . 145 . 145 . 145 . 145</row>
      <row>. . . . 142 . . . 141</row>
      <row></row>
      <decoration tile="150" x="7.5" y="9" size="5"/>
    </layer>
    <layer name="Ornaments" depth="front">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 166 . . . . . 166 . . . 158</row>
      <row></row>
      <row>. . . . . . 164 167 164</row>
      <row></row>
      <row>. . . . 166 . . . . . 166</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="163" x="0.5" y="1" size="1"/>
      <decoration tile="163" x="14.5" y="1" size="1"/>
      <decoration tile="160" x="0.6" y="8.7" size="1.4"/>
      <decoration tile="163" x="0.5" y="13" size="1"/>
      <decoration tile="163" x="14.5" y="13" size="1"/>
    </layer>
  </layers>
</level>
