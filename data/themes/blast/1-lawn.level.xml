<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast">
  <title>Lawn</title>
  <settings theme="lawn"/>
  <terrain>
    <row>#########</row>
    <row>#..xxx..#</row>
    <row>#.#x#x#.#</row>
    <row>#..xxx..#</row>
    <row>#########</row>
  </terrain>
  <objects><object type="player" x="1" y="1"/><object type="player" x="7" y="3"/></objects>
<themes><theme name="lawn"/></themes>
</level>
