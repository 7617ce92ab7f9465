<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork">
  <title>Workshop</title>
  <settings theme="workshop"/>
  <terrain>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>................</row>
    <row>################</row>
  </terrain>
  <objects><object type="hero" x="1" y="7"/></objects>
<themes><theme name="workshop" sky="#533d38">
<layer name="Far wall" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="27" every-y="11">
<decoration picture="clockwork/far-window" x="4" y="-4" size="6"/><decoration picture="clockwork/far-gear" x="13" y="-5" size="6"/><decoration picture="clockwork/far-shelf" x="22" y="-4" size="6"/></layer>
<layer name="Shelves" anchor="bottom" parallax-x="55" parallax-y="55" repeat-x="true" repeat-y="true" every-x="22" every-y="9">
<decoration picture="clockwork/near-shelf-1" x="15" y="-5" size="3"/></layer></theme></themes>
</level>
