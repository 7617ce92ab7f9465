<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="c4f5756efc431c47" project="woods.project.xml">
  <title>The Long Way Round</title>
  <description>An open meadow, until you build the maze.</description>
  <hint>Blockers (4) are cheap. Build a detour, and watch the arrows change. You cannot close the way altogether.
The longer they walk, the longer your shooters have.
Seeds bounce off blockers too, which is bad news for shellbacks.
An upgraded blocker grows thorns.</hint>
  <settings acorns="130" bankers="false" slowers="false" theme="ruins"/>
  <terrain>
    <row>##########################</row>
    <row>######~~~~~######~~~~~####</row>
    <row>####...~~....##...~~....##</row>
    <row>###......................#</row>
    <row>##......#........#.......#</row>
    <row>#........................#</row>
    <row>##.........#........#....#</row>
    <row>###......................#</row>
    <row>####...~~....##...~~....##</row>
    <row>######~~~~~######~~~~~####</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="5"/>
    <object type="hero" x="21" y="5"/>
    <object type="rose" x="24" y="5"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="12" spacing="1"/>
    <squad wave="2" delay="0" gate="all" enemy="hopper" count="12" spacing="0.9"/>
    <squad wave="2" delay="4" gate="all" enemy="grub" count="8" spacing="1.2"/>
    <squad wave="3" delay="0" gate="all" enemy="shellback" count="5" spacing="3"/>
    <squad wave="3" delay="2" gate="all" enemy="grub" count="14" spacing="1"/>
    <squad wave="4" delay="0" gate="all" enemy="grub" count="22" spacing="0.6"/>
    <squad wave="4" delay="5" gate="all" enemy="hopper" count="14" spacing="0.7"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="65" x="22.5" y="6.75" size="2.5"/>
      <decoration tile="43" x="5" y="4.5" size="1"/>
      <decoration tile="43" x="14.5" y="7.75" size="1"/>
      <decoration tile="44" x="10.5" y="3" size="1"/>
      <decoration tile="56" x="16.5" y="8.9" size="1"/>
      <decoration tile="48" x="5.5" y="8.75" size="1"/>
    </layer>
    <layer name="Landmarks" depth="front">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="63" x="14" y="2.6" size="2.25"/>
      <decoration tile="55" x="14" y="9" size="1"/>
      <decoration tile="49" x="3.5" y="9" size="1"/>
      <decoration tile="50" x="3.5" y="2.75" size="1"/>
      <decoration tile="59" x="24.75" y="2.6" size="1"/>
      <decoration tile="59" x="24.75" y="9" size="1"/>
      <decoration tile="51" x="22.5" y="10.25" size="1"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place shooter 15 6</input>
    <input>30 1 upgrade 15 6</input>
    <input>60 1 wave</input>
    <input>90 1 +west</input>
    <input>141 1 fire 183.4</input>
    <input>165 1 fire 180</input>
    <input>189 1 fire 225</input>
    <input>213 1 fire 127.3</input>
    <input>229 1 -west</input>
    <input>237 1 fire 47.6</input>
    <input>261 1 fire 48.9</input>
    <input>270 1 upgrade 15 6</input>
    <input>285 1 fire 47.1</input>
    <input>300 1 +west</input>
    <input>309 1 fire 231.4</input>
    <input>312 1 -west</input>
    <input>363 1 fire 230.6</input>
    <input>387 1 fire 231.9</input>
    <input>423 1 fire 133.3</input>
    <input>447 1 fire 233.6</input>
    <input>471 1 fire 180</input>
    <input>495 1 fire 233.1</input>
    <input>519 1 fire 234.4</input>
    <input>543 1 fire 133.7</input>
    <input>567 1 fire 234</input>
    <input>591 1 fire 235.3</input>
    <input>615 1 fire 131.6</input>
    <input>639 1 fire 234.9</input>
    <input>663 1 fire 230.1</input>
    <input>687 1 fire 234.4</input>
    <input>723 1 fire 231.9</input>
    <input>747 1 fire 233.1</input>
    <input>780 1 wave</input>
    <input>783 1 fire 236.6</input>
    <input>807 1 fire 246.9</input>
    <input>810 1 place shooter 12 3</input>
    <input>837 1 fire 235.7</input>
    <input>840 1 +west</input>
    <input>852 1 -west</input>
    <input>861 1 fire 180</input>
    <input>945 1 fire 123</input>
    <input>969 1 fire 180</input>
    <input>1023 1 fire 237.4</input>
    <input>1047 1 fire 184.7</input>
    <input>1071 1 fire 240</input>
    <input>1095 1 fire 178.9</input>
    <input>1119 1 fire 236.6</input>
    <input>1143 1 fire 126.9</input>
    <input>1167 1 fire 239.1</input>
    <input>1191 1 fire 179.3</input>
    <input>1200 1 upgrade 12 3</input>
    <input>1215 1 fire 232.7</input>
    <input>1239 1 fire 240</input>
    <input>1263 1 fire 124.3</input>
    <input>1287 1 fire 233.6</input>
    <input>1311 1 fire 231.9</input>
    <input>1335 1 fire 180</input>
    <input>1359 1 fire 237.4</input>
    <input>1383 1 fire 196.7</input>
    <input>1407 1 fire 180</input>
    <input>1431 1 fire 127.3</input>
    <input>1455 1 fire 275.6</input>
    <input>1479 1 fire 219.9</input>
    <input>1503 1 fire 233.1</input>
    <input>1527 1 fire 123.4</input>
    <input>1551 1 fire 196.7</input>
    <input>1575 1 fire 204</input>
    <input>1599 1 fire 163.3</input>
    <input>1623 1 fire 215.6</input>
    <input>1647 1 fire 180</input>
    <input>1680 1 wave</input>
    <input>1683 1 fire 130.3</input>
    <input>1707 1 fire 236.6</input>
    <input>1731 1 fire 234.9</input>
    <input>1803 1 fire 127.7</input>
    <input>1827 1 fire 234</input>
    <input>1851 1 fire 127.3</input>
    <input>1875 1 fire 122.6</input>
    <input>1899 1 fire 237.9</input>
    <input>1923 1 fire 125.1</input>
    <input>1947 1 fire 237.4</input>
    <input>1950 1 upgrade 12 3</input>
    <input>1971 1 fire 232.7</input>
    <input>2010 1 fire 237.4</input>
    <input>2034 1 fire 184.7</input>
    <input>2058 1 fire 237</input>
    <input>2082 1 fire 127.3</input>
    <input>2106 1 fire 233.6</input>
    <input>2130 1 fire 123.9</input>
    <input>2154 1 fire 233.1</input>
    <input>2190 1 fire 122.6</input>
    <input>2214 1 fire 126.9</input>
    <input>2238 1 fire 122.1</input>
    <input>2262 1 fire 237.4</input>
    <input>2286 1 fire 235.7</input>
    <input>2310 1 fire 129</input>
    <input>2334 1 fire 127.3</input>
    <input>2358 1 fire 236.6</input>
    <input>2382 1 fire 123.9</input>
    <input>2406 1 fire 122.1</input>
    <input>2430 1 fire 123.4</input>
    <input>2454 1 fire 196.7</input>
    <input>2478 1 fire 204</input>
    <input>2502 1 fire 124.3</input>
    <input>2526 1 fire 125.6</input>
    <input>2550 1 place shooter 4 6 fire 237.9</input>
    <input>2574 1 fire 233.1</input>
    <input>2598 1 fire 105.4</input>
    <input>2622 1 fire 235.7</input>
    <input>2646 1 fire 126</input>
    <input>2670 1 wave</input>
    <input>2673 1 fire 122.6</input>
    <input>2697 1 fire 126.9</input>
    <input>2721 1 fire 236.1</input>
    <input>2745 1 fire 231.4</input>
    <input>2769 1 fire 184.7</input>
    <input>2790 1 place shooter 20 3</input>
    <input>2793 1 fire 123</input>
    <input>2817 1 fire 235.3</input>
    <input>2841 1 fire 233.6</input>
    <input>2865 1 fire 126.9</input>
    <input>2889 1 fire 125.1</input>
    <input>2913 1 fire 126.4</input>
    <input>2937 1 fire 232.7</input>
    <input>2961 1 fire 120</input>
    <input>2985 1 fire 238.3</input>
    <input>3009 1 fire 233.6</input>
    <input>3033 1 fire 120.9</input>
    <input>3057 1 fire 233.1</input>
    <input>3081 1 fire 126.4</input>
    <input>3105 1 fire 163.7</input>
    <input>3129 1 fire 216</input>
    <input>3153 1 fire 217.3</input>
    <input>3177 1 fire 215.6</input>
    <input>3201 1 fire 231.9</input>
    <input>3225 1 fire 203.1</input>
    <input>3249 1 fire 216.4</input>
    <input>3273 1 fire 127.7</input>
    <input>3297 1 fire 216</input>
    <input>3321 1 fire 217.3</input>
    <input>3345 1 fire 215.6</input>
    <input>3360 1 place shooter 8 6</input>
    <input>3369 1 fire 216.9</input>
    <input>3393 1 fire 132.8</input>
    <input>3417 1 fire 216.4</input>
    <input>3441 1 fire 277.7</input>
    <input>3465 1 fire 165</input>
    <input>3489 1 fire 304.3</input>
    <input>3513 1 fire 302.6</input>
    <input>3537 1 fire 123.9</input>
    <input>3561 1 fire 203.1</input>
    <input>3585 1 fire 51.4</input>
    <input>3609 1 fire 127.7</input>
    <input>3633 1 fire 204</input>
    <input>3657 1 fire 90.1</input>
    <input>3660 1 upgrade 8 6</input>
    <input>3681 1 fire 32.6</input>
    <input>3705 1 fire 303.9</input>
    <input>3729 1 fire 245.1</input>
    <input>3753 1 fire 276.4</input>
    <input>3777 1 fire 301.7</input>
    <input>3801 1 fire 219</input>
    <input>3825 1 fire 244.3</input>
    <input>3849 1 fire 218.6</input>
    <input>3873 1 fire 243.9</input>
    <input>3897 1 fire 157.3</input>
  </solution>
</level>
