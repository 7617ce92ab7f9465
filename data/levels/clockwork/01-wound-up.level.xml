<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="30814e80ed0e2954" project="clockwork.project.xml">
  <title>Wound Up</title>
  <description>Run, jump, and find the door.</description>
  <settings theme="workshop"/>
  <terrain>
    <row>........................................................................</row>
    <row>........................................................................</row>
    <row>........................................................................</row>
    <row>..........................................................ooo...........</row>
    <row>...........................oooo....................oooo.................</row>
    <row>...................................................====.#######\........</row>
    <row>...........................####.........................########\.......</row>
    <row>.................oo........####............oo...........################</row>
    <row>.........oooo...o..o.......####...........o..o..====....################</row>
    <row>.......................###########de....................################</row>
    <row>.....ooo.####..........#############de.c................################</row>
    <row>#################..#######################...###########################</row>
    <row>#################..#######################...###########################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="10"/>
    <object type="exit" x="69" y="6"/>
    <object type="hint area" x="0" y="0" text="Run with {left} and {right}, and jump with {jump}." corner="13,12"/>
    <object type="hint area" x="14" y="0" text="Hold {jump} to go higher and further." corner="31,12"/>
    <object type="hint area" x="46" y="0" text="Rulers can be jumped through from below." corner="9,12"/>
    <object type="hint area" x="56" y="0" text="The door is the way out." corner="15,12"/>
  </objects>
  <layers>
    <layer name="Scenery">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="32" x="1.2" y="11" size="4"/>
      <decoration tile="35" x="24.8" y="9" size="3"/>
      <decoration tile="33" x="47.5" y="11" size="4.5"/>
      <decoration tile="34" x="71" y="7" size="2.5"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 30</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . 31</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row>. . . . . . . . . . . 25</row>
      <row>. . . . 8 . . . . . . . . . 1 . . . . . . 3 . . . . . . . . . . . . . . . . . . . 27 . . . . . 9 . . 20 . . 7</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>44 1 +jump</input>
    <input>53 1 -right</input>
    <input>54 1 -jump</input>
    <input>72 1 +right</input>
    <input>83 1 +jump</input>
    <input>87 1 -jump</input>
    <input>92 1 -right</input>
    <input>108 1 +right</input>
    <input>144 1 +jump</input>
    <input>172 1 -right</input>
    <input>190 1 -jump +right</input>
    <input>200 1 +jump</input>
    <input>220 1 -right</input>
    <input>231 1 +right</input>
    <input>235 1 -right</input>
    <input>238 1 -jump +right</input>
    <input>246 1 +jump</input>
    <input>269 1 -right</input>
    <input>277 1 -jump</input>
    <input>278 1 +jump +right</input>
    <input>287 1 -right</input>
    <input>290 1 -jump</input>
    <input>312 1 +right</input>
    <input>320 1 -right</input>
    <input>328 1 +jump +right</input>
    <input>339 1 -right</input>
    <input>340 1 -jump</input>
    <input>362 1 +right</input>
    <input>451 1 +jump</input>
    <input>480 1 -right</input>
    <input>497 1 -jump +right</input>
    <input>505 1 +jump</input>
    <input>523 1 -right</input>
    <input>536 1 -jump +right</input>
    <input>546 1 +jump</input>
    <input>554 1 -right</input>
    <input>565 1 +right</input>
    <input>569 1 -right</input>
    <input>577 1 -jump +right</input>
    <input>587 1 +jump</input>
    <input>591 1 -jump</input>
    <input>594 1 -right</input>
    <input>612 1 +jump +right</input>
    <input>620 1 -jump</input>
    <input>629 1 -right</input>
    <input>642 1 +right</input>
    <input>651 1 +jump</input>
    <input>659 1 -jump</input>
    <input>679 1 -right</input>
    <input>681 1 +right</input>
  </solution>
</level>
