<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="cdb1c4656742ee17">
  <scripts>
    <script name="flyer.clock"><![CDATA[
object flyer {
  title("Flyer")
  cast evil
  body 12 8
  property speed = 0.7 from 0.1 to 3 title("Speed")

  limb skin "flyer"
  animation flap {
    frame 7
    frame 7 { skin "flyer:2" }
  }
  anim flap

  passive back (-1 -1 14 5) is stompable, stunnable
  on hit back [other.vy > 0] { sound stomp; effect sparks; remove }

  state lurking {
    control free(walls: true), slow(x: 0.05, y: 0.05)
    on tick [time > 1 and abs(hero.x - x) < 6 * 16] -> chasing
  }

  state chasing {
    control free(walls: true), track(target: hero, speed: speed)
    active fangs (1 4 10 4) finds hurtable
    on found fangs -> lurking { vx = -2 * facing; vy = -1.5 }
    on after 3 -> lurking
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="flyer" frames="2" colours="#2b2440 #6b4a9e #b07be0 #fff8ec #ffc94a">
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>00............00</row>
      <row>010..........010</row>
      <row>0110.0....0.0110</row>
      <row>0111020..0201110</row>
      <row>0111022002201110</row>
      <row>.01102222220110.</row>
      <row>.01022402402010.</row>
      <row>..002222222200..</row>
      <row>....02300320....</row>
      <row>....02222220....</row>
      <row>.....000000.....</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>.....0....0.....</row>
      <row>....020..020....</row>
      <row>....02200220....</row>
      <row>..000222222000..</row>
      <row>.01022402402010.</row>
      <row>0110222222220110</row>
      <row>0111023003201110</row>
      <row>0110022222200110</row>
      <row>000..000000..000</row>
    </picture>
  </pictures>
</level>
