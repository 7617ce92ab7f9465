<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="49745719534f3f17" project="clockwork.project.xml">
  <title>The Fairy Ring</title>
  <description>Bounce from toadstool to toadstool, with hardly a step between.</description>
  <settings theme="garden-midnight" wall-jump="true" gold="31" silver="43" bronze="62"/>
  <terrain>
    <row>..................................................................................................................................................##........</row>
    <row>..................................................................................................................................................##........</row>
    <row>.........................................................................#r.......................................................................##........</row>
    <row>..............................................................##.........#r...o...................................................................##........</row>
    <row>..............................................................##.........#............o...........................................................##........</row>
    <row>..............................................................##..................................................................................##........</row>
    <row>..............................................................##........c.........................................................................##........</row>
    <row>..............................................................##r.....#####.................o.....................................................##........</row>
    <row>..............................................................##r....l#####....................................................o..................##........</row>
    <row>..............................................................##r.o..l#####.......ssss............................................................##........</row>
    <row>..............................................................##r....l#####.......####............o...............................................##........</row>
    <row>..............................................................##r....l#####.......####....................................ok......................##........</row>
    <row>..............................................................##r..o.l#####........##...sss...............................####.......o............##........</row>
    <row>........................................o.....o...............##r....l#####.............###.............o.................####....................##........</row>
    <row>..............................................................##r....l#####.............###................................##.....................##........</row>
    <row>....................................................o.........##r.o..l#####..............#....sss................................sss..............##........</row>
    <row>...................................o..........................##r....l#####...................###.............o..................###.......o......##........</row>
    <row>..............................................................##.....l#####...................###................................###..............##........</row>
    <row>......................................................................#####....................#....sss...........................#...............##........</row>
    <row>..............................o......ss....ss............c............#####.........................###................................sss........##........</row>
    <row>.....................................##....##..........####################.........................###................................###........##........</row>
    <row>.....................................##....##....ss....####################..........................#....sss..........................###........##........</row>
    <row>.......o....o....o....o.........ss...##....##....##....####################...............................###...........................#.........##........</row>
    <row>................................##...##....##....##....####################...............................###.....c.............o...o........ss...L.........</row>
    <row>................................##...##....##....##....####################................................#....############################################</row>
    <row>...........................ss...##...##....##....##....####################.....................................############################################</row>
    <row>...........................##...##...##....##....##....####################.....................................############################################</row>
    <row>...........................##...##...##....##....##....####################.....................................############################################</row>
    <row>.......s....s....s....s....##...##...##....##....##....####################.....................................############################################</row>
    <row>##########################.##...##...##....##....##....####################.....................................############################################</row>
    <row>##########################.##...##...##....##....##....####################.....................................############################################</row>
    <row>##########################.##...##...##....##....##....####################.....................................############################################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="28"/>
    <object type="exit" x="153" y="23"/>
  </objects>
  <pictures>
    <picture name="bark" colours="#6b4229 #b47c52">
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01..01....</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01........</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>...01.....0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01.0..</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
      <row>.......01....</row>
    </picture>
  </pictures>
  <themes>
    <theme name="garden-midnight" sky="#070a24" horizon="#343c84" music="clockwork/garden">
      <layer name="Stars" anchor="bottom" parallax-x="3" parallax-y="5" repeat-x="true" repeat-y="true" every-x="19" every-y="7">
        <decoration picture="clockwork/rooftops/stars-1" x="4" y="-10.5" size="8"/>
        <decoration picture="clockwork/rooftops/stars-2" x="13" y="-8.5" size="8"/>
      </layer>
      <layer name="Moon" anchor="bottom" parallax-x="3" parallax-y="5">
        <decoration picture="clockwork/rooftops/moon" x="16.5" y="-8" size="6"/>
      </layer>
      <layer name="Hills" tint="#404898" anchor="bottom" parallax-x="15" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hills" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Meadow" tint="#384080" anchor="bottom" parallax-x="30" parallax-y="28" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/meadow" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Hedges" tint="#303868" anchor="bottom" parallax-x="55" parallax-y="40" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hedges" x="8" y="0" size="16"/>
      </layer>
      <layer name="Wisps" opacity="60" anchor="bottom" parallax-x="60" parallax-y="60" repeat-x="true" repeat-y="true" every-x="13" every-y="9" drift-x="0.2" drift-y="-0.3">
        <decoration picture="woods/marsh/wisp-1" x="2" y="-1" size="1"/>
        <decoration picture="woods/marsh/wisp-1" x="5.75" y="-5.75" size="1" flip="true"/>
        <decoration picture="woods/marsh/wisp-1" x="10.5" y="-3.25" size="1"/>
      </layer>
      <skin block="crumbling" picture="clockwork/garden/crumbling"/>
      <skin drawing="clockwork/spring" picture="clockwork/garden/spring"/>
      <skin drawing="clockwork/spring-up" picture="clockwork/garden/spring-up"/>
    </theme>
  </themes>
  <layers>
    <layer name="Distance" opacity="26" tint="#e0b0ff" parallax-x="70" parallax-y="70" repeat-x="true" every-x="24">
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
      <row></row>
      <row></row>
      <decoration tile="117" x="6" y="32" size="18"/>
      <decoration tile="117" x="18" y="32" size="11"/>
    </layer>
    <layer name="Crowns">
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
      <row></row>
      <row></row>
      <decoration picture="woods/clearing/treetop-oak" x="146.75" y="-0.5" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="150.75" y="0" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="143.5" y="0.5" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="147.25" y="3.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="150.75" y="2.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="143.25" y="2.75" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="146.75" y="6" size="3"/>
      <decoration picture="woods/clearing/treetop-oak" x="151" y="5.75" size="3"/>
      <decoration picture="woods/clearing/treetop-oak" x="143" y="5.75" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="146.75" y="8" size="3"/>
      <decoration picture="woods/clearing/treetop-oak" x="151.25" y="8.25" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="143" y="8.25" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="147" y="11.75" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="152.25" y="11" size="3"/>
      <decoration picture="woods/clearing/treetop-oak" x="142.25" y="11" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="147.25" y="14.25" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="151" y="14.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="143" y="14.25" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="149.5" y="17" size="3"/>
      <decoration picture="woods/clearing/treetop-oak" x="144.5" y="16.5" size="2.75"/>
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
      <row></row>
      <row></row>
      <decoration tile="75" x="4.5" y="29" size="2"/>
      <decoration tile="75" x="150.5" y="24" size="3"/>
      <decoration tile="117" x="126.5" y="24" size="2"/>
      <decoration tile="117" x="139.5" y="24" size="2"/>
      <decoration tile="117" x="19.5" y="29" size="3"/>
      <decoration tile="117" x="59.5" y="20" size="3"/>
    </layer>
    <layer name="Earth" tint="#d8d0ff" rules="garden/earth">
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
      <row></row>
      <row></row>
    </layer>
    <layer name="Twigs" rules="garden/twigs">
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
      <row></row>
      <row></row>
    </layer>
    <layer name="Old stonework" opacity="55" tint="#e0b0ff">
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
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 . . . . . . 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 . . . . . . 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
    </layer>
    <layer name="Trunks">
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
      <row></row>
      <row></row>
      <decoration picture="bark" x="146.5" y="22.75" size="4" flip="true"/>
      <decoration picture="bark" x="146.5" y="18.75" size="4"/>
      <decoration picture="bark" x="146.5" y="14.75" size="4"/>
      <decoration picture="bark" x="146.5" y="10.75" size="4"/>
      <decoration picture="bark" x="146.5" y="6.75" size="4"/>
      <decoration picture="bark" x="146.5" y="2.75" size="4" flip="true"/>
      <decoration picture="bark" x="147.5" y="21.75" size="4"/>
      <decoration picture="bark" x="147.5" y="17.75" size="4"/>
      <decoration picture="bark" x="147.5" y="13.75" size="4" flip="true"/>
      <decoration picture="bark" x="147.5" y="9.75" size="4" flip="true"/>
      <decoration picture="bark" x="147.5" y="5.75" size="4" flip="true"/>
      <decoration picture="bark" x="147.5" y="1.75" size="4"/>
      <decoration picture="woods/ruins/ivy" x="146.75" y="18.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="147" y="21.5" size="1.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="147.5" y="16" size="1.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="146.5" y="12" size="1.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="147.5" y="8" size="1.75"/>
    </layer>
    <layer name="Things">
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
      <row></row>
      <row></row>
      <decoration tile="64" x="6.5" y="29" size="1"/>
      <decoration tile="75" x="10.5" y="29" size="1"/>
      <decoration tile="75" x="13.5" y="29" size="1"/>
      <decoration tile="65" x="16.5" y="29" size="1"/>
      <decoration tile="64" x="24.5" y="29" size="1"/>
      <decoration tile="117" x="56.5" y="20" size="1"/>
      <decoration tile="117" x="60.5" y="20" size="1"/>
      <decoration tile="65" x="62.5" y="20" size="1"/>
      <decoration tile="64" x="64.5" y="20" size="1"/>
      <decoration tile="75" x="65.5" y="20" size="1"/>
      <decoration tile="65" x="68.5" y="20" size="1"/>
      <decoration tile="65" x="69.5" y="20" size="1"/>
      <decoration tile="117" x="73.5" y="7" size="1"/>
      <decoration tile="117" x="115.5" y="24" size="1"/>
      <decoration tile="65" x="124.5" y="12" size="1"/>
      <decoration tile="117" x="126.5" y="24" size="1"/>
      <decoration tile="117" x="130.5" y="24" size="1"/>
      <decoration tile="65" x="131.5" y="24" size="1"/>
      <decoration tile="75" x="135.5" y="24" size="1"/>
      <decoration tile="65" x="137.5" y="24" size="1"/>
      <decoration tile="75" x="140.5" y="24" size="1"/>
      <decoration tile="117" x="145.5" y="24" size="1"/>
      <decoration tile="54" x="70.5" y="28" size="1.5"/>
      <decoration tile="73" x="138.5" y="28" size="1"/>
      <decoration tile="72" x="143.5" y="27" size="1"/>
      <decoration tile="56" x="149.5" y="31" size="2"/>
      <decoration tile="54" x="149.5" y="27" size="1.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>24 1 +right</input>
    <input>216 1 +jump</input>
    <input>234 1 -jump</input>
    <input>384 1 +jump +grab</input>
    <input>402 1 -jump</input>
    <input>534 1 -right +jump -grab</input>
    <input>546 1 +left</input>
    <input>552 1 -left</input>
    <input>678 1 +right -jump</input>
    <input>684 1 +left -right +jump</input>
    <input>708 1 -left</input>
    <input>762 1 +left</input>
    <input>774 1 -left +right -jump</input>
    <input>1086 1 +jump</input>
    <input>1110 1 -jump</input>
    <input>1116 1 +jump</input>
    <input>1128 1 -right -jump +grab</input>
    <input>1134 1 +jump -grab</input>
    <input>1140 1 +right -jump</input>
    <input>1152 1 +left -right +jump</input>
    <input>1284 1 -left +right -jump</input>
    <input>1458 1 +jump</input>
    <input>1470 1 -jump</input>
  </solution>
</level>
