<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="9d3da38328823294">
  <scripts>
    <script name="boss.clock"><![CDATA[
object boss {
  title("Tin king")
  // For the cast `boss`, a bar shows `health` out of `full-health` once that is set.
  cast evil, boss
  body 26 26
  property health = 4 from 2 to 12 title("Hits to beat it")
  var full-health = 0

  limb skin "boss"
  animation stamp {
    frame 8
    frame 8 { skin at 0 -1 }
  }
  animation shake {
    frame 2 { skin at -1 0 }
    frame 2 { skin at 1 0 }
  }
  animation slump { skin "boss:2" }

  control gravity, slow(x: 0.2)
  // Without an answer to `harm`, one explosion would be the end of it.
  on event harm { effect sparks }

  state asleep {
    anim slump
    on tick [hero.distance < 10] -> warning { full-health = health; sound roar }
  }

  // Every attack is announced. The second phase begins at half health.
  state warning {
    anim shake
    on enter { faint = false; facing = hero.x - x; sound hiss }
    on after 0.8 [health > full-health / 2] -> charging
    on after 0.8 -> leaping { vx = 1.8 * facing; vy = -6.5; sound spring }
  }

  state charging {
    anim stamp
    control gravity, walker(speed: 1.8)
    on fail -> resting
    on after 1.5 -> resting
  }

  state leaping {
    control gravity
    on event land -> resting { effect shake }
  }

  in charging, leaping { active bulk (2 4 22 22) finds hurtable }

  // The opening: it can be hurt only here.
  state resting {
    anim slump
    passive crown (-1 0 28 8) is stompable
    on enter { sound land; effect dust }
    on hit crown [other.vy > 0] -> blinking { health -= 1; sound stomp; effect sparks }
    on after 2 -> warning
  }

  state blinking {
    anim shake
    on every 0.07 { faint = not faint }
    on after 1 [health <= 0] -> beaten
    on after 1 -> warning
  }

  // Wire it to a door, which then opens.
  state beaten {
    anim slump
    on enter { faint = false; surrender; power on; sound boom; effect splinters }
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="boss" frames="2" size="2" colours="#2b2440 #767ca8 #c3cae0 #fff8ec #ffc94a #d9942b #f0483e #b52a3a">
      <row>....0..00..0....</row>
      <row>...0400440040...</row>
      <row>...0444664450...</row>
      <row>..000000000000..</row>
      <row>..023322222210..</row>
      <row>..020002200010..</row>
      <row>..023302233010..</row>
      <row>..022222222210..</row>
      <row>..012030303010..</row>
      <row>.00000000000000.</row>
      <row>0206663443667020</row>
      <row>0106666446667010</row>
      <row>0007666666677000</row>
      <row>..000000000000..</row>
      <row>..0110....0110..</row>
      <row>..00000...00000.</row>
      <row>................</row>
      <row>................</row>
      <row>......0..00..0..</row>
      <row>.....0400440040.</row>
      <row>.....0444664450.</row>
      <row>..000000000000..</row>
      <row>..023322222210..</row>
      <row>..022222222210..</row>
      <row>..020002200010..</row>
      <row>..012222002210..</row>
      <row>.00000000000000.</row>
      <row>0206663443667020</row>
      <row>0107666446677010</row>
      <row>0000000000000000</row>
      <row>.01110....01110.</row>
      <row>.00000....00000.</row>
    </picture>
  </pictures>
</level>
