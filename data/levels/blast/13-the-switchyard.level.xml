<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="5c1e7a90d34b86f2" project="blast.project.xml">
  <title>The Switchyard</title>
  <description>Plates, barrels and a vault of gems. The first to three wins.</description>
  <settings theme="lawn" rounds="3" goals-win="true"/>
  <scripts>
    <script name="piece-plate.blast"><![CDATA[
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
    <script name="piece-timer.blast"><![CDATA[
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
    <script name="piece-barrier.blast"><![CDATA[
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
    <script name="piece-off-block.blast"><![CDATA[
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
    <script name="piece-on-block.blast"><![CDATA[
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
    <script name="piece-launcher.blast"><![CDATA[
object launcher {
  title("Launcher")
  about("Throws fireballs, which hurt whoever they meet. With a wire to it, it works only while that is on.")
  property direction = east title("Direction")
  property interval = 3 from 0.2 to 600 title("Seconds between shots")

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
    on tick [working] -> reloading { spawn fireball; sound throw }
  }
  state reloading {
    anim firing-up when direction == north
    anim firing-down when direction == south
    anim firing
    on after interval -> ready
  }
}

object fireball {
  hidden
  layer 2

  limb ball fireball-1
  animation burning { frame 5; frame 5 { ball fireball-2 } }
  anim burning

  control fly(speed: 1.25)
  on step { hurt; effect sparks; remove }
  on fail { effect sparks; remove }
}
]]></script>
    <script name="piece-barrel.blast"><![CDATA[
block barrel {
  title("Barrel")
  about("Explodes when fire or power reaches it.")
  symbol "Q"
  like empty-crate
  property reach = 3 from 1 to 9 title("Range")

  limb barrel barrel
  animation fizzing { frame 3 { barrel barrel-hot at -0.4 0 }; frame 3 { barrel at 0.4 0 } }

  in rest {
    on fire -> lit { sound hiss }
    on powered -> lit { sound hiss }
  }
  state lit {
    like wall
    anim fizzing
    on after 0.2 { explode reach; become empty }
  }
}
]]></script>
    <script name="piece-gem.blast"><![CDATA[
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
    <row>###############</row>
    <row>#..xx.xQx.xx..#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#x.xx.QgQ.xx.x#</row>
    <row>#x#.###I###.#x#</row>
    <row>#.g+-ggggg-+g.#</row>
    <row>#x#.###I###.#x#</row>
    <row>#x.xx.QgQ.xx.x#</row>
    <row>#.#x#.#x#.#x#.#</row>
    <row>#..xx.xQx.xx..#</row>
    <row>###############</row>
  </terrain>
  <objects>
    <object type="player" x="1" y="1" seat="1"/>
    <object type="player" x="13" y="9" seat="2"/>
    <object type="player" x="13" y="1" seat="3"/>
    <object type="player" x="1" y="9" seat="4"/>
    <object type="hint area" x="1" y="1" text="Three gems win the round. A plate opens the vault." corner="12,8"/>
    <object type="plate" x="5" y="2" wire.to="north" linger="4"/>
    <object type="plate" x="5" y="8" wire.to="south" linger="4"/>
    <object type="plate" x="9" y="2" wire.to="north" linger="4"/>
    <object type="plate" x="9" y="8" wire.to="south" linger="4"/>
    <object type="wire end" x="7" y="4" id="north"/>
    <object type="wire end" x="7" y="6" id="south"/>
    <object type="wire end" x="4" y="5" id="west"/>
    <object type="wire end" x="10" y="5" id="east"/>
    <object type="wire end" x="3" y="5" id="west-porch"/>
    <object type="wire end" x="11" y="5" id="east-porch"/>
    <object type="timer" x="7" y="0" wire.to="west,east,west-porch,east-porch" interval="4" duration="4"/>
    <object type="launcher" x="0" y="5" interval="4"/>
    <object type="launcher" x="14" y="5" direction="west" interval="4"/>
  </objects>
  <goals>
    <goal kind="collect" amount="3"/>
  </goals>
</level>
