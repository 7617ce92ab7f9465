<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="d6038b4f7a2ec195">
  <scripts>
    <script name="wasp.woods"><![CDATA[
object wasp {
  title("Wasp")
  cast evil
  body 12 12
  property sight = 3 from 1 to 20 title("Cells that it can see")
  property speed = 0.7 from 0.1 to 2 title("Speed")

  limb skin "wasp"
  animation buzz {
    frame 4
    frame 4 { skin "wasp:2" }
  }
  anim buzz

  on shot { remove other; sound thud; effect sparks; remove }

  state waiting {
    on tick [hero.distance <= sight] -> chasing { sound hiss }
  }

  state chasing {
    control chase(speed: speed)
    on step [other is hero] -> resting { hurt }
    on tick [hero.distance > sight + 2] -> waiting
  }

  state resting {
    on after 3 -> waiting
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="wasp" frames="2" colours="#2b2440 #e0903c #ffc94a #b8e8f8 #fff8ec">
      <row>................</row>
      <row>................</row>
      <row>....000.000.....</row>
      <row>...033303330....</row>
      <row>...033333330..0.</row>
      <row>....0333330..0..</row>
      <row>...00000000000..</row>
      <row>..0220220220110.</row>
      <row>.022202202201410</row>
      <row>0022202202201110</row>
      <row>.012202202101110</row>
      <row>..0110110110000.</row>
      <row>...000000000....</row>
      <row>.....0..0.......</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>..0000..000...0.</row>
      <row>.03333003330.0..</row>
      <row>...00000000000..</row>
      <row>..0220220220110.</row>
      <row>.022202202201410</row>
      <row>0022202202201110</row>
      <row>.012202202101110</row>
      <row>..0110110110000.</row>
      <row>...000000000....</row>
      <row>.....0..0.......</row>
      <row>................</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
