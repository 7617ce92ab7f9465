<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="3428b4509a1cfa01">
  <title>Garden</title>
  <description>Grassy banks and twigs under a summer sky, with hedges and hills beyond.</description>
  <settings theme="garden"/>
  <terrain>
    <row>........................</row>
    <row>........................</row>
    <row>........................</row>
    <row>..............ooo.......</row>
    <row>..............====......</row>
    <row>........oo..............</row>
    <row>.......===..............</row>
    <row>.....................###</row>
    <row>.............c....../###</row>
    <row>.....ab###xx###\...#####</row>
    <row>#########....###de.#####</row>
    <row>#########..s.###########</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="hero" x="1" y="9"/>
    <object type="exit" x="22" y="6"/>
  </objects>
  <rulesets>
    <ruleset name="garden/earth" covers="wall*, slope-up*, slope-down*, half-up-low*, half-up-high*, half-down-high*, half-down-low*">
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
        <rule name="Grass" pattern=". . . / . A . / . F ." outside="=" tiles="58*2 58h*2 59 59h" stop="false" chance="38"/>
        <rule name="Vines" pattern=". F . / . A . / . . ." outside="=" tiles="61 61h" stop="false" chance="45"/>
        <rule name="Roots" pattern=". A . / F F F / F F F" outside="=" tiles="57 57h" stop="false" chance="14"/>
        <rule name="Creepers" pattern=". A . / A F . / A F ." outside="=" tiles="60" stop="false" mirror-x="true" chance="50"/>
        <rule name="Buried things" pattern="F F F / F F F / F F F" outside="=" tiles="53*5 53h*5 54*4 54h*3 55 56" stop="false" min-x="-3" min-y="-3" max-x="3" max-y="3" chance="20"/>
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
        <rule name="Under a slope up" pattern=". U . / W F . / . . ." outside="=" tiles="47" stop="false"/>
        <rule name="Under a slope down" pattern=". D . / . F W / . . ." outside="=" tiles="47h" stop="false"/>
        <rule name="Under a half slope up" pattern=". U1 . / W F . / . . ." outside="=" tiles="48" stop="false"/>
        <rule name="Under a half slope down" pattern=". D1 . / . F W / . . ." outside="=" tiles="48h" stop="false"/>
      </group>
      <group name="Slopes">
        <rule name="Up" pattern="U" tiles="44"/>
        <rule name="Down" pattern="D" tiles="44h"/>
        <rule name="Half up, low" pattern="U1" tiles="45"/>
        <rule name="Half up, high" pattern="U2" tiles="46"/>
        <rule name="Half down, high" pattern="D2" tiles="46h"/>
        <rule name="Half down, low" pattern="D1" tiles="45h"/>
      </group>
      <group name="Floor">
        <rule name="Outer corners" pattern=". !W . / !W F . / . . ." outside="=" tiles="39" part="each"/>
        <rule name="Top and bottom" pattern=". !W . / . F . / . . ." outside="=" tiles="40" part="each"/>
        <rule name="Sides" pattern=". . . / !W F . / . . ." outside="=" tiles="41" part="each"/>
        <rule name="Inner corners" pattern="!W . . / . F . / . . ." outside="=" tiles="42" part="each"/>
        <rule name="Inside" pattern="F" tiles="43" part="each"/>
      </group>
    </ruleset>
    <ruleset name="garden/twigs" covers="one-way*">
      <key symbol="P" blocks="one-way*"/>
      <group name="Platforms">
        <rule name="Alone" pattern=". . . / !P P !P / . . ." outside="=" tiles="49"/>
        <rule name="Ends" pattern=". . . / !P P . / . . ." outside="=" tiles="50" mirror-x="true"/>
        <rule name="Middle" pattern="P" tiles="51 52"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="garden" sky="#6dbcf0" horizon="#f0f9ec" music="clockwork/garden" decorations="62 63 64 65 66 67 68 69 70 71 72 73 74 75 76 77 78 79 80 81 82 83 8 9">
      <layer name="Clouds" anchor="bottom" parallax-x="8" parallax-y="12" repeat-x="true" repeat-y="true" every-x="29" every-y="9" drift-x="0.25">
        <decoration picture="clockwork/garden/cloud-1" x="5" y="-10" size="4.5"/>
        <decoration picture="clockwork/garden/cloud-2" x="14" y="-11.5" size="4"/>
        <decoration picture="clockwork/garden/cloud-1" x="22" y="-9.2" size="3" flip="true"/>
      </layer>
      <layer name="Hills" anchor="bottom" parallax-x="15" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hills" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Meadow" anchor="bottom" parallax-x="30" parallax-y="28" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/meadow" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Hedges" anchor="bottom" parallax-x="55" parallax-y="40" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hedges" x="8" y="0" size="16"/>
      </layer>
      <layer name="Earth" rules="garden/earth"/>
      <layer name="Twigs" rules="garden/twigs"/>
      <skin block="crumbling" picture="clockwork/garden/crumbling"/>
      <skin drawing="clockwork/spring" picture="clockwork/garden/spring"/>
      <skin drawing="clockwork/spring-up" picture="clockwork/garden/spring-up"/>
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
      <decoration tile="78" x="3.2" y="10" size="5.5"/>
      <decoration tile="80" x="23.4" y="7" size="2.5"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . 77</row>
      <row></row>
      <row>. . . . . . . . 75 63 . . . . 76</row>
      <row>. . . 62</row>
      <row>. . . . . . . . . . . . . . . . . . 64</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
</level>
