<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="e6c4cc79e430bcf6" project="woods.project.xml">
  <title>The Old Walls</title>
  <description>Thin stone walls, and an owl who knows the angles.</description>
  <hint>The banker (2) finds rebounds by itself. Put it among walls: the orange lines show its reach.
Shooters cannot hurt a shellback. Bankers can.
A slower beside a banker keeps the targets in its lines.
They come from both sides now.</hint>
  <settings acorns="130" growth="45" theme="ruins"/>
  <terrain>
    <row>##########################</row>
    <row>##......................##</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>#........................#</row>
    <row>##......................##</row>
    <row>##########################</row>
  </terrain>
  <obstacles>
    <obstacle name="north lane" x="1" y="4.375" width="7.625" height="0.25" block="wall"/>
    <obstacle name="south lane" x="1" y="8.375" width="7.625" height="0.25" block="wall"/>
    <obstacle name="lanes’ end" x="8.375" y="4.375" width="0.25" height="4.25" block="wall"/>
    <obstacle name="north gable" x="11.375" y="1" width="0.25" height="4.625" block="wall"/>
    <obstacle name="south gable" x="11.375" y="7.375" width="0.25" height="4.625" block="wall"/>
    <obstacle name="screen" x="14.375" y="3.375" width="0.25" height="6.25" block="wall"/>
    <obstacle name="north wing" x="17.375" y="1" width="0.25" height="3.625" block="wall"/>
    <obstacle name="south wing" x="17.375" y="8.375" width="0.25" height="3.625" block="wall"/>
    <obstacle name="north sill" x="17.375" y="4.375" width="3.25" height="0.25" block="wall"/>
    <obstacle name="south sill" x="17.375" y="8.375" width="3.25" height="0.25" block="wall"/>
    <obstacle name="trough" x="2.5" y="5.5" width="4.5" height="2" block="water"/>
  </obstacles>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="hero" x="21" y="6"/>
    <object type="rose" x="23" y="6"/>
    <object type="gate" x="1" y="10" number="2"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="1" enemy="shellback" count="4" spacing="3.5"/>
    <squad wave="1" delay="2" gate="1" enemy="grub" count="6" spacing="2"/>
    <squad wave="2" delay="0" gate="2" enemy="shellback" count="6" spacing="2.5"/>
    <squad wave="2" delay="2" gate="1" enemy="grub" count="10" spacing="1.2"/>
    <squad wave="3" delay="0" gate="all" enemy="shellback" count="10" spacing="1.8"/>
    <squad wave="3" delay="6" gate="all" enemy="hopper" count="10" spacing="1"/>
    <squad wave="4" delay="0" gate="all" enemy="shellback" count="16" spacing="1.3"/>
    <squad wave="4" delay="3" gate="all" enemy="grub" count="14" spacing="1.1"/>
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
      <decoration tile="65" x="22.5" y="8" size="3"/>
      <decoration tile="53" x="13" y="7" size="1"/>
      <decoration tile="54" x="9.9" y="7" size="1"/>
      <decoration tile="56" x="16" y="2" size="1"/>
      <decoration tile="48" x="19" y="10.75" size="1"/>
      <decoration tile="47" x="12.2" y="5.5" size="1"/>
      <decoration tile="47" x="10.75" y="8.5" size="1"/>
      <decoration tile="43" x="7.6" y="6.25" size="1"/>
      <decoration tile="41" x="18.3" y="4.25" size="1"/>
      <decoration tile="41" x="15.2" y="9.25" size="1"/>
      <decoration tile="42" x="5" y="9.4" size="1"/>
      <decoration tile="44" x="18.2" y="9.5" size="1"/>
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
      <decoration tile="66" x="4.75" y="7.25" size="1.75"/>
      <decoration tile="58" x="11.5" y="1.1" size="1"/>
      <decoration tile="58" x="17.5" y="1.1" size="1"/>
      <decoration tile="46" x="11.5" y="12.9" size="1"/>
      <decoration tile="45" x="17.5" y="12.9" size="1"/>
      <decoration tile="45" x="0.5" y="5" size="1"/>
      <decoration tile="46" x="0.5" y="9" size="1"/>
      <decoration tile="64" x="24.9" y="1.9" size="1.75"/>
      <decoration tile="59" x="25.6" y="5.5" size="1"/>
      <decoration tile="59" x="25.6" y="8.5" size="1"/>
      <decoration tile="52" x="6" y="13" size="1"/>
      <decoration tile="51" x="21" y="13" size="1"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place banker 9 4</input>
    <input>30 1 place banker 12 4</input>
    <input>60 1 wave</input>
    <input>90 1 +south +west</input>
    <input>105 1 -south</input>
    <input>149 1 +south</input>
    <input>172 1 -west</input>
    <input>188 1 +west</input>
    <input>194 1 -south</input>
    <input>209 1 +north</input>
    <input>216 1 fire 233.6</input>
    <input>223 1 -north</input>
    <input>225 1 +north</input>
    <input>232 1 -west</input>
    <input>240 1 fire 231.9</input>
    <input>259 1 +west</input>
    <input>264 1 fire 194.1</input>
    <input>265 1 -north</input>
    <input>280 1 +north</input>
    <input>287 1 -west</input>
    <input>288 1 fire 324.4</input>
    <input>312 1 fire 226.7</input>
    <input>314 1 -north</input>
    <input>330 1 +north +west</input>
    <input>336 1 fire 9 -north</input>
    <input>360 1 fire 130.3 -west</input>
    <input>384 1 fire 116.6</input>
    <input>423 1 fire 163.3</input>
    <input>447 1 fire 119.6</input>
    <input>483 1 fire 123</input>
    <input>507 1 fire 121.3</input>
    <input>510 1 +west</input>
    <input>513 1 -west</input>
    <input>543 1 fire 133.7</input>
    <input>567 1 fire 165</input>
    <input>663 1 fire 134.1</input>
    <input>687 1 fire 246.4</input>
    <input>711 1 fire 133.7</input>
    <input>735 1 fire 246</input>
    <input>759 1 fire 154.3</input>
    <input>783 1 fire 233.6</input>
    <input>807 1 fire 246.9</input>
    <input>840 1 wave</input>
    <input>870 1 place banker 17 5 +east</input>
    <input>895 1 +south</input>
    <input>901 1 -east</input>
    <input>924 1 fire 120</input>
    <input>926 1 +west</input>
    <input>940 1 -west</input>
    <input>948 1 fire 121.3</input>
    <input>967 1 -south</input>
    <input>972 1 fire 113.6</input>
    <input>990 1 +north</input>
    <input>991 1 +east</input>
    <input>996 1 fire 24.9</input>
    <input>1005 1 -east</input>
    <input>1020 1 fire 35.1</input>
    <input>1044 1 fire 312.4</input>
    <input>1056 1 +west</input>
    <input>1062 1 -north</input>
    <input>1063 1 -west</input>
    <input>1068 1 fire 232.7</input>
    <input>1092 1 fire 321</input>
    <input>1116 1 fire 319.3</input>
    <input>1140 1 fire 239.6</input>
    <input>1164 1 fire 333.9</input>
    <input>1170 1 +west</input>
    <input>1182 1 -west</input>
    <input>1188 1 fire 218.1</input>
    <input>1212 1 fire 324.4</input>
    <input>1236 1 fire 186.9</input>
    <input>1260 1 fire 138 +west</input>
    <input>1272 1 -west</input>
    <input>1284 1 fire 139.3</input>
    <input>1308 1 fire 224.6</input>
    <input>1320 1 +east</input>
    <input>1332 1 fire 240.9</input>
    <input>1345 1 +south</input>
    <input>1350 1 +north -east -south +west</input>
    <input>1355 1 -north</input>
    <input>1356 1 fire 186.2</input>
    <input>1368 1 -west</input>
    <input>1380 1 +east</input>
    <input>1386 1 fire 129</input>
    <input>1393 1 +south</input>
    <input>1399 1 -east</input>
    <input>1410 1 fire 229.3 +north -south</input>
    <input>1421 1 +west</input>
    <input>1427 1 -north</input>
    <input>1434 1 fire 125.6</input>
    <input>1440 1 -west</input>
    <input>1458 1 fire 27.9</input>
    <input>1470 1 +west</input>
    <input>1482 1 fire 164.1 -west</input>
    <input>1506 1 fire 117.4</input>
    <input>1530 1 fire 154.7</input>
    <input>1554 1 fire 132</input>
    <input>1578 1 fire 139.3</input>
    <input>1590 1 +east</input>
    <input>1602 1 fire 59.6</input>
    <input>1615 1 +south</input>
    <input>1620 1 +north -east -south +west</input>
    <input>1625 1 -north</input>
    <input>1626 1 fire 237.9</input>
    <input>1650 1 fire 140.1 -west</input>
    <input>1674 1 fire 141.4</input>
    <input>1698 1 fire 28.7</input>
    <input>1710 1 +east</input>
    <input>1722 1 fire 27</input>
    <input>1735 1 +south</input>
    <input>1741 1 -east</input>
    <input>1746 1 fire 130.3</input>
    <input>1766 1 -south</input>
    <input>1770 1 place banker 18 7 fire 134.6</input>
    <input>1794 1 fire 57.9</input>
    <input>1800 1 +south +west</input>
    <input>1814 1 -west</input>
    <input>1818 1 fire 53.1</input>
    <input>1829 1 -south</input>
    <input>1842 1 fire 111.4</input>
    <input>1890 1 wave</input>
    <input>1920 1 +north +east</input>
    <input>1934 1 -east</input>
    <input>1938 1 fire 236.6</input>
    <input>1962 1 fire 315.9</input>
    <input>1974 1 +west</input>
    <input>1980 1 -north</input>
    <input>1986 1 fire 146.1</input>
    <input>1993 1 -west</input>
    <input>2010 1 fire 156.4</input>
    <input>2040 1 +east</input>
    <input>2053 1 +south</input>
    <input>2059 1 -east</input>
    <input>2079 1 fire 120</input>
    <input>2084 1 +west</input>
    <input>2098 1 -west</input>
    <input>2103 1 fire 46.3</input>
    <input>2125 1 -south</input>
    <input>2127 1 fire 113.6</input>
    <input>2151 1 fire 111.9</input>
    <input>2190 1 +north</input>
    <input>2191 1 +east</input>
    <input>2205 1 -east</input>
    <input>2211 1 fire 242.6</input>
    <input>2235 1 fire 348.9</input>
    <input>2256 1 +west</input>
    <input>2259 1 fire 245.1</input>
    <input>2262 1 -north</input>
    <input>2263 1 -west</input>
    <input>2283 1 fire 150.4</input>
    <input>2310 1 fire 51 +east</input>
    <input>2311 1 +south</input>
    <input>2317 1 -east</input>
    <input>2334 1 fire 316.3</input>
    <input>2342 1 +west</input>
    <input>2356 1 -west</input>
    <input>2358 1 fire 164.6</input>
    <input>2382 1 fire 120.9</input>
    <input>2383 1 -south</input>
    <input>2406 1 fire 47.1</input>
    <input>2430 1 fire 129.4</input>
    <input>2454 1 fire 199.7</input>
    <input>2460 1 +north</input>
    <input>2461 1 +east</input>
    <input>2475 1 -east</input>
    <input>2478 1 fire 228</input>
    <input>2502 1 fire 301.3</input>
    <input>2514 1 -north</input>
    <input>2526 1 fire 302.6</input>
    <input>2550 1 place banker 12 9 fire 297.9</input>
    <input>2574 1 fire 23.1</input>
    <input>2580 1 +south</input>
    <input>2593 1 +west</input>
    <input>2598 1 fire 138.4</input>
    <input>2607 1 -west</input>
    <input>2610 1 -south</input>
    <input>2622 1 fire 226.7</input>
    <input>2640 1 +south</input>
    <input>2646 1 fire 51</input>
    <input>2652 1 -south</input>
    <input>2670 1 fire 109.3</input>
    <input>2694 1 fire 170.6</input>
    <input>2718 1 fire 168.9</input>
    <input>2742 1 fire 227.1</input>
    <input>2760 1 +north +east</input>
    <input>2766 1 fire 150.4</input>
    <input>2774 1 -east</input>
    <input>2778 1 -north</input>
    <input>2790 1 fire 145.7</input>
    <input>2814 1 fire 213</input>
    <input>2838 1 fire 145.3</input>
    <input>2850 1 +north</input>
    <input>2862 1 fire 215.6</input>
    <input>2886 1 fire 252.9 -north</input>
    <input>2910 1 fire 308.1</input>
    <input>2934 1 fire 312.4</input>
    <input>2958 1 fire 349.7</input>
    <input>2982 1 fire 309</input>
    <input>3006 1 fire 241.3</input>
    <input>3030 1 fire 53.6 +south</input>
    <input>3054 1 fire 141.9</input>
    <input>3055 1 +west</input>
    <input>3069 1 -west</input>
    <input>3078 1 fire 50.1</input>
    <input>3084 1 -south</input>
    <input>3102 1 fire 168.4</input>
    <input>3150 1 wave</input>
    <input>3180 1 place banker 17 7 +north +east</input>
    <input>3194 1 -east</input>
    <input>3198 1 fire 236.6</input>
    <input>3222 1 fire 315.9</input>
    <input>3234 1 +west</input>
    <input>3240 1 -north</input>
    <input>3246 1 fire 146.1</input>
    <input>3253 1 -west</input>
    <input>3270 1 fire 129.4</input>
    <input>3300 1 +east</input>
    <input>3309 1 fire 158.1</input>
    <input>3313 1 +south</input>
    <input>3319 1 -east</input>
    <input>3333 1 fire 189.4</input>
    <input>3344 1 +west</input>
    <input>3357 1 fire 145.7</input>
    <input>3358 1 -west</input>
    <input>3381 1 fire 144</input>
    <input>3385 1 +west</input>
    <input>3390 1 -south</input>
    <input>3394 1 -west</input>
    <input>3405 1 fire 40.3</input>
    <input>3429 1 fire 242.6</input>
    <input>3453 1 fire 39.9</input>
    <input>3477 1 fire 212.1</input>
    <input>3501 1 fire 237.4</input>
    <input>3510 1 +east</input>
    <input>3511 1 +north</input>
    <input>3517 1 -east</input>
    <input>3518 1 +east</input>
    <input>3525 1 fire 115.7</input>
    <input>3535 1 -east</input>
    <input>3549 1 fire 303</input>
    <input>3571 1 -north</input>
    <input>3573 1 fire 313.3</input>
    <input>3597 1 fire 245.6</input>
    <input>3621 1 fire 219.9</input>
    <input>3645 1 fire 23.1</input>
    <input>3660 1 +north</input>
    <input>3669 1 fire 216.4</input>
    <input>3672 1 -north</input>
    <input>3693 1 fire 310.7</input>
    <input>3717 1 fire 309</input>
    <input>3741 1 fire 310.3</input>
    <input>3765 1 fire 230.6</input>
    <input>3789 1 fire 141.9</input>
    <input>3813 1 fire 302.1</input>
    <input>3837 1 fire 51.4</input>
    <input>3861 1 fire 46.7</input>
    <input>3870 1 +south</input>
    <input>3885 1 fire 69</input>
    <input>3895 1 -south</input>
    <input>3909 1 fire 58.3</input>
    <input>3933 1 fire 299.6</input>
    <input>3957 1 fire 297.9</input>
    <input>3981 1 fire 152.1</input>
    <input>4005 1 fire 303.4</input>
    <input>4020 1 place banker 13 6</input>
    <input>4029 1 fire 217.7</input>
    <input>4053 1 fire 66</input>
    <input>4077 1 fire 154.3</input>
    <input>4101 1 fire 140.6</input>
    <input>4125 1 fire 148.2</input>
    <input>4149 1 fire 62.1</input>
    <input>4173 1 fire 153.4</input>
    <input>4197 1 fire 157.7</input>
    <input>4221 1 fire 153</input>
    <input>4245 1 fire 157.3</input>
    <input>4269 1 fire 320.6</input>
    <input>4293 1 fire 60.9</input>
    <input>4317 1 fire 62.1</input>
    <input>4341 1 fire 156.4</input>
    <input>4365 1 fire 190.7</input>
    <input>4380 1 place slower 15 8</input>
    <input>4389 1 fire 159</input>
    <input>4413 1 fire 196.3</input>
    <input>4437 1 fire 296.6</input>
    <input>4461 1 fire 294.9</input>
    <input>4485 1 fire 203.1</input>
    <input>4509 1 fire 198.4</input>
    <input>4533 1 fire 190.7</input>
    <input>4557 1 fire 162</input>
    <input>4581 1 fire 316.3</input>
    <input>4605 1 fire 62.6</input>
    <input>4629 1 fire 135.9</input>
    <input>4653 1 fire 203.1</input>
    <input>4677 1 fire 263.1</input>
    <input>4701 1 fire 207.2</input>
    <input>4725 1 fire 189</input>
    <input>4740 1 upgrade 15 8</input>
    <input>4749 1 fire 322.3</input>
    <input>4773 1 fire 71.6</input>
    <input>4806 1 fire 202.7</input>
    <input>4830 1 fire 256.1</input>
    <input>4854 1 fire 200.7</input>
    <input>4878 1 fire 329.6</input>
    <input>4902 1 fire 336.9</input>
    <input>4926 1 fire 161.1</input>
    <input>4965 1 fire 177.9</input>
    <input>4989 1 fire 176.1</input>
    <input>5013 1 fire 174.4</input>
    <input>5037 1 fire 175.7</input>
    <input>5061 1 fire 171</input>
  </solution>
</level>
