<?xml version="1.0" encoding="UTF-8"?>
<project format="1" game="blast" id="982d3cec0c8e060d">
  <title>Blast</title>
  <description>Thirteen arenas, from four quiet corners to eight players and falling walls.</description>
  <ending>The last arena is yours. Now fill the seats with your friends.</ending>
  <worlds>
    <world name="Home Ground"/>
    <world name="Out of Town"/>
    <world name="The Finals"/>
    <world name="Contraptions"/>
  </worlds>
  <levels>
    <level file="01-crossroads.level.xml" world="Home Ground" x="0" y="0"/>
    <level file="02-the-vault.level.xml" world="Home Ground" x="0" y="10"/>
    <level file="03-close-quarters.level.xml" world="Home Ground" x="11" y="10"/>
    <level file="04-walled-garden.level.xml" world="Home Ground" x="11" y="0"/>
    <level file="05-four-barns.level.xml" world="Out of Town" x="24" y="0"/>
    <level file="06-three-bridges.level.xml" world="Out of Town" x="24" y="10"/>
    <level file="07-frozen-pond.level.xml" world="Out of Town" x="35" y="10"/>
    <level file="08-assembly-line.level.xml" world="Out of Town" x="35" y="0"/>
    <level file="09-back-doors.level.xml" world="The Finals" x="48" y="0"/>
    <level file="10-burning-bridges.level.xml" world="The Finals" x="48" y="10"/>
    <level file="11-the-big-match.level.xml" world="The Finals" x="59" y="10"/>
    <level file="12-avalanche.level.xml" world="The Finals" x="59" y="0" last="true"/>
    <level file="13-the-switchyard.level.xml" world="Contraptions" x="72" y="0"/>
  </levels>
</project>
