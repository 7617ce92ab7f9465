<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="3428669ff188ec5b">
  <scripts>
    <script name="shooter.clock"><![CDATA[
object shooter {
  title("Shooter")
  cast evil
  body 13 12
  property direction = west title("Facing")
  property rest = 1.5 from 0.2 to 10 title("Seconds between shots")

  limb skin "shooter"
  animation idle {
    frame 30
    frame 10 { skin at 0 0.5 }
  }
  animation swell {
    frame 3 { skin "shooter:2" }
    frame 3 { skin "shooter:2" at -0.5 0 }
  }

  control gravity
  passive back (-1 0 15 4) is stompable, stunnable
  active barrel (1 5 11 7) finds hurtable
  on hit back [other.vy > 0] { sound stomp; effect sparks; remove }

  state waiting {
    anim idle
    on after rest [hero.distance < 9] -> aiming { facing = hero.x - x; sound hiss }
  }

  state aiming {
    anim swell
    on after 0.5 -> waiting { spawn shooter-shot(x: x + 7 * facing, y: y - 4); sound throw }
  }
}

object shooter-shot {
  hidden
  body 6 6
  limb ball pellet

  control free(walls: true, solids: true), walker(speed: 1.5, ledges: false)
  active sting (0 0 6 6) finds hurtable
  on found sting { effect sparks; remove }
  on fail { effect dust; remove }
  on after 4 { remove }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="shooter" frames="2" colours="#2b2440 #2f5cb0 #4f8fe8 #b5d8ff #fff8ec #ffc94a #d9942b #f0483e">
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>....000000......</row>
      <row>..0023333200.000</row>
      <row>.023322000020050</row>
      <row>.023220444025550</row>
      <row>0222220440025550</row>
      <row>0122222000226660</row>
      <row>0112222222220060</row>
      <row>.01112222110.000</row>
      <row>..0000000000....</row>
      <row>..0550..0550....</row>
      <row>..0560..0560....</row>
      <row>...00....00.....</row>
      <row>................</row>
      <row>................</row>
      <row>...7.5..........</row>
      <row>...0000000......</row>
      <row>.00733337700.000</row>
      <row>0773370007770550</row>
      <row>0733774400775550</row>
      <row>0777774440775550</row>
      <row>0777770007776660</row>
      <row>0777777777770660</row>
      <row>0177777777710000</row>
      <row>.01177777110....</row>
      <row>..0000000000....</row>
      <row>..0550..0550....</row>
      <row>..0560..0560....</row>
      <row>...00....00.....</row>
    </picture>
  </pictures>
</level>
