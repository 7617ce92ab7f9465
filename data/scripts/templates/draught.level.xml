<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="93985a1c03b87835">
  <scripts>
    <script name="draught.clock"><![CDATA[
block draught {
  title("Draught")
  symbol "*"
  property strength = 3 from 1 to 8 title("Strength")

  limb air "draught"
  animation rising {
    frame 8
    frame 8 { air "draught:2" }
  }
  anim rising

  monsters
  stays
  on hit { other.vy = approach(other.vy, -strength, 0.7) }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="draught" frames="2" colours="#3fa7e0 #b8e8f8">
      <row>................</row>
      <row>....1...........</row>
      <row>...111..........</row>
      <row>..1.1.1.........</row>
      <row>....1...........</row>
      <row>....0...........</row>
      <row>....0...........</row>
      <row>................</row>
      <row>................</row>
      <row>...........1....</row>
      <row>..........111...</row>
      <row>.........1.1.1..</row>
      <row>...........1....</row>
      <row>...........0....</row>
      <row>...........0....</row>
      <row>................</row>
      <row>................</row>
      <row>...........1....</row>
      <row>..........111...</row>
      <row>.........1.1.1..</row>
      <row>...........1....</row>
      <row>...........0....</row>
      <row>...........0....</row>
      <row>................</row>
      <row>................</row>
      <row>....1...........</row>
      <row>...111..........</row>
      <row>..1.1.1.........</row>
      <row>....1...........</row>
      <row>....0...........</row>
      <row>....0...........</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
