<?xml version="1.0" encoding="UTF-8"?>
<pack format="1">
  <title>Toad Trouble</title>
  <entry>
    <level format="1" game="clockwork">
      <title>One: The Climb</title>
      <hint>Run right
Ride the lift. Anything below?
Step on the switch</hint>
      <scripts>
        <script name="toad.clock"><![CDATA[
object toad {
  title("Toad")
  cast evil
  body 12 10
  property rest = 1 from 0.2 to 5 title("Seconds between leaps")

  limb skin "toad"
  animation crouch {
    frame 30
    frame 10 { skin at 0 0.5 }
  }
  animation leap { skin "toad:2" }

  control gravity
  passive back (-1 0 14 4) is stompable, stunnable
  active jaws (1 4 10 6) finds hurtable
  on hit back [other.vy > 0] { sound stomp; effect sparks; remove }

  state waiting {
    anim crouch
    on after rest -> leaping { facing = hero.x - x; vx = facing; vy = -6 }
  }

  state leaping {
    anim leap
    on event land -> waiting { vx = 0; effect dust }
  }
}
block secret { title("Secret wall"); symbol "?"; joined }
]]></script>
      </scripts>
      <blocks>
        <block symbol="M" name="My Floor" like="wall" picture="clockwork/crumbling"/>
      </blocks>
      <terrain>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#.................</row>
        <row>..............................................#...MMMM..........</row>
        <row>..............................................#.................</row>
        <row>................................................................</row>
        <row>...................................c............................</row>
        <row>.........../###########..........###############################</row>
        <row>........../############..........###############################</row>
        <row>........./#####.....???..........###############################</row>
        <row>......../######.oooo???..........###############################</row>
        <row>#######################s.........###############################</row>
        <row>#######################..........###############################</row>
        <row>#######################..........###############################</row>
      </terrain>
      <objects>
        <object type="hero" x="2" y="16"/>
        <object type="exit" x="61" y="12"/>
        <object type="lift" x="24" y="13" id="lift-1" route="7,0"/>
        <object type="door" x="46" y="12" id="door-1"/>
        <object type="switch" x="41" y="12" opens="door-1"/>
        <object type="toad" x="56" y="12"/>
      </objects>
      <pictures>
        <picture name="toad" frames="2" colours="#2b2440 #25704a #58b368 #b4e08a #fff8ec #ffc94a #b52a3a #f0483e #b07be0">
          <row>................</row>
          <row>................</row>
          <row>........77777...</row>
          <row>.......7777777..</row>
          <row>.......000.000..</row>
          <row>.55...044404440.</row>
          <row>.505..044004400.</row>
          <row>..50000888888880</row>
          <row>.505833388888880</row>
          <row>.550838888888880</row>
          <row>..08888880666600</row>
          <row>.018118888333330</row>
          <row>.01888188333300.</row>
          <row>.00188103330180.</row>
          <row>0888880000088880</row>
          <row>0000000...000000</row>
          <row>................</row>
          <row>................</row>
          <row>.......000.000..</row>
          <row>......044404440.</row>
          <row>..55..044004400.</row>
          <row>..50000222222220</row>
          <row>..55233322222220</row>
          <row>...0232222066660</row>
          <row>..02222222333300</row>
          <row>..0211222333330.</row>
          <row>.01221233300120.</row>
          <row>.0122000000.0220</row>
          <row>01220........000</row>
          <row>0220............</row>
          <row>0220............</row>
          <row>000.............</row>
        </picture>
      </pictures>
      <layers>
        <layer name="Art 1">
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6 . . . . . . . . . . . . . . . . . . . 5</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . 6</row>
          <row></row>
          <row></row>
          <row></row>
          <row></row>
          <row></row>
          <row>. . . . . . . . . . . . . . 4 . . . . . . . . . . . . . . . . . . . . . . . 3</row>
          <row></row>
          <row></row>
          <row></row>
          <row>. . . . . 8</row>
          <row></row>
          <row></row>
          <row></row>
        </layer>
      </layers>
      <solution seed="1">
        <input>0 1 +left</input>
        <input>15 1 -left +right</input>
        <input>37 1 +jump</input>
        <input>77 1 -jump</input>
        <input>91 1 +jump</input>
        <input>94 1 -jump</input>
        <input>114 1 +grab</input>
        <input>127 1 -grab</input>
        <input>146 1 -right</input>
        <input>202 1 +right</input>
        <input>217 1 +down +grab</input>
        <input>223 1 -down</input>
        <input>229 1 -grab</input>
        <input>250 1 +grab</input>
        <input>258 1 -right -grab</input>
        <input>280 1 +right</input>
        <input>291 1 -right</input>
        <input>406 1 +right</input>
        <input>412 1 +jump</input>
        <input>435 1 +down</input>
        <input>444 1 -down +grab</input>
        <input>447 1 -grab</input>
        <input>453 1 +grab</input>
        <input>456 1 -jump -grab</input>
        <input>485 1 +down</input>
        <input>490 1 -down +jump</input>
        <input>496 1 -right</input>
        <input>500 1 -jump</input>
        <input>537 1 +grab</input>
        <input>540 1 -grab</input>
        <input>577 1 +right</input>
        <input>588 1 +jump +grab</input>
        <input>592 1 -jump -grab</input>
        <input>611 1 +jump</input>
        <input>618 1 -jump</input>
        <input>621 1 +down +jump</input>
        <input>626 1 -right -down</input>
        <input>649 1 +grab</input>
        <input>657 1 +right -grab</input>
        <input>662 1 -jump</input>
        <input>677 1 +left -right</input>
        <input>684 1 -left +jump +grab</input>
        <input>696 1 +right -grab</input>
        <input>708 1 -jump</input>
        <input>730 1 +jump</input>
        <input>756 1 -jump</input>
        <input>764 1 +jump +grab</input>
        <input>776 1 -jump -grab</input>
      </solution>
    </level>
  </entry>
  <entry>
    <level format="1" game="clockwork">
      <title>Two: Toad Hall</title>
      <scripts>
        <script name="toad.clock"><![CDATA[
object toad {
  title("Toad")
  cast evil
  body 12 10
  property rest = 1 from 0.2 to 5 title("Seconds between leaps")

  limb skin "toad"
  animation crouch {
    frame 30
    frame 10 { skin at 0 0.5 }
  }
  animation leap { skin "toad:2" }

  control gravity
  passive back (-1 0 14 4) is stompable, stunnable
  active jaws (1 4 10 6) finds hurtable
  on hit back [other.vy > 0] { sound stomp; effect sparks; remove }

  state waiting {
    anim crouch
    on after rest -> leaping { facing = hero.x - x; vx = facing; vy = -6 }
  }

  state leaping {
    anim leap
    on event land -> waiting { vx = 0; effect dust }
  }
}
block secret { title("Secret wall"); symbol "?"; joined }
]]></script>
      </scripts>
      <blocks>
        <block symbol="M" name="My Floor" like="wall"/>
        <block symbol="y" name="My Floor 2" like="wall" picture="clockwork/crumbling"/>
      </blocks>
      <terrain>
        <row>................................................................</row>
        <row>................................................................</row>
        <row>................................................................</row>
        <row>................................................................</row>
        <row>...............yyyy.............................................</row>
        <row>................................................#...............</row>
        <row>................................................#...MMMM........</row>
        <row>..........................ooo...ooo.............#...............</row>
        <row>..........................===...===.............................</row>
        <row>......................................###....................###</row>
        <row>..............................c.......##########################</row>
        <row>######\....../##################################################</row>
        <row>################################################################</row>
        <row>################################################################</row>
      </terrain>
      <objects>
        <object type="hero" x="2" y="10"/>
        <object type="exit" x="62" y="8"/>
        <object type="door" x="48" y="9" id="door-1"/>
        <object type="switch" x="43" y="9" opens="door-1"/>
        <object type="toad" x="58" y="9"/>
        <object type="toad" x="21" y="7"/>
      </objects>
      <sheets>
        <sheet number="1" file="buch-outdoor.png" tile-width="16" tile-height="16"/>
      </sheets>
      <pictures>
        <picture name="toad" frames="2" colours="#2b2440 #25704a #58b368 #b4e08a #fff8ec #ffc94a #b52a3a #f0483e">
          <row>................</row>
          <row>................</row>
          <row>........77777...</row>
          <row>.......7777777..</row>
          <row>.......000.000..</row>
          <row>.55...044404440.</row>
          <row>.505..044004400.</row>
          <row>..50000222222220</row>
          <row>.505233322222220</row>
          <row>.550232222222220</row>
          <row>..02222220666600</row>
          <row>.012112222333330</row>
          <row>.01222122333300.</row>
          <row>.00122103330120.</row>
          <row>0222220000022220</row>
          <row>0000000...000000</row>
          <row>................</row>
          <row>................</row>
          <row>.......000.000..</row>
          <row>......044404440.</row>
          <row>..55..044004400.</row>
          <row>..50000222222220</row>
          <row>..55233322222220</row>
          <row>...0232222066660</row>
          <row>..02222222333300</row>
          <row>..0211222333330.</row>
          <row>.01221233300120.</row>
          <row>.0122000000.0220</row>
          <row>01220........000</row>
          <row>0220............</row>
          <row>0220............</row>
          <row>000.............</row>
        </picture>
      </pictures>
      <layers>
        <layer name="Art 1" depth="front">
          <row></row>
          <row></row>
          <row></row>
          <row></row>
          <row></row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1:3</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1:3</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1:3</row>
          <row></row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1:3 1:3 1:3 . . . . . . . . . . . . . . . . . . . . 1:3 1:3 1:3</row>
          <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3</row>
          <row>1:3 1:3 1:3 1:3 1:3 1:3 . . . . . . . . 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3</row>
          <row>1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3</row>
          <row>1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3 1:3</row>
        </layer>
      </layers>
      <solution seed="1">
        <input>0 1 +jump</input>
        <input>5 1 -jump</input>
        <input>13 1 +left</input>
        <input>37 1 -left +right +jump +grab</input>
        <input>43 1 -grab</input>
        <input>47 1 -jump</input>
        <input>57 1 +jump</input>
        <input>87 1 -jump</input>
        <input>120 1 +left -right</input>
        <input>130 1 -left +right</input>
        <input>141 1 -right +grab</input>
        <input>153 1 -grab</input>
        <input>163 1 +grab</input>
        <input>167 1 +jump -grab</input>
        <input>203 1 +right -jump</input>
        <input>223 1 +jump</input>
        <input>233 1 -jump</input>
        <input>272 1 +jump</input>
        <input>282 1 -jump</input>
        <input>292 1 +grab</input>
        <input>311 1 -grab</input>
        <input>321 1 +jump</input>
        <input>326 1 -jump</input>
        <input>353 1 +jump</input>
        <input>371 1 -jump</input>
        <input>382 1 +left -right +jump</input>
        <input>411 1 -jump</input>
        <input>414 1 +jump</input>
        <input>424 1 +grab</input>
        <input>433 1 -left +right -grab</input>
        <input>442 1 +grab</input>
        <input>452 1 -grab</input>
        <input>462 1 -jump</input>
        <input>471 1 +jump</input>
        <input>520 1 -jump</input>
        <input>527 1 +jump +grab</input>
        <input>539 1 -grab</input>
        <input>547 1 -jump +grab</input>
        <input>551 1 -grab</input>
        <input>585 1 +left -right +jump</input>
        <input>594 1 -left +right</input>
        <input>602 1 -jump</input>
        <input>607 1 +jump</input>
        <input>612 1 -jump</input>
        <input>615 1 +jump +grab</input>
        <input>626 1 -grab</input>
        <input>664 1 -jump +grab</input>
        <input>673 1 -grab</input>
        <input>680 1 +grab</input>
        <input>687 1 -grab</input>
        <input>700 1 +jump</input>
        <input>712 1 -jump</input>
        <input>731 1 +jump</input>
        <input>743 1 -jump</input>
        <input>754 1 +jump</input>
      </solution>
    </level>
    <file name="buch-outdoor.png">
iVBORw0KGgoAAAANSUhEUgAAAYAAAADACAIAAACCiiMwAAAILUlEQVR42u3UoW4CixYF0PthV1ZW
HFFFkA0KRSrJqCpyZIOqIpVkVNUESVBVpLIZVYnkA557t3b7laxvWP/8u6jIw6Ijj4uKPC06slxU
5HnRkfWiIi+LjmwXFXlddKQXFXlbdOR9UZGPRUeOi4p8LjpyWlTkvOjI16Ii34uO/Cwq8rvoyG1R
kfuiI/8ISEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE
JCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAvovoFVHHlYVeVx15GlVkeWq
I8+riqxXHXlZVWS76sjrqiK96sjbqiLvq458rCpyXHXkc1WR06oj51VFvlYd+V5V5GfVkd9VRW6r
jtxXFRGQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlI
QAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE9CegTUUeNh153FTkadOR5aYi
z5uOrDcVedl0ZLupyOumI72pyNumI++binxsOnLcVORz05HTpiLnTUe+NhX53nTkZ1OR301HbpuK
3DcdEZCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhA
AhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAT0J6ChIw9DRR6HjjwNFVkOHXke
KrIeOvIyVGQ7dOR1qEgPHXkbKvI+dORjqMhx6MjnUJHT0JHzUJGvoSPfQ0V+ho78DhW5DR25DxUR
kIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCA
BCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABPQnoF1FHnYdedxV5GnXkeWuIs+7jqx3
FXnZdWS7q8jrriO9q8jbriPvu4p87Dpy3FXkc9eR064i511HvnYV+d515GdXkd9dR267itx3HRGQ
gAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE
JCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE9CegfUce9hV53HfkaV+R5b4jz/uKrPcd
edlXZLvvyOu+Ir3vyNu+Iu/7jnzsK3Lcd+RzX5HTviPnfUW+9h353lfkZ9+R331FbvuO3PcVEZCA
BCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQk
IAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAT0J6BDRR4OHXk8VOTp0JHloSLPh46sDxV5
OXRke6jI66EjfajI26Ej74eKfBw6cjxU5PPQkdOhIudDR74OFfk+dOTnUJHfQ0duh4rcDx0RkIAE
JCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQg
AQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABPQnoLEjD2NFHseOPI0VWY4deR4rsh478jJW
ZDt25HWsSI8deRsr8j525GOsyHHsyOdYkdPYkfNYka+xI99jRX7GjvyOFbmNHbmPFRGQgAQkIAEJ
SEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhA
AhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE9CegqSIPU0cep4o8TR1ZThV5njqyniryMnVkO1Xk
depITxV5mzryPlXkY+rIcarI59SR01SR89SRr6ki31NHfqaK/E4duU0VuU8dEZCABCQgAQlIQAIS
kIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCA
BCQgAQlIQAISkIAEJCABCUhAAhKQgAT0J6BLRx4uFXm8dOTpUpHlpSPPl4qsLx15uVRke+nI66Ui
fenI26Ui75eOfFwqcrx05PNSkdOlI+dLRb4uHfm+VOTn0pHfS0Vul47cLxURkIAEJCABCUhAAhKQ
gAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAE
JCABCUhAAhKQgAQkIAEJSEACEpCABPQnoGtFHq4debxW5OnakeW1Is/XjqyvFXm5dmR7rcjrtSN9
rcjbtSPv14p8XDtyvFbk89qR07Ui52tHvq4V+b525Odakd9rR27XityvHRGQgAQkIAEJSEACEpCA
BCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQk
IAEJSEACEpCABCQgAQlIQAISkIAE9CeguSMPc0Ue5448zRVZzh15niuynjvyMldkO3fkda5Izx15
myvyPnfkY67Ice7I51yR09yR81yRr7kj33NFfuaO/M4Vuc0duc8VEZCABCQgAQlIQAISkIAEJCAB
CUhAAhKQgAQkIAEJSEACEpCABCQgAQlIQAISkIAEJCABCUhAAhKQgAQkIAEJSEACEpCABCQgAQlI
QAISkIAEJCABCUhAAhKQgAT0f/8DukBbi0BAGqEAAAAASUVORK5CYII=
    </file>
  </entry>
  <entry>
    <level format="1" game="clockwork">
      <title>Three: The King</title>
      <scripts>
        <script name="king.clock"><![CDATA[
object king { title("King"); cast evil; body 24 20; var hp = 3; timer sore;
property opens = link title("Opens when beaten");
limb skin "king"; animation leap { skin "king:2" }; animation sit { frame 30 };
control gravity;
passive back (-1 0 26 6) is stompable;
active jaws (2 8 20 12) finds hurtable;
on hit back [other.vy > 0 and sore == 0] { hp -= 1; sore = 1; effect shake; if hp == 0 { send opens open; remove } };
state waiting { anim sit; on after 1 [abs(hero.x - x) < 150] -> leaping { facing = hero.x - x; vx = facing; vy = -5 } };
state leaping { anim leap; on event land -> waiting { vx = 0; effect shake } } }
]]></script>
      </scripts>
      <terrain>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>...........................#....</row>
        <row>................................</row>
        <row>................................</row>
        <row>######\....../##################</row>
        <row>################################</row>
        <row>################################</row>
      </terrain>
      <objects>
        <object type="hero" x="2" y="10"/>
        <object type="exit" x="30" y="10"/>
        <object type="door" x="27" y="10" id="door-1"/>
        <object type="king" x="21" y="10" opens="door-1"/>
      </objects>
      <pictures>
        <picture name="king" size="2" frames="2" colours="#2b2440 #25704a #58b368 #b4e08a #fff8ec #ffc94a #b52a3a">
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>................</row>
          <row>.......000.000..</row>
          <row>.55...044404440.</row>
          <row>.505..044004400.</row>
          <row>..50000222222220</row>
          <row>.505233322222220</row>
          <row>.550232222222220</row>
          <row>..02222220666600</row>
          <row>.012112222333330</row>
          <row>.01222122333300.</row>
          <row>.00122103330120.</row>
          <row>0222220000022220</row>
          <row>0000000...000000</row>
          <row>................</row>
          <row>................</row>
          <row>.......000.000..</row>
          <row>......044404440.</row>
          <row>..55..044004400.</row>
          <row>..50000222222220</row>
          <row>..55233322222220</row>
          <row>...0232222066660</row>
          <row>..02222222333300</row>
          <row>..0211222333330.</row>
          <row>.01221233300120.</row>
          <row>.0122000000.0220</row>
          <row>01220........000</row>
          <row>0220............</row>
          <row>0220............</row>
          <row>000.............</row>
        </picture>
      </pictures>
    </level>
  </entry>
</pack>
