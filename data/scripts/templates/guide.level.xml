<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="8e2f6a1d35c0b794">
  <scripts>
    <script name="guide.blast"><![CDATA[
object guide {
  title("Guide")
  property words = "Mind the fire!" title("What it says")

  limb skin "guide"
  animation talk {
    frame 8 { skin "guide:2" }
    frame 8
  }

  state quiet {
    on tick [exists(hero) and hero.distance <= 2] -> talking { say words; sound chime }
  }

  state talking {
    anim talk
    on tick [not exists(hero) or hero.distance > 3] -> quiet
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="guide" frames="2" colours="#2b2440 #e0803c #f6c9a0 #fff8ec #3f7fe0 #ffc94a">
      <row>................</row>
      <row>.....000000.....</row>
      <row>....01111110....</row>
      <row>...0111551110...</row>
      <row>..000000000000..</row>
      <row>...0222222220...</row>
      <row>...0220220220...</row>
      <row>...0222222220...</row>
      <row>...0233003320...</row>
      <row>....03333330....</row>
      <row>...0443333440...</row>
      <row>..024444444420..</row>
      <row>..004444444400..</row>
      <row>....01100110....</row>
      <row>....000..000....</row>
      <row>................</row>
      <row>................</row>
      <row>.....000000.....</row>
      <row>....01111110....</row>
      <row>...0111551110...</row>
      <row>..000000000000..</row>
      <row>...0222222220...</row>
      <row>...0220220220...</row>
      <row>...0222222220...</row>
      <row>...0233003320...</row>
      <row>....03300330....</row>
      <row>...0443333440...</row>
      <row>..024444444420..</row>
      <row>..004444444400..</row>
      <row>....01100110....</row>
      <row>....000..000....</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
