<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="15664bd0916f0c9f" project="clockwork.project.xml">
  <title>The Burrow</title>
  <description>Search a burrow of joined rooms for its two keys.</description>
  <settings theme="garden-mist" wall-jump="true" gold="74" silver="102" bronze="147"/>
  <terrain>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###..............................</row>
    <row>...........................###...............o..............</row>
    <row>..............o............###..............................</row>
    <row>...........................###..............................</row>
    <row>.......................o...###................ab############</row>
    <row>...........................###........c.....ab##############</row>
    <row>..........ab##########.H.########.H.########################</row>
    <row>........ab############.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
    <row>######################.H.########.H.########################</row>
  </terrain>
  <objects>
    <object type="hero" x="2" y="15"/>
    <object type="beetle" x="15" y="13"/>
    <object type="room edge" x="23" y="21" to="5984f0241ecf0f95"/>
    <object type="hint area" x="20" y="10" text="Press {down} to climb into the burrow." corner="6,4"/>
    <object type="room edge" x="34" y="21" to="efeef1892e08b5e5"/>
    <object type="frog" x="50" y="11"/>
    <object type="exit" x="57" y="11"/>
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
    <theme name="garden-mist" sky="#a8a0d0" horizon="#f4f0f4" music="clockwork/garden">
      <layer name="Hills" tint="#e8d8ff" anchor="bottom" parallax-x="15" parallax-y="22" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hills" x="8" y="-3" size="16"/>
      </layer>
      <layer name="Meadow" tint="#d8d8f0" anchor="bottom" parallax-x="30" parallax-y="28" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/meadow" x="3" y="-2" size="16"/>
      </layer>
      <layer name="Hedges" tint="#c8d0e0" anchor="bottom" parallax-x="55" parallax-y="40" repeat-x="true" every-x="16">
        <decoration picture="clockwork/garden/hedges" x="8" y="0" size="16"/>
      </layer>
      <layer name="Mist" opacity="35" anchor="bottom" parallax-x="40" parallax-y="40" repeat-x="true" repeat-y="true" every-x="21" every-y="7" drift-x="0.2">
        <decoration picture="clockwork/garden/cloud-2" x="5" y="-7" size="12"/>
        <decoration picture="clockwork/garden/cloud-2" x="16" y="-10" size="10"/>
      </layer>
      <skin block="crumbling" picture="clockwork/garden/crumbling"/>
      <skin drawing="clockwork/spring" picture="clockwork/garden/spring"/>
      <skin drawing="clockwork/spring-up" picture="clockwork/garden/spring-up"/>
    </theme>
  </themes>
  <layers>
    <layer name="Back wall" tint="#8f8f98">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 43 43 43 . . . . . . . . 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 43 43 43 43 43 . . . . . . 43 43 43 43 43</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . 43 43 43 . . . . . . . . 43 43 43</row>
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
      <decoration picture="woods/clearing/treetop-oak" x="30.25" y="0" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="26.75" y="0" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="33.25" y="-0.25" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="23.5" y="-0.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="30" y="2.75" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="27.25" y="2.25" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="34" y="2" size="2.5"/>
      <decoration picture="woods/clearing/treetop-beech" x="23.5" y="2.25" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="29.75" y="4.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-oak" x="27.25" y="5.25" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="33.25" y="4.5" size="2.75"/>
      <decoration picture="woods/clearing/treetop-beech" x="23.5" y="5.5" size="3"/>
      <decoration picture="woods/clearing/treetop-beech" x="31.5" y="8" size="2.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="25.25" y="8" size="3"/>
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
      <decoration tile="78" x="18.5" y="14" size="8"/>
      <decoration tile="80" x="5.5" y="16" size="2.5"/>
      <decoration tile="82" x="54.5" y="12" size="4"/>
      <decoration tile="75" x="40.5" y="14" size="1"/>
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
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88 . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>88 88 88 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . 88 88 . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>88 88 88 88 88 88 88 88 88 88 . . . . . . . . . . . . . . . . 88 88 . . . . . . . . . . . . . . . . . . . . 88 88 88 88 88 88 88 88 88 88 88 88</row>
      <row>. . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
      <row>. . 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 88 . . . . . . . . 88 88 88 88 88 88 . . . . . . . . . . . . . . . . . . . . . . . . 88 88 88 88</row>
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
      <decoration picture="bark" x="27.5" y="13.75" size="4"/>
      <decoration picture="bark" x="27.5" y="9.75" size="4" flip="true"/>
      <decoration picture="bark" x="27.5" y="5.75" size="4"/>
      <decoration picture="bark" x="27.5" y="1.75" size="4" flip="true"/>
      <decoration picture="bark" x="28.5" y="13.75" size="4" flip="true"/>
      <decoration picture="bark" x="28.5" y="9.75" size="4" flip="true"/>
      <decoration picture="bark" x="28.5" y="5.75" size="4" flip="true"/>
      <decoration picture="bark" x="28.5" y="1.75" size="4" flip="true"/>
      <decoration picture="bark" x="29.5" y="13.75" size="4" flip="true"/>
      <decoration picture="bark" x="29.5" y="9.75" size="4" flip="true"/>
      <decoration picture="bark" x="29.5" y="5.75" size="4"/>
      <decoration picture="bark" x="29.5" y="1.75" size="4"/>
      <decoration picture="woods/ruins/ivy" x="28.25" y="9.5" size="1.5"/>
      <decoration picture="woods/ruins/ivy" x="28" y="12.5" size="1.5"/>
      <decoration picture="woods/clearing/treetop-oak" x="28" y="7" size="2"/>
      <decoration picture="woods/clearing/treetop-oak" x="29" y="3" size="2"/>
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
      <decoration tile="67" x="30.5" y="14" size="1"/>
      <decoration tile="62" x="39.5" y="14" size="1"/>
      <decoration tile="68" x="40.5" y="14" size="1"/>
      <decoration tile="67" x="52.5" y="12" size="1"/>
      <decoration tile="62" x="53.5" y="12" size="1"/>
      <decoration tile="53" x="13.5" y="20" size="1.5"/>
      <decoration tile="54" x="15.5" y="17" size="1.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>6 1 +right +jump</input>
    <input>30 1 -jump</input>
    <input>66 1 +jump</input>
    <input>72 1 -jump</input>
    <input>186 1 +left -right</input>
    <input>210 1 -left +right</input>
    <input>246 1 +jump</input>
    <input>270 1 -jump</input>
    <input>420 1 -right</input>
    <input>426 1 +right +jump</input>
    <input>558 1 +down</input>
    <input>594 1 -down -jump</input>
    <input>726 1 +down</input>
    <input>750 1 -down +grab</input>
    <input>834 1 +up -grab</input>
    <input>888 1 +jump</input>
    <input>894 1 -jump</input>
    <input>900 1 +jump</input>
    <input>906 1 -up -jump</input>
    <input>912 1 +left -right +jump</input>
    <input>942 1 -left -jump</input>
    <input>948 1 +left</input>
    <input>978 1 +jump</input>
    <input>1002 1 -jump</input>
    <input>1020 1 +jump</input>
    <input>1236 1 -left -jump</input>
    <input>1242 1 +left</input>
    <input>1284 1 +jump</input>
    <input>1308 1 -jump</input>
    <input>1614 1 +jump</input>
    <input>1626 1 -jump</input>
    <input>1650 1 +jump</input>
    <input>1662 1 -left</input>
    <input>1674 1 +left</input>
    <input>1692 1 -left +right -jump</input>
    <input>1698 1 +left -right +jump</input>
    <input>1722 1 -jump</input>
    <input>1740 1 +jump</input>
    <input>1770 1 -jump</input>
    <input>1776 1 +jump</input>
    <input>1836 1 -left</input>
    <input>1842 1 +left -jump</input>
    <input>1860 1 +jump</input>
    <input>1872 1 -left</input>
    <input>1878 1 +left</input>
    <input>1884 1 -jump</input>
    <input>1890 1 +jump +grab</input>
    <input>1902 1 -jump -grab</input>
    <input>1908 1 +jump</input>
    <input>1914 1 -jump</input>
    <input>1920 1 +jump</input>
    <input>1938 1 -jump</input>
    <input>1944 1 -left +right</input>
    <input>1980 1 +jump</input>
    <input>2004 1 -jump</input>
    <input>2034 1 +jump</input>
    <input>2046 1 -jump</input>
    <input>2064 1 +jump</input>
    <input>2076 1 -jump</input>
    <input>2106 1 +jump +grab</input>
    <input>2508 1 +left -right +down -jump -grab</input>
    <input>2526 1 -left +right -down +jump</input>
    <input>2532 1 -right -jump</input>
    <input>2538 1 +jump</input>
    <input>2562 1 +left +grab</input>
    <input>2592 1 -left -grab</input>
    <input>2598 1 +left -jump</input>
    <input>2634 1 +jump</input>
    <input>2640 1 -jump</input>
    <input>2658 1 +jump</input>
    <input>2664 1 -jump</input>
    <input>2682 1 +jump</input>
    <input>2706 1 -jump</input>
    <input>2718 1 +jump</input>
    <input>2820 1 -left -jump</input>
    <input>2826 1 +left +jump</input>
    <input>2850 1 -jump</input>
    <input>2862 1 +jump</input>
    <input>2874 1 -jump</input>
    <input>2898 1 +jump</input>
    <input>2946 1 -left -jump</input>
    <input>2958 1 +left +down</input>
    <input>2964 1 -down +jump</input>
    <input>2988 1 -left</input>
    <input>2994 1 +left</input>
    <input>3024 1 -left -jump</input>
    <input>3030 1 +left</input>
    <input>3036 1 +jump</input>
    <input>3048 1 -jump</input>
    <input>3054 1 +jump</input>
    <input>3072 1 -jump</input>
    <input>3084 1 +jump</input>
    <input>3090 1 -jump</input>
    <input>3096 1 +jump +grab</input>
    <input>3114 1 -left +right -jump -grab</input>
    <input>3132 1 +jump</input>
    <input>3144 1 -jump</input>
    <input>3204 1 +jump</input>
    <input>3216 1 -jump</input>
    <input>3228 1 +jump</input>
    <input>3270 1 -right -jump</input>
    <input>3276 1 +right</input>
    <input>3306 1 +jump</input>
    <input>3330 1 -jump</input>
    <input>3342 1 -right +jump</input>
    <input>3366 1 -jump</input>
    <input>3372 1 +jump</input>
    <input>3384 1 -jump</input>
    <input>3390 1 +left +jump</input>
    <input>3402 1 -jump</input>
    <input>3408 1 +jump</input>
    <input>3414 1 +up -jump</input>
    <input>3438 1 -left +right +jump</input>
    <input>3444 1 +left -right</input>
    <input>3450 1 -left +right -jump</input>
    <input>3456 1 +jump</input>
    <input>3498 1 -up -jump</input>
    <input>3504 1 +jump</input>
  </solution>
</level>
