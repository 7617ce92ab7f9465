<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="f381199df084eaa4" project="clockwork.project.xml">
  <title>The Old Apple Tree</title>
  <description>Climb the great tree before the view leaves you behind.</description>
  <settings theme="garden-orchard" wall-jump="true" gold="73" silver="101" bronze="146"/>
  <blocks>
    <block symbol="W" name="updraught" like="wind" tint="#2060c0" side="north"/>
  </blocks>
  <terrain>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............o.o.............</row>
    <row>............................</row>
    <row>.........#############......</row>
    <row>............................</row>
    <row>....===.....................</row>
    <row>............................</row>
    <row>............................</row>
    <row>===.........................</row>
    <row>............................</row>
    <row>......c..........#..........</row>
    <row>..#########......#..........</row>
    <row>.........##......#..........</row>
    <row>.........##r....l#..........</row>
    <row>.........##r....l#..........</row>
    <row>.........##r..o.l#..........</row>
    <row>.........##r....l#..........</row>
    <row>.........##r....l#..........</row>
    <row>.........##r....l#..........</row>
    <row>.........##r.....#..........</row>
    <row>.........##.................</row>
    <row>.........##.................</row>
    <row>........############...c....</row>
    <row>......................===...</row>
    <row>............................</row>
    <row>............................</row>
    <row>................o...........</row>
    <row>............................</row>
    <row>..................WWW.....s.</row>
    <row>...........WWW.^^.WWW.######</row>
    <row>...........WWW.##.WWW.......</row>
    <row>...........WWW.##.WWW.......</row>
    <row>...........WWW.##.WWW.......</row>
    <row>...........WWW.##.WWW.......</row>
    <row>...........WWW.##.WWW.......</row>
    <row>...........WWW.##...........</row>
    <row>...............##...........</row>
    <row>.........==....##...........</row>
    <row>.....c.........##...........</row>
    <row>...#####....................</row>
    <row>............................</row>
    <row>............................</row>
    <row>===.........................</row>
    <row>............................</row>
    <row>............o...............</row>
    <row>....====....................</row>
    <row>............................</row>
    <row>...........xxx..............</row>
    <row>...................c........</row>
    <row>.................#####.WWW##</row>
    <row>.......................WWW##</row>
    <row>.......................WWW##</row>
    <row>.......................WoW##</row>
    <row>.......................WWW##</row>
    <row>.......#r..............WWW##</row>
    <row>.......#r....o.........WWW##</row>
    <row>.......#...............WWW##</row>
    <row>.......................WWW##</row>
    <row>.....c.................WWW##</row>
    <row>....######......######.WWW##</row>
    <row>............................</row>
    <row>............................</row>
    <row>===.........................</row>
    <row>................o...........</row>
    <row>.....#####..................</row>
    <row>.............xx.............</row>
    <row>..................xx........</row>
    <row>............................</row>
    <row>.......................==...</row>
    <row>............................</row>
    <row>............................</row>
    <row>.........................===</row>
    <row>..........##................</row>
    <row>..........##........c.......</row>
    <row>..........##....#########...</row>
    <row>..........##....####........</row>
    <row>..........##....?..#........</row>
    <row>..........##....?oo#........</row>
    <row>..........##)...####........</row>
    <row>..........##.o..##..........</row>
    <row>..........##....##..........</row>
    <row>..........##...(##..........</row>
    <row>..........##....##..........</row>
    <row>..........##....##..........</row>
    <row>..........##....##..........</row>
    <row>................##..........</row>
    <row>................##..........</row>
    <row>.........#########..........</row>
    <row>....===.....................</row>
    <row>..o.........................</row>
    <row>..........########..........</row>
    <row>............................</row>
    <row>............................</row>
    <row>..s.........................</row>
    <row>#######.....................</row>
    <row>..............o.....c.......</row>
    <row>..........#############.....</row>
    <row>............................</row>
    <row>.........................===</row>
    <row>............................</row>
    <row>............................</row>
    <row>...............o......=====.</row>
    <row>............................</row>
    <row>.................xx.........</row>
    <row>............................</row>
    <row>............xx..............</row>
    <row>.....c......................</row>
    <row>WWW######...................</row>
    <row>WWW.........................</row>
    <row>WWW.........................</row>
    <row>WoW.........................</row>
    <row>WWW.........................</row>
    <row>WWW.........................</row>
    <row>WWW.........................</row>
    <row>WWW.........................</row>
    <row>WWW.........................</row>
    <row>#########...................</row>
    <row>............===.............</row>
    <row>....................c.....##</row>
    <row>..................#####...##</row>
    <row>......................#...##</row>
    <row>......................#.o.##</row>
    <row>......................#..(##</row>
    <row>......................#...##</row>
    <row>......................#...##</row>
    <row>......................#...##</row>
    <row>......................#...##</row>
    <row>..........................##</row>
    <row>.................o........##</row>
    <row>#r...................#######</row>
    <row>#r....o.....................</row>
    <row>#...............xxx.........</row>
    <row>............................</row>
    <row>...........c................</row>
    <row>###......######.............</row>
    <row>............................</row>
    <row>............................</row>
    <row>.====...........o...........</row>
    <row>............................</row>
    <row>........===.................</row>
    <row>................^^..........</row>
    <row>..............######........</row>
    <row>............................</row>
    <row>.......................===..</row>
    <row>............................</row>
    <row>............................</row>
    <row>.........................===</row>
    <row>...........#................</row>
    <row>...........#.......c.|......</row>
    <row>...........#...###########..</row>
    <row>...........#...###..........</row>
    <row>...........#...###..........</row>
    <row>...........#.o.###..........</row>
    <row>...........#...###..........</row>
    <row>...........#...###..........</row>
    <row>...........#...###..........</row>
    <row>...............###..........</row>
    <row>...............###..........</row>
    <row>..........########..........</row>
    <row>....====....................</row>
    <row>..o.........................</row>
    <row>............................</row>
    <row>............................</row>
    <row>............................</row>
    <row>..s...c..........o..........</row>
    <row>##########..................</row>
    <row>.............xxx............</row>
    <row>...................xxx......</row>
    <row>............................</row>
    <row>.........................===</row>
    <row>............................</row>
    <row>.................o..........</row>
    <row>......................=====.</row>
    <row>............................</row>
    <row>................===.........</row>
    <row>.......c....................</row>
    <row>......#######...............</row>
    <row>............................</row>
    <row>===.........................</row>
    <row>............................</row>
    <row>............................</row>
    <row>.=====......................</row>
    <row>...............o............</row>
    <row>.........====...............</row>
    <row>............................</row>
    <row>................====........</row>
    <row>............................</row>
    <row>............................</row>
    <row>..............o.......====..</row>
    <row>............................</row>
    <row>............................</row>
    <row>........./########\.........</row>
    <row>......../##########\........</row>
    <row>############################</row>
    <row>############################</row>
    <row>############################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="199"/>
    <object type="hint area" x="0" y="194" text="The view climbs by itself. Stay ahead of it." corner="12,5"/>
    <object type="beetle" x="10" y="189" direction="east"/>
    <object type="pincushion" x="23" y="155"/>
    <object type="moth" x="12" y="142"/>
    <object type="frog" x="4" y="122" direction="east"/>
    <object type="moth" x="19" y="104"/>
    <object type="spider" x="14" y="98"/>
    <object type="beetle" x="7" y="70" direction="east"/>
    <object type="moth" x="10" y="48"/>
    <object type="exit" x="18" y="9"/>
    <object type="camera area" x="0" y="0" corner="27,196" mode="scroll" direction="north" speed="1.2"/>
  </objects>
  <themes>
    <theme name="garden-orchard" sky="#f4f0a0" horizon="#e0f4b8" music="clockwork/garden">
      <layer name="Clouds" opacity="70" tint="#fffff0" anchor="bottom" parallax-x="8" parallax-y="12" repeat-x="true" repeat-y="true" every-x="29" every-y="9" drift-x="0.25">
        <decoration picture="clockwork/garden/cloud-1" x="5" y="-10" size="4.5"/>
        <decoration picture="clockwork/garden/cloud-2" x="17.5" y="-13" size="4"/>
      </layer>
      <layer name="Hills" tint="#e8ffc8" anchor="bottom" parallax-x="15" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hills" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Meadow" tint="#e8ffc8" anchor="bottom" parallax-x="30" parallax-y="28" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/meadow" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Hedges" tint="#e8ffc8" anchor="bottom" parallax-x="55" parallax-y="40" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hedges" x="8" y="0" size="16"/>
      </layer>
      <layer name="Leaves" opacity="35" anchor="bottom" parallax-x="60" parallax-y="60" repeat-x="true" repeat-y="true" every-x="13" every-y="9" drift-x="0.4" drift-y="0.7">
        <decoration picture="woods/leaf" x="2" y="-1" size="0.5"/>
        <decoration picture="woods/leaf" x="5.75" y="-5.75" size="0.5" flip="true"/>
        <decoration picture="woods/leaf" x="10.5" y="-3.25" size="0.5"/>
      </layer>
      <skin block="crumbling" picture="clockwork/garden/crumbling"/>
      <skin drawing="clockwork/spring" picture="clockwork/garden/spring"/>
      <skin drawing="clockwork/spring-up" picture="clockwork/garden/spring-up"/>
    </theme>
  </themes>
  <layers>
    <layer name="Leaves" opacity="60" tint="#d8f0c8">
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
      <decoration tile="68" x="4.5" y="190" size="7"/>
      <decoration tile="68" x="23.5" y="191" size="10"/>
      <decoration tile="68" x="6.5" y="186" size="7"/>
      <decoration tile="68" x="24.5" y="186" size="7"/>
      <decoration tile="68" x="6.5" y="182" size="7"/>
      <decoration tile="68" x="21.5" y="184" size="10"/>
      <decoration tile="68" x="6.5" y="178" size="8"/>
      <decoration tile="68" x="23.5" y="179" size="10"/>
      <decoration tile="68" x="4.5" y="174" size="7"/>
      <decoration tile="68" x="20.5" y="174" size="8"/>
      <decoration tile="68" x="8.5" y="170" size="7"/>
      <decoration tile="68" x="19.5" y="172" size="10"/>
      <decoration tile="68" x="3.5" y="168" size="8"/>
      <decoration tile="68" x="21.5" y="167" size="10"/>
      <decoration tile="68" x="8.5" y="162" size="8"/>
      <decoration tile="68" x="22.5" y="163" size="10"/>
      <decoration tile="68" x="7.5" y="160" size="8"/>
      <decoration tile="68" x="22.5" y="160" size="7"/>
      <decoration tile="68" x="4.5" y="156" size="8"/>
      <decoration tile="68" x="22.5" y="154" size="8"/>
      <decoration tile="68" x="8.5" y="151" size="10"/>
      <decoration tile="68" x="21.5" y="151" size="10"/>
      <decoration tile="68" x="5.5" y="146" size="8"/>
      <decoration tile="68" x="23.5" y="146" size="7"/>
      <decoration tile="68" x="5.5" y="144" size="8"/>
      <decoration tile="68" x="24.5" y="142" size="10"/>
      <decoration tile="68" x="8.5" y="138" size="8"/>
      <decoration tile="68" x="20.5" y="138" size="10"/>
      <decoration tile="68" x="7.5" y="134" size="10"/>
      <decoration tile="68" x="19.5" y="136" size="10"/>
      <decoration tile="68" x="7.5" y="131" size="7"/>
      <decoration tile="68" x="21.5" y="132" size="8"/>
      <decoration tile="68" x="8.5" y="128" size="8"/>
      <decoration tile="68" x="22.5" y="128" size="8"/>
      <decoration tile="68" x="4.5" y="123" size="8"/>
      <decoration tile="68" x="19.5" y="123" size="7"/>
      <decoration tile="68" x="3.5" y="118" size="7"/>
      <decoration tile="68" x="23.5" y="119" size="10"/>
      <decoration tile="68" x="7.5" y="114" size="8"/>
      <decoration tile="68" x="21.5" y="114" size="7"/>
      <decoration tile="68" x="3.5" y="112" size="7"/>
      <decoration tile="68" x="21.5" y="112" size="10"/>
      <decoration tile="68" x="7.5" y="108" size="8"/>
      <decoration tile="68" x="19.5" y="107" size="10"/>
      <decoration tile="68" x="5.5" y="102" size="7"/>
      <decoration tile="68" x="20.5" y="103" size="8"/>
      <decoration tile="68" x="5.5" y="99" size="8"/>
      <decoration tile="68" x="20.5" y="99" size="10"/>
      <decoration tile="68" x="6.5" y="94" size="10"/>
      <decoration tile="68" x="24.5" y="94" size="7"/>
      <decoration tile="68" x="7.5" y="91" size="8"/>
      <decoration tile="68" x="23.5" y="90" size="10"/>
      <decoration tile="68" x="8.5" y="87" size="8"/>
      <decoration tile="68" x="20.5" y="87" size="10"/>
      <decoration tile="68" x="5.5" y="83" size="7"/>
      <decoration tile="68" x="23.5" y="83" size="10"/>
      <decoration tile="68" x="5.5" y="79" size="10"/>
      <decoration tile="68" x="19.5" y="78" size="10"/>
      <decoration tile="68" x="4.5" y="74" size="10"/>
      <decoration tile="68" x="19.5" y="75" size="8"/>
      <decoration tile="68" x="5.5" y="71" size="10"/>
      <decoration tile="68" x="24.5" y="70" size="8"/>
      <decoration tile="68" x="8.5" y="68" size="10"/>
      <decoration tile="68" x="22.5" y="68" size="10"/>
      <decoration tile="68" x="3.5" y="63" size="10"/>
      <decoration tile="68" x="21.5" y="63" size="8"/>
      <decoration tile="68" x="7.5" y="59" size="7"/>
      <decoration tile="68" x="23.5" y="59" size="7"/>
      <decoration tile="68" x="5.5" y="54" size="8"/>
      <decoration tile="68" x="21.5" y="55" size="8"/>
      <decoration tile="68" x="3.5" y="50" size="10"/>
      <decoration tile="68" x="19.5" y="50" size="7"/>
      <decoration tile="68" x="5.5" y="48" size="10"/>
      <decoration tile="68" x="23.5" y="47" size="7"/>
      <decoration tile="68" x="5.5" y="42" size="8"/>
      <decoration tile="68" x="20.5" y="42" size="10"/>
      <decoration tile="68" x="3.5" y="38" size="8"/>
      <decoration tile="68" x="19.5" y="39" size="10"/>
      <decoration tile="68" x="4.5" y="36" size="7"/>
      <decoration tile="68" x="22.5" y="35" size="10"/>
      <decoration tile="68" x="8.5" y="30" size="8"/>
      <decoration tile="68" x="20.5" y="31" size="7"/>
      <decoration tile="68" x="3.5" y="26" size="7"/>
      <decoration tile="68" x="19.5" y="27" size="10"/>
      <decoration tile="68" x="4.5" y="23" size="10"/>
      <decoration tile="68" x="21.5" y="24" size="10"/>
      <decoration tile="68" x="5.5" y="20" size="8"/>
      <decoration tile="68" x="23.5" y="19" size="10"/>
      <decoration tile="68" x="5.5" y="15" size="10"/>
      <decoration tile="68" x="22.5" y="15" size="8"/>
      <decoration tile="68" x="6.5" y="13" size="8"/>
      <decoration tile="68" x="21.5" y="13" size="8"/>
      <decoration tile="68" x="9.5" y="10" size="8"/>
      <decoration tile="68" x="18.5" y="10" size="8"/>
      <decoration tile="68" x="14.5" y="8" size="8"/>
    </layer>
    <layer name="Back wall" tint="#8c8888">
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
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . 43 43 43 43 43 43 43 43</row>
      <row>. . . . . . . . . . . 43 43 43 43 43 43</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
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
      <decoration tile="83" x="5.5" y="200" size="2"/>
      <decoration tile="80" x="21.5" y="10" size="3"/>
      <decoration tile="77" x="10.5" y="10" size="1"/>
      <decoration tile="153" x="15.5" y="10" size="1.5"/>
      <decoration tile="61" x="15.5" y="194" size="2"/>
      <decoration tile="57" x="14.5" y="193" size="1.5"/>
      <decoration tile="57" x="11.5" y="192" size="2"/>
      <decoration tile="61" x="15.5" y="190" size="2"/>
      <decoration tile="61" x="16.5" y="189" size="1.5"/>
      <decoration tile="57" x="16.5" y="188" size="2"/>
      <decoration tile="59" x="16.5" y="186" size="2"/>
      <decoration tile="61" x="13.5" y="185" size="1.5"/>
      <decoration tile="57" x="15.5" y="184" size="2"/>
      <decoration tile="57" x="12.5" y="182" size="1.5"/>
      <decoration tile="57" x="16.5" y="181" size="1.5"/>
      <decoration tile="61" x="15.5" y="180" size="1.5"/>
      <decoration tile="57" x="14.5" y="178" size="1.5"/>
      <decoration tile="57" x="15.5" y="177" size="2"/>
      <decoration tile="57" x="16.5" y="176" size="1.5"/>
      <decoration tile="61" x="15.5" y="174" size="2"/>
      <decoration tile="57" x="15.5" y="173" size="1.5"/>
      <decoration tile="57" x="12.5" y="172" size="2"/>
      <decoration tile="61" x="14.5" y="170" size="1.5"/>
      <decoration tile="57" x="12.5" y="169" size="1.5"/>
      <decoration tile="57" x="15.5" y="168" size="1.5"/>
      <decoration tile="57" x="12.5" y="166" size="2"/>
      <decoration tile="57" x="11.5" y="165" size="2"/>
      <decoration tile="59" x="15.5" y="164" size="2"/>
      <decoration tile="57" x="13.5" y="162" size="1.5"/>
      <decoration tile="57" x="15.5" y="161" size="2"/>
      <decoration tile="57" x="14.5" y="160" size="2"/>
      <decoration tile="57" x="11.5" y="158" size="1.5"/>
      <decoration tile="57" x="11.5" y="157" size="1.5"/>
      <decoration tile="57" x="14.5" y="156" size="1.5"/>
      <decoration tile="59" x="11.5" y="154" size="2"/>
      <decoration tile="57" x="12.5" y="153" size="2"/>
      <decoration tile="57" x="13.5" y="152" size="2"/>
      <decoration tile="59" x="14.5" y="150" size="2"/>
      <decoration tile="57" x="13.5" y="149" size="1.5"/>
      <decoration tile="57" x="14.5" y="148" size="1.5"/>
      <decoration tile="57" x="15.5" y="146" size="1.5"/>
      <decoration tile="59" x="16.5" y="145" size="2"/>
      <decoration tile="57" x="15.5" y="144" size="1.5"/>
      <decoration tile="57" x="13.5" y="142" size="2"/>
      <decoration tile="61" x="16.5" y="141" size="2"/>
      <decoration tile="59" x="11.5" y="140" size="2"/>
      <decoration tile="57" x="13.5" y="138" size="2"/>
      <decoration tile="59" x="13.5" y="137" size="2"/>
      <decoration tile="59" x="14.5" y="136" size="2"/>
      <decoration tile="57" x="12.5" y="134" size="1.5"/>
      <decoration tile="61" x="13.5" y="133" size="1.5"/>
      <decoration tile="61" x="12.5" y="132" size="2"/>
      <decoration tile="57" x="11.5" y="130" size="2"/>
      <decoration tile="57" x="15.5" y="129" size="2"/>
      <decoration tile="57" x="14.5" y="128" size="1.5"/>
      <decoration tile="59" x="16.5" y="126" size="2"/>
      <decoration tile="59" x="11.5" y="125" size="2"/>
      <decoration tile="61" x="15.5" y="124" size="1.5"/>
      <decoration tile="61" x="16.5" y="122" size="1.5"/>
      <decoration tile="61" x="12.5" y="121" size="1.5"/>
      <decoration tile="61" x="11.5" y="120" size="1.5"/>
      <decoration tile="61" x="11.5" y="118" size="2"/>
      <decoration tile="57" x="11.5" y="117" size="2"/>
      <decoration tile="57" x="11.5" y="116" size="1.5"/>
      <decoration tile="59" x="14.5" y="114" size="2"/>
      <decoration tile="61" x="13.5" y="113" size="1.5"/>
      <decoration tile="57" x="15.5" y="112" size="1.5"/>
      <decoration tile="57" x="15.5" y="110" size="1.5"/>
      <decoration tile="61" x="11.5" y="109" size="2"/>
      <decoration tile="61" x="12.5" y="108" size="1.5"/>
      <decoration tile="57" x="12.5" y="106" size="1.5"/>
      <decoration tile="61" x="15.5" y="105" size="2"/>
      <decoration tile="57" x="13.5" y="104" size="2"/>
      <decoration tile="57" x="15.5" y="102" size="2"/>
      <decoration tile="57" x="14.5" y="101" size="1.5"/>
      <decoration tile="61" x="16.5" y="100" size="1.5"/>
      <decoration tile="61" x="16.5" y="98" size="2"/>
      <decoration tile="57" x="16.5" y="97" size="2"/>
      <decoration tile="57" x="12.5" y="96" size="1.5"/>
      <decoration tile="61" x="16.5" y="94" size="2"/>
      <decoration tile="59" x="15.5" y="93" size="2"/>
      <decoration tile="61" x="16.5" y="92" size="1.5"/>
      <decoration tile="57" x="13.5" y="90" size="1.5"/>
      <decoration tile="57" x="15.5" y="89" size="2"/>
      <decoration tile="57" x="16.5" y="88" size="2"/>
      <decoration tile="59" x="16.5" y="86" size="2"/>
      <decoration tile="61" x="15.5" y="85" size="2"/>
      <decoration tile="57" x="13.5" y="84" size="1.5"/>
      <decoration tile="57" x="14.5" y="82" size="2"/>
      <decoration tile="57" x="12.5" y="81" size="2"/>
      <decoration tile="57" x="13.5" y="80" size="2"/>
      <decoration tile="57" x="14.5" y="78" size="2"/>
      <decoration tile="59" x="15.5" y="77" size="1.5"/>
      <decoration tile="61" x="15.5" y="76" size="1.5"/>
      <decoration tile="61" x="16.5" y="74" size="1.5"/>
      <decoration tile="61" x="16.5" y="73" size="1.5"/>
      <decoration tile="61" x="12.5" y="72" size="1.5"/>
      <decoration tile="59" x="16.5" y="70" size="1.5"/>
      <decoration tile="57" x="13.5" y="69" size="1.5"/>
      <decoration tile="57" x="13.5" y="68" size="1.5"/>
      <decoration tile="57" x="15.5" y="66" size="1.5"/>
      <decoration tile="57" x="12.5" y="65" size="1.5"/>
      <decoration tile="57" x="12.5" y="64" size="2"/>
      <decoration tile="57" x="16.5" y="62" size="1.5"/>
      <decoration tile="57" x="11.5" y="61" size="2"/>
      <decoration tile="57" x="11.5" y="60" size="2"/>
      <decoration tile="61" x="15.5" y="58" size="2"/>
      <decoration tile="57" x="11.5" y="57" size="2"/>
      <decoration tile="57" x="14.5" y="56" size="2"/>
      <decoration tile="61" x="11.5" y="54" size="1.5"/>
      <decoration tile="59" x="15.5" y="53" size="2"/>
      <decoration tile="61" x="12.5" y="52" size="2"/>
      <decoration tile="57" x="13.5" y="50" size="1.5"/>
      <decoration tile="59" x="14.5" y="49" size="1.5"/>
      <decoration tile="61" x="15.5" y="48" size="2"/>
      <decoration tile="57" x="15.5" y="46" size="2"/>
      <decoration tile="59" x="13.5" y="45" size="2"/>
      <decoration tile="57" x="16.5" y="44" size="2"/>
      <decoration tile="57" x="13.5" y="42" size="1.5"/>
      <decoration tile="59" x="14.5" y="41" size="2"/>
      <decoration tile="57" x="16.5" y="40" size="2"/>
      <decoration tile="59" x="16.5" y="38" size="1.5"/>
      <decoration tile="59" x="16.5" y="37" size="1.5"/>
      <decoration tile="57" x="13.5" y="36" size="2"/>
      <decoration tile="57" x="11.5" y="34" size="1.5"/>
      <decoration tile="57" x="16.5" y="33" size="2"/>
      <decoration tile="61" x="13.5" y="32" size="1.5"/>
      <decoration tile="61" x="14.5" y="30" size="2"/>
      <decoration tile="57" x="16.5" y="29" size="1.5"/>
      <decoration tile="57" x="16.5" y="28" size="1.5"/>
      <decoration tile="61" x="15.5" y="26" size="2"/>
      <decoration tile="57" x="11.5" y="25" size="2"/>
      <decoration tile="57" x="14.5" y="24" size="1.5"/>
      <decoration tile="57" x="11.5" y="22" size="2"/>
      <decoration tile="61" x="13.5" y="21" size="1.5"/>
      <decoration tile="59" x="15.5" y="20" size="2"/>
      <decoration tile="57" x="14.5" y="18" size="2"/>
      <decoration tile="61" x="11.5" y="17" size="2"/>
      <decoration tile="61" x="11.5" y="16" size="1.5"/>
    </layer>
    <layer name="Earth" rules="garden/earth">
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
    <layer name="Old stonework" opacity="55" tint="#e8c8a0">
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . 88 88 88 88 88 88 88 88</row>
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
      <decoration tile="77" x="0.5" y="172" size="1"/>
      <decoration tile="73" x="2.5" y="141" size="1"/>
      <decoration tile="77" x="3.5" y="18" size="1"/>
      <decoration tile="73" x="4.5" y="200" size="1"/>
      <decoration tile="73" x="5.5" y="18" size="1"/>
      <decoration tile="77" x="6.5" y="200" size="1"/>
      <decoration tile="73" x="6.5" y="114" size="1"/>
      <decoration tile="73" x="7.5" y="200" size="1"/>
      <decoration tile="73" x="8.5" y="123" size="1"/>
      <decoration tile="77" x="8.5" y="114" size="1"/>
      <decoration tile="73" x="8.5" y="18" size="1"/>
      <decoration tile="65" x="9.5" y="172" size="1"/>
      <decoration tile="77" x="9.5" y="141" size="1"/>
      <decoration tile="73" x="9.5" y="71" size="1"/>
      <decoration tile="65" x="9.5" y="66" size="1"/>
      <decoration tile="117" x="10.5" y="97" size="1"/>
      <decoration tile="69" x="10.5" y="18" size="1"/>
      <decoration tile="73" x="10.5" y="10" size="1"/>
      <decoration tile="69" x="11.5" y="198" size="1"/>
      <decoration tile="117" x="11.5" y="165" size="1"/>
      <decoration tile="73" x="11.5" y="103" size="1"/>
      <decoration tile="65" x="11.5" y="97" size="1"/>
      <decoration tile="69" x="11.5" y="79" size="1"/>
      <decoration tile="69" x="12.5" y="183" size="1"/>
      <decoration tile="69" x="12.5" y="165" size="1"/>
      <decoration tile="117" x="12.5" y="141" size="1"/>
      <decoration tile="117" x="13.5" y="29" size="1"/>
      <decoration tile="77" x="13.5" y="10" size="1"/>
      <decoration tile="69" x="14.5" y="165" size="1"/>
      <decoration tile="69" x="15.5" y="148" size="1"/>
      <decoration tile="65" x="15.5" y="97" size="1"/>
      <decoration tile="73" x="16.5" y="156" size="1"/>
      <decoration tile="77" x="18.5" y="148" size="1"/>
      <decoration tile="77" x="18.5" y="126" size="1"/>
      <decoration tile="77" x="18.5" y="29" size="1"/>
      <decoration tile="73" x="19.5" y="126" size="1"/>
      <decoration tile="73" x="19.5" y="81" size="1"/>
      <decoration tile="73" x="20.5" y="200" size="1"/>
      <decoration tile="77" x="20.5" y="56" size="1"/>
      <decoration tile="77" x="21.5" y="136" size="1"/>
      <decoration tile="73" x="21.5" y="66" size="1"/>
      <decoration tile="73" x="21.5" y="10" size="1"/>
      <decoration tile="73" x="22.5" y="103" size="1"/>
      <decoration tile="73" x="22.5" y="81" size="1"/>
      <decoration tile="73" x="23.5" y="200" size="1"/>
      <decoration tile="65" x="23.5" y="136" size="1"/>
      <decoration tile="77" x="24.5" y="200" size="1"/>
      <decoration tile="73" x="26.5" y="200" size="1"/>
      <decoration tile="73" x="26.5" y="56" size="1"/>
      <decoration tile="54" x="27.5" y="135" size="1.5"/>
      <decoration tile="73" x="27.5" y="64" size="1"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>24 1 +right</input>
    <input>156 1 +jump</input>
    <input>198 1 +left -right -jump</input>
    <input>222 1 -left +grab</input>
    <input>228 1 +left +jump -grab</input>
    <input>258 1 -left -jump</input>
    <input>264 1 +left</input>
    <input>282 1 +jump</input>
    <input>312 1 -jump</input>
    <input>336 1 +jump</input>
    <input>354 1 -jump</input>
    <input>366 1 +jump</input>
    <input>384 1 -left +right -jump</input>
    <input>402 1 +jump</input>
    <input>462 1 -right -jump</input>
    <input>468 1 +right</input>
    <input>480 1 +jump</input>
    <input>492 1 -jump</input>
    <input>534 1 +jump</input>
    <input>546 1 -jump</input>
    <input>558 1 +jump</input>
    <input>576 1 -jump</input>
    <input>582 1 +left -right</input>
    <input>588 1 +jump</input>
    <input>624 1 -left -jump</input>
    <input>630 1 +left</input>
    <input>660 1 +jump</input>
    <input>684 1 -jump</input>
    <input>696 1 +jump</input>
    <input>714 1 -jump</input>
    <input>768 1 +jump</input>
    <input>780 1 -left +right -jump</input>
    <input>834 1 +jump</input>
    <input>840 1 -jump</input>
    <input>870 1 -right +grab</input>
    <input>888 1 +jump -grab</input>
    <input>894 1 +right -jump</input>
    <input>900 1 +jump</input>
    <input>906 1 -right -jump</input>
    <input>912 1 +jump</input>
    <input>930 1 -jump</input>
    <input>936 1 +jump</input>
    <input>966 1 +right -jump</input>
    <input>1008 1 +jump</input>
    <input>1032 1 -jump</input>
    <input>1038 1 -right +jump</input>
    <input>1062 1 +left -jump</input>
    <input>1092 1 +jump</input>
    <input>1104 1 -jump</input>
    <input>1122 1 +jump</input>
    <input>1146 1 -jump</input>
    <input>1164 1 +jump</input>
    <input>1176 1 -jump</input>
    <input>1200 1 +jump +grab</input>
    <input>1230 1 -left -jump</input>
    <input>1242 1 +right -grab</input>
    <input>1254 1 +jump</input>
    <input>1308 1 +left -right -jump</input>
    <input>1314 1 -left +right</input>
    <input>1320 1 +jump +grab</input>
    <input>1344 1 -jump -grab</input>
    <input>1350 1 +jump</input>
    <input>1398 1 +left -right -jump</input>
    <input>1404 1 +jump</input>
    <input>1410 1 -jump +grab</input>
    <input>1416 1 -left +jump -grab</input>
    <input>1428 1 -jump</input>
    <input>1434 1 +jump</input>
    <input>1440 1 -jump</input>
    <input>1446 1 +jump</input>
    <input>1458 1 -jump</input>
    <input>1464 1 +jump</input>
    <input>1482 1 -jump</input>
    <input>1494 1 +left</input>
    <input>1530 1 +jump</input>
    <input>1542 1 -jump</input>
    <input>1554 1 +jump</input>
    <input>1626 1 -left -jump</input>
    <input>1680 1 +left +jump</input>
    <input>1710 1 -left</input>
    <input>1722 1 +right</input>
    <input>1734 1 -jump</input>
    <input>1788 1 +jump</input>
    <input>1800 1 -jump</input>
    <input>1818 1 +jump</input>
    <input>1854 1 -right</input>
    <input>1860 1 +right -jump</input>
    <input>1878 1 +jump</input>
    <input>1920 1 -right -jump</input>
    <input>1932 1 +jump</input>
    <input>1962 1 +left</input>
    <input>2034 1 -left -jump</input>
    <input>2040 1 +left +jump</input>
    <input>2064 1 -jump</input>
    <input>2088 1 +jump</input>
    <input>2112 1 -jump</input>
    <input>2124 1 +jump</input>
    <input>2148 1 -jump</input>
    <input>2160 1 -left +right</input>
    <input>2202 1 +jump</input>
    <input>2214 1 -jump</input>
    <input>2256 1 +jump</input>
    <input>2280 1 -jump</input>
    <input>2286 1 -right +jump</input>
    <input>2304 1 -jump</input>
    <input>2310 1 +jump</input>
    <input>2334 1 -jump +grab</input>
    <input>2340 1 +jump -grab</input>
    <input>2358 1 -jump</input>
    <input>2364 1 +jump</input>
    <input>2394 1 +right -jump</input>
    <input>2436 1 +jump</input>
    <input>2460 1 -jump</input>
    <input>2466 1 +jump</input>
    <input>2472 1 +left -right</input>
    <input>2478 1 -jump</input>
    <input>2496 1 -left +right +jump</input>
    <input>2502 1 +left -right</input>
    <input>2514 1 -jump</input>
    <input>2520 1 +jump</input>
    <input>2532 1 -jump</input>
    <input>2544 1 +jump</input>
    <input>2568 1 -jump</input>
    <input>2586 1 +jump</input>
    <input>2610 1 -jump</input>
    <input>2622 1 +jump</input>
    <input>2646 1 -jump</input>
    <input>2664 1 +jump</input>
    <input>2682 1 -left</input>
    <input>2688 1 +right -jump</input>
    <input>2700 1 +jump</input>
    <input>2748 1 -right -jump</input>
    <input>2766 1 +right</input>
    <input>2772 1 -right +jump</input>
    <input>2808 1 +left -jump +grab</input>
    <input>2814 1 -left +jump -grab</input>
    <input>2850 1 -jump</input>
    <input>2856 1 +jump</input>
    <input>2874 1 -jump</input>
    <input>2886 1 +left</input>
    <input>2922 1 +jump</input>
    <input>2934 1 -jump</input>
    <input>2958 1 +jump</input>
    <input>2988 1 -left -jump</input>
    <input>2994 1 +left</input>
    <input>3018 1 +jump</input>
    <input>3042 1 -left +right -jump</input>
    <input>3048 1 +jump</input>
    <input>3072 1 -jump</input>
    <input>3078 1 +jump</input>
    <input>3102 1 -jump</input>
    <input>3114 1 +jump +grab</input>
    <input>3246 1 +left -right -jump</input>
    <input>3294 1 +jump -grab</input>
    <input>3300 1 -jump</input>
    <input>3324 1 +jump</input>
    <input>3336 1 -left +right -jump +grab</input>
    <input>3342 1 +jump</input>
    <input>3360 1 -right -jump -grab</input>
    <input>3420 1 +jump</input>
    <input>3456 1 +left -jump</input>
    <input>3516 1 -left</input>
    <input>3522 1 +jump</input>
    <input>3540 1 +right -jump</input>
    <input>3546 1 +jump</input>
    <input>3570 1 -jump</input>
    <input>3576 1 +jump</input>
  </solution>
</level>
