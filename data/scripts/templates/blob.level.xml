<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="5b1c7e40a9d3f218">
  <scripts>
    <script name="blob.blast"><![CDATA[
object blob {
  title("Blob")
  cast evil
  body 12 12
  property speed = 0.5 from 0.1 to 2 title("Speed")

  limb skin "blob"
  animation wobble {
    frame 14
    frame 14 { skin "blob:2" }
  }
  anim wobble

  control wander(speed: speed)
  on step [other is player] { hurt }
  on fire { sound hiss; effect steam; remove }
}
]]></script>
  </scripts>
  <terrain>
    <row>.</row>
  </terrain>
  <pictures>
    <picture name="blob" frames="2" colours="#2b2440 #3d9a5c #6fd46f #d6f7b8 #fff8ec">
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>......0000......</row>
      <row>....00222200....</row>
      <row>...0233222220...</row>
      <row>..023222222220..</row>
      <row>..022240224020..</row>
      <row>.02222402240220.</row>
      <row>.02222222222220.</row>
      <row>.02222220022220.</row>
      <row>.01222222222210.</row>
      <row>.01122222222110.</row>
      <row>..001111111100..</row>
      <row>....00000000....</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>................</row>
      <row>.....000000.....</row>
      <row>...0022222200...</row>
      <row>..023322222220..</row>
      <row>.02322240224020.</row>
      <row>0222222402240220</row>
      <row>0222222222222220</row>
      <row>0122222200222210</row>
      <row>0112222222222110</row>
      <row>.00111111111100.</row>
      <row>...0000000000...</row>
      <row>................</row>
    </picture>
  </pictures>
</level>
