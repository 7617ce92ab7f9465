<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="b83f06d2e97a41c5" project="woods.project.xml">
  <title>The Old Sluice</title>
  <description>Someone left a lot of machinery here, and most of it still works.</description>
  <settings acorns="60" wave-gap="10" theme="clearing"/>
  <scripts>
    <script name="piece-plate.woods"><![CDATA[
object plate {
  title("Plate")
  about("Powers its wires while someone stands on it.")
  layer -1
  property linger = 0 from 0 to 600 title("Seconds that it stays on") about("Counted from when the last one steps off.")
  property anyone = true title("Anyone can press it") about("Otherwise only a player can.")

  limb plate plate-up
  animation pressed { plate plate-down }
  animation blinking { frame 10 { plate plate-lit }; frame 10 }

  state up {
    on step [anyone] -> down { power on; sound click }
    on step [other is hero] -> down { power on; sound click }
  }
  state down {
    anim pressed
    on leave [not occupied] -> rising
  }
  state rising {
    anim blinking
    on step [anyone] -> down
    on step [other is hero] -> down
    on after linger -> up { power off; sound click }
  }
}
]]></script>
    <script name="piece-lever.woods"><![CDATA[
object lever {
  title("Lever")
  about("Switches its wires on or off when the hero, a shot or a blast reaches it.")
  layer -1

  limb lever lever-off
  animation over once { frame 4 { lever lever-middle }; frame 1 { lever lever-on } }

  state released {
    on step [other is hero] -> pulled { power on; sound click }
    on shot -> pulled { power on; sound click }
    on blast -> pulled { power on; sound click }
  }
  state pulled {
    anim over
    on step [other is hero] -> released { power off; sound click }
    on shot -> released { power off; sound click }
    on blast -> released { power off; sound click }
  }
}
]]></script>
    <script name="piece-counter.woods"><![CDATA[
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
    <script name="piece-trigger-area.woods"><![CDATA[
object trigger-area {
  title("Trigger area")
  about("Unseen in play. Powers its wires when a player comes into it.")
  property zone = area title("Area")
  property repeats = false title("Every time") about("It goes off again when the area is empty. Otherwise it stays on for good.")
  property anyone = false title("Anyone sets it off") about("Otherwise only a player does.")

  limb mark "common/trigger-area"
  animation unseen { mark hide }

  // The editor draws the first state.
  state placed {
    on enter -> waiting
  }
  state waiting {
    anim unseen
    on step [anyone] -> entered { power on; sound click }
    on step [other is hero] -> entered { power on; sound click }
  }
  state entered {
    anim unseen
    on leave [repeats and not occupied] -> waiting { power off }
  }
}
]]></script>
    <script name="piece-barrier.woods"><![CDATA[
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
    <script name="piece-off-block.woods"><![CDATA[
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
    <script name="piece-on-block.woods"><![CDATA[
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
    <script name="piece-launcher.woods"><![CDATA[
object launcher {
  title("Launcher")
  about("Fires seeds like the hero’s. With a wire to it, it works only while that is on.")
  property direction = east title("Direction")
  property interval = 1 from 0.2 to 600 title("Seconds between shots")

  limb gun launcher-east
  limb lamp hide
  animation upwards { gun launcher-north }
  animation downwards { gun launcher-south }
  animation firing once { lamp launcher-lamp; frame 6 { gun at -1 0; lamp at -1 0 }; frame 1 }
  animation firing-up once { gun launcher-north; lamp launcher-lamp; frame 6 { gun at 0 1; lamp at 0 1 }; frame 1 }
  animation firing-down once { gun launcher-south; lamp launcher-lamp; frame 6 { gun at 0 -1; lamp at 0 -1 }; frame 1 }

  state ready {
    anim upwards when direction == north
    anim downwards when direction == south
    on tick [working] -> reloading { shoot direction }
  }
  state reloading {
    anim firing-up when direction == north
    anim firing-down when direction == south
    anim firing
    on after interval -> ready
  }
}
]]></script>
    <script name="piece-barrel.woods"><![CDATA[
block barrel {
  title("Barrel")
  about("Explodes when a shot, a blast or power reaches it.")
  symbol "Q"
  like crumbling
  property reach = 2 from 1 to 9 title("Range")

  limb barrel barrel
  animation fizzing { frame 3 { barrel barrel-hot at -0.4 0 }; frame 3 { barrel at 0.4 0 } }

  in rest {
    on shot -> lit { sound hiss }
    on blast -> lit { sound hiss }
    on powered -> lit { sound hiss }
  }
  state lit {
    like wall
    anim fizzing
    on after 0.2 { explode reach; become empty }
  }
}
]]></script>
    <script name="piece-mine.woods"><![CDATA[
block mine {
  title("Mine")
  about("Explodes a moment after a creature or a blast reaches it.")
  symbol "!"
  like empty
  property reach = 2 from 1 to 9 title("Range")

  limb mine mine
  animation winking { frame 50; frame 10 { mine mine-lit } }
  animation flashing { frame 3 { mine mine-lit }; frame 3 }
  anim winking

  in rest {
    on step [other is evil] -> armed { sound click }
    on blast -> armed
  }
  state armed {
    anim flashing
    on after 0.3 { explode reach; become empty }
  }
}
]]></script>
    <script name="piece-sign.woods"><![CDATA[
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
    <script name="piece-guide.woods"><![CDATA[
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
    <script name="piece-gem.woods"><![CDATA[
block gem {
  title("Gem")
  about("A player who takes it is one nearer to the goal of collecting.")
  symbol "g"
  like empty

  limb gem gem-1
  animation glinting { frame 30; frame 30 { gem gem-2 at 0 -0.6 } }
  anim glinting

  on step [other is hero] { collect; sound gem; effect sparks; become empty }
}
]]></script>
  </scripts>
  <terrain>
    <row>########################</row>
    <row>#####...........###.g.##</row>
    <row>####..#########..##g.g##</row>
    <row>###..###########..##I###</row>
    <row>###-#############......#</row>
    <row>#...#############......#</row>
    <row>#...#############......#</row>
    <row>#...#############....~.#</row>
    <row>###+#############....~.#</row>
    <row>###..###########..######</row>
    <row>####..####Q#Q##..#######</row>
    <row>#####..!........########</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="6"/>
    <object type="hero" x="19" y="6"/>
    <object type="rose" x="22" y="5"/>
    <object type="guide" x="18" y="7" text="Shoot the lever behind the pond, and the gems are yours."/>
    <object type="lever" x="22" y="8" wire.to="latch"/>
    <object type="counter" x="21" y="3" id="latch" wire.to="store" count="1"/>
    <object type="wire end" x="20" y="3" id="store"/>
    <object type="sign" x="18" y="4" text="The lever below sends the creatures north or south."/>
    <object type="lever" x="17" y="6" wire.to="north,south"/>
    <object type="wire end" x="3" y="4" id="north"/>
    <object type="wire end" x="3" y="8" id="south"/>
    <object type="trigger-area" x="5" y="1" wire.to="pod" zone="9,0" repeats="true" anyone="true"/>
    <object type="launcher" x="15" y="1" id="pod" direction="west" interval="1"/>
    <object type="plate" x="11" y="11" wire.to="tally"/>
    <object type="counter" x="11" y="9" id="tally" wire.to="kegs" count="4"/>
    <object type="wire end" x="10" y="10" id="kegs"/>
  </objects>
  <goals>
    <goal kind="collect" amount="3"/>
  </goals>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="8" spacing="1.2"/>
    <squad wave="2" delay="0" gate="all" enemy="hopper" count="10" spacing="0.7"/>
    <squad wave="3" delay="0" gate="all" enemy="grub" count="16" spacing="0.5"/>
    <squad wave="3" delay="4" gate="all" enemy="shellback" count="3" spacing="1.5"/>
    <squad wave="4" delay="0" gate="all" enemy="hopper" count="20" spacing="0.4"/>
    <squad wave="4" delay="3" gate="all" enemy="shellback" count="6" spacing="0.8"/>
    <squad wave="4" delay="6" gate="all" enemy="grub" count="24" spacing="0.3"/>
  </waves>
  <solution seed="1">
    <input>0 1 place shooter 17 7 +west</input>
    <input>19 1 -west</input>
    <input>30 1 +east</input>
    <input>80 1 +south</input>
    <input>85 1 -east</input>
    <input>100 1 -south</input>
    <input>120 1 +north</input>
    <input>133 1 +west</input>
    <input>167 1 -west</input>
    <input>191 1 +east</input>
    <input>197 1 -north</input>
    <input>201 1 -east</input>
    <input>210 1 +north +west</input>
    <input>218 1 -west</input>
    <input>220 1 -north</input>
    <input>240 1 +south +west</input>
    <input>247 1 -south</input>
    <input>250 1 -west</input>
    <input>270 1 wave</input>
    <input>300 1 +east</input>
    <input>301 1 +south</input>
    <input>307 1 -east</input>
    <input>323 1 +west</input>
    <input>329 1 -south</input>
    <input>357 1 +north</input>
    <input>363 1 -west</input>
    <input>365 1 +west</input>
    <input>371 1 -north</input>
    <input>375 1 +north</input>
    <input>381 1 -west</input>
    <input>385 1 +west</input>
    <input>391 1 -north</input>
    <input>395 1 +north</input>
    <input>401 1 -west</input>
    <input>404 1 +west</input>
    <input>410 1 -north</input>
    <input>441 1 fire 192</input>
    <input>465 1 fire 217.3</input>
    <input>489 1 fire 203.6</input>
    <input>498 1 -west</input>
    <input>510 1 +west</input>
    <input>513 1 fire 207.9</input>
    <input>522 1 -west</input>
    <input>537 1 fire 242.1</input>
    <input>540 1 +west</input>
    <input>552 1 -west</input>
    <input>561 1 fire 117.4</input>
    <input>585 1 fire 139.7</input>
    <input>600 1 +south +west</input>
    <input>606 1 -west</input>
    <input>608 1 -south</input>
    <input>609 1 fire 141</input>
    <input>630 1 upgrade 17 7</input>
    <input>633 1 fire 142.3</input>
    <input>705 1 fire 143.1</input>
    <input>720 1 +south +west</input>
    <input>726 1 -south</input>
    <input>729 1 fire 141.4</input>
    <input>730 1 -west</input>
    <input>777 1 fire 141</input>
    <input>810 1 wave</input>
    <input>813 1 fire 111.4</input>
    <input>855 1 fire 111.4</input>
    <input>897 1 fire 111.4</input>
    <input>939 1 fire 111.4</input>
    <input>981 1 fire 111.4</input>
    <input>990 1 place slower 17 5</input>
    <input>1023 1 fire 111.4</input>
    <input>1065 1 fire 111.4</input>
    <input>1107 1 fire 111.4</input>
    <input>1149 1 fire 111.4</input>
    <input>1191 1 fire 111.4</input>
    <input>1230 1 wave</input>
    <input>1233 1 fire 141.4</input>
    <input>1257 1 fire 241.7</input>
    <input>1281 1 fire 141</input>
    <input>1290 1 upgrade 17 5</input>
    <input>1305 1 fire 100.3</input>
    <input>1329 1 fire 245.6</input>
    <input>1353 1 fire 111.9</input>
    <input>1377 1 fire 245.1</input>
    <input>1401 1 fire 252.4</input>
    <input>1425 1 fire 139.7</input>
    <input>1449 1 fire 246</input>
    <input>1473 1 fire 253.3</input>
    <input>1497 1 fire 254.6</input>
    <input>1521 1 fire 252.9</input>
    <input>1545 1 fire 140.1</input>
    <input>1569 1 fire 99.4</input>
    <input>1593 1 fire 139.7</input>
    <input>1617 1 fire 141</input>
    <input>1641 1 fire 139.3</input>
    <input>1665 1 fire 254.6</input>
    <input>1689 1 fire 252.9</input>
    <input>1713 1 fire 251.1</input>
    <input>1737 1 fire 144.4</input>
    <input>1761 1 fire 244.7</input>
    <input>1785 1 fire 132</input>
    <input>1809 1 fire 136.3</input>
    <input>1833 1 fire 128.6</input>
    <input>1857 1 fire 99.9</input>
    <input>1881 1 fire 251.1</input>
    <input>1905 1 fire 114.4</input>
    <input>1929 1 fire 139.7</input>
    <input>1950 1 place banker 3 7</input>
    <input>1980 1 wave</input>
    <input>1983 1 fire 111.9</input>
    <input>2007 1 fire 140.1</input>
    <input>2031 1 fire 111.4</input>
    <input>2055 1 fire 250.7</input>
    <input>2079 1 fire 111</input>
    <input>2103 1 fire 112.3</input>
    <input>2127 1 fire 140.6</input>
    <input>2151 1 fire 111.9</input>
    <input>2175 1 fire 143.1</input>
    <input>2199 1 fire 111.4</input>
    <input>2223 1 fire 253.7</input>
    <input>2247 1 fire 138</input>
    <input>2271 1 fire 100.3</input>
    <input>2295 1 fire 251.6</input>
    <input>2319 1 fire 138.9</input>
    <input>2343 1 fire 251.1</input>
    <input>2367 1 fire 138.4</input>
    <input>2391 1 fire 250.7</input>
    <input>2415 1 fire 252</input>
    <input>2430 1 place banker 18 5</input>
    <input>2439 1 fire 112.3</input>
    <input>2463 1 fire 116.6</input>
    <input>2487 1 fire 138.9</input>
    <input>2511 1 fire 137.1</input>
    <input>2535 1 fire 135.4</input>
    <input>2559 1 fire 253.7</input>
    <input>2583 1 fire 115</input>
    <input>2607 1 fire 115.3</input>
    <input>2631 1 fire 113.9</input>
    <input>2655 1 fire 136.4</input>
    <input>2679 1 fire 146.1</input>
    <input>2703 1 fire 216.4</input>
    <input>2727 1 fire 112.7</input>
    <input>2751 1 fire 114</input>
    <input>2775 1 fire 118.2</input>
    <input>2799 1 fire 260.6</input>
    <input>2823 1 fire 246.9</input>
    <input>2847 1 fire 131.3</input>
    <input>2871 1 fire 124.9</input>
    <input>2895 1 fire 123.3</input>
    <input>2919 1 fire 138</input>
    <input>2943 1 fire 118.3</input>
    <input>2967 1 fire 124.9</input>
    <input>2991 1 fire 99.9</input>
    <input>3000 1 place banker 18 7</input>
    <input>3015 1 fire 155.1</input>
    <input>3039 1 fire 138.4</input>
    <input>3063 1 fire 115.5</input>
    <input>3087 1 fire 123.7</input>
    <input>3111 1 fire 253.3</input>
    <input>3135 1 fire 122.5</input>
    <input>3159 1 fire 114.9</input>
    <input>3183 1 fire 113.1</input>
    <input>3207 1 fire 240.4</input>
    <input>3231 1 fire 109.7</input>
    <input>3255 1 fire 127.1</input>
    <input>3279 1 fire 112.3</input>
    <input>3303 1 fire 254.6</input>
    <input>3327 1 fire 111.9</input>
    <input>3351 1 fire 114.1</input>
    <input>3375 1 fire 153.4</input>
    <input>3399 1 fire 125.4</input>
    <input>3423 1 fire 141</input>
    <input>3447 1 fire 100.3</input>
    <input>3471 1 fire 260.6</input>
    <input>3495 1 fire 135.9</input>
    <input>3519 1 fire 113.1</input>
    <input>3543 1 fire 153.4</input>
    <input>3567 1 fire 122.3</input>
    <input>3591 1 fire 114</input>
    <input>3600 1 upgrade 18 5</input>
    <input>3615 1 fire 151.3</input>
  </solution>
</level>
