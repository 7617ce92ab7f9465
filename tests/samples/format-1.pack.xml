<?xml version="1.0" encoding="UTF-8"?>
<pack format="1">
  <title>Two &lt;small&gt; rooms</title>
  <author>Quadrille</author>
  <entry>
    <level format="1" game="clockwork">
      <title>Hop</title>
      <terrain>
        <row>....</row>
        <row>####</row>
      </terrain>
      <objects>
        <object type="hero" x="0" y="0"/>
        <object type="exit" x="3" y="0"/>
      </objects>
      <sheets>
        <sheet number="1" file="art/dot.png"/>
      </sheets>
    </level>
    <file name="art/dot.png">
iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmM
IQAAAABJRU5ErkJggg==
    </file>
  </entry>
  <entry>
    <level format="1" game="blast">
      <title>Duel</title>
      <terrain>
        <row>..x..</row>
        <row>.#.#.</row>
      </terrain>
      <objects>
        <object type="player" x="0" y="0" seat="1"/>
        <object type="player" x="4" y="0" seat="2"/>
      </objects>
    </level>
  </entry>
</pack>
