<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="6fb19b55dcf66b72" project="woods.project.xml">
  <title>A Little Help</title>
  <description>Two gates are one too many. Hire a squirrel.</description>
  <hint>Pick the shooter (1) and put it where it can see a route. The yellow area is its field of fire.
Beaten creatures pay acorns. Spend them as they come.
Upgrade (5) an ally that stands in a good place.
Call a wave early for extra acorns, if you dare.</hint>
  <settings acorns="80" bankers="false" slowers="false" blockers="false" theme="clearing"/>
  <terrain>
    <row>##########################</row>
    <row>###.....######......######</row>
    <row>#........####........#####</row>
    <row>###..##........##.....####</row>
    <row>########......####.....###</row>
    <row>#########....#####......##</row>
    <row>##########..######.......#</row>
    <row>#########....#####......##</row>
    <row>########......####.....###</row>
    <row>###..##........##.....####</row>
    <row>#........####........#####</row>
    <row>###.....######......######</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="hero" x="20" y="6"/>
    <object type="rose" x="23" y="6"/>
    <object type="gate" x="1" y="10" number="2"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="10" spacing="1.3"/>
    <squad wave="2" delay="0" gate="1" enemy="grub" count="9" spacing="1.3"/>
    <squad wave="2" delay="2" gate="2" enemy="hopper" count="7" spacing="1.5"/>
    <squad wave="3" delay="0" gate="2" enemy="grub" count="12" spacing="1.1"/>
    <squad wave="3" delay="1" gate="1" enemy="hopper" count="9" spacing="1.2"/>
    <squad wave="4" delay="0" gate="all" enemy="grub" count="20" spacing="0.8"/>
    <squad wave="4" delay="6" gate="all" enemy="hopper" count="10" spacing="1"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row>. . . 3 . . . 0</row>
      <row>. . 1 . . . . . . . . . . . . . . . . . 0</row>
      <row>. . . 2 1 . . . . . . . . . . . . 8</row>
      <row>. . . . . . . . 0</row>
      <row>. . . . . . . . . . . 8 0 . . . . . . . . . . 2</row>
      <row></row>
      <row>. . . . . . . . . . . . 0</row>
      <row>. . . . . . . . . . . . . 2</row>
      <row>. . . . . . . . . . . . . . 0 . . . . . . 8</row>
      <row>. . 1 . . . . . 1 . . . . 8</row>
      <row>. . . 0 . . . 0</row>
      <row></row>
      <decoration tile="23" x="22.5" y="8" size="1"/>
      <decoration tile="22" x="11" y="3.9" size="1"/>
      <decoration tile="17" x="18" y="11.5" size="1"/>
      <decoration tile="20" x="9" y="5" size="1"/>
      <decoration tile="18" x="18.5" y="2.5" size="1"/>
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
      <row></row>
      <row></row>
      <decoration tile="26" x="5" y="8" size="3.25"/>
      <decoration tile="27" x="16" y="7.75" size="2.75"/>
      <decoration tile="27" x="2" y="7.5" size="2.75"/>
      <decoration tile="27" x="7.5" y="7.9" size="2.25"/>
      <decoration tile="26" x="24" y="3.5" size="2.75" flip="true"/>
      <decoration tile="27" x="23.75" y="12.5" size="3"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place shooter 19 6</input>
    <input>30 1 upgrade 19 6</input>
    <input>60 1 wave</input>
    <input>90 1 +north</input>
    <input>97 1 +west</input>
    <input>112 1 -west</input>
    <input>113 1 +west</input>
    <input>153 1 -north</input>
    <input>181 1 +south</input>
    <input>195 1 fire 182.6</input>
    <input>197 1 -south</input>
    <input>219 1 fire 9.9</input>
    <input>233 1 -west</input>
    <input>243 1 fire 185.1</input>
    <input>267 1 fire 186.6</input>
    <input>270 1 +south +west</input>
    <input>277 1 -west</input>
    <input>291 1 fire 46.7</input>
    <input>315 1 fire 21</input>
    <input>328 1 -south</input>
    <input>339 1 fire 328.3</input>
    <input>360 1 +south +west</input>
    <input>363 1 fire 134.6</input>
    <input>383 1 -south</input>
    <input>386 1 -west</input>
    <input>387 1 fire 135.9</input>
    <input>420 1 +north +east</input>
    <input>429 1 fire 318.9</input>
    <input>444 1 -east</input>
    <input>453 1 fire 140.1</input>
    <input>468 1 +west</input>
    <input>477 1 fire 123.4</input>
    <input>485 1 -north -west</input>
    <input>501 1 fire 37.7</input>
    <input>510 1 +east +south</input>
    <input>523 1 -east</input>
    <input>525 1 fire 33</input>
    <input>538 1 +west</input>
    <input>549 1 fire 322.3</input>
    <input>555 1 -south -west</input>
    <input>570 1 +north +east</input>
    <input>573 1 fire 320.6</input>
    <input>583 1 -east</input>
    <input>597 1 fire 228.9</input>
    <input>598 1 +west</input>
    <input>600 1 -north -west</input>
    <input>630 1 +east +south</input>
    <input>632 1 -east</input>
    <input>636 1 fire 122.6</input>
    <input>645 1 +west</input>
    <input>660 1 fire 129.9</input>
    <input>678 1 -south -west</input>
    <input>684 1 fire 131.1</input>
    <input>690 1 +north +east</input>
    <input>708 1 fire 321.4</input>
    <input>721 1 -east</input>
    <input>732 1 fire 238.7</input>
    <input>736 1 +west</input>
    <input>756 1 fire 240</input>
    <input>770 1 -north -west</input>
    <input>780 1 +east +south</input>
    <input>795 1 fire 37.7</input>
    <input>811 1 -east</input>
    <input>819 1 fire 120</input>
    <input>826 1 +west</input>
    <input>843 1 fire 136.3 -south -west</input>
    <input>870 1 wave</input>
    <input>891 1 fire 321.9</input>
    <input>900 1 +north +east</input>
    <input>914 1 -east</input>
    <input>915 1 fire 326.1</input>
    <input>929 1 +west</input>
    <input>939 1 fire 228.4</input>
    <input>960 1 -north -west</input>
    <input>963 1 fire 235.7</input>
    <input>987 1 fire 237</input>
    <input>990 1 +north +west</input>
    <input>993 1 -north -west</input>
    <input>1014 1 fire 41.6</input>
    <input>1020 1 +east +south</input>
    <input>1038 1 fire 234.9</input>
    <input>1051 1 -east</input>
    <input>1062 1 fire 23.1</input>
    <input>1078 1 -south</input>
    <input>1080 1 upgrade 19 6 +north</input>
    <input>1086 1 fire 132.4</input>
    <input>1105 1 +west</input>
    <input>1110 1 fire 220.7 -north +east +south -west</input>
    <input>1112 1 -east</input>
    <input>1127 1 +west</input>
    <input>1134 1 fire 324</input>
    <input>1140 1 +north +east -south -west</input>
    <input>1149 1 -east</input>
    <input>1158 1 fire 238.3</input>
    <input>1164 1 +west</input>
    <input>1182 1 fire 239.6</input>
    <input>1198 1 -north -west</input>
    <input>1200 1 +east +south</input>
    <input>1206 1 fire 231.9</input>
    <input>1230 1 fire 236.1 -east</input>
    <input>1254 1 fire 146.7</input>
    <input>1257 1 -south</input>
    <input>1278 1 fire 235.7</input>
    <input>1302 1 fire 135</input>
    <input>1326 1 fire 130.3</input>
    <input>1350 1 fire 317.6 +north</input>
    <input>1374 1 fire 225.9</input>
    <input>1375 1 +west</input>
    <input>1380 1 -north +east +south -west</input>
    <input>1382 1 -east</input>
    <input>1397 1 +west</input>
    <input>1398 1 fire 128.1</input>
    <input>1414 1 -south -west</input>
    <input>1422 1 fire 108.4</input>
    <input>1440 1 +north +east</input>
    <input>1446 1 fire 322.7</input>
    <input>1453 1 -east</input>
    <input>1468 1 +west</input>
    <input>1470 1 fire 234 -north +east +south -west</input>
    <input>1472 1 -east</input>
    <input>1485 1 +west</input>
    <input>1494 1 fire 241.3</input>
    <input>1501 1 -south -west</input>
    <input>1518 1 fire 122.6</input>
    <input>1530 1 +north +east</input>
    <input>1542 1 fire 321.9</input>
    <input>1543 1 -east</input>
    <input>1560 1 -north +south</input>
    <input>1566 1 fire 158.1</input>
    <input>1575 1 +west</input>
    <input>1590 1 fire 126.4</input>
    <input>1591 1 -south -west</input>
    <input>1614 1 fire 322.7</input>
    <input>1620 1 +north +east</input>
    <input>1638 1 fire 235.8</input>
    <input>1651 1 -east</input>
    <input>1662 1 fire 213.7</input>
    <input>1666 1 -north</input>
    <input>1680 1 wave</input>
    <input>1710 1 place shooter 20 5 +south +west</input>
    <input>1716 1 fire 39.4</input>
    <input>1724 1 -west</input>
    <input>1739 1 +west</input>
    <input>1740 1 fire 130.7</input>
    <input>1764 1 fire 129</input>
    <input>1770 1 +north +east -south -west</input>
    <input>1788 1 fire 124.3</input>
    <input>1798 1 -east</input>
    <input>1812 1 fire 236.6</input>
    <input>1813 1 +west</input>
    <input>1830 1 -north -west</input>
    <input>1836 1 fire 249.9</input>
    <input>1860 1 fire 236.1</input>
    <input>1884 1 fire 240.4</input>
    <input>1890 1 +north +west</input>
    <input>1908 1 fire 214.7</input>
    <input>1920 1 -north -west</input>
    <input>1932 1 fire 186</input>
    <input>1950 1 +east +south</input>
    <input>1959 1 fire 239.6</input>
    <input>1983 1 fire 36.9</input>
    <input>1994 1 -east</input>
    <input>2007 1 fire 125.1</input>
    <input>2021 1 -south</input>
    <input>2031 1 fire 240.4</input>
    <input>2040 1 +north</input>
    <input>2055 1 fire 115.7</input>
    <input>2065 1 +west</input>
    <input>2079 1 fire 237</input>
    <input>2081 1 -north -west</input>
    <input>2103 1 fire 37.3</input>
    <input>2127 1 fire 38.6</input>
    <input>2130 1 place shooter 18 9 +north +west</input>
    <input>2147 1 -north -west</input>
    <input>2151 1 fire 222.9</input>
    <input>2175 1 fire 107.1</input>
    <input>2199 1 fire 243.4</input>
    <input>2223 1 fire 235.7</input>
    <input>2247 1 fire 309</input>
    <input>2250 1 +north +west</input>
    <input>2267 1 -north -west</input>
    <input>2271 1 fire 229.3</input>
    <input>2295 1 fire 335.6</input>
    <input>2310 1 +east +south</input>
    <input>2319 1 fire 120.9</input>
    <input>2340 1 +north -east -south +west</input>
    <input>2343 1 fire 32.1</input>
    <input>2353 1 -north -west</input>
    <input>2367 1 fire 306.4</input>
    <input>2391 1 fire 40.7</input>
    <input>2400 1 +east +south</input>
    <input>2415 1 fire 39</input>
    <input>2439 1 fire 109.3</input>
    <input>2446 1 -east</input>
    <input>2460 1 -south</input>
    <input>2463 1 fire 155.6</input>
    <input>2487 1 fire 330.9</input>
    <input>2490 1 +south</input>
    <input>2492 1 -south</input>
    <input>2511 1 fire 122.1</input>
    <input>2535 1 fire 333.4</input>
    <input>2559 1 fire 160.7</input>
    <input>2583 1 fire 149.6</input>
    <input>2607 1 fire 10.3</input>
    <input>2631 1 fire 329.6</input>
    <input>2655 1 fire 156.9</input>
    <input>2670 1 upgrade 18 9</input>
    <input>2700 1 wave</input>
    <input>2730 1 +north +west</input>
    <input>2736 1 fire 320.6</input>
    <input>2743 1 -west</input>
    <input>2759 1 +west</input>
    <input>2760 1 fire 228.9</input>
    <input>2784 1 fire 224.1</input>
    <input>2790 1 -north -west</input>
    <input>2808 1 fire 231.4</input>
    <input>2820 1 +east +south</input>
    <input>2832 1 fire 235.7</input>
    <input>2848 1 -east</input>
    <input>2856 1 fire 225</input>
    <input>2863 1 +west</input>
    <input>2880 1 fire 136.3 -south -west</input>
    <input>2904 1 fire 122.6</input>
    <input>2928 1 fire 132.9</input>
    <input>2952 1 fire 125.1</input>
    <input>2976 1 fire 141.4</input>
    <input>3000 1 fire 127.7</input>
    <input>3024 1 fire 321</input>
    <input>3030 1 +north +east</input>
    <input>3043 1 -east</input>
    <input>3048 1 fire 202.3</input>
    <input>3058 1 +west</input>
    <input>3060 1 +east -west</input>
    <input>3062 1 -east</input>
    <input>3072 1 fire 116.6 -north</input>
    <input>3090 1 +north +west</input>
    <input>3096 1 fire 228.9 -north</input>
    <input>3097 1 +north</input>
    <input>3114 1 -north -west</input>
    <input>3120 1 fire 224.1</input>
    <input>3144 1 fire 216.4</input>
    <input>3168 1 fire 223.7</input>
    <input>3192 1 fire 228</input>
    <input>3216 1 fire 235.3</input>
    <input>3240 1 fire 224.6</input>
    <input>3264 1 fire 225.9</input>
    <input>3270 1 place shooter 11 8 +east +south</input>
    <input>3277 1 -east</input>
    <input>3278 1 +east</input>
    <input>3288 1 fire 209.1</input>
    <input>3295 1 -east</input>
    <input>3307 1 +east</input>
    <input>3312 1 fire 162.4</input>
    <input>3330 1 -south</input>
    <input>3334 1 +south</input>
    <input>3336 1 fire 322.7</input>
    <input>3340 1 -east</input>
    <input>3343 1 -south</input>
    <input>3360 1 fire 315</input>
    <input>3384 1 fire 164.4</input>
    <input>3408 1 fire 119.6</input>
    <input>3432 1 fire 324.9</input>
    <input>3456 1 fire 164.1</input>
    <input>3480 1 fire 321.4</input>
    <input>3504 1 fire 319.7</input>
    <input>3528 1 fire 117</input>
    <input>3552 1 fire 325.3</input>
    <input>3576 1 fire 11.6</input>
    <input>3600 1 fire 147.9 +north</input>
    <input>3601 1 +west</input>
    <input>3607 1 -north</input>
    <input>3608 1 +north</input>
    <input>3615 1 -west</input>
    <input>3624 1 fire 314.1</input>
    <input>3630 1 -north</input>
    <input>3648 1 fire 33.4</input>
    <input>3672 1 fire 346.7</input>
    <input>3690 1 upgrade 11 8</input>
    <input>3696 1 fire 114</input>
    <input>3720 1 fire 238.3</input>
    <input>3744 1 fire 323.6</input>
    <input>3768 1 fire 192.9</input>
    <input>3792 1 fire 323.1</input>
    <input>3816 1 fire 237.4</input>
    <input>3840 1 fire 247.7</input>
    <input>3864 1 fire 228</input>
    <input>3888 1 fire 235.3</input>
    <input>3912 1 fire 158.6</input>
    <input>3936 1 fire 156.9</input>
    <input>3960 1 fire 296.1</input>
    <input>3984 1 fire 290.5</input>
  </solution>
</level>
