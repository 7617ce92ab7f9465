<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods">
  <title>Clearing</title>
  <settings theme="clearing"/>
  <terrain>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
    <row>........</row>
  </terrain>
  <objects><object type="hero" x="1" y="1"/></objects>
<themes><theme name="clearing"/></themes>
</level>
