<?xml version="1.0" encoding="UTF-8"?>
<project format="1" game="clockwork" id="faea16399a669ce0">
  <title>Clockwork</title>
  <description>A wind-up robot looks for the way out of the workshop.</description>
  <ending>The last door swings open, and there is still a turn left in the spring.</ending>
  <worlds>
    <world name="The Workbench"/>
    <world name="The Parlour"/>
    <world name="Up and Out"/>
    <world name="Contraptions"/>
  </worlds>
  <levels>
    <level file="01-wound-up.level.xml" world="The Workbench" x="0" y="24"/>
    <level file="02-pins-and-springs.level.xml" world="The Workbench" x="12" y="24"/>
    <level file="03-beetles.level.xml" world="The Workbench" x="24" y="24"/>
    <level file="04-pots-and-switches.level.xml" world="The Parlour" x="24" y="12"/>
    <level file="05-tea-time.level.xml" world="The Parlour" x="12" y="12"/>
    <level file="06-lamplight.level.xml" world="The Parlour" x="0" y="12"/>
    <level file="07-the-assembly-line.level.xml" world="Up and Out" x="0" y="0"/>
    <level file="08-the-attic.level.xml" world="Up and Out" x="12" y="0"/>
    <level file="09-the-clock-tower.level.xml" world="Up and Out" x="24" y="0"/>
    <level file="10-the-great-escape.level.xml" world="Up and Out" x="36" y="0" last="true"/>
    <level file="11-the-test-bench.level.xml" world="Contraptions" x="50" y="0"/>
  </levels>
</project>
