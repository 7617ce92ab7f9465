<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="3a0b8dce3cbdb8a6" project="clockwork.project.xml">
  <title>Pinball</title>
  <description>You are the ball: bounce round the table, and hit its three switches to open the way out.</description>
  <settings theme="workshop-arcade" gold="18" silver="24" bronze="35"/>
  <blocks>
    <block symbol="1" name="red block" like="wall" tint="#e8705f"/>
    <block symbol="2" name="blue block" like="wall" tint="#6fa8e8"/>
    <block symbol="3" name="green block" like="wall" tint="#7cc98a"/>
    <block symbol="4" name="plum block" like="wall" tint="#b58ad8"/>
    <block symbol="P" name="plunger" like="spring" power="13"/>
  </blocks>
  <terrain>
    <row>########################################</row>
    <row>221..............uuu.............1222222</row>
    <row>221..............................1222222</row>
    <row>221...............o..............1222222</row>
    <row>221...........o.......o..........1222222</row>
    <row>221...............o..............1222222</row>
    <row>221..............................1222222</row>
    <row>221..............................1222222</row>
    <row>221r........o...........o...444441222222</row>
    <row>221r.............sss.............1222222</row>
    <row>221.o.......o....111....o........1222222</row>
    <row>221..1...........................1222222</row>
    <row>221..1..........................l1222222</row>
    <row>221..1.....sss....o....sss.......1222222</row>
    <row>221.o1.....333.........222.......1222222</row>
    <row>221..1............o..............1222222</row>
    <row>221..1...........................1222222</row>
    <row>221..1.....o.............o.......1222222</row>
    <row>221.o1444........sss..........4441222222</row>
    <row>221..1.....o.....444.....o.......1222222</row>
    <row>221..1...........................1222222</row>
    <row>221..1...........................1222222</row>
    <row>221.o1r...sss...........sss.....l1......</row>
    <row>221..1....222.....o.....333......1......</row>
    <row>221..1...........................1......</row>
    <row>.....1...........................1......</row>
    <row>.....1..................................</row>
    <row>....P1ssssssssssssssssssssssss.c...o....</row>
    <row>########################################</row>
    <row>########################################</row>
  </terrain>
  <objects>
    <object type="hero" x="1" y="27"/>
    <object type="switch" x="6" y="17" wire.to="tally"/>
    <object type="switch" x="32" y="17" wire.to="tally"/>
    <object type="switch" x="31" y="7" wire.to="tally"/>
    <object type="counter" x="31" y="24" id="tally" wire.to="gate"/>
    <object type="door" x="33" y="27" id="gate"/>
    <object type="exit" x="37" y="27"/>
    <object type="hint area" x="0" y="25" text="Hit all three switches." corner="4,2"/>
  </objects>
  <pictures>
    <picture name="wallpaper" colours="#ffffff">
      <row>0000000000000000</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
      <row>0...............</row>
    </picture>
  </pictures>
  <themes>
    <theme name="workshop-arcade" sky="#120c30" horizon="#3c1460" music="clockwork/workshop">
      <layer name="Wallpaper" opacity="13" tint="#50e0ff" anchor="bottom" parallax-x="25" parallax-y="25" repeat-x="true" repeat-y="true" every-x="2" every-y="2">
        <decoration picture="wallpaper" x="1" y="0" size="2"/>
      </layer>
      <layer name="Stars" opacity="70" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="19" every-y="7">
        <decoration picture="clockwork/rooftops/stars-1" x="4" y="-10.5" size="8"/>
        <decoration picture="clockwork/rooftops/stars-2" x="13" y="-8.5" size="8"/>
      </layer>
      <layer name="Trimmings" rules="workshop/trimmings"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration picture="clockwork/far-gear" x="11.5" y="25.5" size="4"/>
      <decoration picture="clockwork/far-gear" x="25.5" y="25.5" size="4"/>
      <decoration picture="clockwork/far-gear" x="18.5" y="22" size="4"/>
      <decoration picture="clockwork/far-gear" x="12.5" y="17" size="4"/>
      <decoration picture="clockwork/far-gear" x="24.5" y="17" size="4"/>
      <decoration picture="clockwork/far-gear" x="18.5" y="13" size="4"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="27" x="38.8" y="28" size="1.6"/>
    </layer>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . 28</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . 27 . . . . . . . . . . . . . . . . . . . . . 24</row>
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
    </layer>
    <layer name="Fittings" depth="front">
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="38" x="37" y="19" size="5.5"/>
      <decoration tile="38" x="37" y="10" size="5.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>24 1 +right</input>
    <input>84 1 +left -right</input>
    <input>108 1 -left +jump</input>
    <input>234 1 +right</input>
    <input>252 1 -right -jump</input>
    <input>264 1 +left</input>
    <input>276 1 +jump</input>
    <input>282 1 -jump</input>
    <input>294 1 -left +right</input>
    <input>360 1 +left -right +jump</input>
    <input>402 1 -left +right -jump</input>
    <input>420 1 +left -right</input>
    <input>576 1 -left +grab</input>
    <input>588 1 +left -grab</input>
    <input>606 1 -left +right</input>
    <input>642 1 +jump</input>
    <input>780 1 -right -jump</input>
    <input>804 1 +right</input>
  </solution>
</level>
