<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="a9b7c4f7b635106b" project="../clockwork.project.xml">
  <title>Under the Eaves</title>
  <description>Spiders hang from the slope of the roof, and one wall is not what it seems.</description>
  <settings theme="attic"/>
  <scripts>
    <script name="mouse.clock"><![CDATA[
object mouse {
  title("Tin mouse")
  about("Winds itself up, then dashes. A stomp winds it down for a while.")
  cast evil
  body 13 10
  property direction = west title("Facing")
  property speed = 1.5 from 0.5 to 3 title("Speed")

  limb skin "mouse"
  animation wind {
    frame 12
    frame 12 { skin "mouse:2" }
  }
  animation dash {
    frame 4
    frame 4 { skin "mouse:2" at 0 -0.5 }
  }
  animation still { skin "mouse:2" tint "#767ca8" }

  in winding, dashing {
    passive back (-1 -1 15 5) is stompable, stunnable
    active jaws (1 4 11 6) finds hurtable
    on hit back [other.vy > 0] -> spent { vx = 0; sound stomp; effect sparks }
  }

  state winding {
    anim wind
    control gravity
    on after 1.2 -> dashing { effect dust }
  }

  state dashing {
    anim dash
    control gravity, walker(speed: speed)
    on fail { turn }
    on event turn-back { turn }
    on after 0.7 -> winding { vx = 0; turn }
  }

  state spent {
    anim still
    control gravity
    on after 4 -> winding
  }
}
]]></script>
  </scripts>
  <blocks>
    <block symbol="4" name="plum block" like="wall" tint="#b58ad8"/>
  </blocks>
  <terrain>
    <row>####################################</row>
    <row>############################........</row>
    <row>############################........</row>
    <row>####################...#####........</row>
    <row>##################.....#####........</row>
    <row>############...###.....#####........</row>
    <row>########............................</row>
    <row>####..#.............................</row>
    <row>......#.............................</row>
    <row>......#.............................</row>
    <row>......?.............44..............</row>
    <row>..k.o.?o.o.44...o...44...o..........</row>
    <row>####################################</row>
    <row>####################################</row>
  </terrain>
  <objects>
    <object type="room door" x="33" y="11" to="35f6c4a238e377b2"/>
    <object type="spider" x="25" y="6"/>
    <object type="spider" x="16" y="6"/>
    <object type="moth" x="9" y="8"/>
    <object type="hint area" x="7" y="7" text="Not every wall is solid. Follow the gears." corner="5,4"/>
  </objects>
  <pictures>
    <picture name="mouse" size="1.25" frames="2" colours="#2b2440 #767ca8 #c3cae0 #fff8ec #6b4229 #f0483e #f58fc0 #ff9d5c #ffc94a">
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>.......0000..0000...............</row>
      <row>......088880088880..............</row>
      <row>......080088880080..............</row>
      <row>......080088880080..00..........</row>
      <row>......077777777770.0220.........</row>
      <row>.......0000770000.022220........</row>
      <row>..........0770...02266220.......</row>
      <row>..........070000002666620.......</row>
      <row>.00......0002222202666620.......</row>
      <row>0660....02223322202266620.......</row>
      <row>.060...022332222220266200.......</row>
      <row>.060..02232222212220220220......</row>
      <row>0660.0123222212122220022220.....</row>
      <row>060..02222222221222222230220....</row>
      <row>060.012222222221222222200222000.</row>
      <row>06600122222221212222222002220550</row>
      <row>.0660112222222212222222222220550</row>
      <row>..06011222222221222222222222200.</row>
      <row>...001111001111111110011111110..</row>
      <row>.....011088011111110880111110...</row>
      <row>......0084880000000848800000....</row>
      <row>.......088480.....088480........</row>
      <row>........0880.......0880.........</row>
      <row>.........00.........00..........</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>................................</row>
      <row>...........00...................</row>
      <row>..........0880..................</row>
      <row>.........088880.................</row>
      <row>.........080880.................</row>
      <row>.........080880.....00..........</row>
      <row>.........077770....0220.........</row>
      <row>..........0770....022220........</row>
      <row>..........0770...02266220.......</row>
      <row>..........070000002666620.......</row>
      <row>..00.....0002222202666620.......</row>
      <row>.0660...02223322202266620.......</row>
      <row>0660...022332222220266200.......</row>
      <row>060...02232222212220220220......</row>
      <row>060..0123222212122220022220.....</row>
      <row>0660.02222222221222222230220....</row>
      <row>.060012222222221222222200222000.</row>
      <row>.0600122222221212222222002220550</row>
      <row>.0660112222222212222222222220550</row>
      <row>..06011222222221222222222222200.</row>
      <row>...001111001111111110011111110..</row>
      <row>.....011088011111110880111110...</row>
      <row>......0088480000000884800000....</row>
      <row>.......084880.....084880........</row>
      <row>........0880.......0880.........</row>
      <row>.........00.........00..........</row>
    </picture>
  </pictures>
  <themes>
    <theme name="attic" sky="#533d38" darkness="50" music="clockwork/cellar">
      <layer name="Far wall" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="32" every-y="13">
        <decoration picture="clockwork/far-window" x="4" y="-4.5" size="6"/>
        <decoration tile="38" x="13" y="-4.5" size="6.5"/>
        <decoration picture="clockwork/far-shelf" x="22" y="-4" size="6"/>
        <decoration picture="clockwork/far-clock" x="28.5" y="-7" size="4"/>
      </layer>
      <layer name="Posts" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="15" every-y="16">
        <decoration picture="clockwork/workshop/post" x="9" y="0" size="16"/>
      </layer>
      <layer name="Shelves" anchor="bottom" parallax-x="55" parallax-y="55" repeat-x="true" repeat-y="true" every-x="37" every-y="12">
        <decoration picture="clockwork/near-shelf-1" x="5" y="-9.5" size="3"/>
        <decoration picture="clockwork/near-tools" x="17.5" y="-8.5" size="3.5"/>
        <decoration picture="clockwork/near-shelf-2" x="27" y="-7" size="3.5"/>
        <decoration picture="clockwork/workshop/pans" x="34" y="-3.5" size="3.5"/>
      </layer>
      <layer name="Trimmings" rules="workshop/trimmings"/>
      <lamp object="hero" radius="7"/>
      <lamp object="lantern" radius="5" colour="#ffb85c" flicker="true"/>
      <lamp object="exit" radius="4.5" colour="#ffb85c"/>
      <lamp object="beetle" radius="2.5"/>
      <lamp object="kettle" radius="2.5"/>
      <lamp object="moth" radius="2.5"/>
      <lamp object="lift" radius="2.5"/>
      <lamp object="pot" radius="2.5"/>
      <lamp object="switch" radius="2.5"/>
      <lamp object="door" radius="2.5"/>
      <lamp block="checkpoint" radius="4" colour="#ffb85c"/>
      <lamp block="gear" radius="1.5" colour="#ffd25e"/>
      <lamp block="key" radius="2.5" colour="#ffd25e"/>
      <lamp block="spikes" radius="2"/>
      <lamp block="spring" radius="2"/>
      <lamp block="crumbling" radius="2"/>
      <lamp block="lock" radius="2"/>
      <lamp object="spider" radius="3"/>
      <lamp object="room door" radius="4" colour="#ffb85c"/>
      <lamp object="mouse" radius="2.5"/>
      <lamp tile="31" radius="4" colour="#ffb85c" flicker="true"/>
    </theme>
  </themes>
  <layers>
    <layer name="Scenery">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="36" x="31" y="8" size="2.4"/>
      <decoration tile="31" x="29.5" y="12" size="2" glow="5"/>
      <decoration tile="34" x="13.8" y="12" size="2"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . 28</row>
      <row>. . . . . . . . . . . 25</row>
      <row>. . . . . . . . . . . . . . . . . . 27 . . . . 31 . . . . . . . 26</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
