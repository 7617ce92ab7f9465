<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="blast" id="8ba2cd125925f90c">
  <title>Frost</title>
  <description>Snow banks, boulders and woodpiles round a frozen pond.</description>
  <settings theme="frost"/>
  <terrain>
    <row>#############</row>
    <row>####..xxx..##</row>
    <row>###..#x#x#..#</row>
    <row>#..x.iii...x#</row>
    <row>#.#xiiiiix#.#</row>
    <row>#x...iii.x..#</row>
    <row>#..#x#x#..###</row>
    <row>##..xxx..####</row>
    <row>#############</row>
  </terrain>
  <objects>
    <object type="player" x="4" y="1" seat="1"/>
    <object type="player" x="8" y="7" seat="2"/>
    <object type="player" x="10" y="1" seat="3"/>
    <object type="player" x="2" y="7" seat="4"/>
  </objects>
  <rulesets>
    <ruleset name="frost/ground" grid="64">
      <key symbol="W" blocks="wall*"/>
      <group name="Shadows">
        <rule name="Below a bank" pattern="W W W / . !W . / . . ." tiles="24" stop="false"/>
      </group>
      <group name="Scatter">
        <rule name="Wind ripples" pattern="!*" tiles="59 59h" stop="false" chance="35" noise="5"/>
        <rule name="Specks and stalks" pattern="!*" tiles="60*3 60h*2 58" stop="false" min-x="-10" min-y="-10" max-x="10" max-y="10" chance="10"/>
      </group>
      <group name="Snow">
        <rule name="Light squares" tiles="56 56h" every-x="2" checker="rows"/>
        <rule name="Dark squares" tiles="57 57h"/>
      </group>
    </ruleset>
    <ruleset name="frost/ice" covers="ice*" grid="64">
      <key symbol="I" blocks="ice"/>
      <group name="Cracks">
        <rule name="Hairlines" pattern="I" tiles="78 78h 78d" stop="false" chance="25"/>
      </group>
      <group name="Shore">
        <rule name="Round the bends" pattern="I I . / I !I . / . . ." tiles="77" part="each"/>
      </group>
      <group name="Ice">
        <rule name="Outer corners" pattern=". !I . / !I I . / . . ." outside="=" tiles="72" part="each"/>
        <rule name="Top and bottom edges" pattern=". !I . / I I . / . . ." outside="=" tiles="73" part="each"/>
        <rule name="Side edges" pattern=". I . / !I I . / . . ." outside="=" tiles="74" part="each"/>
        <rule name="Inner corners" pattern="!I I . / I I . / . . ." outside="=" tiles="75" part="each"/>
        <rule name="Middle" pattern="I" tiles="76" part="each"/>
      </group>
    </ruleset>
    <ruleset name="frost/water" covers="pit*" grid="64">
      <key symbol="P" blocks="pit"/>
      <group name="Open water">
        <rule name="Outer corners" pattern=". !P . / !P P . / . . ." outside="=" tiles="79" part="each"/>
        <rule name="Top and bottom edges" pattern=". !P . / P P . / . . ." outside="=" tiles="80" part="each"/>
        <rule name="Side edges" pattern=". P . / !P P . / . . ." outside="=" tiles="81" part="each"/>
        <rule name="Inner corners" pattern="!P P . / P P . / . . ." outside="=" tiles="82" part="each"/>
        <rule name="Middle" pattern="P" tiles="83" part="each"/>
      </group>
    </ruleset>
    <ruleset name="frost/walls" covers="wall*" grid="64">
      <key symbol="W" blocks="wall"/>
      <group name="Boulders">
        <rule name="Standing alone" pattern=". !W . / !W W !W / . !W ." outside="." tiles="66 67"/>
      </group>
      <group name="Trimmings">
        <rule name="Icicles" pattern=". . . / W W W / . !W ." outside="." tiles="71 71h" stop="false" chance="40"/>
        <rule name="Mounds and rocks" pattern="W" tiles="68*4 68h*4 69 70*2" stop="false" chance="50"/>
      </group>
      <group name="Snow banks">
        <rule name="Outer corners" pattern=". !W . / !W W . / . . ." outside="." tiles="61" part="each"/>
        <rule name="Top and bottom edges" pattern=". !W . / W W . / . . ." outside="." tiles="62" part="each"/>
        <rule name="Side edges" pattern=". W . / !W W . / . . ." outside="." tiles="63" part="each"/>
        <rule name="Inner corners" pattern="!W W . / W W . / . . ." outside="." tiles="64" part="each"/>
        <rule name="Middle" pattern="W" tiles="65" part="each"/>
      </group>
    </ruleset>
  </rulesets>
  <themes>
    <theme name="frost" sky="#cddff0" music="blast/frost" decorations="84 85 86 87 88 89 90 91 92 93 94 95 96 97 98 99 100 101 102 103 104 105 106 107 108 109">
      <layer name="Ground" rules="frost/ground"/>
      <layer name="Ice" rules="frost/ice"/>
      <layer name="Water" rules="frost/water"/>
      <layer name="Walls" rules="frost/walls"/>
      <layer name="Falling snow" depth="front" opacity="85" repeat-x="true" repeat-y="true" every-x="7" every-y="7" drift-x="0.25" drift-y="0.75">
        <decoration tile="110" x="1" y="1.5" size="1.25"/>
        <decoration tile="110" x="4.5" y="2.5" size="1.25" flip="true"/>
        <decoration tile="110" x="2.5" y="5" size="1.25"/>
        <decoration tile="110" x="6" y="6.5" size="1.25" flip="true"/>
      </layer>
      <skin drawing="blast/wall" picture="blast/frost/wall"/>
      <skin drawing="blast/crate" picture="blast/frost/crate"/>
      <skin drawing="blast/crate-broken-1" picture="blast/frost/crate-broken-1"/>
      <skin drawing="blast/crate-broken-2" picture="blast/frost/crate-broken-2"/>
      <skin drawing="blast/crate-broken-3" picture="blast/frost/crate-broken-3"/>
      <skin drawing="blast/weak-floor" picture="blast/frost/weak-floor"/>
      <skin drawing="blast/weak-floor-2" picture="blast/frost/weak-floor-2"/>
    </theme>
  </themes>
  <layers>
    <layer name="Ground">
      <row></row>
      <row></row>
      <row></row>
      <row>. 90 . . . . . . . . 85</row>
      <row></row>
      <row>. . 84 84 . . . . . . . 87</row>
      <row></row>
      <row></row>
      <row></row>
    </layer>
    <layer name="Over the walls" depth="front">
      <row>. . . . . . 108 108 108</row>
      <row>. . . . . . . . . . . . 106</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. 107</row>
      <row></row>
      <decoration tile="93" x="3" y="1.8" size="1.7"/>
      <decoration tile="94" x="1.3" y="2.7" size="2.6"/>
      <decoration tile="97" x="9.8" y="8.5" size="1.3"/>
      <decoration tile="96" x="11.6" y="8.7" size="2.4"/>
    </layer>
  </layers>
</level>
