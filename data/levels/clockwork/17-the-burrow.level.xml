<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="clockwork" id="15664bd0916f0c9f" project="clockwork.project.xml">
  <title>The Burrow</title>
  <description>Search a burrow of joined rooms for its two keys.</description>
  <settings theme="garden" wall-jump="true" gold="74" silver="102" bronze="147"/>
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
