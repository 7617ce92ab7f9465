<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="c47d02e96b8a3f51">
  <scripts>
    <script name="seeker.blast"><![CDATA[
object seeker {
  title("Seeker")
  cast evil
  body 12 12
  property sight = 3 from 1 to 20 title("Cells that it can see")
  property speed = 0.6 from 0.1 to 2 title("Speed")

  limb skin "seeker:2"
  animation alarm {
    frame 8 { skin "seeker" }
    frame 8
  }

  on step [other is player] { hurt }
  on fire { sound thud; effect sparks; remove }

  state waiting {
    on tick [exists(hero) and hero.distance <= sight] -> chasing { sound click }
  }

  state chasing {
    anim alarm
    control chase(speed: speed)
    on tick [not exists(hero) or hero.distance > sight + 2] -> waiting
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="seeker" frames="2" colours="#2b2440 #767ca8 #c3cae0 #fff8ec #f0524f #ffc94a">
      <row>................</row>
      <row>.......44.......</row>
      <row>.......00.......</row>
      <row>...0000000000...</row>
      <row>..023333333320..</row>
      <row>..020000000020..</row>
      <row>..020044004420..</row>
      <row>..020000000020..</row>
      <row>..022222222220..</row>
      <row>...0000000000...</row>
      <row>..012222222210..</row>
      <row>.00122244222100.</row>
      <row>.01000000000010.</row>
      <row>.00101010101000.</row>
      <row>..000000000000..</row>
      <row>................</row>
      <row>................</row>
      <row>.......55.......</row>
      <row>.......00.......</row>
      <row>...0000000000...</row>
      <row>..023333333320..</row>
      <row>..020000000020..</row>
      <row>..020055005520..</row>
      <row>..020000000020..</row>
      <row>..022222222220..</row>
      <row>...0000000000...</row>
      <row>..012222222210..</row>
      <row>.00122255222100.</row>
      <row>.01000000000010.</row>
      <row>.00101010101000.</row>
      <row>..000000000000..</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
