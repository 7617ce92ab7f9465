<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast">
  <title>Foundry</title>
  <settings theme="foundry"/>
  <terrain>
    <row>#########</row>
    <row>#..xxx..#</row>
    <row>#.#x#x#.#</row>
    <row>#..xxx..#</row>
    <row>#########</row>
  </terrain>
  <objects><object type="player" x="1" y="1"/><object type="player" x="7" y="3"/></objects>
<rulesets><ruleset name="foundry/ground" grid="64"><key symbol="W" blocks="wall*"/><group name="Ground">
<rule pattern=". W . / . !W . / . . ." tiles="24" stop="false"/><rule pattern="!*" tiles="32" chance="6" stop="false"/>
<rule tiles="30" every-x="2" checker="rows"/><rule tiles="31"/></group></ruleset>
<ruleset name="foundry/walls" covers="wall*"><key symbol="W" blocks="wall*"/><group name="Walls"><rule pattern="W" tiles="33*3 34"/></group></ruleset></rulesets>
<themes><theme name="foundry" sky="#555560"><layer name="Ground" rules="foundry/ground"/><layer name="Walls" rules="foundry/walls"/></theme></themes>
</level>
