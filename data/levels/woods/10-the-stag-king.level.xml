<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="22979b61b46c797e" project="woods.project.xml">
  <title>The Stag King</title>
  <description>Everything that you have met, and then their king.</description>
  <hint>Six waves, and all that you have learnt.
Munchers will open the hedge sooner or later. Plan for it.
Shellbacks from the south.
Stalkers. Do not stand still.
Save what you can: the king is next.
Build where the pink arrows pass. He goes through hedges and allies alike.
The king takes ten petals. Slow him down, and bank every seed.</hint>
  <settings acorns="160" growth="18" theme="marsh"/>
  <terrain>
    <row>############################</row>
    <row>###....####/......\####..###</row>
    <row>#.......##..........t.....##</row>
    <row>##..,,.......~~~....t......#</row>
    <row>###.,,..##..~~~~~...t..Y...#</row>
    <row>####...####..~~~...###.....#</row>
    <row>#####..#m#.................#</row>
    <row>#......ttt....##...........#</row>
    <row>#####..#m#....##...........#</row>
    <row>####...####........###.....#</row>
    <row>###.....##...,,,....t..Y...#</row>
    <row>##..~~......,,,,,...t......#</row>
    <row>#.......##..........t.....##</row>
    <row>###....####\....../####..###</row>
    <row>############################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="gate" x="1" y="7" number="3"/>
    <object type="hero" x="23" y="7"/>
    <object type="rose" x="25" y="7"/>
    <object type="gate" x="1" y="12" number="2"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="15" spacing="1"/>
    <squad wave="2" delay="0" gate="3" enemy="muncher" count="4" spacing="2.5"/>
    <squad wave="2" delay="2" gate="1" enemy="hopper" count="12" spacing="1"/>
    <squad wave="3" delay="0" gate="2" enemy="shellback" count="8" spacing="2"/>
    <squad wave="3" delay="2" gate="1" enemy="grub" count="14" spacing="1"/>
    <squad wave="4" delay="0" gate="all" enemy="stalker" count="9" spacing="1.5"/>
    <squad wave="4" delay="3" gate="all" enemy="hopper" count="18" spacing="0.7"/>
    <squad wave="5" delay="0" gate="all" enemy="grub" count="24" spacing="0.6"/>
    <squad wave="5" delay="3" gate="3" enemy="muncher" count="6" spacing="2"/>
    <squad wave="5" delay="5" gate="2" enemy="shellback" count="7" spacing="2"/>
    <squad wave="6" delay="0" gate="3" enemy="stag" count="1" spacing="1"/>
    <squad wave="6" delay="4" gate="all" enemy="grub" count="18" spacing="1"/>
    <squad wave="6" delay="12" gate="all" enemy="shellback" count="6" spacing="2.5"/>
    <squad wave="6" delay="20" gate="all" enemy="hopper" count="15" spacing="0.7"/>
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
      <decoration tile="114" x="26.5" y="5.9" size="1" flip="true"/>
      <decoration tile="114" x="26.5" y="9.9" size="1" flip="true"/>
      <decoration tile="114" x="12.5" y="1.9" size="1"/>
      <decoration tile="102" x="13.4" y="9" size="1"/>
      <decoration tile="103" x="17" y="7.5" size="1"/>
      <decoration tile="106" x="9.5" y="12.5" size="1"/>
      <decoration tile="108" x="24" y="13.9" size="1"/>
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
      <decoration tile="120" x="15" y="8.9" size="1.9"/>
      <decoration tile="121" x="2" y="6.75" size="2.75"/>
      <decoration tile="119" x="2" y="10.75" size="2.6"/>
      <decoration tile="115" x="14.5" y="4.75" size="1"/>
      <decoration tile="117" x="13" y="5" size="1"/>
      <decoration tile="115" x="5" y="11.9" size="1"/>
      <decoration tile="113" x="9" y="6" size="1.5"/>
      <decoration tile="113" x="9" y="10.5" size="1.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place banker 17 8</input>
    <input>30 1 place banker 18 6</input>
    <input>60 1 place shooter 20 6</input>
    <input>90 1 wave</input>
    <input>120 1 +west</input>
    <input>187 1 +north</input>
    <input>198 1 fire 207.9</input>
    <input>202 1 -north</input>
    <input>222 1 fire 212.1</input>
    <input>251 1 +north</input>
    <input>261 1 fire 231.9</input>
    <input>270 1 -north +south</input>
    <input>274 1 -west</input>
    <input>318 1 fire 130.3</input>
    <input>326 1 +west</input>
    <input>342 1 fire 161.6 -south -west</input>
    <input>360 1 +north +east</input>
    <input>373 1 -east</input>
    <input>429 1 fire 234.9</input>
    <input>436 1 +west</input>
    <input>450 1 -north -west</input>
    <input>453 1 fire 206.1</input>
    <input>477 1 fire 219.4</input>
    <input>501 1 fire 220.7</input>
    <input>510 1 +east +south</input>
    <input>520 1 -east</input>
    <input>525 1 fire 225</input>
    <input>549 1 fire 34.3</input>
    <input>582 1 fire 135.4</input>
    <input>583 1 -south</input>
    <input>600 1 +south +west</input>
    <input>606 1 fire 139.7</input>
    <input>624 1 -south</input>
    <input>630 1 fire 135</input>
    <input>640 1 -west</input>
    <input>654 1 fire 238.3</input>
    <input>660 1 +west</input>
    <input>672 1 +north</input>
    <input>678 1 fire 68.6</input>
    <input>687 1 -north</input>
    <input>688 1 +north</input>
    <input>694 1 -west</input>
    <input>702 1 fire 321.9</input>
    <input>726 1 fire 239.1</input>
    <input>750 1 fire 339.4 -north</input>
    <input>774 1 fire 55.7</input>
    <input>780 1 +south</input>
    <input>798 1 fire 60</input>
    <input>822 1 fire 307.3</input>
    <input>833 1 -south</input>
    <input>840 1 upgrade 20 6 +north</input>
    <input>846 1 fire 293.6</input>
    <input>870 1 fire 309.9</input>
    <input>894 1 fire 128.1</input>
    <input>900 1 -north</input>
    <input>933 1 fire 60.9</input>
    <input>957 1 fire 68.1</input>
    <input>960 1 +south</input>
    <input>990 1 wave -south</input>
    <input>993 1 fire 350.6</input>
    <input>1017 1 fire 348.9</input>
    <input>1113 1 fire 321</input>
    <input>1137 1 fire 253.3</input>
    <input>1140 1 +north</input>
    <input>1161 1 fire 131.6</input>
    <input>1170 1 -north</input>
    <input>1185 1 fire 123.9</input>
    <input>1233 1 fire 204.4</input>
    <input>1257 1 fire 343.7</input>
    <input>1260 1 +north</input>
    <input>1261 1 -north</input>
    <input>1293 1 fire 41.1</input>
    <input>1317 1 fire 126.4</input>
    <input>1320 1 +south</input>
    <input>1341 1 fire 142.7</input>
    <input>1350 1 -south</input>
    <input>1365 1 fire 309</input>
    <input>1380 1 +north</input>
    <input>1389 1 fire 239.6</input>
    <input>1410 1 -north</input>
    <input>1413 1 fire 257.6</input>
    <input>1437 1 fire 231.9</input>
    <input>1461 1 fire 41.1</input>
    <input>1470 1 upgrade 20 6 +south</input>
    <input>1485 1 fire 132.4</input>
    <input>1500 1 +north -south</input>
    <input>1509 1 fire 307.7</input>
    <input>1530 1 -north</input>
    <input>1533 1 fire 339</input>
    <input>1557 1 fire 232.3</input>
    <input>1581 1 fire 273.4</input>
    <input>1605 1 fire 342.9</input>
    <input>1629 1 fire 335.1</input>
    <input>1653 1 fire 204.4</input>
    <input>1677 1 fire 229.7</input>
    <input>1713 1 fire 236.1</input>
    <input>1737 1 fire 217.9</input>
    <input>1773 1 fire 204.9</input>
    <input>1797 1 fire 230.1</input>
    <input>1830 1 wave</input>
    <input>1833 1 fire 134.6</input>
    <input>1857 1 fire 60.9</input>
    <input>1860 1 +south</input>
    <input>1881 1 fire 35.1</input>
    <input>1920 1 -south</input>
    <input>1953 1 fire 117</input>
    <input>1977 1 fire 121.3</input>
    <input>1980 1 +north</input>
    <input>2001 1 fire 299.6</input>
    <input>2025 1 fire 306.9</input>
    <input>2040 1 upgrade 18 6 -north</input>
    <input>2049 1 fire 158.1</input>
    <input>2073 1 fire 156.4</input>
    <input>2097 1 fire 40.7</input>
    <input>2121 1 fire 234</input>
    <input>2145 1 fire 232.3</input>
    <input>2169 1 fire 245.6</input>
    <input>2193 1 fire 156.9</input>
    <input>2217 1 fire 230.1</input>
    <input>2241 1 fire 342.4</input>
    <input>2265 1 fire 232.7</input>
    <input>2289 1 fire 255</input>
    <input>2313 1 fire 40.3</input>
    <input>2337 1 fire 140.6</input>
    <input>2361 1 fire 342.9</input>
    <input>2385 1 fire 224.1</input>
    <input>2409 1 fire 204.4</input>
    <input>2433 1 fire 133.7</input>
    <input>2457 1 fire 255</input>
    <input>2481 1 fire 157.3</input>
    <input>2505 1 fire 158.6</input>
    <input>2529 1 fire 54.9</input>
    <input>2553 1 fire 134.1</input>
    <input>2577 1 fire 237.4</input>
    <input>2580 1 place slower 20 8</input>
    <input>2601 1 fire 289.7</input>
    <input>2625 1 fire 297</input>
    <input>2649 1 fire 157.3</input>
    <input>2670 1 +north +east</input>
    <input>2673 1 fire 20.6</input>
    <input>2692 1 -north</input>
    <input>2697 1 fire 225.9</input>
    <input>2720 1 +south</input>
    <input>2721 1 fire 281.1</input>
    <input>2735 1 -south</input>
    <input>2736 1 +south</input>
    <input>2742 1 -east</input>
    <input>2745 1 fire 93.4</input>
    <input>2760 1 -south</input>
    <input>2769 1 fire 37.7</input>
    <input>2793 1 fire 39</input>
    <input>2817 1 fire 40.3</input>
    <input>2820 1 +north</input>
    <input>2835 1 +west</input>
    <input>2841 1 fire 44.6</input>
    <input>2850 1 upgrade 20 8</input>
    <input>2852 1 -north -west</input>
    <input>2865 1 fire 198.9</input>
    <input>2889 1 fire 44.1</input>
    <input>2913 1 fire 219.4</input>
    <input>2940 1 +east +south</input>
    <input>2946 1 fire 44.6</input>
    <input>2953 1 -east</input>
    <input>2970 1 fire 39.9</input>
    <input>3000 1 wave -south</input>
    <input>3030 1 +north</input>
    <input>3075 1 +west</input>
    <input>3084 1 fire 202.7</input>
    <input>3091 1 -north -west</input>
    <input>3108 1 fire 219</input>
    <input>3132 1 fire 205.3</input>
    <input>3150 1 +north +west</input>
    <input>3156 1 fire 233.6</input>
    <input>3157 1 -north</input>
    <input>3180 1 fire 159.9</input>
    <input>3185 1 +south</input>
    <input>3200 1 -south</input>
    <input>3201 1 +south</input>
    <input>3204 1 fire 134.1</input>
    <input>3207 1 -west</input>
    <input>3210 1 -south</input>
    <input>3228 1 fire 39.4</input>
    <input>3252 1 fire 121.7</input>
    <input>3276 1 fire 276</input>
    <input>3300 1 fire 343.3 +south</input>
    <input>3324 1 fire 218.6</input>
    <input>3348 1 fire 153.4</input>
    <input>3360 1 -south</input>
    <input>3372 1 fire 59.1</input>
    <input>3396 1 fire 309.4</input>
    <input>3420 1 fire 310.7 +south</input>
    <input>3421 1 -south</input>
    <input>3444 1 fire 312</input>
    <input>3468 1 fire 22.3</input>
    <input>3492 1 fire 56.6</input>
    <input>3510 1 +north</input>
    <input>3516 1 fire 315.9</input>
    <input>3540 1 fire 259.1 -north</input>
    <input>3564 1 fire 213.4</input>
    <input>3588 1 fire 313.7</input>
    <input>3600 1 upgrade 18 6</input>
    <input>3612 1 fire 315</input>
    <input>3630 1 +north</input>
    <input>3636 1 fire 10.3</input>
    <input>3660 1 fire 104.4 -north</input>
    <input>3684 1 fire 45.9</input>
    <input>3708 1 fire 308.1</input>
    <input>3720 1 +north</input>
    <input>3721 1 +east</input>
    <input>3732 1 fire 36.4</input>
    <input>3745 1 -north</input>
    <input>3756 1 fire 49.7</input>
    <input>3773 1 +south</input>
    <input>3780 1 fire 207</input>
    <input>3788 1 -south</input>
    <input>3789 1 +south</input>
    <input>3795 1 -east</input>
    <input>3804 1 fire 132.7</input>
    <input>3810 1 -south</input>
    <input>3828 1 fire 95.6</input>
    <input>3840 1 +south</input>
    <input>3852 1 fire 214.8</input>
    <input>3853 1 +east</input>
    <input>3870 1 -east -south</input>
    <input>3876 1 fire 23.1</input>
    <input>3900 1 fire 21.4</input>
    <input>3924 1 fire 121.7</input>
    <input>3948 1 fire 123</input>
    <input>3972 1 fire 124.3</input>
    <input>3990 1 +north</input>
    <input>3991 1 -north</input>
    <input>3996 1 fire 29.6</input>
    <input>4020 1 fire 111.9</input>
    <input>4044 1 fire 335.1</input>
    <input>4068 1 fire 156.4</input>
    <input>4092 1 fire 148.7</input>
    <input>4116 1 fire 30</input>
    <input>4140 1 fire 136.3</input>
    <input>4164 1 fire 17.6</input>
    <input>4200 1 wave</input>
    <input>4230 1 place banker 12 10 +north +west</input>
    <input>4244 1 -west</input>
    <input>4263 1 fire 228</input>
    <input>4271 1 +west</input>
    <input>4287 1 fire 226.3</input>
    <input>4294 1 -north</input>
    <input>4298 1 -west</input>
    <input>4311 1 fire 149.6</input>
    <input>4335 1 fire 145.3</input>
    <input>4350 1 +east</input>
    <input>4351 1 +south</input>
    <input>4359 1 fire 233.1</input>
    <input>4375 1 -east</input>
    <input>4380 1 +north -south</input>
    <input>4383 1 fire 225.4 +west</input>
    <input>4406 1 -north</input>
    <input>4407 1 fire 133.7</input>
    <input>4410 1 +east -west</input>
    <input>4411 1 +south</input>
    <input>4431 1 fire 219</input>
    <input>4435 1 -east</input>
    <input>4455 1 fire 37.3</input>
    <input>4488 1 fire 321.4</input>
    <input>4498 1 -south</input>
    <input>4512 1 fire 127.7</input>
    <input>4536 1 fire 138</input>
    <input>4560 1 fire 127.3</input>
    <input>4584 1 fire 131.6</input>
    <input>4608 1 fire 135.9</input>
    <input>4632 1 fire 134.1</input>
    <input>4650 1 +north</input>
    <input>4656 1 fire 126.4</input>
    <input>4687 1 -north</input>
    <input>4692 1 fire 36.9</input>
    <input>4716 1 fire 35.1</input>
    <input>4740 1 fire 36.4</input>
    <input>4767 1 fire 36</input>
    <input>4791 1 fire 37.3</input>
    <input>4815 1 fire 260.6</input>
    <input>4839 1 fire 258.9</input>
    <input>4860 1 place slower 17 6</input>
    <input>4863 1 fire 35.1</input>
    <input>4887 1 fire 36.4</input>
    <input>4914 1 fire 36</input>
    <input>4938 1 fire 37.3</input>
    <input>4962 1 fire 263.6</input>
    <input>4986 1 fire 258.9</input>
    <input>5010 1 fire 35.1</input>
    <input>5034 1 fire 36.4</input>
    <input>5061 1 fire 264</input>
    <input>5085 1 fire 262.3</input>
    <input>5100 1 upgrade 17 6</input>
    <input>5109 1 fire 35.6</input>
    <input>5133 1 fire 264.9</input>
    <input>5157 1 fire 263.1</input>
    <input>5181 1 fire 261</input>
    <input>5205 1 fire 262.7</input>
    <input>5229 1 fire 258</input>
    <input>5253 1 fire 34.3</input>
    <input>5277 1 fire 212.6</input>
    <input>5301 1 fire 255.9</input>
    <input>5325 1 fire 263.1</input>
    <input>5349 1 fire 213.5</input>
    <input>5373 1 fire 214.7</input>
    <input>5397 1 fire 255</input>
    <input>5421 1 fire 253.3</input>
    <input>5445 1 fire 251.6</input>
    <input>5469 1 fire 255.9</input>
    <input>5493 1 fire 215.1</input>
    <input>5517 1 fire 249.4</input>
    <input>5541 1 fire 256.7</input>
    <input>5565 1 fire 252</input>
    <input>5589 1 fire 250.3</input>
    <input>5613 1 fire 215.6</input>
    <input>5637 1 fire 249.9</input>
    <input>5661 1 fire 254.1</input>
    <input>5685 1 fire 252.4</input>
    <input>5709 1 fire 214.7</input>
    <input>5733 1 fire 117</input>
    <input>5757 1 fire 253.3</input>
    <input>5781 1 fire 254.6</input>
    <input>5805 1 fire 123.9</input>
    <input>5829 1 fire 215.1</input>
    <input>5853 1 fire 243.4</input>
    <input>5877 1 fire 253.7</input>
    <input>5880 1 place banker 19 8</input>
    <input>5901 1 fire 252</input>
    <input>5925 1 fire 118.3</input>
    <input>5949 1 fire 236.6</input>
    <input>5973 1 fire 243.9</input>
    <input>5997 1 fire 248.1</input>
    <input>6021 1 fire 320.2</input>
    <input>6045 1 fire 196.7</input>
    <input>6069 1 fire 338.3</input>
    <input>6090 1 wave</input>
    <input>6120 1 +north</input>
    <input>6144 1 +west</input>
    <input>6167 1 -north</input>
    <input>6177 1 fire 226.3</input>
    <input>6195 1 +south</input>
    <input>6201 1 fire 155.6</input>
    <input>6210 1 -south</input>
    <input>6211 1 -west</input>
    <input>6225 1 fire 120.9</input>
    <input>6249 1 fire 119.1</input>
    <input>6273 1 fire 120.4</input>
    <input>6297 1 fire 160.7</input>
    <input>6321 1 fire 297</input>
    <input>6345 1 fire 43.3</input>
    <input>6369 1 fire 26.6</input>
    <input>6393 1 fire 297.9</input>
    <input>6417 1 fire 299.1</input>
    <input>6441 1 fire 300.4</input>
    <input>6465 1 fire 301.7</input>
    <input>6480 1 +south +west</input>
    <input>6486 1 -west</input>
    <input>6489 1 fire 36</input>
    <input>6510 1 -south</input>
    <input>6513 1 fire 7.3</input>
    <input>6537 1 fire 32.6</input>
    <input>6540 1 +south</input>
    <input>6561 1 fire 348.9</input>
    <input>6570 1 -south</input>
    <input>6585 1 fire 323.1</input>
    <input>6609 1 fire 309.4</input>
    <input>6633 1 fire 310.7</input>
    <input>6657 1 fire 312</input>
    <input>6681 1 fire 310.3</input>
    <input>6705 1 fire 50.6</input>
    <input>6729 1 fire 309.9</input>
    <input>6753 1 fire 227.1</input>
    <input>6777 1 fire 303.4</input>
    <input>6801 1 fire 310.7</input>
    <input>6825 1 fire 120</input>
    <input>6849 1 fire 310.3</input>
    <input>6873 1 fire 329.6</input>
    <input>6897 1 fire 312.9</input>
    <input>6921 1 fire 212.1</input>
    <input>6945 1 fire 228.4</input>
    <input>6969 1 fire 310.7</input>
    <input>6993 1 fire 39</input>
    <input>7017 1 fire 214.3</input>
    <input>7041 1 fire 26.6</input>
    <input>7065 1 fire 24.9</input>
    <input>7080 1 upgrade 19 8</input>
    <input>7089 1 fire 347.1</input>
    <input>7110 1 +south</input>
    <input>7113 1 fire 315.4</input>
    <input>7120 1 +east</input>
    <input>7137 1 fire 289.7</input>
    <input>7142 1 -south</input>
    <input>7161 1 fire 231</input>
    <input>7170 1 +north</input>
    <input>7185 1 fire 136.3 -north</input>
    <input>7186 1 +north</input>
    <input>7192 1 -east</input>
    <input>7196 1 +east</input>
    <input>7200 1 -east +west</input>
    <input>7201 1 -west</input>
    <input>7209 1 fire 323.6 +east</input>
    <input>7223 1 -east</input>
    <input>7225 1 -north</input>
    <input>7233 1 fire 252.9</input>
    <input>7257 1 fire 254.1</input>
    <input>7281 1 fire 246.6</input>
    <input>7305 1 fire 248.2</input>
    <input>7320 1 +north +west</input>
    <input>7329 1 fire 249</input>
    <input>7334 1 -west</input>
    <input>7353 1 fire 247.8</input>
    <input>7360 1 +west</input>
    <input>7377 1 fire 44.2</input>
    <input>7383 1 -north</input>
    <input>7387 1 -west</input>
    <input>7401 1 fire 138.9</input>
    <input>7425 1 fire 257.1</input>
    <input>7449 1 fire 43.7</input>
    <input>7473 1 fire 140.7</input>
    <input>7497 1 fire 135</input>
    <input>7521 1 fire 235.3</input>
    <input>7545 1 fire 236.6</input>
    <input>7569 1 fire 231.9</input>
    <input>7593 1 fire 245.1</input>
    <input>7617 1 fire 240.4</input>
    <input>7641 1 fire 127.7</input>
    <input>7650 1 +east</input>
    <input>7651 1 +south</input>
    <input>7665 1 fire 234</input>
    <input>7675 1 -east</input>
    <input>7680 1 -south</input>
    <input>7689 1 fire 226.3</input>
    <input>7710 1 +south</input>
    <input>7713 1 fire 233.6</input>
    <input>7720 1 +east</input>
    <input>7737 1 fire 138.9 -east</input>
    <input>7749 1 -south</input>
    <input>7761 1 fire 147.7</input>
    <input>7785 1 fire 216.4</input>
    <input>7809 1 fire 16.7</input>
    <input>7833 1 fire 216</input>
    <input>7857 1 fire 328.3</input>
    <input>7881 1 fire 128.6</input>
    <input>7905 1 fire 144.9</input>
    <input>7929 1 fire 188.1</input>
    <input>7953 1 fire 216.4</input>
    <input>7977 1 fire 124.7</input>
    <input>8001 1 fire 342</input>
    <input>8025 1 fire 211.3</input>
    <input>8049 1 fire 341.6</input>
    <input>8073 1 fire 156.9</input>
    <input>8097 1 fire 152.1</input>
    <input>8121 1 fire 27.4</input>
    <input>8145 1 fire 154.7</input>
    <input>8160 1 upgrade 19 8 +north</input>
    <input>8161 1 +east</input>
    <input>8169 1 fire 354</input>
    <input>8178 1 -north -east</input>
    <input>8193 1 fire 112.3</input>
    <input>8217 1 fire 218.6</input>
    <input>8241 1 fire 36.9</input>
    <input>8265 1 fire 38.1</input>
    <input>8280 1 place banker 18 8</input>
    <input>8289 1 fire 153.4</input>
    <input>8313 1 fire 187.7</input>
    <input>8337 1 fire 144</input>
    <input>8361 1 fire 28.3</input>
    <input>8385 1 fire 26.6</input>
    <input>8409 1 fire 153.9</input>
    <input>8433 1 fire 26.1</input>
    <input>8457 1 fire 336.5</input>
  </solution>
</level>
