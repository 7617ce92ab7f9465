<?xml version="1.0" encoding="UTF-8"?>
<project format="1" game="clockwork" id="faea16399a669ce0">
  <title>Clockwork</title>
  <description>A wind-up robot leaves the workshop, to wind the great clock on the roof.</description>
  <ending>The great clock strikes, the town wakes, and there is still a turn left in the spring.</ending>
  <settings sleep="true" tall-checkpoints="true"/>
  <scripts>
    <script name="piece-ladder.clock"><![CDATA[
block ladder {
  title("Ladder")
  about("Up and down climb it, and its top can be stood on.")
  symbol "H"
  shape top
  ladder
  limb rungs ladder
}
]]></script>
    <script name="piece-water.clock"><![CDATA[
block water {
  title("Water")
  about("The hero swims in it, and leaps out with jump. Gears and spikes in it are under water too.")
  symbol "~"
  water
  limb water water
}
]]></script>
    <script name="piece-ice.clock"><![CDATA[
block ice {
  title("Ice")
  about("Slippery to run on, and no use for a wall jump.")
  symbol "i"
  shape solid
  slippery
  limb ice ice
}
]]></script>
    <script name="piece-wind.clock"><![CDATA[
block wind {
  title("Wind")
  about("Blows whoever is in it along. Turn it to blow another way.")
  symbol "W"
  property side = north title("Blows towards")
  property strength = 1 from 0.1 to 5 title("Strength")
  monsters
  stays
  turns
  limb gust wind-1
  animation blowing { frame 5; frame 5 { gust wind-2 }; frame 5 { gust wind-3 }; frame 5 { gust wind-4 } }
  anim blowing
  on hit [working] { other.drift = side-x * strength; other.thrust = -side-y * strength * 0.45 }
}
]]></script>
    <script name="piece-secret-wall.clock"><![CDATA[
block secret-wall {
  title("Secret wall")
  about("Looks like floor in play, and so does a closed room behind it, until the hero walks in.")
  symbol "?"
  secret
  invisible
  limb sign secret-wall
}
]]></script>
    <script name="piece-brittle.clock"><![CDATA[
block brittle {
  title("Brittle block")
  about("Breaks under a dash, a thrown beetle or a charging ram.")
  symbol "%"
  shape solid
  monsters
  stays
  limb block brittle
  on hit [other in dashing or other.impact >= 2.5] { sound crumble; effect splinters; become empty }
}
]]></script>
    <script name="piece-wall-boots.clock"><![CDATA[
block wall-boots {
  title("Magnetic boots")
  about("Give the wall jump for the rest of the level.")
  symbol "J"
  limb boots wall-boots
  animation bob { frame 20; frame 20 { boots at 0 -1 } }
  anim bob
  on hit { give wall-jump; sound win; effect sparks }
}
]]></script>
    <script name="piece-dash-key.clock"><![CDATA[
block dash-key {
  title("Winding key")
  about("Gives the dash for the rest of the level.")
  symbol "D"
  limb key dash-key
  animation bob { frame 20; frame 20 { key at 0 -1 } }
  anim bob
  on hit { give dash; sound win; effect sparks }
}
]]></script>
    <script name="piece-winder.clock"><![CDATA[
block winder {
  title("Winder")
  about("Winds the hero up for another dash in mid-air, and comes back.")
  symbol "*"
  property returns = 2 from 0.1 to 600 title("Seconds until it returns")
  stays
  limb coil winder
  animation bob { frame 16; frame 16 { coil at 0 -1 } }
  animation used { coil winder-spent }
  anim bob
  on hit [other.can-dash and other.dashes == 0] -> spent { other.dashes = 1; sound chime; effect sparks }
  state spent {
    anim used
    on after returns -> rest
  }
}
]]></script>
    <script name="piece-heavy-plate.clock"><![CDATA[
object heavy-plate {
  title("Heavy plate")
  about("Gives power for good once two heroes stand on it together.")
  body 28 4
  layer -1
  var weight = 0

  limb plate heavy-plate-up
  animation pressed { plate heavy-plate-down }

  state up {
    on step [other is hero] { weight += 1; sound click }
    on leave [other is hero] { weight -= 1 }
    on tick [weight >= 2] -> down { power on; sound chime; effect sparks }
  }
  state down {
    anim pressed
  }
}
]]></script>
    <script name="piece-pincushion.clock"><![CDATA[
object pincushion {
  title("Pincushion")
  about("Walks to and fro, and hurts whoever stomps on it. Jump over it, or throw a beetle at it.")
  cast evil
  body 13 11
  property direction = west title("Facing")
  property speed = 0.45 from 0 to 3 title("Speed")

  limb pins pincushion-pins-1
  limb back pincushion-foot at -3 0
  limb front pincushion-foot at 2 0
  limb body pincushion-body

  animation walk {
    frame 9 { back at -4 -0.8; front at 3 0 }
    frame 9 { pins at 0 -0.4; body at 0 -0.4; back at -2 0; front at 1 -0.8 }
  }
  animation bristle {
    body pincushion-body-angry
    pins pincushion-pins-2
    frame 6 { back at -4 -0.8; front at 3 0 }
    frame 6 { pins at 0 -0.6; body at 0 -0.4; back at -2 0; front at 1 -0.8 }
  }
  animation burst { body pincushion-body-out; pins hide; back at -5 1; front at 4 1 }

  state walking {
    anim walk
    on tick [hero.distance < 3.5] -> bristling { sound hiss }
  }

  // Only a warning: its pins always hurt.
  state bristling {
    anim bristle
    on tick [hero.distance > 4.5] -> walking
  }

  in walking, bristling {
    control gravity, walker(speed: speed)
    passive side (-1 -2 15 13) is stunnable, presser
    active points (0 -2 13 13) finds hurtable
    on fail { turn }
    on event turn-back { turn }
    on hit side [contact has stunnable and (other.vy > 1 or abs(other.vx) > 1)] -> beaten
  }

  state beaten {
    anim burst
    control free, gravity
    on enter { surrender; vx = -facing; vy = -3.5; sound stomp; effect splinters }
    on after 0.8 { effect dust; remove }
  }
}
]]></script>
    <script name="piece-frog.clock"><![CDATA[
object frog {
  title("Frog")
  about("Crouches, then leaps high at a hero who comes near. Run underneath, and stomp on it while it is dizzy from the landing.")
  cast evil
  body 13 11
  property direction = west title("Facing")
  property sight = 6 from 1 to 20 title("Sight in cells")
  property leap = 6 from 3 to 9 title("Power of its leap")
  property pause = 1.4 from 0.3 to 10 title("Seconds that it is dizzy")

  limb skin frog-sit
  animation sit { frame 50; frame 10 { skin frog-croak }; frame 8; frame 10 { skin frog-croak } }
  animation crouch { skin frog-crouch; frame 3 { skin at -0.4 0 }; frame 3 { skin at 0.4 0 } }
  animation fly { skin frog-leap }
  animation pant { frame 10 { skin frog-tired-1 }; frame 10 { skin frog-tired-2 } }

  control gravity

  state watching {
    anim sit
    on tick [grounded and time > 0.3 and abs(hero.x - x) < sight * 16 and abs(hero.y - y) < 64] -> crouching
  }

  state crouching {
    anim crouch
    on enter { facing = hero.x - x; sound click }
    on after 0.5 -> leaping { vx = 1.3 * facing; vy = -leap; sound spring; effect dust }
  }

  state leaping {
    anim fly
    on event turn-back { vx = 0 }
    on tick [grounded and vy >= 0] -> dizzy { vx = 0; sound land; effect dust }
  }

  state dizzy {
    anim pant
    on hit back [other.vy > 0] -> beaten
    on after pause -> watching
  }

  in watching, crouching, leaping { active jaws (1 6 11 5) finds hurtable }

  in watching, crouching, leaping, dizzy {
    passive back (-1.5 -1 16 5) is stompable
    passive side (0 0 13 11) is stunnable, presser
    on hit back [other.vy > 0] { sound click }
    on hit side [contact has stunnable and (other.vy > 1 or abs(other.vx) > 1)] -> beaten
  }

  state beaten {
    anim pant
    control free, gravity
    on enter { surrender; vx = -facing; vy = -2; sound stomp; effect sparks }
    on after 0.8 { effect dust; remove }
  }
}
]]></script>
    <script name="piece-spider.clock"><![CDATA[
object spider {
  title("Spider")
  about("Drops on a hero who passes below, and cannot be stomped. Bait it, then pass while it climbs back.")
  cast evil
  body 12 12
  layer 3
  property reach = 6 from 1 to 20 title("Drop in cells")
  property pause = 0.8 from 0.1 to 10 title("Seconds that it stays down")
  property speed = 0.6 from 0.1 to 3 title("Climbing speed")
  var pace = 0

  limb legs spider-legs-1
  limb body spider-body
  animation hang { frame 40; frame 14 { legs spider-legs-2 at 0 0.4; body at 0 0.4 } }
  animation shiver {
    legs spider-legs-wide
    body spider-body-angry
    frame 2 { legs at -0.6 0; body at -0.6 0 }
    frame 2 { legs at 0.6 0; body at 0.6 0 }
  }
  animation pounce { legs spider-legs-wide; body spider-body-angry }
  animation scrabble { frame 6; frame 6 { legs spider-legs-2 } }
  animation curl { legs spider-legs-2; body spider-body-out }

  state hanging {
    anim hang
    on enter { pace = 0 }
    on tick [time > 0.4 and abs(hero.x - x) < 46 and hero.y > y and hero.y < y + reach * 16 + 14] -> shivering { sound hiss }
  }

  state shivering {
    anim shiver
    on after 0.25 -> dropping { pace = 6; sound throw }
  }

  state dropping {
    anim pounce
    on tick [grounded or y >= home-y + reach * 16] -> waiting { pace = 0; sound land }
  }

  state waiting {
    anim scrabble
    on after pause -> climbing { pace = -speed }
  }

  state climbing {
    anim scrabble
    on event ceiling -> hanging
    on tick [y <= home-y] -> hanging { place home-x, home-y }
  }

  in hanging, shivering, dropping, waiting, climbing {
    // A still swing draws the thread. Its pull is cancelled, so that `pace` alone moves the spider.
    control free(walls: true), swing(length: 4, angle: 0), slow(x: 15, y: 15), gravity(pull: pace, most: 15)
    passive side (-1 0 14 12) is stunnable
    active fangs (0.5 1 11 11) finds hurtable
    on hit side [other.vy > 1 or abs(other.vx) > 1] -> beaten
  }

  state beaten {
    anim curl
    control free, gravity
    on enter { surrender; vy = -2; sound stomp; effect splinters }
    on after 0.8 { effect dust; remove }
  }
}
]]></script>
    <script name="piece-pike.clock"><![CDATA[
object pike {
  title("Pike")
  about("Patrols its water, and hunts a hero who swims there. Swerve until it tires, or leave the water.")
  cast evil
  body 20 9
  layer 3
  property direction = west title("Facing")
  property speed = 0.5 from 0 to 3 title("Speed")
  property rush = 1.2 from 0.2 to 4 title("Speed when it hunts")
  property sight = 6 from 1 to 30 title("Sight in cells")
  var wet-x = 0 // Where it was last under water.
  var wet-y = 0

  limb tail pike-tail-1
  limb body pike-body
  animation swim { frame 14; frame 14 { tail pike-tail-2 at 0 0.4; body at 0 0.4 } }
  animation gape { body pike-body-bite; frame 2 { body at -0.5 0 }; frame 2 { tail pike-tail-2 } }
  animation snap { frame 6 { body pike-body-bite }; frame 6 { tail pike-tail-2 } }
  animation doze { body pike-body-tired; frame 24; frame 24 { tail pike-tail-2 at 0 0.5; body at 0 0.5 } }

  state starting {
    // The hero has no way to defeat it, so no goal asks him to.
    on enter { surrender; wet-x = x; wet-y = y }
    on tick -> patrolling
  }

  state patrolling {
    anim swim
    control free(walls: true, solids: true), slow(x: 0, y: 0.05), walker(speed: speed, ledges: false)
    on fail [vx == 0] { turn }
    on event turn-back { turn }
    on event shore { turn }
    on every 0.1 [hero.wet and hero.distance < sight] -> gaping { facing = hero.x - x; sound hiss }
  }

  state gaping {
    anim gape
    on after 0.5 -> hunting { vx = rush * facing; sound splash }
  }

  state hunting {
    anim snap
    control free(walls: true, solids: true), track(target: hero, speed: rush, grip: 0.03)
    on found teeth -> tired
    on after 2.5 -> tired
    on every 0.3 [not hero.wet] -> tired
  }

  state tired {
    anim doze
    on after 1.5 -> patrolling
  }

  // It goes back to the depth where it was placed.
  in patrolling, tired { on every 0.1 { vy = max(-0.5, min(0.5, (home-y - y) / 16)) } }
  in gaping, tired { control free(walls: true, solids: true), slow(x: 0.05, y: 0.05) }
  in patrolling, gaping, hunting { active teeth (3 1 17 7) finds hurtable }

  in patrolling, gaping, hunting, tired {
    on tick [wet] { wet-x = x; wet-y = y }
    // It slides along the surface, and stops at any other edge of the water.
    on tick {
      place x, wet-y
      vy = 0
      if not wet { place wet-x, wet-y; vx = 0; send self shore }
      if not wet { send self strand }
    }
    on event strand -> stranded
  }

  state stranded {
    anim snap
    control gravity, slow(x: 0.1)
    on every 0.8 [grounded] { vy = -2; turn }
    on tick [wet] -> tired { wet-x = x; wet-y = y; vy = 1; sound splash }
  }
}
]]></script>
    <script name="piece-ram.clock"><![CDATA[
object ram {
  title("Ram")
  about("Paws the ground, then charges at a hero on its level and through brittle blocks. Jump the charge: dazed by a wall, it is a step, and a second jump on it is the end of it.")
  cast evil
  body 18 14
  property direction = west title("Facing")
  property sight = 8 from 1 to 30 title("Sight in cells")
  property speed = 3 from 2.5 to 6 title("Speed of its charge")
  property pause = 3 from 0.5 to 30 title("Seconds that it is dazed")
  var stop-x = 0
  var shoves = 0

  limb back ram-leg at -5 0
  limb front ram-leg at 2 0
  limb body ram-body
  limb head ram-head

  animation graze { frame 50; frame 20 { head at 0 0.6; body at 0 0.3 } }
  animation paw { head ram-head-down; frame 5 { front at 4 -1.5; body at -0.5 0 }; frame 5 { front at 0 0; head at -0.5 0.5 } }
  animation gallop {
    head ram-head-down
    frame 4 { back at -7.5 -1; front at 4.5 -1; body at 0 -1; head at 0 -1 }
    frame 4 { back at -3 0; front at 0 0 }
  }
  animation reel { frame 10 { head ram-head-dazed-1 }; frame 10 { head ram-head-dazed-2 } }
  animation sag { back at -7 0; front at 4 0; body at 0 1.5; frame 10 { head ram-head-dazed-1 at 0 2 }; frame 10 { head ram-head-dazed-2 at 0 2 } }
  animation stir { frame 2 { body at -0.6 0 }; frame 2 { body at 0.6 0; head at 0.6 0 } }

  control gravity, slow(x: 0.15)

  state grazing {
    anim graze
    on tick [grounded and time > 0.4 and abs(hero.x - x) < sight * 16 and abs(hero.y - y) < 12] -> pawing
  }

  state pawing {
    anim paw
    on enter { facing = hero.x - x; sound hiss; effect steam }
    on every 0.2 { effect dust }
    on after 0.7 -> charging { shoves = 0; sound dash }
  }

  state charging {
    anim gallop
    control gravity, walker(speed: speed, ledges: false)
    on every 0.15 [grounded] { effect dust }
    on event turn-back -> grazing { vx = facing; effect dust }
    // It leans on a wall for a moment, which is time for a brittle one to give way.
    on fail [x != stop-x] { stop-x = x; shoves = 0 }
    on fail [shoves < 2] { shoves += 1 }
    on fail -> dazed { vx = -1.5 * facing; vy = -2; sound stomp; effect shake; effect sparks }
  }

  in grazing, pawing, charging {
    passive wool (-1 -1 20 5) is stompable
    active horns (1 6 16 8) finds hurtable
    on hit wool [other.vy > 0] { sound spring }
  }

  state dazed {
    anim reel
    on tick [exists(rider)] -> sagging { sound click }
    on after pause -> stirring
  }

  // The first landing only makes a step of it.
  state sagging {
    anim sag
    passive wool (0 -6 18 6) is stompable
    on hit wool [other.vy > 1] -> beaten
    on after pause -> stirring
  }

  state stirring {
    anim stir
    on enter { sound click }
    on after 0.6 -> grazing { if exists(rider) { rider.vy = -4.5 } }
  }

  in dazed, sagging, stirring { shape top }
  in grazing, pawing, charging, dazed, sagging, stirring { passive side (0 0 18 14) is presser }

  state beaten {
    anim sag
    control free, gravity
    on enter { surrender; vx = -facing; vy = -2; sound stomp; effect splinters }
    on after 0.8 { effect dust; remove }
    on event pit { remove }
  }

  // A level may need it to break a wall, so a pit is not the end of it.
  on event pit -> stirring { place home-x, home-y; vx = 0; vy = 0; effect steam }
}
]]></script>
    <script name="piece-soldier.clock"><![CDATA[
object soldier {
  title("Tin soldier")
  about("Marches, and pops corks at a hero ahead. His helmet is a spring, and only a dash or a thrown beetle topples him.")
  cast evil
  body 11 22
  property direction = west title("Facing")
  property speed = 0.4 from 0 to 3 title("Speed")
  property sight = 8 from 0 to 30 title("Sight in cells") about("With 0 he never fires.")
  property interval = 2 from 0.5 to 30 title("Seconds between corks")
  timer reloading

  limb back soldier-boot at -1.5 0
  limb front soldier-boot at 1 0
  limb body soldier-body
  limb gun soldier-gun
  limb head soldier-head
  limb helmet soldier-helmet
  limb shield soldier-shield

  animation stand { frame 40; frame 20 { helmet at 0 0.3; gun at 0 -0.4 } }
  animation march {
    frame 12 { back at -2.5 0; front at 2.5 -1.5; gun at 0 -0.5 }
    frame 12 { back at 0.5 -1.5; front at -1 0; head at 0 -0.4; helmet at 0 -0.6; shield at 0 -0.5 }
  }
  animation aim { shield at -1 1.5; gun soldier-gun-aimed depth 1; frame 3; frame 3 { gun at -0.4 0 } }
  animation fire once { shield at -1 1.5; frame 8 { gun soldier-gun-fired depth 1; helmet at -1 -1; head at -0.6 0 }; frame 12 }
  animation duck once { frame 8 { helmet soldier-helmet-flat; head at 0 1 }; frame 6 { helmet at 0 -2 } }
  animation topple once {
    head soldier-head-out
    frame 5 { helmet at -1 -3; shield at 3 -1; gun at -2 -1 }
    frame 5 { helmet at -3 -6; shield at 6 -3; gun at -5 -3; back at -3 1 }
    frame 5 { helmet at -5 -9; shield at 9 -3; gun at -8 -4; back at -4 2; front at 3 2 }
  }

  control gravity, slow(x: 1)

  state marching {
    anim stand when speed == 0
    anim march
    control gravity, walker(speed: speed)
    on fail [speed > 0] { turn }
    on event turn-back { turn }
    on tick [reloading == 0 and (hero.x - x) * facing > 0 and abs(hero.x - x) < sight * 16 and abs(hero.y - y) < 24] -> aiming { sound click }
  }

  state aiming {
    anim aim
    on after 0.6 -> firing { spawn soldier-cork(x: x + 10 * facing, y: y - 5); reloading = interval; sound throw }
  }

  state firing {
    anim fire
    on done -> marching
  }

  state ducking {
    anim duck
    on done -> marching
  }

  in marching, aiming, firing, ducking {
    passive top (-2 -1 15 6) is stompable
    passive side (-2 0 15 22) is dashable, stunnable
    passive boots (0 16 11 6) is presser
    active bayonet (1 9 9 13) finds hurtable
    on hit side [other in dashing] -> beaten { vx = 2 * sign(x - other.x) }
    on hit side [contact has stunnable and (other.vy > 1 or abs(other.vx) > 1)] -> beaten { vx = sign(other.vx) }
    on hit top [other.vy > 0] -> ducking { sound spring }
  }

  state beaten {
    anim topple
    control free, gravity
    on enter { surrender; vy = -3; sound stomp; effect splinters }
    on after 0.8 { effect dust; remove }
  }
}

object soldier-cork {
  hidden
  cast shot
  body 5 5
  layer 1
  limb cork soldier-cork

  control free(walls: true, solids: true), walker(speed: 1.8, ledges: false)
  active sting (0 0 5 5) finds hurtable
  on found sting { effect sparks; remove }
  on fail { effect dust; remove }
  on after 3 { effect dust; remove }
}
]]></script>
    <script name="piece-jack.clock"><![CDATA[
object jack {
  title("Jack-in-the-box")
  about("A boss for the middle of a closed room. Run under his hops, and stomp on his head when it flops out. Beaten, he powers his wires.")
  cast evil, boss
  body 30 28
  layer 2
  property direction = west title("Facing")
  property health = 5 from 3 to 12 title("Hits to beat him")
  property room = 12 from 6 to 30 title("Cells to each side of his room")
  var full-health = 0 // No health bar shows until this is set.
  var phase = 1
  var hops = 0

  limb crank jack-crank-1
  limb spring hide
  limb box jack-box
  limb lid jack-lid
  limb head hide

  animation shut { frame 100; frame 24 { lid jack-lid-ajar } }
  animation wind {
    frame 4 { lid jack-lid-ajar }
    frame 4 { crank jack-crank-2; box at 0.4 0 }
    frame 4 { crank jack-crank-3; lid jack-lid-ajar }
    frame 4 { crank jack-crank-2; box at -0.4 0 }
  }
  animation hop { lid jack-lid-ajar; crank jack-crank-3 }
  animation rattle {
    frame 2 { box at -0.8 0; lid jack-lid-ajar at -0.8 0 }
    frame 2 { box at 0.8 0; lid at 0.8 0; crank jack-crank-3 }
  }
  animation laugh {
    lid jack-lid-open depth -1
    spring jack-spring
    frame 6 { head jack-head at 0 -12 }
    frame 6 { head jack-head at 1 -9; spring at 0 2 }
    frame 6 { head jack-head at 0 -11 }
    frame 6 { head jack-head at -1 -8; spring at 0 2 }
  }
  animation rage {
    lid jack-lid-open depth -1
    spring jack-spring
    box jack-box-broken
    frame 4 { head jack-head-angry at -1 -12 }
    frame 4 { head jack-head-angry at 1 -9; spring at 0 2 }
  }
  animation soar { lid jack-lid-open depth -1; box jack-box-broken; frame 3 { head jack-head-angry at -0.5 0 }; frame 3 { head jack-head-angry at 0.5 0 } }
  animation flop {
    lid jack-lid-open depth -1
    spring jack-spring-bent
    frame 12 { head jack-head-dizzy-1 }
    frame 12 { head jack-head-dizzy-2; spring at 0 0.5 }
  }
  animation wince {
    lid jack-lid-open depth -1
    spring jack-spring
    frame 3 { head jack-head-hurt at -2 -11 }
    frame 3 { head jack-head-hurt at 2 -9; box at 0.6 0 }
  }
  animation wreck { lid jack-lid-open depth -1; spring jack-spring-bent; box jack-box-broken; crank at -2 7; head jack-head-broken }

  control free(walls: true, solids: true), gravity, slow(x: 1)

  state asleep {
    anim shut
    on tick [grounded and abs(hero.x - home-x) < min(room - 1, 10) * 16 and abs(hero.y - y) < 96] -> waking
  }

  state waking {
    anim laugh
    on enter { full-health = max(full-health, health); facing = hero.x - x; sound roar; effect shake }
    on after 1.2 -> winding
  }

  state winding {
    anim wind
    on enter { faint = false; facing = hero.x - x; sound click }
    on tick [abs(hero.x - home-x) > room * 16 + 64] -> asleep
    on after 0.5 [phase == 3] -> soaring { vy = -7; sound spring; effect dust }
    on after 0.5 -> hopping { vx = max(-2, min(2, (hero.x - x) / 46)); vy = -6; sound spring; effect dust }
  }

  state hopping {
    anim hop
    control free(walls: true, solids: true), gravity(pull: 0.26)
    on event land -> landing
  }

  // In the last phase he hangs over the hero, stops, and comes down.
  state soaring {
    anim soar
    control free(walls: true, solids: true), slow(x: 0, y: 0.28)
    on every 0.05 { vx = max(-2.6, min(2.6, (hero.x - x) / 8)) }
    on after 1 -> looming { vx = 0; sound hiss }
  }

  state looming {
    anim rattle
    control free(walls: true, solids: true), slow(x: 1, y: 1)
    on after 0.45 -> slamming
  }

  state slamming {
    anim soar
    control free(walls: true, solids: true), gravity(pull: 0.6, most: 8)
    on event land -> landing { sound boom }
  }

  in hopping, soaring, slamming { on tick [abs(x - home-x) > room * 16 - 16 and (x - home-x) * vx > 0] { drift = -vx } }
  in hopping, slamming { active base (3 16 24 12) finds hurtable }

  state landing {
    on enter {
      vx = 0
      hops += 1
      sound land
      effect dust
      effect shake
      if phase == 3 or (phase == 2 and hops == 2) {
        spawn jack-marble(x: x - 14, facing: -1)
        spawn jack-marble(x: x + 14, facing: 1)
      }
    }
    on after 0.2 [hops < 2] -> winding
    on after 0.2 -> rattling
  }

  state rattling {
    anim rattle
    on enter { hops = 0; facing = hero.x - x; sound hiss }
    on after 0.6 -> juggling
  }

  state juggling {
    anim rage when phase == 3
    anim laugh
    active hat (7 -20 16 20) finds hurtable
    on enter {
      sound spring
      spawn jack-ball(y: y - 44, vx: 1.2 * facing, vy: -3)
      if phase > 1 { spawn jack-ball(y: y - 44, vx: -1.2 * facing, vy: -3) }
      if phase > 2 { spawn jack-ball(y: y - 44, vx: 1.9 * facing, vy: -2) }
    }
    on after 1 -> flopped {
      // His head must not land in a wall.
      if abs(x - home-x) > room * 16 - 56 { facing = home-x - x }
      sound land
    }
  }

  state flopped {
    anim flop
    passive crown (31 6 22 12) is stompable
    on hit crown [other.vy > 0] -> struck
    on after 3 -> winding { effect dust }
  }

  in juggling, flopped {
    passive works (-6 -20 58 48) is stunnable
    on hit works [other.vy > 1 or abs(other.vx) > 1] -> struck
    on event harm -> struck
  }

  state struck {
    anim wince
    on enter {
      health = max(health - 1, 0)
      if health * 5 <= full-health * 4 { phase = 2 }
      if health * 5 <= full-health * 2 { phase = 3 }
      spawn jack-cog(y: y - 28, vx: -1, vy: -4)
      spawn jack-cog(y: y - 28, vx: 1.4, vy: -3)
      sound stomp
      sound roar
      effect shake
    }
    on tick [health == 0] -> bursting
    on every 0.07 { faint = not faint }
    on after 1 -> winding
  }

  in asleep, waking, winding, landing, rattling, juggling, flopped, struck { shape solid }
  in hopping { shape top }

  state bursting {
    anim wince
    on every 0.2 { spawn jack-cog(y: y - 28, vx: random(5) - 2, vy: -5); sound crumble; effect sparks }
    on after 1.7 -> wrecked { sound boom; effect shake; effect splinters }
  }

  state wrecked {
    anim wreck
    on enter { surrender; power on; sound chime }
    on every 1.5 { effect steam }
  }

  on event harm { effect sparks }
  on event pit { place home-x, home-y; vy = 0 }
}

object jack-ball {
  hidden
  body 8 8
  layer 3
  var bounces = 1
  limb ball jack-ball-1
  animation spin { frame 6; frame 6 { ball jack-ball-2 } }
  anim spin

  control free(walls: true, solids: true), gravity(pull: 0.16)
  active sting (1 1 6 6) finds hurtable
  on event land [bounces > 0] { bounces -= 1; vy = -3.6; sound land }
  on event land { effect dust; remove }
  on found sting { effect sparks; remove }
  on fail { effect dust; remove }
  on tick [owner.health == 0] { effect dust; remove }
}

object jack-marble {
  hidden
  body 6 6
  layer 3
  limb marble jack-marble
  animation roll { frame 4; frame 4 { marble at 0 -0.7 } }
  anim roll

  control free(walls: true, solids: true), gravity, walker(speed: 1.6, ledges: false)
  active sting (0.5 1 5 5) finds hurtable
  on found sting { effect sparks; remove }
  on fail { effect dust; remove }
  on tick [owner.health == 0 or abs(x - owner.home-x) > owner.room * 16] { effect dust; remove }
}

object jack-cog {
  hidden
  body 4 4
  layer 3
  limb cog jack-cog
  control free, gravity
  on after 0.7 { remove }
}
]]></script>
    <script name="piece-mower.clock"><![CDATA[
object mower {
  title("Runaway mower")
  about("A boss for the middle of a closed room. Jump its charge, off a wall once its saws are up, and stomp on its button when it has crashed. Beaten, it powers its wires.")
  cast evil, boss
  body 40 28
  layer 2
  property direction = west title("Facing")
  property health = 5 from 3 to 12 title("Hits to beat it")
  property room = 12 from 6 to 30 title("Cells to each side of its room")
  var full-health = 0 // No health bar shows until this is set.
  var phase = 1
  var turns = 0

  limb handle mower-handle
  limb tool hide
  limb blades mower-blades-1
  limb body mower-body
  limb hood mower-hood
  limb wheels mower-wheels-1

  animation doze { body mower-body-asleep; frame 50; frame 50 { body at 0 0.5; hood at 0 0.5; handle at 0 0.5 } }
  animation rev {
    body mower-body-angry
    frame 2 { body at 0 -0.8; hood at 0 -1.6; handle at 0 -1 }
    frame 2 { blades mower-blades-2; wheels mower-wheels-2 }
  }
  animation raise once {
    body mower-body-angry
    frame 5 { tool mower-saw-1 at 0 24 }
    frame 5 { tool mower-saw-2 at 0 16 }
    frame 5 { tool mower-saw-1 at 0 8 }
    frame 5 { tool mower-saw-2 at 0 0 }
  }
  animation saw {
    body mower-body-angry
    frame 3 { tool mower-saw-1; body at 0 -0.5; hood at 0 -0.5 }
    frame 3 { tool mower-saw-2; blades mower-blades-2; wheels mower-wheels-2 }
  }
  animation drive { frame 3 { body at 0 -0.5; hood at 0 -0.8 }; frame 3 { blades mower-blades-2; wheels mower-wheels-2 } }
  animation stall { body mower-body-dizzy; hood mower-hood-open; frame 10 { tool mower-button-1 }; frame 10 { tool mower-button-2 } }
  animation wince { body mower-body-broken; frame 3 { body at -0.8 0; hood at 0 -3 }; frame 3 { body at 0.8 0; wheels mower-wheels-2 } }
  animation wreck { body mower-body-broken at 0 3; hood mower-hood-open at 0 3; handle at -1 7; blades at 7 0; wheels at -3 0 }

  control free(walls: true, solids: true), gravity, slow(x: 0.12)

  state asleep {
    anim doze
    on tick [abs(hero.x - home-x) < min(room - 1, 10) * 16 and abs(hero.y - y) < 96] -> waking
  }

  state waking {
    anim rev
    on enter { full-health = max(full-health, health); facing = hero.x - x; sound roar; effect shake }
    on after 0.8 -> revving
  }

  state revving {
    anim rev
    on enter { faint = false; sound hiss }
    on tick [abs(hero.x - home-x) > room * 16 + 64] -> asleep
    on tick [phase == 3] -> raising
    on every 0.2 { effect steam }
    on after 0.8 -> charging { sound dash }
  }

  state charging {
    anim drive
    control free(walls: true, solids: true), gravity, walker(speed: 2.4 + 0.5 * phase, ledges: true)
    on event edge [phase == 2 and turns == 0] -> spitting { turns = 1; vx = -facing; sound land; effect shake }
  }

  // In the second phase it takes the first wall in its stride.
  state spitting {
    anim rev
    on enter { sound hiss }
    // The clods come down before it charges again.
    on after 0.8 -> revving
    on every 0.3 [turns == 1] {
      turns = 2
      turn
      spawn mower-clod(y: y - 28, vx: 0.9 * facing, vy: -4.4)
      spawn mower-clod(y: y - 28, vx: 1.8 * facing, vy: -4.4)
      spawn mower-clod(y: y - 28, vx: 2.7 * facing, vy: -4.4)
      sound throw
    }
  }

  // In the last, its saws reach higher than a jump from the floor.
  state raising {
    anim raise
    on enter { sound roar }
    on done -> whirring
  }

  state whirring {
    anim saw
    on every 0.2 { effect sparks }
    on after 1 -> sawing { sound dash }
  }

  state sawing {
    anim saw
    control free(walls: true, solids: true), gravity, walker(speed: 3.2, ledges: true)
  }

  in whirring, sawing { active saws (12 -28 11 28) finds hurtable }

  in charging, sawing {
    active cutters (2 12 37 16) finds hurtable
    on every 0.12 { effect dust }
    on fail { send self edge }
    on tick [(x - home-x) * facing > room * 16 - 12] { send self edge }
    on event edge -> stalled { turns = 0; vx = -1.4 * facing; vy = -2; sound boom; effect shake; effect splinters }
  }

  in revving, charging, spitting, raising, whirring, sawing {
    passive lid (0 -1 40 8) is stompable
    on hit lid [other.vy > 0] { sound click }
  }

  state stalled {
    anim stall
    passive button (4 -5 28 10) is stompable, stunnable
    on hit button [other.vy > 0] -> struck
    on event harm -> struck
    on every 0.5 { effect steam }
    on after 3.2 -> reversing
  }

  state struck {
    anim wince
    on enter {
      health = max(health - 1, 0)
      if health * 5 <= full-health * 4 { phase = 2 }
      if health * 5 <= full-health * 2 { phase = 3 }
      spawn mower-cog(y: y - 28, vx: -1, vy: -4)
      spawn mower-cog(y: y - 28, vx: 1.4, vy: -3)
      sound stomp
      sound roar
      effect shake
    }
    on tick [health == 0] -> bursting
    on after 0.5 -> reversing
  }

  // It backs off, harmless, so that each charge comes at the hero from afar.
  state reversing {
    anim drive
    control free(walls: true, solids: true), gravity, walker(speed: -4, ledges: false)
    on fail -> revving { vx = 0 }
    on tick [(home-x - x) * facing > room * 16 - 56] -> revving { vx = -facing }
  }

  in struck, reversing { on every 0.07 { faint = not faint } }

  state bursting {
    anim wince
    on every 0.2 { spawn mower-cog(y: y - 28, vx: random(5) - 2, vy: -5); sound crumble; effect sparks }
    on after 1.7 -> wrecked { sound boom; effect shake; effect splinters }
  }

  state wrecked {
    anim wreck
    on enter { surrender; power on; sound chime }
    on every 1.5 { effect steam }
  }

  on event harm { effect sparks }
  on event pit { place home-x, home-y; vy = 0 }
}

object mower-clod {
  hidden
  body 6 6
  layer 3
  limb clod mower-clod
  animation tumble { frame 5; frame 5 { clod flip } }
  anim tumble

  control free(walls: true, solids: true), gravity(pull: 0.16)
  active sting (0 0 6 6) finds hurtable
  on found sting { effect dust; remove }
  on event land { effect dust; remove }
  on tick [owner.health == 0] { effect dust; remove }
}

object mower-cog {
  hidden
  body 4 4
  layer 3
  limb cog mower-cog
  control free, gravity
  on after 0.7 { remove }
}
]]></script>
    <script name="piece-cuckoo.clock"><![CDATA[
object cuckoo {
  title("Great cuckoo")
  about("A boss for the middle of a closed room. Jump its swoop, and dash into it while its clock hangs open. Beaten, it powers its wires.")
  cast evil, boss
  body 26 34
  layer 2
  property direction = west title("Facing")
  property health = 5 from 3 to 12 title("Hits to beat it")
  property room = 12 from 6 to 30 title("Cells to each side of its room")
  var full-health = 0 // No health bar shows until this is set.
  var phase = 1
  var side = 1 // The half of the room that it makes for.
  var floor-y = 0
  var goal-x = 0
  var goal-y = 0

  limb tail cuckoo-tail
  limb body cuckoo-body
  limb chest cuckoo-dial
  limb head cuckoo-head
  limb wing cuckoo-wing-folded

  animation roost { head cuckoo-head-asleep; frame 50 { head at 0 2 }; frame 50 { head at 0 2.6; wing at 0 0.5 } }
  animation fly {
    frame 6 { wing cuckoo-wing-up }
    frame 4 { wing cuckoo-wing-level; tail at 0 0.5 }
    frame 6 { wing cuckoo-wing-down; head at 0 -0.7; tail at 0 1 }
    frame 4 { wing cuckoo-wing-level }
  }
  animation call {
    frame 5 { head cuckoo-head-call at 3 0; wing cuckoo-wing-up }
    frame 5 { head cuckoo-head-call at 4 0; wing cuckoo-wing-level }
    frame 5 { head at -1 0; wing cuckoo-wing-down }
  }
  animation glide { head cuckoo-head-call at 9 11; frame 4 { wing cuckoo-wing-level }; frame 4 { wing cuckoo-wing-level at 0 1; tail at 0 -1 } }
  animation pant {
    head cuckoo-head-tired
    frame 10 { chest cuckoo-heart-1; wing cuckoo-wing-level; head at 0 0.5 }
    frame 10 { chest cuckoo-heart-2; wing cuckoo-wing-down; head at 0 1.5 }
  }
  animation wince { head cuckoo-head-out; frame 3 { wing cuckoo-wing-up; head at -2 -1 }; frame 3 { wing cuckoo-wing-down; body at 0.8 0 } }
  animation wreck { body at 0 3; chest cuckoo-hollow at 0 3; head cuckoo-head-out at 5 8; wing cuckoo-wing-down at 0 5; tail at 0 3 }

  control free(walls: true, solids: true)

  state asleep {
    anim roost
    control free(walls: true, solids: true), gravity, slow(x: 0.2)
    on tick [grounded and abs(hero.x - home-x) < min(room - 1, 10) * 16 and abs(hero.y - y) < 96] -> waking { floor-y = y }
  }

  state waking {
    anim call
    on enter { full-health = max(full-health, health); facing = hero.x - x; sound roar; effect shake }
    on after 1 -> climbing
  }

  state climbing {
    anim fly
    on enter {
      faint = false
      side = 1
      if hero.x > home-x { side = -1 }
      goal-x = home-x + side * (room * 16 - 48)
      goal-y = floor-y - 84
      facing = -side
    }
    on after 1.3 [abs(hero.x - home-x) > room * 16 + 64] -> asleep
    on after 1.3 [phase == 1] -> lining-up
    on after 1.3 -> calling
  }

  state calling {
    anim call
    on enter { sound chime }
    on after 0.5 [phase == 2] -> laying
    on after 0.5 -> flinging
  }

  // The second phase: it crosses the room overhead, and drops eggs.
  state laying {
    anim fly
    on enter { vx = 3 * facing; vy = 0; side = -side; goal-x = home-x + side * (room * 16 - 48) }
    on every 0.35 { spawn cuckoo-egg; sound throw }
    on fail -> lining-up
    on tick [(x - goal-x) * side > 0] -> lining-up
  }

  // The last: it flings fans of darts at where the hero is.
  state flinging {
    anim call
    on enter { goal-x = home-x + side * 64 }
    on every 0.8 {
      facing = hero.x - x
      spawn cuckoo-dart(y: y - 14, vx: max(-2.6, min(2.6, (hero.x - x) / 60)) - 0.9, vy: 1.6)
      spawn cuckoo-dart(y: y - 14, vx: max(-2.6, min(2.6, (hero.x - x) / 60)), vy: 1.6)
      spawn cuckoo-dart(y: y - 14, vx: max(-2.6, min(2.6, (hero.x - x) / 60)) + 0.9, vy: 1.6)
      sound throw
    }
    on after 1.9 -> lining-up
  }

  state lining-up {
    anim call
    on enter { facing = -side; goal-x = home-x + side * (room * 16 - 32); goal-y = floor-y - 2; sound roar }
    on after 1 -> swooping { sound dash }
  }

  state swooping {
    anim glide
    passive back (-2 6 32 8) is stompable
    active beak (2 18 28 14) finds hurtable
    on enter { vx = facing * (3.2 + 0.4 * phase); vy = 0 }
    on every 0.1 { effect dust }
    on hit back [other.vy > 0] { sound click }
    on fail -> winded
    on tick [(x - home-x) * facing > room * 16 - 40] -> winded
  }

  // It rests higher in each phase: a dash along the floor, then from a jump, then from a full one.
  state winded {
    anim pant
    passive heart (0 6 26 26) is dashable
    on enter { turn; goal-x = home-x + facing * (80 - room * 16); goal-y = floor-y + 22 - 26 * phase; sound hiss; effect steam }
    on hit heart [time > 0.3] -> struck
    on event harm -> struck
    on after 3.4 -> climbing
  }

  state struck {
    anim wince
    on enter {
      health = max(health - 1, 0)
      if health * 5 <= full-health * 4 { phase = 2 }
      if health * 5 <= full-health * 2 { phase = 3 }
      goal-y = floor-y - 70
      spawn cuckoo-plume(y: y - 20, vx: -1.2, vy: -2)
      spawn cuckoo-plume(y: y - 20, vx: 1.4, vy: -1.5)
      sound stomp
      sound roar
      effect shake
    }
    on after 0.05 [health == 0] -> bursting { faint = false; goal-x = home-x }
    on every 0.07 { faint = not faint }
    on tick [time > 0.7] -> climbing
  }

  state bursting {
    anim wince
    on every 0.2 { spawn cuckoo-plume(y: y - 20, vx: random(5) - 2, vy: -2); sound crumble; effect sparks }
    on after 2 -> falling { vx = 0; sound die }
  }

  in climbing, calling, flinging, lining-up, winded, struck, bursting {
    on tick {
      vx = approach(vx, max(-5, min(5, (goal-x - x) / 12)), 0.4)
      vy = approach(vy, max(-3, min(3, (goal-y - y) / 10)), 0.4)
    }
  }

  // With its clock shut, a dash only rebounds.
  in climbing, calling, laying, flinging, lining-up, swooping {
    passive case (-2 6 34 28) is dashable
    on hit case { sound click }
  }

  state falling {
    anim wince
    on event land -> wrecked { sound boom; effect shake; effect splinters }
  }

  state wrecked {
    anim wreck
    on enter { surrender; power on; sound chime }
    on every 1.5 { effect steam }
  }

  in falling, wrecked { control free(walls: true, solids: true), gravity }

  on event harm { effect sparks }
  on event pit [health == 0] -> wrecked { place home-x, home-y; vy = 0 }
  on event pit { place home-x, home-y; vy = 0 }
}

object cuckoo-egg {
  hidden
  body 8 9
  layer 1
  limb egg cuckoo-egg
  animation wobble { frame 5 { egg at -0.4 0 }; frame 5 { egg at 0.4 0 } }
  anim wobble

  control free(walls: true, solids: true), gravity(pull: 0.1)
  active shell (1 1 6 8) finds hurtable
  on found shell { effect splinters; remove }
  on event land { sound crumble; effect splinters; remove }
  on tick [owner.health == 0] { effect dust; remove }
}

object cuckoo-dart {
  hidden
  body 6 6
  layer 3
  limb dart cuckoo-dart-1
  animation spin { frame 3; frame 3 { dart cuckoo-dart-2 } }
  anim spin

  control free(walls: true, solids: true)
  active point (0.5 0.5 5 5) finds hurtable
  on found point { effect sparks; remove }
  on fail { effect sparks; remove }
  on tick [owner.health == 0] { effect dust; remove }
}

object cuckoo-plume {
  hidden
  body 4 4
  layer 3
  limb plume cuckoo-plume
  animation flutter { frame 10; frame 10 { plume flip } }
  anim flutter
  control free, gravity(pull: 0.08, most: 0.7), slow(x: 0.02)
  on after 1.4 { remove }
}
]]></script>
    <script name="piece-plate.clock"><![CDATA[
object plate {
  title("Plate")
  about("Powers its wires while someone stands on it.")
  body 14 4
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
    <script name="piece-trigger-area.clock"><![CDATA[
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
    <script name="piece-spawner.clock"><![CDATA[
object spawner {
  title("Spawner")
  about("Lets out beetles. With a wire to it, it works only while that is on.")
  layer -2
  property direction = west title("Facing")
  property speed = 0.5 from 0 to 3 title("Speed")
  property interval = 4 from 0.2 to 600 title("Seconds between creatures")
  property count = 3 from 1 to 999 title("Creatures in all")
  var made = 0

  limb den spawner
  animation awake { den spawner-awake; frame 20; frame 20 { den at 0 -0.4 } }

  state ready {
    on tick [working and made < count] -> resting { made += 1; spawn beetle(speed: speed); sound spring; effect steam }
  }
  state resting {
    anim awake
    on after interval -> ready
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
  <blocks>
    <block symbol="v" name="spikes-south" like="spikes" side="south"/>
    <block symbol=")" name="spikes-east" like="spikes" side="east"/>
    <block symbol="(" name="spikes-west" like="spikes" side="west"/>
    <block symbol="r" name="spring-east" like="spring" side="east"/>
    <block symbol="l" name="spring-west" like="spring" side="west"/>
    <block symbol="u" name="spring-south" like="spring" side="south"/>
    <block symbol="]" name="wind-east" like="wind" side="east"/>
    <block symbol="[" name="wind-west" like="wind" side="west"/>
    <block symbol="w" name="wind-south" like="wind" side="south"/>
  </blocks>
  <worlds>
    <world name="The Workshop" tint="#d9903f"/>
    <world name="The Garden" tint="#5fb760"/>
    <world name="The Rooftops" tint="#6f8fe0"/>
    <world name="For Two" tint="#d9659b"/>
    <world name="Bonus" tint="#e0c341"/>
  </worlds>
  <levels>
    <level file="01-wound-up.level.xml" world="The Workshop" x="0" y="0"/>
    <level file="02-pins-and-springs.level.xml" world="The Workshop" x="11" y="0" unlock="previous"/>
    <level file="03-beetles.level.xml" world="The Workshop" x="22" y="0" unlock="previous"/>
    <level file="04-pots-and-switches.level.xml" world="The Workshop" x="33" y="0" unlock="previous"/>
    <level file="05-tea-time.level.xml" world="The Workshop" x="44" y="0" unlock="previous"/>
    <level file="06-lamplight.level.xml" world="The Workshop" x="44" y="9" unlock="previous"/>
    <level file="07-the-assembly-line.level.xml" world="The Workshop" x="33" y="9" unlock="previous"/>
    <level file="08-the-attic.level.xml" world="The Workshop" x="22" y="9" unlock="previous"/>
    <level file="09-the-clock-tower.level.xml" world="The Workshop" x="11" y="9" unlock="previous"/>
    <level file="10-the-great-escape.level.xml" world="The Workshop" x="0" y="9" unlock="previous"/>
    <level file="11-up-the-garden-wall.level.xml" world="The Garden" x="0" y="37" unlock="previous"/>
    <level file="12-frog-chorus.level.xml" world="The Garden" x="11" y="37" unlock="previous"/>
    <level file="13-the-water-garden.level.xml" world="The Garden" x="22" y="37" unlock="previous"/>
    <level file="14-pike-water.level.xml" world="The Garden" x="33" y="37" unlock="previous"/>
    <level file="15-dandelion-days.level.xml" world="The Garden" x="44" y="37" unlock="previous"/>
    <level file="16-ram-raid.level.xml" world="The Garden" x="44" y="46" unlock="previous"/>
    <level file="17-the-burrow.level.xml" world="The Garden" x="33" y="46" unlock="previous"/>
    <level file="18-the-rose-trellis.level.xml" world="The Garden" x="22" y="46" unlock="previous"/>
    <level file="19-the-old-apple-tree.level.xml" world="The Garden" x="11" y="46" unlock="previous"/>
    <level file="20-the-runaway-mower.level.xml" world="The Garden" x="0" y="46" unlock="previous"/>
    <level file="21-the-winding-key.level.xml" world="The Rooftops" x="0" y="66" unlock="previous"/>
    <level file="22-the-china-warehouse.level.xml" world="The Rooftops" x="11" y="66" unlock="previous"/>
    <level file="23-the-pigeon-loft.level.xml" world="The Rooftops" x="22" y="66" unlock="previous"/>
    <level file="24-hard-frost.level.xml" world="The Rooftops" x="33" y="66" unlock="previous"/>
    <level file="25-changing-the-guard.level.xml" world="The Rooftops" x="44" y="66" unlock="previous"/>
    <level file="26-gale-warning.level.xml" world="The Rooftops" x="44" y="75" unlock="previous"/>
    <level file="27-the-carillon.level.xml" world="The Rooftops" x="33" y="75" unlock="previous"/>
    <level file="28-the-town-house.level.xml" world="The Rooftops" x="22" y="75" unlock="previous"/>
    <level file="29-before-midnight.level.xml" world="The Rooftops" x="11" y="75" unlock="previous"/>
    <level file="30-the-great-clock.level.xml" world="The Rooftops" x="0" y="75" unlock="previous" last="true"/>
    <level file="secret-1-pinball.level.xml" world="The Workshop" x="38" y="18" unlock="previous" secret="true"/>
    <level file="secret-2-the-fairy-ring.level.xml" world="The Garden" x="27" y="28" unlock="previous" secret="true"/>
    <level file="secret-3-washing-day.level.xml" world="The Rooftops" x="27" y="57" unlock="previous" secret="true"/>
    <level file="team-1-a-leg-up.level.xml" world="For Two" x="58" y="0"/>
    <level file="team-2-air-mail.level.xml" world="For Two" x="58" y="9"/>
    <level file="team-3-after-you.level.xml" world="For Two" x="58" y="18"/>
    <level file="team-4-the-engine-room.level.xml" world="For Two" x="58" y="27"/>
    <level file="team-5-all-hands.level.xml" world="For Two" x="58" y="36"/>
    <level file="bonus-1-the-test-bench.level.xml" world="Bonus" x="58" y="53" unlock="gears" needs="100"/>
    <level file="bonus-2-powder-train.level.xml" world="Bonus" x="58" y="62" unlock="gears" needs="300"/>
    <level file="bonus-3-out-of-the-bottom.level.xml" world="Bonus" x="58" y="71" unlock="gears" needs="550"/>
    <level file="rooms/08-the-eaves.level.xml" x="0" y="90" room="true"/>
    <level file="rooms/08-the-toy-chest.level.xml" x="11" y="90" room="true"/>
    <level file="rooms/28-the-drawing-room.level.xml" x="22" y="90" room="true"/>
    <level file="rooms/28-the-nursery.level.xml" x="33" y="90" room="true"/>
    <level file="rooms/28-the-scullery.level.xml" x="44" y="90" room="true"/>
    <level file="rooms/burrow-cistern.level.xml" x="55" y="90" room="true"/>
    <level file="rooms/burrow-hall.level.xml" x="66" y="90" room="true"/>
    <level file="rooms/burrow-larder.level.xml" x="77" y="90" room="true"/>
    <level file="rooms/burrow-roots.level.xml" x="88" y="90" room="true"/>
  </levels>
  <exits>
    <exit from="06-lamplight.level.xml" to="secret-1-pinball.level.xml" secret="true" door="secret"/>
    <exit from="secret-1-pinball.level.xml" to="07-the-assembly-line.level.xml"/>
    <exit from="13-the-water-garden.level.xml" to="secret-2-the-fairy-ring.level.xml" secret="true" door="secret"/>
    <exit from="secret-2-the-fairy-ring.level.xml" to="14-pike-water.level.xml"/>
    <exit from="23-the-pigeon-loft.level.xml" to="secret-3-washing-day.level.xml" secret="true" door="secret"/>
    <exit from="secret-3-washing-day.level.xml" to="24-hard-frost.level.xml"/>
  </exits>
</project>
