<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="7ad4c2195e0fb638" project="clockwork.project.xml">
  <title>The Test Bench</title>
  <description>Every contraption in the shop, all wired up at once.</description>
  <settings theme="workshop" gold="15" silver="20" bronze="29"/>
  <terrain>
    <row>...........#....................................#...........#.............</row>
    <row>...........#....................................#..ooo......#.............</row>
    <row>...........#....................................#...........#.............</row>
    <row>...........#....................................#.######....#.............</row>
    <row>...........#....................................#...........#.............</row>
    <row>...........#.......o....o.......................#...........#.............</row>
    <row>...........#.......................===..........#...........#.............</row>
    <row>...........#..................o.................#...........#......ooo....</row>
    <row>...........I...................==.......==......I...........#.............</row>
    <row>.....o.o...I..c.............c..#................I..c........#..c..Q..!.!..</row>
    <row>#################----++++#################################################</row>
    <row>#################^^^^^^^^#################################################</row>
    <row>##########################################################################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="9"/>
    <object type="exit" x="72" y="9"/>
    <object type="guide" x="4" y="9" text="Eight gears, or the exit stays shut. Try that lever!"/>
    <object type="lever" x="9" y="9" wire.to="first"/>
    <object type="wire end" x="11" y="9" id="first"/>
    <object type="sign" x="15" y="9" text="Red, then blue. Jump when the clock rings."/>
    <object type="timer" x="16" y="6" wire.to="red,blue" interval="2" duration="2"/>
    <object type="wire end" x="17" y="10" id="red"/>
    <object type="wire end" x="21" y="10" id="blue"/>
    <object type="sign" x="29" y="9" text="Three levers open the next gate."/>
    <object type="lever" x="32" y="7" wire.to="tally"/>
    <object type="lever" x="36" y="5" wire.to="tally"/>
    <object type="lever" x="41" y="7" wire.to="tally"/>
    <object type="counter" x="46" y="6" id="tally" wire.to="second"/>
    <object type="wire end" x="48" y="9" id="second"/>
    <object type="launcher" x="45" y="9" direction="west" interval="3"/>
    <object type="pad" x="54" y="9" wire.to="loft"/>
    <object type="pad" x="55" y="2" id="loft"/>
    <object type="pad" x="50" y="2" id="hatch" wire.to="beyond"/>
    <object type="pad" x="62" y="9" id="beyond" wire.to="hatch"/>
    <object type="sign" x="64" y="9" text="Do not linger on the barrel."/>
  </objects>
  <goals>
    <goal kind="collect" amount="8"/>
  </goals>
  <solution seed="1">
    <input>42 1 +right</input>
    <input>138 1 -right</input>
    <input>150 1 +right</input>
    <input>168 1 +jump</input>
    <input>192 1 -jump</input>
    <input>210 1 +jump</input>
    <input>234 1 -jump</input>
    <input>258 1 +jump</input>
    <input>270 1 -jump</input>
    <input>324 1 +jump</input>
    <input>408 1 -right -jump</input>
    <input>462 1 +left</input>
    <input>492 1 +jump</input>
    <input>498 1 -left +right</input>
    <input>504 1 -jump</input>
    <input>534 1 +jump</input>
    <input>540 1 -jump</input>
    <input>612 1 -right</input>
    <input>618 1 +left</input>
    <input>648 1 +jump</input>
    <input>660 1 -left +right -jump</input>
    <input>684 1 +jump</input>
    <input>708 1 -jump</input>
  </solution>
</level>
