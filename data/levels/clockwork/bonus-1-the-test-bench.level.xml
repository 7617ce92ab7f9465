<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="7ad4c2195e0fb638" project="clockwork.project.xml">
  <title>The Test Bench</title>
  <description>Every contraption in the shop, all wired up at once.</description>
  <settings theme="workshop"/>
  <scripts>
    <script name="piece-lever.clock"><![CDATA[
object lever {
  title("Lever")
  about("Switches its wires on or off when anyone, a pellet or a blast reaches it.")
  body 10 14
  layer -1

  limb lever lever-off
  animation over once { frame 4 { lever lever-middle }; frame 1 { lever lever-on } }

  state released {
    on step -> pulled { power on; sound click }
    on blast -> pulled { power on; sound click }
  }
  state pulled {
    anim over
    on step -> released { power off; sound click }
    on blast -> released { power off; sound click }
  }
}
]]></script>
    <script name="piece-timer.clock"><![CDATA[
object timer {
  title("Timer")
  about("Switches its wires on and off by turns. With a wire to it, it runs only while that is on.")
  layer -1
  property interval = 2 from 0.1 to 600 title("Seconds off")
  property duration = 2 from 0.1 to 600 title("Seconds on")

  limb dial timer
  limb hand "common/hand-1"
  animation ticking { frame 15; frame 15 { hand "common/hand-2" }; frame 15 { hand "common/hand-3" }; frame 15 { hand "common/hand-4" } }
  animation ringing { dial timer-on; frame 5 { dial at -0.3 0 }; frame 5 { dial at 0.3 0 } }

  state waiting {
    anim ticking when working
    on powered -> waiting
    on after interval [working] -> ringing { power on; sound click }
  }
  state ringing {
    anim ringing
    on after duration -> waiting { power off }
  }
}
]]></script>
    <script name="piece-counter.clock"><![CDATA[
object counter {
  title("Counter")
  about("Counts each time that a wire to it goes on, and powers its own wires when it has counted enough.")
  layer -1
  property count = 3 from 1 to 999 title("Count")
  property repeats = false title("Starts again") about("Otherwise it stays on for good.")
  var left = 0

  limb case counter
  limb digit "common/digit-many"
  animation one { digit "common/digit-1" }
  animation two { digit "common/digit-2" }
  animation three { digit "common/digit-3" }
  animation four { digit "common/digit-4" }
  animation five { digit "common/digit-5" }
  animation six { digit "common/digit-6" }
  animation seven { digit "common/digit-7" }
  animation eight { digit "common/digit-8" }
  animation nine { digit "common/digit-9" }
  animation lit { case counter-full; digit hide }

  on powered { left -= 1; sound click }

  state counting {
    anim one when left == 1
    anim two when left == 2
    anim three when left == 3
    anim four when left == 4
    anim five when left == 5
    anim six when left == 6
    anim seven when left == 7
    anim eight when left == 8
    anim nine when left == 9
    on enter { left += count }
    on tick [left <= 0] -> full { power on; sound chime; effect sparks }
  }
  state full {
    anim lit
    on after 0.25 [repeats] -> counting { power off }
  }
}
]]></script>
    <script name="piece-barrier.clock"><![CDATA[
block barrier {
  title("Barrier")
  about("A wall that opens while it has power. One wire opens all that touch.")
  symbol "I"
  like wall
  property latches = false title("Stays open")

  limb bars barrier
  animation sinking once { frame 6 { bars barrier-half }; frame 1 { bars barrier-open } }

  in rest {
    on powered -> open { sound hiss }
  }
  state open {
    like empty
    anim sinking
    on unpowered [not latches] -> rest { sound click }
  }
}
]]></script>
    <script name="piece-off-block.clock"><![CDATA[
block off-block {
  title("Off block")
  about("Solid only while it has no power. Wire it and an on block to one sender, and they take turns.")
  symbol "-"
  like wall

  limb block off-block
  animation sinking once { frame 4 { block at 0 1 }; frame 1 { block off-block-open } }

  in rest {
    on powered -> lowered
  }
  state lowered {
    like empty
    anim sinking
    on unpowered -> rest { sound click }
  }
}
]]></script>
    <script name="piece-on-block.clock"><![CDATA[
block on-block {
  title("On block")
  about("Solid only while it has power. Wire it and an off block to one sender, and they take turns.")
  symbol "+"
  like empty

  limb block on-block-open
  animation rising once { block on-block; frame 4 { block at 0 -1 }; frame 1 }

  in rest {
    on powered -> raised { sound click }
  }
  state raised {
    like wall
    anim rising
    on unpowered -> rest
  }
}
]]></script>
    <script name="piece-launcher.clock"><![CDATA[
object launcher {
  title("Launcher")
  about("Fires pellets, which hurt the hero and throw levers. With a wire to it, it works only while that is on.")
  layer 2
  property direction = east title("Direction")
  property interval = 2 from 0.2 to 600 title("Seconds between shots")

  limb gun launcher-east
  limb lamp hide
  animation firing once { lamp launcher-lamp; frame 6 { gun at -1 0; lamp at -1 0 }; frame 1 }

  state ready {
    on tick [working] -> reloading { spawn pellet; sound throw }
  }
  state reloading {
    anim firing
    on after interval -> ready
  }
}

object pellet {
  hidden
  cast shot
  body 6 6
  layer 1

  limb ball pellet

  control free(walls: true, solids: true), walker(speed: 1.5, ledges: false)
  active sting (0 0 6 6) finds hurtable
  on enter { y -= 5 }
  on found sting { effect sparks; remove }
  on fail { effect dust; remove }
  on after 20 { remove }
}
]]></script>
    <script name="piece-barrel.clock"><![CDATA[
block barrel {
  title("Barrel")
  about("Explodes soon after it is stood on, or when a blast or power reaches it.")
  symbol "Q"
  like wall
  property reach = 2 from 1 to 9 title("Range")

  limb barrel barrel
  animation fizzing { frame 3 { barrel barrel-hot at -0.4 0 }; frame 3 { barrel at 0.4 0 } }

  in rest {
    on step -> smouldering { sound hiss }
    on blast -> lit { sound hiss }
    on powered -> lit { sound hiss }
  }
  state smouldering {
    anim fizzing
    on after 1 -> lit
  }
  state lit {
    like wall
    anim fizzing
    on after 0.2 { explode reach; become empty }
  }
}
]]></script>
    <script name="piece-mine.clock"><![CDATA[
block mine {
  title("Mine")
  about("Explodes a moment after anyone or a blast reaches it.")
  symbol "!"
  like empty
  touch (2 12 12 4)
  property reach = 2 from 1 to 9 title("Range")

  limb mine mine
  animation winking { frame 50; frame 10 { mine mine-lit } }
  animation flashing { frame 3 { mine mine-lit }; frame 3 }
  anim winking

  in rest {
    on step -> armed { sound click }
    on blast -> armed
  }
  state armed {
    anim flashing
    on after 0.4 { explode reach; become empty }
  }
}
]]></script>
    <script name="piece-pad.clock"><![CDATA[
object pad {
  title("Teleport pad")
  about("Sends whoever steps on it to the far end of its wire. Two pads can be wired to each other.")
  body 10 4
  layer -1

  limb pad pad-1
  animation humming { frame 14; frame 14 { pad pad-2 } }
  anim humming

  // The pulse tells a pad at the far end not to send them straight back.
  on step [not powered] { teleport; power on for 0.1; sound spring; effect sparks }
  on powered { effect sparks }
}
]]></script>
    <script name="piece-sign.clock"><![CDATA[
object sign {
  title("Sign")
  about("Shows its text to a player who comes to it, or when it gets power.")
  layer -1
  property text = "Keep going!" title("Text")

  limb board sign
  animation nodding once { frame 4 { board at 0 -1 }; frame 1 }

  on step [other is hero] -> read { say text; sound click }
  on powered -> read { say text; sound click }

  state unread { }
  state read {
    anim nodding
  }
}
]]></script>
    <script name="piece-guide.clock"><![CDATA[
object guide {
  title("Guide")
  about("A character who speaks when a player comes near, and from then on powers its wires.")
  property text = "Hello there!" title("Text")
  property earshot = 2 from 1 to 20 title("Distance in cells")

  limb guide guide
  animation idle { frame 150; frame 8 { guide guide-blink } }
  animation chatter { frame 9 { guide guide-talk at 0 -0.5 }; frame 9 }

  state quiet {
    anim idle
    on tick [exists(hero) and hero.distance <= earshot] -> talking { say text; sound chime; power on }
  }
  state talking {
    anim chatter
    on after 2 -> listening { say text }
  }
  state listening {
    anim idle
    on step [other is hero] -> talking { say text }
    on tick [exists(hero) and hero.distance > earshot] -> quiet
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>...........#....................................#...........#.............</row>
    <row>...........#....................................#..ooo......#.............</row>
    <row>...........#....................................#...........#.............</row>
    <row>...........#....................................#.######....#.............</row>
    <row>...........#....................................#...........#.............</row>
    <row>...........#.......o....o.......................#...........#.............</row>
    <row>...........#.......................===..........#...........#.............</row>
    <row>...........#..................o.................#...........#......ooo....</row>
    <row>...........I...................==.......==......I...........#.............</row>
    <row>.....o.o...I..c.............c..#................I..c........#..c..Q..!.!..</row>
    <row>#################----++++#################################################</row>
    <row>#################^^^^^^^^#################################################</row>
    <row>##########################################################################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="9"/>
    <object type="exit" x="72" y="9"/>
    <object type="guide" x="4" y="9" text="Eight gears, or the door stays shut. Try that lever!"/>
    <object type="lever" x="9" y="9" wire.to="first"/>
    <object type="wire end" x="11" y="9" id="first"/>
    <object type="sign" x="15" y="9" text="Red, then blue. Jump when the clock rings."/>
    <object type="timer" x="16" y="6" wire.to="red,blue" interval="2" duration="2"/>
    <object type="wire end" x="17" y="10" id="red"/>
    <object type="wire end" x="21" y="10" id="blue"/>
    <object type="sign" x="29" y="9" text="Three levers open the next gate."/>
    <object type="lever" x="32" y="7" wire.to="tally"/>
    <object type="lever" x="36" y="5" wire.to="tally"/>
    <object type="lever" x="41" y="7" wire.to="tally"/>
    <object type="counter" x="46" y="6" id="tally" wire.to="second"/>
    <object type="wire end" x="48" y="9" id="second"/>
    <object type="launcher" x="45" y="9" direction="west" interval="3"/>
    <object type="pad" x="54" y="9" wire.to="loft"/>
    <object type="pad" x="55" y="2" id="loft"/>
    <object type="pad" x="50" y="2" id="hatch" wire.to="beyond"/>
    <object type="pad" x="62" y="9" id="beyond" wire.to="hatch"/>
    <object type="sign" x="64" y="9" text="Do not linger on the barrel."/>
  </objects>
  <goals>
    <goal kind="collect" amount="8"/>
  </goals>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>72 1 +down +grab</input>
    <input>79 1 -down -grab</input>
    <input>91 1 +jump</input>
    <input>98 1 -jump</input>
    <input>110 1 +jump</input>
    <input>148 1 -jump</input>
    <input>165 1 +left -right +jump</input>
    <input>177 1 -jump</input>
    <input>188 1 -left +right</input>
    <input>205 1 +jump +grab</input>
    <input>215 1 -grab</input>
    <input>235 1 -right</input>
    <input>245 1 +left -jump</input>
    <input>251 1 +jump</input>
    <input>255 1 -left -jump</input>
    <input>263 1 +down</input>
    <input>269 1 -down +jump</input>
    <input>281 1 +left -jump</input>
    <input>291 1 -left +right</input>
    <input>306 1 +jump</input>
    <input>315 1 +left -right</input>
    <input>327 1 -left +right</input>
    <input>345 1 -jump</input>
    <input>353 1 +jump</input>
    <input>357 1 -jump +grab</input>
    <input>367 1 -grab</input>
    <input>397 1 +left -right +jump</input>
    <input>409 1 -jump</input>
    <input>417 1 -left</input>
    <input>440 1 +jump</input>
    <input>449 1 +right</input>
    <input>460 1 +down</input>
    <input>467 1 -down</input>
    <input>485 1 -jump</input>
    <input>493 1 +left -right</input>
    <input>508 1 -left +jump</input>
    <input>514 1 +down -jump</input>
    <input>518 1 -down +jump</input>
    <input>528 1 +down -jump</input>
    <input>539 1 -down</input>
    <input>598 1 +jump</input>
    <input>602 1 -jump</input>
    <input>685 1 +jump</input>
    <input>689 1 +left -jump</input>
    <input>696 1 +down +jump</input>
    <input>703 1 -down</input>
    <input>711 1 -left +right</input>
    <input>739 1 +grab</input>
    <input>751 1 -grab</input>
    <input>755 1 +grab</input>
    <input>769 1 -jump -grab</input>
    <input>775 1 +jump +grab</input>
    <input>786 1 -jump -grab</input>
    <input>798 1 +left -right</input>
    <input>803 1 -left</input>
    <input>846 1 +right +jump</input>
    <input>863 1 +down</input>
    <input>872 1 +left -right -down -jump</input>
    <input>882 1 +jump</input>
    <input>888 1 +down</input>
    <input>898 1 -left -down</input>
    <input>909 1 +grab</input>
    <input>919 1 -jump -grab</input>
    <input>925 1 +left +jump</input>
    <input>933 1 -jump</input>
    <input>942 1 +jump</input>
    <input>956 1 -left</input>
    <input>961 1 -jump</input>
    <input>990 1 +right +jump</input>
    <input>1004 1 +left -right</input>
    <input>1014 1 -jump</input>
    <input>1037 1 -left +right +jump</input>
    <input>1049 1 -jump</input>
    <input>1056 1 +jump +grab</input>
    <input>1063 1 +left -right -jump -grab</input>
    <input>1073 1 -left</input>
    <input>1109 1 +jump +grab</input>
    <input>1115 1 +right -jump -grab</input>
    <input>1135 1 +grab</input>
    <input>1146 1 +jump -grab</input>
    <input>1160 1 +left -right -jump</input>
    <input>1184 1 +jump</input>
    <input>1188 1 -left +right +down</input>
    <input>1199 1 -down -jump</input>
    <input>1210 1 +jump</input>
    <input>1226 1 -jump</input>
    <input>1292 1 +jump</input>
    <input>1312 1 -jump</input>
    <input>1327 1 +jump</input>
    <input>1331 1 -right</input>
    <input>1349 1 +left +down -jump</input>
    <input>1352 1 -down</input>
    <input>1367 1 +jump</input>
    <input>1378 1 -left -jump</input>
    <input>1412 1 +jump</input>
    <input>1425 1 -jump</input>
    <input>1489 1 +left</input>
    <input>1499 1 +jump</input>
    <input>1510 1 -left +right</input>
    <input>1532 1 -right -jump</input>
    <input>1612 1 +jump</input>
    <input>1616 1 +right</input>
    <input>1643 1 +grab</input>
    <input>1658 1 -jump -grab</input>
    <input>1684 1 +down</input>
  </solution>
</level>
