<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="35f6c4a238e377b2" project="clockwork.project.xml">
  <title>The Attic</title>
  <description>Three padlocks bar the dark attic, and their keys lie up in the rafters and behind its doorways.</description>
  <settings theme="attic" gold="63" silver="86" bronze="125"/>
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
    <block symbol="1" name="red block" like="wall" tint="#e8705f"/>
    <block symbol="2" name="blue block" like="wall" tint="#6fa8e8"/>
    <block symbol="4" name="plum block" like="wall" tint="#b58ad8"/>
  </blocks>
  <terrain>
    <row>############################################################################################################################</row>
    <row>##################..................###############....................###############........##..........##################</row>
    <row>################......................###########........................###########..........##............################</row>
    <row>##############..........................#######............................#######............##..............##############</row>
    <row>############..............................###................................###..............##................############</row>
    <row>##########................................##.................................##...............##................############</row>
    <row>########..................................##.................................##...............##................##..########</row>
    <row>######....................................##.................................##............########.............##....######</row>
    <row>####.#....................................##.................................##.................................##......####</row>
    <row>##...#....................................##.................................##.................................##........##</row>
    <row>.....#.....................o..............##.................................##.................................##..........</row>
    <row>.....#....................................##.....##..........................##.................................##..........</row>
    <row>.....?.............o......44..............##.....##...........o..............##...............o.....c...........##..........</row>
    <row>.o.o.?o.k.................44..............##.....##..........................##...####################..........##..........</row>
    <row>#################=====##########====...o..##.....##.o.o......................##.........................====..o.##..........</row>
    <row>..........................................##.....##################..........##.................................##..........</row>
    <row>......................................====##.....##################..=====...##..........o..................4444##..........</row>
    <row>..........................................##.................................##.............................4444##..........</row>
    <row>............o.....................====....##.................................##.........111..............2224444##..........</row>
    <row>..........................................##............................=====##.........111..............2224444##..........</row>
    <row>.......................o.............=====##.................................##......444111..........====2224444##..........</row>
    <row>.........ab###de.....4..........c.........L...c......o..44..o......c.........L...c...444111.....................L..o.o......</row>
    <row>############################################################################################################################</row>
    <row>############################################################################################################################</row>
  </terrain>
  <objects>
    <object type="hero" x="3" y="21"/>
    <object type="moth" x="19" y="17"/>
    <object type="mouse" x="28" y="21"/>
    <object type="moth" x="18" y="9"/>
    <object type="mouse" x="13" y="13"/>
    <object type="spider" x="53" y="17"/>
    <object type="spider" x="60" y="17"/>
    <object type="room door" x="70" y="21" to="57a63b4770d1acbf"/>
    <object type="mouse" x="57" y="14"/>
    <object type="moth" x="94" y="15"/>
    <object type="mouse" x="97" y="21"/>
    <object type="spider" x="94" y="8"/>
    <object type="moth" x="86" y="8"/>
    <object type="room door" x="84" y="12" to="a9b7c4f7b635106b"/>
    <object type="exit" x="121" y="21"/>
    <object type="hint area" x="0" y="15" text="Moths chase you. Stomp them, or throw a beetle." corner="20,6"/>
    <object type="hint area" x="22" y="15" text="A tin mouse winds up before it dashes. Stomp it to wind it down." corner="11,6"/>
    <object type="hint area" x="36" y="20" text="A key opens one lock." corner="6,1"/>
    <object type="hint area" x="46" y="17" text="Lure a spider down, and pass as it climbs back." corner="16,4"/>
    <object type="hint area" x="68" y="19" text="Press {up} to go through a doorway." corner="4,2"/>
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
    <layer name="Backdrop" opacity="55">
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
      <decoration picture="clockwork/far-window" x="21" y="9" size="6" glow="5"/>
      <decoration picture="clockwork/far-window" x="60" y="9" size="6" glow="5"/>
      <decoration picture="clockwork/far-window" x="100" y="9" size="6" glow="5"/>
    </layer>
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
      <decoration tile="32" x="1.3" y="22" size="4"/>
      <decoration tile="36" x="25" y="19" size="2.4"/>
      <decoration tile="34" x="24" y="14" size="2.4"/>
      <decoration tile="35" x="65" y="15" size="3.4"/>
      <decoration tile="36" x="58" y="11" size="3"/>
      <decoration tile="32" x="75" y="22" size="2.8"/>
      <decoration tile="35" x="89.5" y="13" size="2.6"/>
      <decoration tile="34" x="118.6" y="22" size="2.6"/>
      <decoration tile="36" x="117" y="17" size="2.4"/>
      <decoration tile="33" x="99" y="22" size="4" glow="4"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 26 . . . . . . 1</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 28</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 1</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 25 . . . . . . . . 31 . . . . 26</row>
      <row>. . . . . . . . . . 27 . . . . . 28 . . . . . . . . . . . . 31</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 28 . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 25</row>
      <row>. . . . . . . . . . . 7 . . . . . . . . . 1 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 31</row>
      <row>. . . . . 26 . . . . . . . . . . . 4 . . . . . 7 . . . . . . 1 . . . . . 27 . . . . . . . 28 . . . . 31 . . . . . . . . . . . . 25 . . . . . . . . . 31 . . . . . . 27 . . . 31 . . . . . . . . 26</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>18 1 +right</input>
    <input>144 1 +jump</input>
    <input>186 1 -jump</input>
    <input>228 1 +jump</input>
    <input>234 1 -jump</input>
    <input>252 1 +jump</input>
    <input>282 1 +left -right -jump</input>
    <input>288 1 +jump</input>
    <input>300 1 -jump</input>
    <input>312 1 -left +right</input>
    <input>318 1 +jump</input>
    <input>348 1 +left -right -jump</input>
    <input>366 1 +jump</input>
    <input>378 1 -jump</input>
    <input>396 1 +jump</input>
    <input>402 1 -jump</input>
    <input>420 1 +jump</input>
    <input>510 1 -left -jump</input>
    <input>516 1 +left</input>
    <input>558 1 +jump</input>
    <input>582 1 -jump</input>
    <input>594 1 -left +right</input>
    <input>720 1 +jump</input>
    <input>732 1 -jump</input>
    <input>840 1 +down +jump</input>
    <input>858 1 -right -down -jump</input>
    <input>864 1 +right</input>
    <input>870 1 +down +jump</input>
    <input>960 1 -right -down -jump</input>
    <input>966 1 +right +jump</input>
    <input>990 1 -jump</input>
    <input>1002 1 +jump</input>
    <input>1008 1 -jump</input>
    <input>1026 1 +jump</input>
    <input>1122 1 +up</input>
    <input>1152 1 +left -right -up -jump</input>
    <input>1158 1 -left +right +jump</input>
    <input>1182 1 -jump</input>
    <input>1200 1 +jump</input>
    <input>1266 1 -jump</input>
    <input>1296 1 +jump</input>
    <input>1320 1 -jump</input>
    <input>1332 1 +jump</input>
    <input>1344 1 +left -right</input>
    <input>1356 1 -jump</input>
    <input>1368 1 +jump</input>
    <input>1380 1 -jump</input>
    <input>1434 1 +jump</input>
    <input>1440 1 -jump</input>
    <input>1482 1 +jump</input>
    <input>1494 1 -jump</input>
    <input>1512 1 +jump</input>
    <input>1524 1 -jump</input>
    <input>1566 1 -left +right</input>
    <input>1626 1 +left -right</input>
    <input>1650 1 +jump</input>
    <input>1722 1 -left +up -jump</input>
    <input>1728 1 +right -up</input>
    <input>1830 1 +jump</input>
    <input>1842 1 -jump</input>
    <input>1854 1 +jump</input>
    <input>1920 1 -jump</input>
    <input>1944 1 +jump</input>
    <input>1974 1 -jump</input>
    <input>1980 1 +jump</input>
    <input>1998 1 -jump</input>
    <input>2022 1 +jump</input>
    <input>2034 1 -right -jump</input>
    <input>2052 1 +left +jump</input>
    <input>2076 1 -jump</input>
    <input>2088 1 +jump</input>
    <input>2094 1 -jump</input>
    <input>2136 1 +down +jump</input>
    <input>2154 1 -left -down</input>
    <input>2160 1 +left</input>
    <input>2250 1 +up</input>
    <input>2304 1 -left -up -jump</input>
    <input>2316 1 +left +jump</input>
    <input>2328 1 -jump</input>
    <input>2346 1 +jump</input>
    <input>2364 1 -jump</input>
    <input>2388 1 +jump</input>
    <input>2400 1 -jump</input>
    <input>2424 1 +jump</input>
    <input>2430 1 -jump</input>
    <input>2520 1 -left</input>
    <input>2532 1 +right</input>
    <input>2562 1 +jump</input>
    <input>2574 1 +left -right -jump</input>
    <input>2580 1 -left +right +jump</input>
    <input>2604 1 -jump</input>
    <input>2616 1 +jump</input>
    <input>2640 1 +left -right</input>
    <input>2646 1 -left +right -jump</input>
    <input>2664 1 +jump</input>
    <input>2676 1 -jump</input>
    <input>2700 1 +jump</input>
    <input>2790 1 +up -jump</input>
    <input>2946 1 -right -up</input>
    <input>2964 1 +down +jump</input>
    <input>2988 1 +right -down -jump</input>
  </solution>
</level>
