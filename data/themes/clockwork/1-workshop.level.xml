<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="270440a8f60b55ef">
  <title>Workshop</title>
  <description>A warm room of wood and brass, with shelves, clocks and turning cogs.</description>
  <settings theme="workshop"/>
  <terrain>
    <row>#######.................</row>
    <row>###.....................</row>
    <row>#.......................</row>
    <row>#.............ooo.......</row>
    <row>#.............===.......</row>
    <row>#.......oo..............</row>
    <row>#.......===.......######</row>
    <row>#................/######</row>
    <row>#...........#xx#########</row>
    <row>#.....ab#####..#########</row>
    <row>#############s.#########</row>
    <row>########################</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="9"/>
    <object type="exit" x="22" y="5"/>
  </objects>
  <rulesets>
    <ruleset name="workshop/trimmings" covers="wall*">
      <key symbol="F" blocks="wall*"/>
      <key symbol="A" blocks="empty, gear*, key*, turn-back*"/>
      <group name="In the floor">
        <rule name="Inlays" pattern="F F F / F F F / F F F" outside="=" tiles="16 17" chance="45" every-x="4" every-y="3" checker="rows"/>
        <rule name="Screws and knots" pattern="F F F / F F F / F F F" outside="=" tiles="13*4 14*3 15" chance="9"/>
      </group>
      <group name="Round the floor">
        <rule name="Cobwebs" pattern="F F . / F A . / . . ." outside="=" tiles="5" mirror-x="true" chance="55"/>
        <rule name="Brackets" pattern="F F . / F A . / . . ." outside="=" tiles="18" mirror-x="true"/>
        <rule name="Shavings" pattern=". . . / . A . / . F ." outside="=" tiles="19 19h" chance="7"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="workshop" sky="#533d38" music="clockwork/workshop" decorations="20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 0 1 2 3 4 5 6 7 8 9">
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
      <decoration tile="32" x="4.5" y="10" size="4"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row>. . . . . 6</row>
      <row>. . . . . 6</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . 30 29</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . 31 4</row>
      <row>. . . 1</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
