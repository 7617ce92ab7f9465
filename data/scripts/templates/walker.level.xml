<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="4635121477f077f1">
  <scripts>
    <script name="walker.clock"><![CDATA[
object walker {
  title("Walker")
  cast evil
  body 13 11
  property direction = west title("Facing")
  property speed = 0.6 from 0 to 3 title("Speed")

  limb skin "walker"
  animation trundle {
    frame 8
    frame 8 { skin "walker:2" }
  }
  animation flat { skin at 0 3 tint "#767ca8" }

  state walking {
    anim trundle
    control gravity, walker(speed: speed)
    passive back (-1 0 15 4) is stompable, stunnable
    active jaws (1 4 11 7) finds hurtable
    on fail { turn }
    on event turn-back { turn }
    on hit back [other.vy > 0] -> squashed { vx = 0; sound stomp }
  }

  state squashed {
    anim flat
    control gravity
    on after 2 -> walking { effect dust }
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="walker" frames="2" colours="#2b2440 #767ca8 #c3cae0 #fff8ec #f58fc0 #ffc94a">
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>...55.55.000....</row>
      <row>....555.04440...</row>
      <row>.....5..04440...</row>
      <row>...00000004200..</row>
      <row>..0223332222220.</row>
      <row>.022332222230220</row>
      <row>0122222222222224</row>
      <row>0122222222222200</row>
      <row>.01112222222200.</row>
      <row>..000000000000..</row>
      <row>...010....010...</row>
      <row>...000....000...</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>.....5...000....</row>
      <row>.....5..04440...</row>
      <row>.....5..04440...</row>
      <row>...00000004200..</row>
      <row>..0223332222220.</row>
      <row>.022332222230220</row>
      <row>0122222222222224</row>
      <row>0122222222222200</row>
      <row>.01112222222200.</row>
      <row>..000000000000..</row>
      <row>....010..010....</row>
      <row>....000..000....</row>
    </picture>
  </pictures>
</level>
