<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="bdfaa136ba96e54d">
  <title>Rooftops</title>
  <description>Tiled roofs and smoking chimneys above a town in the moonlight.</description>
  <settings theme="rooftops"/>
  <terrain>
    <row>........................</row>
    <row>........................</row>
    <row>........................</row>
    <row>...........ooo..........</row>
    <row>...........===..........</row>
    <row>........................</row>
    <row>.................../####</row>
    <row>.....ab##de...o.../#####</row>
    <row>..../######\.....#######</row>
    <row>#############xxx########</row>
    <row>#############...########</row>
    <row>#############...########</row>
    <row>#############...########</row>
  </terrain>
  <objects>
    <object type="hero" x="1" y="8"/>
    <object type="exit" x="22" y="5"/>
  </objects>
  <rulesets>
    <ruleset name="rooftops/roofs" covers="wall*, slope-up*, slope-down*, half-up-low*, half-up-high*, half-down-high*, half-down-low*">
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
        <rule name="Windows" pattern="F F F / F F F / F F F" outside="=" tiles="139*2 140*3" stop="false" chance="70" every-x="3" every-y="2"/>
        <rule name="Wall ties" pattern="F F F / F F F / F F F" outside="=" tiles="141" stop="false" chance="8" every-x="3" first-x="1"/>
        <rule name="Weeds" pattern=". . . / . A . / . F ." outside="=" tiles="143 143h" stop="false" chance="9"/>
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
        <rule name="Under a slope up" pattern=". U . / W F . / . . ." outside="=" tiles="134" stop="false"/>
        <rule name="Under a slope down" pattern=". D . / . F W / . . ." outside="=" tiles="134h" stop="false"/>
        <rule name="Under a half slope up" pattern=". U1 . / W F . / . . ." outside="=" tiles="135" stop="false"/>
        <rule name="Under a half slope down" pattern=". D1 . / . F W / . . ." outside="=" tiles="135h" stop="false"/>
      </group>
      <group name="Slopes">
        <rule name="Up" pattern="U" tiles="131"/>
        <rule name="Down" pattern="D" tiles="131h"/>
        <rule name="Half up, low" pattern="U1" tiles="132"/>
        <rule name="Half up, high" pattern="U2" tiles="133"/>
        <rule name="Half down, high" pattern="D2" tiles="133h"/>
        <rule name="Half down, low" pattern="D1" tiles="132h"/>
      </group>
      <group name="Floor">
        <rule name="Outer corners" pattern=". !W . / !W F . / . . ." outside="=" tiles="126" part="each"/>
        <rule name="Top and bottom" pattern=". !W . / . F . / . . ." outside="=" tiles="127" part="each"/>
        <rule name="Sides" pattern=". . . / !W F . / . . ." outside="=" tiles="128" part="each"/>
        <rule name="Inner corners" pattern="!W . . / . F . / . . ." outside="=" tiles="129" part="each"/>
        <rule name="Inside" pattern="F" tiles="130" part="each"/>
      </group>
    </ruleset>
    <ruleset name="rooftops/planks" covers="one-way*">
      <key symbol="P" blocks="one-way*"/>
      <group name="Platforms">
        <rule name="Alone" pattern=". . . / !P P !P / . . ." outside="=" tiles="136"/>
        <rule name="Ends" pattern=". . . / !P P . / . . ." outside="=" tiles="137" mirror-x="true"/>
        <rule name="Middle" pattern="P" tiles="138"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="rooftops" sky="#1f2354" horizon="#b98aae" music="clockwork/rooftops" decorations="144 145 146 147 148 149 150 151 152 153 154 155 156 157 158 159 160 161 162 163 164 165 8 9">
      <layer name="Stars" anchor="bottom" parallax-x="3" parallax-y="5" repeat-x="true" repeat-y="true" every-x="19" every-y="7">
        <decoration picture="clockwork/rooftops/stars-1" x="4" y="-10.5" size="8"/>
        <decoration picture="clockwork/rooftops/stars-2" x="13" y="-8.5" size="8"/>
      </layer>
      <layer name="Moon" anchor="bottom" parallax-x="3" parallax-y="5">
        <decoration picture="clockwork/rooftops/moon" x="16.5" y="-8.3" size="4.5"/>
      </layer>
      <layer name="Mist" anchor="bottom" parallax-x="10" parallax-y="12" repeat-x="true" repeat-y="true" every-x="21" every-y="11" drift-x="0.2">
        <decoration picture="clockwork/rooftops/mist" x="6" y="-9.5" size="6"/>
      </layer>
      <layer name="Spires" anchor="bottom" parallax-x="15" parallax-y="19" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/spires" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Town" anchor="bottom" parallax-x="30" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/town" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Gables" anchor="bottom" parallax-x="50" parallax-y="24" repeat-x="true" every-x="16">
        <decoration picture="clockwork/rooftops/gables" x="8" y="0" size="16"/>
      </layer>
      <layer name="Roofs" rules="rooftops/roofs"/>
      <layer name="Planks" rules="rooftops/planks"/>
      <skin block="crumbling" picture="clockwork/rooftops/crumbling"/>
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
      <decoration tile="161" x="7.7" y="7" size="3.5"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . 148 . . 147</row>
      <row>. . . . . . . . 150</row>
      <row></row>
      <row>. . . 144 . . . . . . . . 151</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
