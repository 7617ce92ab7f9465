<?xml version="1.0" encoding="UTF-8"?>
<project format="1" game="woods" id="d97b2a20a6daca88">
  <title>Woods</title>
  <description>Keep the roses safe, from the first clearing to the court of the Stag King.</description>
  <ending>The Stag King has gone, and the roses will bloom another year.</ending>
  <blocks>
    <block symbol="t" name="hedge" like="crumbling" hits="8"/>
  </blocks>
  <worlds>
    <world name="The Forest’s Edge"/>
    <world name="Meadow and Marsh"/>
    <world name="The Deep Woods"/>
    <world name="Contraptions"/>
  </worlds>
  <levels>
    <level file="01-the-clearing.level.xml" world="The Forest’s Edge" x="0" y="0"/>
    <level file="02-bank-on-it.level.xml" world="The Forest’s Edge" x="12" y="0"/>
    <level file="03-a-little-help.level.xml" world="The Forest’s Edge" x="24" y="0"/>
    <level file="04-the-long-way-round.level.xml" world="Meadow and Marsh" x="24" y="12"/>
    <level file="05-mudlark.level.xml" world="Meadow and Marsh" x="12" y="12"/>
    <level file="06-the-bramble-hedge.level.xml" world="Meadow and Marsh" x="0" y="12"/>
    <level file="07-the-old-walls.level.xml" world="The Deep Woods" x="0" y="24"/>
    <level file="08-hall-of-mirrors.level.xml" world="The Deep Woods" x="12" y="24"/>
    <level file="09-spider-hollow.level.xml" world="The Deep Woods" x="24" y="24"/>
    <level file="10-the-stag-king.level.xml" world="The Deep Woods" x="36" y="24" last="true"/>
    <level file="11-the-old-sluice.level.xml" world="Contraptions" x="50" y="24"/>
  </levels>
</project>
