<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="2a9e5c73f10d86b4">
  <scripts>
    <script name="rabbit.woods"><![CDATA[
object rabbit {
  title("Rabbit")
  body 12 12
  property reward = 10 from 0 to 500 title("Acorns for catching it")

  limb skin "rabbit"
  animation hop {
    frame 12
    frame 8 { skin "rabbit:2" }
  }
  anim hop

  control wander(speed: 0.6)
  on step [other is hero] { give acorns reward; collect; sound gem; effect dust; remove }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="rabbit" frames="2" colours="#2b2440 #c9b8a8 #fff8ec #f58fc0">
      <row>................</row>
      <row>................</row>
      <row>........00.00...</row>
      <row>.......0230230..</row>
      <row>.......0230230..</row>
      <row>.......0230230..</row>
      <row>.......0222220..</row>
      <row>....00002222220.</row>
      <row>...022222220220.</row>
      <row>.00222222222223.</row>
      <row>022022222222200.</row>
      <row>022012222222220.</row>
      <row>.00011222222100.</row>
      <row>...01110011110..</row>
      <row>....000..0000...</row>
      <row>................</row>
      <row>................</row>
      <row>........00.00...</row>
      <row>.......0230230..</row>
      <row>.......0230230..</row>
      <row>.......0230230..</row>
      <row>.......0222220..</row>
      <row>....00002222220.</row>
      <row>...022222220220.</row>
      <row>.00222222222223.</row>
      <row>022022222222200.</row>
      <row>022012222222220.</row>
      <row>.00011222222100.</row>
      <row>..01100000011100</row>
      <row>.0000......0000.</row>
      <row>................</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
