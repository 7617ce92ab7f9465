<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="b7eba87d9ab1aede">
  <title>Cellar</title>
  <description>Dark stone vaults with pipes and a boiler, lit by torches and lanterns.</description>
  <settings theme="cellar"/>
  <terrain>
    <row>########################</row>
    <row>####.......###......####</row>
    <row>##....................##</row>
    <row>#......................#</row>
    <row>#...............oo.....#</row>
    <row>#..............====....#</row>
    <row>#......................#</row>
    <row>#.........o.o..........#</row>
    <row>#......................#</row>
    <row>#.....c............/####</row>
    <row>#..ab###xx##de.^^./#####</row>
    <row>########s.##############</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="hero" x="1" y="10"/>
    <object type="exit" x="21" y="8"/>
    <object type="lantern" x="12" y="6"/>
  </objects>
  <rulesets>
    <ruleset name="cellar/stone" covers="wall*, slope-up*, slope-down*, half-up-low*, half-up-high*, half-down-high*, half-down-low*">
      <key symbol="W" blocks="wall*, slope-up*, slope-down*, half-up-low*, half-up-high*, half-down-high*, half-down-low*"/>
      <key symbol="F" blocks="wall*"/>
      <key symbol="A" blocks="empty, gear*, key*, turn-back*"/>
      <key symbol="S" blocks="slope-up*, slope-down*, half-up-low*, half-up-high*, half-down-high*, half-down-low*"/>
      <key symbol="U" blocks="slope-up*"/>
      <key symbol="D" blocks="slope-down*"/>
      <key symbol="U1" blocks="half-up-low*"/>
      <key symbol="U2" blocks="half-up-high*"/>
      <key symbol="D2" blocks="half-down-high*"/>
      <key symbol="D1" blocks="half-down-low*"/>
      <group name="Trimmings">
        <rule name="Corbels" pattern="F F . / F A . / . . ." outside="=" tiles="102" mirror-x="true" chance="50"/>
        <rule name="Cobwebs" pattern="F F . / F A . / . . ." outside="=" tiles="5" mirror-x="true"/>
        <rule name="Damp" pattern=". F . / . A . / . . ." outside="=" tiles="101*2 101h*2 103" chance="14"/>
        <rule name="Rubble" pattern=". . . / . A . / . F ." outside="=" tiles="100 100h" stop="false" chance="9"/>
        <rule name="Wear" pattern="F F F / F F F / F F F" outside="=" tiles="97*4 97h*4 98*3 98h*3 99" stop="false" chance="16"/>
      </group>
      <group name="Edges of slopes">
        <rule name="Top of a slope up" pattern=". . . / . U !W / . . ." outside="=" tiles="10" stop="false"/>
        <rule name="Top of a slope down" pattern=". . . / !W D . / . . ." outside="=" tiles="10h" stop="false"/>
        <rule name="Top of a half slope up" pattern=". . . / . U2 !W / . . ." outside="=" tiles="10" stop="false"/>
        <rule name="Top of a half slope down" pattern=". . . / !W D2 . / . . ." outside="=" tiles="10h" stop="false"/>
        <rule name="End of a low half up" pattern=". . . / . U1 !W / . . ." outside="=" tiles="11" stop="false"/>
        <rule name="End of a low half down" pattern=". . . / !W D1 . / . . ." outside="=" tiles="11h" stop="false"/>
        <rule name="Start of a high half up" pattern=". . . / !W U2 . / . . ." outside="=" tiles="11h" stop="false"/>
        <rule name="Start of a high half down" pattern=". . . / . D2 !W / . . ." outside="=" tiles="11" stop="false"/>
        <rule name="Wall before a slope up" pattern=". . . / . F U / . . ." outside="=" tiles="10" stop="false"/>
        <rule name="Wall after a slope down" pattern=". . . / D F . / . . ." outside="=" tiles="10h" stop="false"/>
        <rule name="Wall before a half slope up" pattern=". . . / . F U1 / . . ." outside="=" tiles="10" stop="false"/>
        <rule name="Wall after a half slope down" pattern=". . . / D1 F . / . . ." outside="=" tiles="10h" stop="false"/>
        <rule name="Underside" pattern=". . . / . S . / . !W ." outside="=" tiles="12" stop="false"/>
        <rule name="Under a slope up" pattern=". U . / W F . / . . ." outside="=" tiles="92" stop="false"/>
        <rule name="Under a slope down" pattern=". D . / . F W / . . ." outside="=" tiles="92h" stop="false"/>
        <rule name="Under a half slope up" pattern=". U1 . / W F . / . . ." outside="=" tiles="93" stop="false"/>
        <rule name="Under a half slope down" pattern=". D1 . / . F W / . . ." outside="=" tiles="93h" stop="false"/>
      </group>
      <group name="Slopes">
        <rule name="Up" pattern="U" tiles="89"/>
        <rule name="Down" pattern="D" tiles="89h"/>
        <rule name="Half up, low" pattern="U1" tiles="90"/>
        <rule name="Half up, high" pattern="U2" tiles="91"/>
        <rule name="Half down, high" pattern="D2" tiles="91h"/>
        <rule name="Half down, low" pattern="D1" tiles="90h"/>
      </group>
      <group name="Floor">
        <rule name="Outer corners" pattern=". !W . / !W F . / . . ." outside="=" tiles="84" part="each"/>
        <rule name="Top and bottom" pattern=". !W . / . F . / . . ." outside="=" tiles="85" part="each"/>
        <rule name="Sides" pattern=". . . / !W F . / . . ." outside="=" tiles="86" part="each"/>
        <rule name="Inner corners" pattern="!W . . / . F . / . . ." outside="=" tiles="87" part="each"/>
        <rule name="Inside" pattern="F" tiles="88" part="each"/>
      </group>
    </ruleset>
    <ruleset name="cellar/girders" covers="one-way*">
      <key symbol="P" blocks="one-way*"/>
      <group name="Platforms">
        <rule name="Alone" pattern=". . . / !P P !P / . . ." outside="=" tiles="94"/>
        <rule name="Ends" pattern=". . . / !P P . / . . ." outside="=" tiles="95" mirror-x="true"/>
        <rule name="Middle" pattern="P" tiles="96"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="cellar" sky="#392f48" darkness="55" music="clockwork/cellar" decorations="103 104 105 106 107 108 109 110 111 112 113 114 115 116 117 118 119 120 121 122 123 124 5 6 8 9">
      <layer name="Vaults" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="12" every-y="12">
        <decoration picture="clockwork/cellar/vault" x="6" y="-1" size="12"/>
      </layer>
      <layer name="Pipes" anchor="bottom" parallax-x="42" parallax-y="42" repeat-x="true" repeat-y="true" every-x="17" every-y="12">
        <decoration picture="clockwork/cellar/pipes" x="13" y="0" size="12"/>
      </layer>
      <layer name="Boiler" anchor="bottom" parallax-x="60" parallax-y="60" repeat-x="true" every-x="31">
        <decoration picture="clockwork/cellar/boiler" x="15" y="0" size="9"/>
        <decoration tile="125" x="15" y="-1.35" size="3.3"/>
      </layer>
      <layer name="Stone" rules="cellar/stone"/>
      <layer name="Girders" rules="cellar/girders"/>
      <skin block="crumbling" picture="clockwork/cellar/crumbling"/>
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
      <lamp tile="104" radius="4.5" colour="#ffb85c" flicker="true"/>
      <lamp tile="105" radius="3" colour="#ffb85c" flicker="true"/>
      <lamp tile="123" radius="4" colour="#ff8a3c" flicker="true"/>
      <lamp tile="117" radius="2.5" colour="#6fe0cf"/>
      <lamp tile="124" radius="3.5" colour="#a9c8ff"/>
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
      <decoration tile="124" x="7" y="7" size="3.5"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row>. . . . . . . 103 . . . . . . . . . 119</row>
      <row>. . 107</row>
      <row>. . 107</row>
      <row>. . 107</row>
      <row>. . 110 . . . . . . . . . . . . . . . . . 104</row>
      <row>. . 107 104</row>
      <row>. . 107</row>
      <row>. . 109 . . . . . . . . . . . . . . . . . . . 112</row>
      <row>. . 107 . . . . . . . 105</row>
      <row>. . 107</row>
      <row>. . . . . . . . . 117</row>
      <row></row>
    </layer>
  </layers>
</level>
