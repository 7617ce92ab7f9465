<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="c1e6161501301b74" project="clockwork.project.xml">
  <title>Dandelion Days</title>
  <description>Ride the updraughts, and judge each jump by the wind.</description>
  <settings theme="garden-breeze" wall-jump="true" gold="76" silver="104" bronze="152"/>
  <blocks>
    <block symbol="W" name="updraught" like="wind" tint="#2060c0" side="north"/>
    <block symbol="]" name="west-wind" like="wind" tint="#2060c0" side="east"/>
    <block symbol="[" name="east-wind" like="wind" tint="#2060c0" side="west"/>
    <block symbol="w" name="downdraught" like="wind" tint="#2060c0" side="south"/>
  </blocks>
  <terrain>
    <row>....................................................................................................................................................###.............###.....................................................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###.....................................................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###...............................o.o...................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###..............................=====..................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###................................W....................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###................................W....................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###................................W....................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###................................W....................##.................................................................................................###....................</row>
    <row>....................................................................................................................................................###.............###...............................WoW...................##.................................................................................................###...WWW..............</row>
    <row>....................................................................................................................................................###.............###..............]]]]]]]]]]]]]]]].WWW..####.....c...wwww##.................................................................................................###...WWW.#############</row>
    <row>....................................................................................................................................................###.............###..............]]]]]]]]o]]]]]]].WWW..####...######wwww##......................................................................................]]]]]]]]]]]###...WoW.#############</row>
    <row>....................................................................................................................................................###.............###..............]]]]]]]]]]]]]]]].WWW...##....######wwww##......................................................................................]]o]]]]]]]]###...WWW..###########.</row>
    <row>....................................................................................................................................................###.............###..............]WWW]]]]]]]]]]]].WWW..........##.#.wwww##.......................................................]]]]]]]]]]]]]]]]]........WWWW..]]]]]]]]]]]vvv...WWW...########...</row>
    <row>....................................................................................................................................................###.............###...............WWW.............WWW.............#.wwww##.......................................................]]]]]]]]]]]]]]]]]........WWWW..]]]]]]]]]]]......WWW..............</row>
    <row>....................................................................................................................................................###.............###...............WoW......#####..WWW.............#.wwww##.......................................................]]]]]]]]o]]]]]]]]........WWWW...................WWW..............</row>
    <row>....................................................................................................................................................###.............###...............WWW##....#####..WWW.............#.wwow##.......................................................]]]]]]]]]]]]]]]]]........WWWW^^.....WWWW........WWW..............</row>
    <row>....................................................................................................................................................###.............###...............WWW##.....###...WWW.............#.wwww##.......................................................]]]]]]]]]]]]]]]]]........WWWW##.....WWWW...o....WWW..............</row>
    <row>.....................................................................]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]................................................###.............###...............WW(##...........WWW.............#.wwww##....................................................c..]]]]]]]]]]]]]]]]]........WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>.....................................................................]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]................................................###.............###...............WW(##...........WWW.............#.wwww...............................................o....#####....xx.....xx.......c....WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>.....................................................................]]]]]o]]]]]]]]]]o]]]]]]]]]]]]]]................................................###.............###....WWW...c....WWW##...........WWW.............#.wwww.............................................WWWWW..#####..................#####..WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>.....................................................................]]]]]]]]]]]]]]]]]]]]]]]]]]]o]]].........[[[[[[[[[[[[[[[[[[[[[[[[[[[[...........###.............###....WWW.#####..WWW##...........WWW.............#..................................................WWWWW...###...................#####..WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>...........................................o.........................]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]].........[[[[[[[[[[[[[[[[[[[[[[[[[[[[...........###.......o.....###....WWW.#####..WWW##...........WWW.............#..................................................WWWWW..........................###...WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..........................................WWW.............o........c.]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]].........[[[[[[[o[[[[[[[[[[[[[[o[[[[[...........###..WWWW.......###....WWW..###...WWW##...........WWW.............#.......c.............o.................o....####..WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..........................................WWW..#####..WWWWWWWWW.########......#####.................########.[[[[[[[[[[[[[[[[[[[[[[[[[[[[...........###..WWWWc......###....WWW........WWW##...........WWW..............#########............................WWWWW..####..WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>...................................o......WWW..#####..WWWWWWWWW.########......#####......#####......########.[[[[[[[[[[[#[[[[[[[[[[[[[[[[...........vvv..WWWW##.....###....WWW........WWW##...........WWW..............#########..........WWWWWW............WWWWW...##...WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..................................WWW.....WWW...###...WWWWWWWWW....####........###.......#####.......######.########..[[#....######..[[[[.c..............WWWW##.....vvv....WWW........WWW##...........WWW...............#######....#####..WWWWWW.......c....WWWWW........WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..................................WWW.....WWW.........WWWWWWWWW...........................###.........###...########..#####..######..#######..WWWW.......WWWW##WWW.......WWWWW........WWW##..............................####......#####..WWWWWW..#########.WWWWW........WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..............WWW.............c...WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWW.......WWWW##WWW.......WWWWW........WWW##.........................................###...WWWWWW..#########.WWWWW........WWWWW................................WWWW##.....WWWWWWWWWWWWWWW..............</row>
    <row>..............WoW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWW...o...WWWW##WWW.......WWWWW........WWW##...............................................WWWWWW...######...WWWWW........WWWWW................................WWWW##.........WWWWWWWWWWW..............</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWW...o...WWWWW........WWW##...............................................WWWWWW....###.....WWWWW........WWWWW................................WWWW##.........WWWWWWWWWWW..............</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW...........##...............................................WWWWWW............WWWWW........WWWWW................................WWWW....................................</row>
    <row>..............WoW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW...........##...............................................WWWWWW............WWWWW........WWWWW................................WWWW....................................</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW................................WWWW....................................</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW................................WWWW....................................</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
    <row>..............WWW###############..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
    <row>################################..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
    <row>################################..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
    <row>################################..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
    <row>################################..WWW.....WWW.........WWWWWWWWW.............................................########..#####..######..#######..WWWWWWWWWWWWWWW##WWWWWWWWWWWWWWW............................................................WWWWWW............WWWWW........WWWWW........................................................................</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="35"/>
    <object type="beetle" x="26" y="27"/>
    <object type="hint area" x="9" y="27" text="Step into the updraught, and steer out at the top." corner="8,8"/>
    <object type="hint area" x="66" y="16" text="A following wind carries a jump much further." corner="12,7"/>
    <object type="pincushion" x="128" y="24"/>
    <object type="hint area" x="108" y="19" text="Against the wind, jump from the very edge." corner="12,6"/>
    <object type="moth" x="202" y="6"/>
    <object type="frog" x="230" y="24"/>
    <object type="wire end" x="254" y="34" id="g1"/>
    <object type="timer" x="250" y="25" wire.to="g1" interval="1" duration="4"/>
    <object type="wire end" x="267" y="34" id="g2"/>
    <object type="timer" x="260" y="21" wire.to="g2" interval="1" duration="4"/>
    <object type="hint area" x="246" y="17" text="These draughts come in gusts. Jump as one begins." corner="16,8"/>
    <object type="exit" x="338" y="8"/>
  </objects>
  <themes>
    <theme name="garden-breeze" sky="#183c98" horizon="#3c7cc8" music="clockwork/garden">
      <layer name="Clouds" opacity="22" anchor="bottom" parallax-x="8" parallax-y="12" repeat-x="true" repeat-y="true" every-x="37" every-y="13" drift-x="1.2">
        <decoration picture="clockwork/garden/cloud-1" x="5" y="-10" size="6.75"/>
        <decoration picture="clockwork/garden/cloud-2" x="22.25" y="-13" size="6"/>
      </layer>
      <layer name="Hills" tint="#6890d8" anchor="bottom" parallax-x="15" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hills" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Meadow" tint="#70a0c0" anchor="bottom" parallax-x="30" parallax-y="28" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/meadow" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Hedges" tint="#6898a8" anchor="bottom" parallax-x="55" parallax-y="40" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hedges" x="8" y="0" size="16"/>
      </layer>
      <skin block="crumbling" picture="clockwork/garden/crumbling"/>
      <skin drawing="clockwork/spring" picture="clockwork/garden/spring"/>
      <skin drawing="clockwork/spring-up" picture="clockwork/garden/spring-up"/>
    </theme>
  </themes>
  <layers>
    <layer name="Distance" opacity="14" tint="#ffffff" parallax-x="70" parallax-y="70" repeat-x="true" every-x="33">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="66" x="5" y="40" size="28"/>
      <decoration tile="76" x="17" y="40" size="19"/>
      <decoration tile="66" x="26" y="40" size="14"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration picture="woods/clearing/treetop-beech" x="151" y="1.75" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="148.25" y="1.5" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="154.5" y="1.25" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="144.75" y="1.5" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="152.25" y="4.5" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="146.25" y="4.75" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="167.25" y="1.25" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="163.75" y="1" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="170.25" y="2" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="160.75" y="1.75" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="168.25" y="4.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="162.75" y="4" size="2.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="220.75" y="2" size="2.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="225" y="2" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="216.5" y="1.75" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="223.25" y="4.5" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="218.5" y="4.75" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="321.75" y="1" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="319" y="1.25" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="324.75" y="2" size="2.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="316" y="1" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="323" y="4.5" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="318" y="4.25" size="2.75"/>
    </layer>
    <layer name="Landmarks" opacity="85">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration picture="woods/clearing/blossom-tree" x="7" y="36.5" size="7"/>
      <decoration picture="woods/clearing/tent" x="24" y="28.25" size="4"/>
      <decoration picture="woods/ruins/sundial" x="68" y="23.25" size="2.5"/>
      <decoration picture="woods/clearing/blossom-tree" x="104" y="23.25" size="6"/>
      <decoration picture="woods/ruins/arch" x="112" y="25.25" size="4.5"/>
      <decoration picture="woods/clearing/blossom-tree" x="194.5" y="14.25" size="5"/>
      <decoration picture="woods/ruins/owl-statue" x="218" y="23.25" size="3"/>
      <decoration picture="woods/clearing/blossom-tree" x="246" y="26.25" size="6"/>
      <decoration picture="woods/ruins/sundial" x="274" y="18.25" size="2.5"/>
      <decoration picture="woods/ruins/arch" x="335.5" y="9.25" size="4"/>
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
      <decoration tile="76" x="11.5" y="36" size="2.5"/>
      <decoration tile="66" x="6.5" y="36" size="3"/>
      <decoration tile="76" x="68.5" y="23" size="2"/>
      <decoration tile="76" x="333.5" y="9" size="5"/>
      <decoration tile="66" x="18.5" y="28" size="3"/>
      <decoration tile="66" x="48.5" y="23" size="3"/>
      <decoration tile="66" x="101.5" y="23" size="3"/>
      <decoration tile="76" x="204.5" y="9" size="2.5"/>
      <decoration tile="66" x="228.5" y="25" size="3"/>
      <decoration tile="76" x="243.5" y="26" size="2.5"/>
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
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . 88 88 88 88 . . . . 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . 88 88 88 88 . . . . 88 88 88 88 88</row>
      <row>. . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . 88 88 88 . . . . . . . . . . . . 88 88 88 88 88</row>
      <row>. . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 . . . . 88 88 88 . . . . . . . . . . . . 88 88 88 88 88</row>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="23.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="21.75" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="20.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="18.5" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="16.75" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="15.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="13.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="12" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="10.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="8.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="7" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="5.25" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="3.75" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="2" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="149.5" y="0.25" size="1.75" flip="true"/>
      <decoration tile="59" x="149.25" y="2.5" size="2"/>
      <decoration tile="59" x="149.75" y="5.5" size="2"/>
      <decoration tile="59" x="149.75" y="8.5" size="2"/>
      <decoration tile="59" x="149.75" y="11.5" size="2"/>
      <decoration tile="59" x="149.75" y="14.5" size="2"/>
      <decoration tile="59" x="149.25" y="17.5" size="2"/>
      <decoration tile="59" x="150" y="20.5" size="2"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="24.5" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="22.75" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="21.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="19.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="17.75" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="16.25" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="14.5" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="13" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="11.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="9.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="8" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="6.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="4.75" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="3" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="165.5" y="1.25" size="1.75"/>
      <decoration tile="59" x="165.5" y="2.5" size="2"/>
      <decoration tile="59" x="165.75" y="5.5" size="2"/>
      <decoration tile="59" x="165.5" y="8.5" size="2"/>
      <decoration tile="59" x="165.25" y="11.5" size="2"/>
      <decoration tile="59" x="165.25" y="14.5" size="2"/>
      <decoration tile="59" x="165.25" y="17.5" size="2"/>
      <decoration tile="59" x="165.25" y="20.5" size="2"/>
      <decoration tile="59" x="165.5" y="23.5" size="2"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="17.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="16.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="15.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="14.25" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="13.25" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="12" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="11" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="10" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="8.75" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="7.75" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="6.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="5.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="4.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="3.25" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="2.25" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="1" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="221" y="0" size="1.25"/>
      <decoration tile="59" x="221" y="2.5" size="2"/>
      <decoration tile="59" x="221" y="5.5" size="2"/>
      <decoration tile="59" x="221" y="8.5" size="2"/>
      <decoration tile="59" x="220.75" y="11.5" size="2"/>
      <decoration tile="59" x="220.75" y="14.5" size="2"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="11.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="9.75" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="8.25" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="6.5" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="4.75" size="1.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="3.25" size="1.75" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="320.5" y="1.5" size="1.75"/>
      <decoration tile="59" x="320.5" y="2.5" size="2"/>
      <decoration tile="59" x="320.25" y="5.5" size="2"/>
      <decoration tile="59" x="320.25" y="8.5" size="2"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="31.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="30.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="29.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="28.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="27.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="26.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="25.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="24.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="23.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="22.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="21.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="20.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="19.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="18.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="186" y="17.5" size="1.25"/>
      <decoration tile="59" x="186" y="18.5" size="2"/>
      <decoration tile="59" x="186" y="21.5" size="2"/>
      <decoration tile="59" x="186" y="24.5" size="2"/>
      <decoration tile="59" x="186" y="27.5" size="2"/>
      <decoration tile="59" x="186" y="30.5" size="2"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="29.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="28.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="27.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="26.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="25.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="24.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="23.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="22.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="21.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="20.5" size="1.25" flip="true"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="19.5" size="1.25"/>
      <decoration picture="woods/clearing/treetop-beech" x="307" y="18.5" size="1.25"/>
      <decoration tile="59" x="307" y="19.5" size="2"/>
      <decoration tile="59" x="307" y="22.5" size="2"/>
      <decoration tile="59" x="307" y="25.5" size="2"/>
      <decoration tile="59" x="307" y="28.5" size="2"/>
      <decoration picture="woods/ruins/ivy" x="214.5" y="14.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="214.5" y="16.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="214.5" y="18.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="214.5" y="20.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="214.5" y="22.5" size="1.5"/>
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
      <decoration tile="66" x="4.5" y="36" size="1"/>
      <decoration tile="66" x="6.5" y="36" size="1"/>
      <decoration tile="66" x="17.5" y="28" size="1"/>
      <decoration tile="66" x="24.5" y="28" size="1"/>
      <decoration tile="76" x="64.5" y="23" size="1"/>
      <decoration tile="66" x="65.5" y="23" size="1"/>
      <decoration tile="66" x="68.5" y="23" size="1"/>
      <decoration tile="76" x="106.5" y="23" size="1"/>
      <decoration tile="66" x="121.5" y="26" size="1"/>
      <decoration tile="62" x="158.5" y="24" size="1"/>
      <decoration tile="66" x="175.5" y="20" size="1"/>
      <decoration tile="62" x="192.5" y="14" size="1"/>
      <decoration tile="66" x="193.5" y="14" size="1"/>
      <decoration tile="66" x="195.5" y="14" size="1"/>
      <decoration tile="66" x="210.5" y="10" size="1"/>
      <decoration tile="62" x="215.5" y="23" size="1"/>
      <decoration tile="76" x="215.5" y="10" size="1"/>
      <decoration tile="76" x="220.5" y="23" size="1"/>
      <decoration tile="62" x="244.5" y="26" size="1"/>
      <decoration tile="62" x="248.5" y="26" size="1"/>
      <decoration tile="66" x="298.5" y="19" size="1"/>
      <decoration tile="66" x="331.5" y="9" size="1"/>
      <decoration tile="66" x="333.5" y="9" size="1"/>
      <decoration tile="76" x="336.5" y="9" size="1"/>
      <decoration tile="66" x="341.5" y="9" size="1"/>
      <decoration tile="73" x="21.5" y="36" size="1"/>
      <decoration tile="54" x="134.5" y="29" size="2"/>
      <decoration tile="54" x="149.5" y="17" size="2"/>
      <decoration tile="54" x="165.5" y="13" size="2"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>30 1 +right</input>
    <input>114 1 +jump</input>
    <input>192 1 -right</input>
    <input>264 1 +right</input>
    <input>324 1 -right -jump</input>
    <input>330 1 +right</input>
    <input>336 1 +jump</input>
    <input>360 1 -jump</input>
    <input>456 1 -right</input>
    <input>528 1 +right</input>
    <input>582 1 +jump +grab</input>
    <input>726 1 -right -jump -grab</input>
    <input>732 1 +right</input>
    <input>744 1 +jump</input>
    <input>792 1 -right -jump</input>
    <input>798 1 +right +jump</input>
    <input>822 1 -jump</input>
    <input>876 1 +jump +grab</input>
    <input>888 1 -jump -grab</input>
    <input>912 1 +jump</input>
    <input>936 1 -jump</input>
    <input>954 1 +jump</input>
    <input>1086 1 +left -right</input>
    <input>1092 1 -left +right -jump</input>
    <input>1098 1 +jump</input>
    <input>1104 1 -jump</input>
    <input>1122 1 +jump</input>
    <input>1152 1 -jump</input>
    <input>1158 1 +down +jump</input>
    <input>1170 1 -down -jump</input>
    <input>1206 1 +jump</input>
    <input>1212 1 -jump</input>
    <input>1320 1 +jump</input>
    <input>1326 1 -jump</input>
    <input>1350 1 +jump</input>
    <input>1374 1 -jump</input>
    <input>1392 1 +jump</input>
    <input>1404 1 -jump</input>
    <input>1422 1 +jump</input>
    <input>1440 1 -jump</input>
    <input>1584 1 -right</input>
    <input>1608 1 +right</input>
    <input>1614 1 +left -right</input>
    <input>1626 1 -left +right</input>
    <input>1782 1 -right +jump</input>
    <input>1800 1 -jump</input>
    <input>1806 1 +right</input>
    <input>1896 1 +jump</input>
    <input>1932 1 -right -jump</input>
    <input>1950 1 +right</input>
    <input>1962 1 +jump</input>
    <input>1974 1 -jump</input>
    <input>2004 1 +jump</input>
    <input>2058 1 -jump</input>
    <input>2088 1 +jump</input>
    <input>2100 1 -jump</input>
    <input>2106 1 -right +jump</input>
    <input>2112 1 +right</input>
    <input>2172 1 -right</input>
    <input>2190 1 +right -jump</input>
    <input>2250 1 +jump</input>
    <input>2274 1 -jump</input>
    <input>2310 1 +jump</input>
    <input>2334 1 -jump</input>
    <input>2466 1 +jump</input>
    <input>2514 1 -jump</input>
    <input>2562 1 +jump</input>
    <input>2574 1 -right</input>
    <input>2580 1 -jump</input>
    <input>2592 1 +right +jump</input>
    <input>2670 1 -right</input>
    <input>2718 1 +left -jump</input>
    <input>2730 1 -left +right</input>
    <input>2742 1 +jump</input>
    <input>2814 1 -jump</input>
    <input>2820 1 +left -right +jump</input>
    <input>2832 1 -jump</input>
    <input>2850 1 -left +right</input>
    <input>2922 1 +jump</input>
    <input>2946 1 -jump</input>
    <input>2970 1 +jump</input>
    <input>2982 1 -jump</input>
    <input>2988 1 +left -right +jump</input>
    <input>2994 1 -left +right</input>
    <input>3012 1 +left -right -jump</input>
    <input>3018 1 -left +right +jump</input>
    <input>3078 1 -jump</input>
    <input>3096 1 +jump</input>
    <input>3117 1 -jump +grab</input>
    <input>3126 1 -grab</input>
    <input>3132 1 +jump</input>
    <input>3155 1 -jump</input>
    <input>3172 1 +grab</input>
    <input>3176 1 -grab</input>
    <input>3186 1 +grab</input>
    <input>3198 1 -grab</input>
    <input>3220 1 +left -right +jump</input>
    <input>3228 1 -jump</input>
    <input>3232 1 -left +right</input>
    <input>3240 1 +left -right</input>
    <input>3246 1 -left +jump</input>
    <input>3260 1 +right</input>
    <input>3272 1 +grab</input>
    <input>3281 1 +left -right -grab</input>
    <input>3299 1 -jump</input>
    <input>3308 1 -left +right +grab</input>
    <input>3325 1 +jump -grab</input>
    <input>3345 1 +left -right -jump</input>
    <input>3355 1 -left +right</input>
    <input>3366 1 +left -right</input>
    <input>3382 1 +down</input>
    <input>3390 1 -down</input>
    <input>3400 1 +down</input>
    <input>3411 1 -down</input>
    <input>3432 1 +jump</input>
    <input>3438 1 -jump</input>
    <input>3447 1 -left +right</input>
    <input>3452 1 +jump</input>
    <input>3464 1 -jump</input>
    <input>3486 1 +left -right +jump +grab</input>
    <input>3492 1 -grab</input>
    <input>3497 1 -jump</input>
    <input>3503 1 +jump</input>
    <input>3511 1 -left +down</input>
    <input>3515 1 +right -down -jump</input>
    <input>3525 1 +jump</input>
    <input>3536 1 -jump</input>
    <input>3545 1 +grab</input>
    <input>3554 1 +down -grab</input>
    <input>3557 1 -down +grab</input>
    <input>3569 1 +jump -grab</input>
    <input>3585 1 -jump +grab</input>
    <input>3603 1 -right -grab</input>
    <input>3639 1 +jump</input>
    <input>3646 1 +left +grab</input>
    <input>3654 1 -left +right -grab</input>
    <input>3660 1 +grab</input>
    <input>3670 1 +down -grab</input>
    <input>3677 1 -down -jump</input>
    <input>3684 1 -right</input>
    <input>3714 1 +left</input>
    <input>3726 1 -left +right</input>
  </solution>
</level>
