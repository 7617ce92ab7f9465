<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="0f0d1e0d9486d773" project="woods.project.xml">
  <title>Spider Hollow</title>
  <description>A wide wood, two roses, and something that hunts you.</description>
  <hint>This wood is wider than the view. Leave allies to guard the rose that you are not watching.
Creatures out of sight show at the edge of the view.
Stalkers come for you, and their bite dazes. Keep moving, and lead them past your allies.
The level is lost only with the last rose, but every petal counts.</hint>
  <settings acorns="200" wave-gap="22" theme="marsh"/>
  <terrain>
    <row>##########################################</row>
    <row>####.......######.......#######......#####</row>
    <row>##..........####.........#####.........###</row>
    <row>###...##.........~~~~............##.....##</row>
    <row>####.####.......~~~~~~....##....####.....#</row>
    <row>####..##...#.....~~~~....####....##......#</row>
    <row>###.......###.............##...........###</row>
    <row>##...,,....#....#####..........xx.....####</row>
    <row>##..,,,,.......#######....Y....xx....#####</row>
    <row>###..,,.........#####...............######</row>
    <row>#####......##............####......#######</row>
    <row>#.........####..........######.....#######</row>
    <row>#####......##............####......#######</row>
    <row>###.............#####...............######</row>
    <row>##...~~~.......#######....Y....xx....#####</row>
    <row>##..~~~~~..#....#####..........xx.....####</row>
    <row>###..~~~..###.............##...........###</row>
    <row>####.......#.....,,,,....####....##......#</row>
    <row>####..###.......,,,,,,....##....####.....#</row>
    <row>###....#.........,,,,............##.....##</row>
    <row>##..........####.........#####.........###</row>
    <row>####.......######.......#######......#####</row>
    <row>##########################################</row>
  </terrain>
  <objects>
    <object type="gate" x="2" y="2"/>
    <object type="rose" x="38" y="4"/>
    <object type="gate" x="1" y="11" number="3"/>
    <object type="hero" x="20" y="11"/>
    <object type="rose" x="38" y="18"/>
    <object type="gate" x="2" y="20" number="2"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="1" enemy="grub" count="8" spacing="1.5"/>
    <squad wave="1" delay="4" gate="2" enemy="grub" count="8" spacing="1.5"/>
    <squad wave="2" delay="0" gate="3" enemy="stalker" count="4" spacing="3"/>
    <squad wave="2" delay="0" gate="1" enemy="grub" count="10" spacing="1.2"/>
    <squad wave="2" delay="5" gate="2" enemy="hopper" count="8" spacing="1.2"/>
    <squad wave="3" delay="0" gate="3" enemy="stalker" count="7" spacing="2"/>
    <squad wave="3" delay="0" gate="2" enemy="shellback" count="5" spacing="3"/>
    <squad wave="3" delay="3" gate="1" enemy="hopper" count="12" spacing="1"/>
    <squad wave="4" delay="0" gate="all" enemy="grub" count="24" spacing="0.7"/>
    <squad wave="4" delay="4" gate="all" enemy="stalker" count="9" spacing="1.5"/>
    <squad wave="5" delay="0" gate="all" enemy="muncher" count="9" spacing="1.8"/>
    <squad wave="5" delay="2" gate="all" enemy="stalker" count="12" spacing="1.2"/>
    <squad wave="5" delay="6" gate="all" enemy="shellback" count="6" spacing="2.5"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="114" x="36.5" y="3.9" size="1"/>
      <decoration tile="114" x="36.5" y="19.9" size="1"/>
      <decoration tile="114" x="8.5" y="10.9" size="1"/>
      <decoration tile="114" x="33.5" y="11.9" size="1" flip="true"/>
      <decoration tile="113" x="4.6" y="2.1" size="1.25"/>
      <decoration tile="113" x="14.4" y="8.25" size="1.25"/>
      <decoration tile="113" x="24.4" y="11" size="1.25"/>
      <decoration tile="106" x="9.5" y="15.5" size="1"/>
      <decoration tile="106" x="22" y="7.5" size="1"/>
      <decoration tile="103" x="13.5" y="13.5" size="1"/>
      <decoration tile="102" x="29.5" y="14" size="1"/>
      <decoration tile="102" x="29.5" y="9.5" size="1"/>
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
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <decoration tile="122" x="38.75" y="12.9" size="4"/>
      <decoration tile="120" x="27" y="12.75" size="2.75"/>
      <decoration tile="119" x="18.5" y="15.75" size="2.75"/>
      <decoration tile="113" x="12" y="12.25" size="1.75"/>
      <decoration tile="113" x="27" y="6" size="1.75"/>
      <decoration tile="113" x="34" y="19" size="1.75"/>
      <decoration tile="115" x="19" y="5" size="1"/>
      <decoration tile="115" x="6" y="16" size="1"/>
      <decoration tile="117" x="20.5" y="5.5" size="1"/>
      <decoration tile="121" x="14" y="22.9" size="2.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place shooter 16 5</input>
    <input>30 1 upgrade 16 5</input>
    <input>60 1 upgrade 16 5</input>
    <input>90 1 place shooter 22 4</input>
    <input>120 1 wave</input>
    <input>150 1 +north +west</input>
    <input>165 1 -north</input>
    <input>209 1 +north</input>
    <input>237 1 fire 311.6</input>
    <input>249 1 -west</input>
    <input>270 1 fire 229.7</input>
    <input>277 1 +west</input>
    <input>294 1 fire 216</input>
    <input>317 1 -north</input>
    <input>318 1 fire 325.3</input>
    <input>321 1 -west</input>
    <input>342 1 fire 230.6</input>
    <input>360 1 +west</input>
    <input>366 1 fire 234.9</input>
    <input>372 1 -west</input>
    <input>390 1 +south +west</input>
    <input>393 1 fire 213.4</input>
    <input>395 1 -west</input>
    <input>417 1 fire 37.7</input>
    <input>447 1 fire 209.6</input>
    <input>471 1 fire 126.9</input>
    <input>480 1 upgrade 22 4</input>
    <input>495 1 fire 134.1</input>
    <input>519 1 fire 153.4</input>
    <input>543 1 fire 64.7</input>
    <input>565 1 -south</input>
    <input>567 1 fire 114</input>
    <input>591 1 fire 316.3</input>
    <input>600 1 +north</input>
    <input>633 1 fire 154.3</input>
    <input>657 1 fire 143.6</input>
    <input>681 1 fire 228.9</input>
    <input>705 1 fire 278.1</input>
    <input>729 1 fire 261.4</input>
    <input>745 1 +east</input>
    <input>750 1 -north -east</input>
    <input>753 1 fire 43.7</input>
    <input>777 1 fire 39</input>
    <input>801 1 fire 40.3</input>
    <input>810 1 +south +west</input>
    <input>812 1 -west</input>
    <input>834 1 fire 112.6</input>
    <input>858 1 fire 114.7</input>
    <input>882 1 fire 120</input>
    <input>906 1 fire 145.3</input>
    <input>930 1 fire 71.6</input>
    <input>947 1 +east</input>
    <input>954 1 fire 315.9</input>
    <input>960 1 -east -south</input>
    <input>993 1 fire 131.6</input>
    <input>1017 1 fire 132.9</input>
    <input>1020 1 +east +south</input>
    <input>1024 1 -east +west</input>
    <input>1038 1 -west</input>
    <input>1040 1 -south</input>
    <input>1050 1 wave</input>
    <input>1080 1 +north</input>
    <input>1083 1 fire 239.1</input>
    <input>1107 1 fire 231.4</input>
    <input>1129 1 +west</input>
    <input>1131 1 fire 217.5</input>
    <input>1140 1 upgrade 22 4 +east -west</input>
    <input>1148 1 -east</input>
    <input>1155 1 fire 237</input>
    <input>1179 1 fire 229.3</input>
    <input>1203 1 fire 215.6</input>
    <input>1233 1 fire 132.4</input>
    <input>1254 1 -north</input>
    <input>1257 1 fire 49.7</input>
    <input>1260 1 +south</input>
    <input>1273 1 +west</input>
    <input>1281 1 fire 216</input>
    <input>1287 1 -west</input>
    <input>1305 1 fire 214.3</input>
    <input>1320 1 -south</input>
    <input>1329 1 fire 149</input>
    <input>1350 1 +north</input>
    <input>1353 1 fire 219.9</input>
    <input>1358 1 +east</input>
    <input>1372 1 -east</input>
    <input>1380 1 -north +south</input>
    <input>1389 1 fire 211.3</input>
    <input>1413 1 fire 161.6</input>
    <input>1437 1 fire 186.8</input>
    <input>1461 1 fire 92.1</input>
    <input>1485 1 fire 99.4</input>
    <input>1495 1 +east</input>
    <input>1500 1 -east -south</input>
    <input>1509 1 fire 319.7</input>
    <input>1533 1 fire 237.4</input>
    <input>1557 1 fire 100.3</input>
    <input>1560 1 +south +west</input>
    <input>1562 1 -west</input>
    <input>1569 1 -south</input>
    <input>1581 1 fire 110.6</input>
    <input>1605 1 fire 84.9</input>
    <input>1629 1 fire 305.1</input>
    <input>1653 1 fire 315.4</input>
    <input>1677 1 fire 232.7</input>
    <input>1680 1 place shooter 15 5</input>
    <input>1701 1 fire 57</input>
    <input>1710 1 +north</input>
    <input>1725 1 fire 310.3</input>
    <input>1740 1 -north +south</input>
    <input>1749 1 fire 275.5</input>
    <input>1770 1 -south</input>
    <input>1773 1 fire 84.9</input>
    <input>1797 1 fire 107.1</input>
    <input>1821 1 fire 309.4</input>
    <input>1845 1 fire 100.7</input>
    <input>1860 1 +south</input>
    <input>1869 1 fire 27</input>
    <input>1872 1 +west</input>
    <input>1889 1 -south -west</input>
    <input>1893 1 fire 115.3</input>
    <input>1920 1 +north +east</input>
    <input>1934 1 -east</input>
    <input>1968 1 fire 269.9</input>
    <input>1992 1 fire 271.6</input>
    <input>2016 1 fire 274</input>
    <input>2033 1 +east</input>
    <input>2058 1 fire 249</input>
    <input>2070 1 -north -east</input>
    <input>2085 1 fire 299.6</input>
    <input>2109 1 fire 78.9</input>
    <input>2130 1 wave</input>
    <input>2133 1 fire 158.1</input>
    <input>2157 1 fire 161</input>
    <input>2160 1 upgrade 15 5 +south +west</input>
    <input>2170 1 -south</input>
    <input>2181 1 fire 160</input>
    <input>2182 1 +south</input>
    <input>2190 1 -west</input>
    <input>2192 1 -south</input>
    <input>2217 1 fire 122.1</input>
    <input>2220 1 +south</input>
    <input>2241 1 fire 120.4</input>
    <input>2265 1 fire 202.7</input>
    <input>2280 1 +north -south</input>
    <input>2289 1 fire 114</input>
    <input>2293 1 +west</input>
    <input>2308 1 -west</input>
    <input>2309 1 -north</input>
    <input>2310 1 +south</input>
    <input>2311 1 +east</input>
    <input>2313 1 fire 139.3</input>
    <input>2325 1 -east</input>
    <input>2337 1 fire 143.6</input>
    <input>2340 1 +north -south</input>
    <input>2361 1 fire 138.9</input>
    <input>2385 1 fire 5.1</input>
    <input>2409 1 fire 243.4</input>
    <input>2433 1 fire 292.7</input>
    <input>2450 1 +east</input>
    <input>2457 1 fire 222</input>
    <input>2460 1 -north -east</input>
    <input>2481 1 fire 49.3</input>
    <input>2505 1 fire 128.6</input>
    <input>2529 1 fire 45.9</input>
    <input>2550 1 +north +west</input>
    <input>2553 1 fire 245.1</input>
    <input>2557 1 -north -west</input>
    <input>2577 1 fire 42.4</input>
    <input>2580 1 +north</input>
    <input>2592 1 -north</input>
    <input>2601 1 fire 55.7</input>
    <input>2625 1 fire 246</input>
    <input>2649 1 fire 331.3</input>
    <input>2673 1 fire 239.6</input>
    <input>2697 1 fire 243.9</input>
    <input>2721 1 fire 122.1</input>
    <input>2745 1 fire 126.4</input>
    <input>2760 1 upgrade 15 5</input>
    <input>2769 1 fire 125.6</input>
    <input>2793 1 fire 240</input>
    <input>2817 1 fire 127.3</input>
    <input>2841 1 fire 125.6</input>
    <input>2865 1 fire 126.9</input>
    <input>2889 1 fire 125.6</input>
    <input>2913 1 fire 60.4</input>
    <input>2937 1 fire 127.7</input>
    <input>2961 1 fire 237</input>
    <input>2985 1 fire 61.3</input>
    <input>3009 1 fire 212.6</input>
    <input>3033 1 fire 240.9</input>
    <input>3057 1 fire 125.1</input>
    <input>3060 1 +south</input>
    <input>3157 1 +east</input>
    <input>3159 1 fire 57.9</input>
    <input>3180 1 -south</input>
    <input>3183 1 fire 59.1</input>
    <input>3184 1 +south</input>
    <input>3207 1 fire 108.4</input>
    <input>3210 1 +north -south</input>
    <input>3216 1 -north</input>
    <input>3217 1 +south</input>
    <input>3231 1 fire 124.7 -south</input>
    <input>3233 1 +south</input>
    <input>3240 1 -east -south</input>
    <input>3255 1 fire 324</input>
    <input>3279 1 fire 322.3</input>
    <input>3303 1 fire 320.6</input>
    <input>3327 1 fire 138.9</input>
    <input>3360 1 wave</input>
    <input>3390 1 place banker 21 20 +north +west</input>
    <input>3394 1 -north</input>
    <input>3397 1 +north</input>
    <input>3405 1 fire 202.3</input>
    <input>3429 1 fire 200.6</input>
    <input>3431 1 -north</input>
    <input>3443 1 +north</input>
    <input>3453 1 fire 309.9</input>
    <input>3466 1 -west</input>
    <input>3477 1 fire 56.1</input>
    <input>3501 1 fire 213.4</input>
    <input>3525 1 fire 292.7</input>
    <input>3541 1 +east</input>
    <input>3549 1 fire 45</input>
    <input>3558 1 -north -east</input>
    <input>3570 1 +south +west</input>
    <input>3573 1 fire 49.3</input>
    <input>3584 1 -west</input>
    <input>3597 1 fire 242.6</input>
    <input>3611 1 -south</input>
    <input>3621 1 fire 324.9</input>
    <input>3630 1 +north</input>
    <input>3645 1 fire 121.5</input>
    <input>3667 1 -north</input>
    <input>3669 1 fire 246.4</input>
    <input>3693 1 fire 211.7</input>
    <input>3717 1 fire 147</input>
    <input>3741 1 fire 241.3</input>
    <input>3750 1 +south</input>
    <input>3763 1 +west</input>
    <input>3765 1 fire 242.6</input>
    <input>3780 1 +east -west</input>
    <input>3789 1 fire 333.9</input>
    <input>3794 1 -east</input>
    <input>3808 1 -south</input>
    <input>3813 1 fire 215.1</input>
    <input>3837 1 fire 312.4</input>
    <input>3840 1 +south</input>
    <input>3861 1 fire 4.7</input>
    <input>3885 1 fire 312</input>
    <input>3909 1 fire 310.3</input>
    <input>3930 1 -south</input>
    <input>3933 1 fire 26.6</input>
    <input>3957 1 fire 138.1</input>
    <input>3981 1 fire 122.1</input>
    <input>3990 1 +north</input>
    <input>4005 1 fire 54.4</input>
    <input>4029 1 fire 110.7</input>
    <input>4053 1 fire 237.5</input>
    <input>4069 1 -north</input>
    <input>4077 1 fire 40.3</input>
    <input>4101 1 fire 41.6</input>
    <input>4125 1 fire 284.2</input>
    <input>4140 1 +south</input>
    <input>4149 1 fire 8.1</input>
    <input>4173 1 fire 351.4</input>
    <input>4197 1 fire 40.7</input>
    <input>4200 1 place banker 23 5 -south</input>
    <input>4221 1 fire 21</input>
    <input>4245 1 fire 325.3</input>
    <input>4260 1 +south</input>
    <input>4269 1 fire 29.6</input>
    <input>4273 1 -south</input>
    <input>4293 1 fire 147.9</input>
    <input>4317 1 fire 53.1</input>
    <input>4320 1 +south</input>
    <input>4332 1 +east</input>
    <input>4341 1 fire 324.4</input>
    <input>4355 1 -south</input>
    <input>4365 1 fire 160.7</input>
    <input>4371 1 +north</input>
    <input>4386 1 -north</input>
    <input>4387 1 +north</input>
    <input>4389 1 fire 243</input>
    <input>4404 1 -north</input>
    <input>4410 1 -east</input>
    <input>4413 1 fire 349.3</input>
    <input>4437 1 fire 125.6</input>
    <input>4461 1 fire 195.9</input>
    <input>4485 1 fire 236.1</input>
    <input>4500 1 place slower 21 7 +north</input>
    <input>4509 1 fire 129.4</input>
    <input>4533 1 fire 52.7</input>
    <input>4557 1 fire 251.8</input>
    <input>4581 1 fire 154.3</input>
    <input>4590 1 -north</input>
    <input>4605 1 fire 320.6</input>
    <input>4629 1 fire 294.9</input>
    <input>4650 1 +south</input>
    <input>4653 1 fire 293.1</input>
    <input>4677 1 fire 309.4</input>
    <input>4680 1 -south</input>
    <input>4701 1 fire 247.7</input>
    <input>4710 1 +south</input>
    <input>4725 1 fire 69</input>
    <input>4751 1 +east</input>
    <input>4770 1 wave -east -south</input>
    <input>4800 1 +north +west</input>
    <input>4809 1 -north</input>
    <input>4821 1 +north</input>
    <input>4855 1 -north</input>
    <input>4867 1 +north</input>
    <input>4869 1 fire 232.7</input>
    <input>4890 1 -west</input>
    <input>4893 1 fire 192</input>
    <input>4917 1 fire 160.3</input>
    <input>4941 1 fire 194.6</input>
    <input>4965 1 fire 255.9</input>
    <input>4978 1 -north</input>
    <input>4989 1 fire 47.1</input>
    <input>5013 1 fire 54.4</input>
    <input>5037 1 fire 319.7</input>
    <input>5061 1 fire 48</input>
    <input>5070 1 place banker 21 5 +south</input>
    <input>5085 1 fire 16.3</input>
    <input>5100 1 -south</input>
    <input>5109 1 fire 227.6</input>
    <input>5133 1 fire 228.9</input>
    <input>5157 1 fire 302.1</input>
    <input>5160 1 +south</input>
    <input>5181 1 fire 240.4</input>
    <input>5205 1 fire 4.7</input>
    <input>5229 1 fire 303</input>
    <input>5250 1 -south</input>
    <input>5253 1 fire 292.3</input>
    <input>5277 1 fire 155.6</input>
    <input>5301 1 fire 138.9</input>
    <input>5310 1 +south</input>
    <input>5325 1 fire 287.1</input>
    <input>5335 1 -south</input>
    <input>5349 1 fire 153.4</input>
    <input>5370 1 +north</input>
    <input>5373 1 fire 112.7</input>
    <input>5397 1 fire 117</input>
    <input>5421 1 fire 106.3</input>
    <input>5445 1 fire 242.6</input>
    <input>5455 1 -north</input>
    <input>5469 1 fire 42.9</input>
    <input>5493 1 fire 302.1</input>
    <input>5517 1 fire 6.4</input>
    <input>5541 1 fire 217.7</input>
    <input>5550 1 +south</input>
    <input>5565 1 fire 108</input>
    <input>5589 1 fire 109.3</input>
    <input>5610 1 -south</input>
    <input>5613 1 fire 20.6</input>
    <input>5637 1 fire 15.9</input>
    <input>5661 1 fire 106.9</input>
    <input>5670 1 +north</input>
    <input>5685 1 fire 282.4</input>
    <input>5700 1 upgrade 21 5</input>
    <input>5709 1 fire 280.7</input>
    <input>5718 1 +east</input>
    <input>5730 1 -east +west</input>
    <input>5733 1 fire 72</input>
    <input>5734 1 -north -west</input>
    <input>5757 1 fire 40.3</input>
    <input>5781 1 fire 47.6</input>
    <input>5805 1 fire 234.9</input>
    <input>5829 1 fire 212.1</input>
    <input>5853 1 fire 27.4</input>
    <input>5877 1 fire 28.7</input>
    <input>5901 1 fire 27</input>
    <input>5910 1 +south +west</input>
    <input>5916 1 -west</input>
    <input>5925 1 fire 169.3</input>
    <input>5937 1 +east</input>
    <input>5949 1 fire 65.6</input>
    <input>5973 1 fire 72.9</input>
    <input>5976 1 -south</input>
    <input>5992 1 +south</input>
    <input>5997 1 fire 95.1</input>
    <input>6000 1 -east -south</input>
    <input>6021 1 fire 99.4</input>
    <input>6045 1 fire 115.7</input>
    <input>6069 1 fire 270</input>
    <input>6090 1 +north</input>
    <input>6093 1 fire 235.3</input>
    <input>6101 1 +east</input>
    <input>6115 1 -east</input>
    <input>6117 1 fire 50.6</input>
    <input>6141 1 fire 243.9</input>
    <input>6150 1 -north +south</input>
    <input>6165 1 fire 284.1</input>
    <input>6189 1 fire 54.4</input>
    <input>6208 1 +east</input>
    <input>6210 1 -east -south</input>
    <input>6213 1 fire 100.7</input>
    <input>6237 1 fire 27</input>
    <input>6261 1 fire 25.3</input>
    <input>6285 1 fire 23.6</input>
    <input>6300 1 +north</input>
    <input>6309 1 fire 258.9</input>
    <input>6330 1 -north +south</input>
    <input>6333 1 fire 227.1</input>
    <input>6357 1 fire 114.4</input>
    <input>6360 1 +east</input>
    <input>6375 1 -east</input>
  </solution>
</level>
