<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Attic</title>
  <description>Moths in the dark, and two keys to find.</description>
  <hint>Moths chase you. Stomp them, or throw a beetle.
Down and jump drops through a ruler.
Two locks need two keys.
A tin mouse winds up before it dashes. Stomp it to wind it down.</hint>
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
  <terrain>
    <row>################################################################</row>
    <row>...............................................#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>.....................................oooo......#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>............................c......|........|..L.c....##..#.....</row>
    <row>............................##====#################=xx##..#.....</row>
    <row>.......ooo..................##...............######...##..#.....</row>
    <row>.....k......^..........===..##...............######...##..#.....</row>
    <row>....#############...........##====...........######=o.##..#.....</row>
    <row>............................##...............######...##..#.....</row>
    <row>...................===......##...............######.o.##..#.....</row>
    <row>............................##====...........######=..##..#.....</row>
    <row>............................##...............######...##..#.....</row>
    <row>.......................===..##...............######.......#.....</row>
    <row>............................##====....ooo....######=......#.....</row>
    <row>........ab######de...c......##......^^...^^.k######.......L.....</row>
    <row>################################################################</row>
    <row>################################################################</row>
  </terrain>
  <objects>
    <object type="beetle" x="13" y="16"/>
    <object type="moth" x="20" y="13"/>
    <object type="moth" x="8" y="5"/>
    <object type="moth" x="39" y="12"/>
    <object type="beetle" x="40" y="6"/>
    <object type="moth" x="52" y="14"/>
    <object type="hero" x="2" y="17"/>
    <object type="exit" x="61" y="17"/>
    <object type="mouse" x="27" y="17"/>
    <object type="mouse" x="8" y="9"/>
    <object type="mouse" x="57" y="17"/>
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
  <layers>
    <layer name="Things">
      <row></row>
      <row>5 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row>. . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 4 . . . . . . . . . . . . . . . . . . . . . . 9 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +right</input>
    <input>28 1 -right</input>
    <input>129 1 +right</input>
    <input>130 1 +jump</input>
    <input>144 1 -jump</input>
    <input>148 1 -right</input>
    <input>161 1 +right</input>
    <input>235 1 -right</input>
    <input>287 1 +jump</input>
    <input>296 1 +right</input>
    <input>305 1 -right</input>
    <input>323 1 +left</input>
    <input>331 1 -left</input>
    <input>371 1 -jump +right</input>
    <input>425 1 -right</input>
    <input>434 1 +jump</input>
    <input>465 1 -jump +left</input>
    <input>476 1 +jump</input>
    <input>492 1 -left</input>
    <input>503 1 +left</input>
    <input>507 1 -jump</input>
    <input>517 1 +jump</input>
    <input>542 1 -left</input>
    <input>555 1 -jump +left</input>
    <input>565 1 -left</input>
    <input>574 1 +jump +left</input>
    <input>604 1 -left</input>
    <input>620 1 -jump</input>
    <input>621 1 +jump +right</input>
    <input>653 1 -right</input>
    <input>667 1 -jump</input>
    <input>693 1 +jump</input>
    <input>702 1 +left</input>
    <input>713 1 -left</input>
    <input>728 1 +right</input>
    <input>738 1 -right</input>
    <input>777 1 -jump</input>
    <input>778 1 +jump +left</input>
    <input>812 1 -left</input>
    <input>824 1 -jump +left</input>
    <input>831 1 -left</input>
    <input>838 1 +jump +left</input>
    <input>848 1 -jump</input>
    <input>860 1 -left</input>
    <input>870 1 +left</input>
    <input>880 1 -left</input>
    <input>889 1 +right</input>
    <input>934 1 +jump</input>
    <input>963 1 -right</input>
    <input>980 1 -jump +right</input>
    <input>998 1 +jump</input>
    <input>1006 1 -jump</input>
    <input>1022 1 -right</input>
    <input>1034 1 +right</input>
    <input>1046 1 +jump</input>
    <input>1064 1 -right</input>
    <input>1077 1 -jump +right</input>
    <input>1090 1 +jump</input>
    <input>1109 1 -right</input>
    <input>1128 1 -jump +right</input>
    <input>1152 1 -right</input>
    <input>1161 1 +down</input>
    <input>1164 1 +jump</input>
    <input>1169 1 -down -jump</input>
    <input>1198 1 +down</input>
    <input>1201 1 +jump</input>
    <input>1206 1 -down -jump</input>
    <input>1235 1 +down</input>
    <input>1238 1 +jump</input>
    <input>1243 1 -down -jump</input>
    <input>1272 1 +right</input>
    <input>1284 1 -right</input>
    <input>1293 1 +right</input>
    <input>1308 1 +jump</input>
    <input>1340 1 -right</input>
    <input>1395 1 -jump +right</input>
    <input>1401 1 -right</input>
    <input>1407 1 +jump +right</input>
    <input>1439 1 -right</input>
    <input>1453 1 -jump +right</input>
    <input>1461 1 -right</input>
    <input>1469 1 +left</input>
    <input>1479 1 +jump</input>
    <input>1506 1 -left</input>
    <input>1525 1 -jump +left</input>
    <input>1536 1 +jump</input>
    <input>1563 1 -left</input>
    <input>1582 1 -jump +left</input>
    <input>1596 1 -left</input>
    <input>1605 1 +jump +left</input>
    <input>1614 1 -left</input>
    <input>1643 1 -jump</input>
    <input>1644 1 +jump</input>
    <input>1675 1 -jump</input>
    <input>1676 1 +jump</input>
    <input>1707 1 -jump</input>
    <input>1708 1 +jump</input>
    <input>1739 1 -jump +right</input>
    <input>1754 1 -right</input>
    <input>1937 1 +jump +right</input>
    <input>1951 1 -jump</input>
    <input>1956 1 -right</input>
    <input>1991 1 +left</input>
    <input>1996 1 -left</input>
    <input>2001 1 +right</input>
    <input>2010 1 +jump</input>
    <input>2041 1 -right</input>
    <input>2058 1 -jump +right</input>
    <input>2153 1 -right</input>
    <input>2248 1 +right</input>
  </solution>
</level>
