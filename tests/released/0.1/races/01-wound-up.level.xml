<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Wound Up</title>
  <description>Run, jump, and find the door.</description>
  <hint>Run with the arrows, and jump with Space.
Hold jump to go higher and further.
Rulers can be jumped through from below.
The door is the way out.</hint>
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
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row>. . . . 8 . . . . . . . . . 1 . . . . . . 3 . . . . . . . . . . . . . . . . . . . . . . . . . 9 . . . . . 7</row>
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
