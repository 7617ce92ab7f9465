<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast">
  <title>Frost</title>
  <settings theme="frost"/>
  <terrain>
    <row>#########</row>
    <row>#..xxx..#</row>
    <row>#.#x#x#.#</row>
    <row>#..xxx..#</row>
    <row>#########</row>
  </terrain>
  <objects><object type="player" x="1" y="1"/><object type="player" x="7" y="3"/></objects>
<rulesets><ruleset name="frost/ground" grid="64"><key symbol="W" blocks="wall*"/><group name="Ground">
<rule pattern=". W . / . !W . / . . ." tiles="24" stop="false"/><rule pattern="!*" tiles="27" chance="6" stop="false"/>
<rule tiles="25" every-x="2" checker="rows"/><rule tiles="26"/></group></ruleset>
<ruleset name="frost/walls" covers="wall*"><key symbol="W" blocks="wall*"/><group name="Walls"><rule pattern="W" tiles="28*3 29"/></group></ruleset></rulesets>
<themes><theme name="frost" sky="#dcecf5"><layer name="Ground" rules="frost/ground"/><layer name="Walls" rules="frost/walls"/></theme></themes>
</level>
