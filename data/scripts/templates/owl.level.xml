<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="71f4b09ce85a2d63">
  <scripts>
    <script name="owl.woods"><![CDATA[
object owl {
  title("Owl")
  property words = "Seeds bounce off the trees." title("What it says")

  limb skin "owl:2"
  animation awake {
    frame 50 { skin "owl" }
    frame 8
  }

  state dozing {
    on tick [hero.distance <= 2] -> talking { say words; sound chime }
  }

  state talking {
    anim awake
    on tick [hero.distance > 3] -> dozing
  }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="owl" frames="2" colours="#2b2440 #8a5a3c #e0b888 #fff8ec #ffc94a">
      <row>................</row>
      <row>..00........00..</row>
      <row>..010000000010..</row>
      <row>..011111111110..</row>
      <row>.01333311333310.</row>
      <row>.01300311300310.</row>
      <row>.01300344300310.</row>
      <row>.01333344333310.</row>
      <row>.01111111111110.</row>
      <row>0101222222221010</row>
      <row>0101212212221010</row>
      <row>0101222122121010</row>
      <row>.00122222222100.</row>
      <row>...0000000000...</row>
      <row>....44....44....</row>
      <row>................</row>
      <row>................</row>
      <row>..00........00..</row>
      <row>..010000000010..</row>
      <row>..011111111110..</row>
      <row>.01222211222210.</row>
      <row>.01222211222210.</row>
      <row>.01000044000010.</row>
      <row>.01222244222210.</row>
      <row>.01111111111110.</row>
      <row>0101222222221010</row>
      <row>0101212212221010</row>
      <row>0101222122121010</row>
      <row>.00122222222100.</row>
      <row>...0000000000...</row>
      <row>....44....44....</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
