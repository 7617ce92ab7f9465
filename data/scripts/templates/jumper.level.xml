<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="641343c44ca9e4c6">
  <scripts>
    <script name="jumper.clock"><![CDATA[
object jumper {
  title("Jumper")
  cast evil
  body 12 10
  property rest = 1 from 0.2 to 5 title("Seconds between leaps")

  limb skin "jumper"
  animation crouch {
    frame 30
    frame 10 { skin at 0 0.5 }
  }
  animation leap { skin "jumper:2" }

  control gravity
  passive back (-1 0 14 4) is stompable, stunnable
  active jaws (1 4 10 6) finds hurtable
  on hit back [other.vy > 0] { sound stomp; effect sparks; remove }

  state waiting {
    anim crouch
    on after rest -> leaping { facing = hero.x - x; vx = facing; vy = -4 }
  }

  state leaping {
    anim leap
    on event land -> waiting { vx = 0; effect dust }
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="jumper" frames="2" colours="#2b2440 #25704a #58b368 #b4e08a #fff8ec #ffc94a #b52a3a">
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>.......000.000..</row>
      <row>.55...044404440.</row>
      <row>.505..044004400.</row>
      <row>..50000222222220</row>
      <row>.505233322222220</row>
      <row>.550232222222220</row>
      <row>..02222220666600</row>
      <row>.012112222333330</row>
      <row>.01222122333300.</row>
      <row>.00122103330120.</row>
      <row>0222220000022220</row>
      <row>0000000...000000</row>
      <row>................</row>
      <row>................</row>
      <row>.......000.000..</row>
      <row>......044404440.</row>
      <row>..55..044004400.</row>
      <row>..50000222222220</row>
      <row>..55233322222220</row>
      <row>...0232222066660</row>
      <row>..02222222333300</row>
      <row>..0211222333330.</row>
      <row>.01221233300120.</row>
      <row>.0122000000.0220</row>
      <row>01220........000</row>
      <row>0220............</row>
      <row>0220............</row>
      <row>000.............</row>
    </picture>
  </pictures>
</level>
