<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="d1a6e5d35050ccb9" project="woods.project.xml">
  <title>Mudlark</title>
  <description>Hoppers race round the pond. Seeds fly straight over it.</description>
  <hint>Seeds fly over water, and mud halves everyone’s speed. Cover the mud.
A slower (3) makes every ally near it count for more.
The island is safe from feet, and sees both banks.
Here they all come.</hint>
  <settings acorns="150" bankers="false" theme="marsh"/>
  <terrain>
    <row>##########################</row>
    <row>#####......,,,,......#####</row>
    <row>###........,,,,........###</row>
    <row>##....~~~~~~~~~~~~~~....##</row>
    <row>#....~~~~~~~~~~~~~~~~....#</row>
    <row>#...~~~~~~~....~~~~~~....#</row>
    <row>##..~~~~~~~....~~~~~~....#</row>
    <row>#...~~~~~~~~~~~~~~~~~....#</row>
    <row>#....~~~~~~~~~~~~~~~~....#</row>
    <row>##....~~~~~~~~~~~~~~....##</row>
    <row>###........,,,,........###</row>
    <row>#####......,,,,......#####</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="5"/>
    <object type="hero" x="22" y="6"/>
    <object type="rose" x="24" y="6"/>
    <object type="gate" x="1" y="7" number="2"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="hopper" count="12" spacing="1.2"/>
    <squad wave="2" delay="0" gate="all" enemy="hopper" count="20" spacing="0.7"/>
    <squad wave="3" delay="0" gate="all" enemy="grub" count="18" spacing="0.9"/>
    <squad wave="3" delay="6" gate="all" enemy="hopper" count="16" spacing="0.7"/>
    <squad wave="4" delay="0" gate="all" enemy="hopper" count="40" spacing="0.4"/>
    <squad wave="4" delay="2" gate="all" enemy="grub" count="14" spacing="1.1"/>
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
      <decoration tile="114" x="11.5" y="5.9" size="1"/>
      <decoration tile="102" x="14.5" y="6.9" size="1"/>
      <decoration tile="114" x="7.5" y="1.9" size="1"/>
      <decoration tile="114" x="18.5" y="11.9" size="1" flip="true"/>
      <decoration tile="106" x="4" y="10.5" size="1"/>
      <decoration tile="108" x="22.5" y="3.9" size="1"/>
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
      <decoration tile="123" x="10.5" y="9.6" size="2.25"/>
      <decoration tile="117" x="6.5" y="6.75" size="1"/>
      <decoration tile="115" x="15" y="9" size="1"/>
      <decoration tile="115" x="8.5" y="5" size="1"/>
      <decoration tile="122" x="24.5" y="2.75" size="2.6"/>
      <decoration tile="119" x="1.5" y="12.9" size="2.75"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place shooter 15 11</input>
    <input>30 1 upgrade 15 11</input>
    <input>60 1 upgrade 15 11</input>
    <input>90 1 wave</input>
    <input>120 1 +north +west</input>
    <input>135 1 -west</input>
    <input>155 1 +west</input>
    <input>178 1 -north</input>
    <input>192 1 fire 193.3</input>
    <input>216 1 fire 197.6</input>
    <input>240 1 fire 201.9</input>
    <input>264 1 fire 203.1</input>
    <input>288 1 fire 246.4</input>
    <input>312 1 fire 103.7</input>
    <input>336 1 fire 120</input>
    <input>360 1 fire 109.3</input>
    <input>384 1 fire 266.6</input>
    <input>390 1 -west</input>
    <input>408 1 fire 165.9</input>
    <input>453 1 fire 248.1</input>
    <input>477 1 fire 116.4</input>
    <input>480 1 +west</input>
    <input>487 1 +south</input>
    <input>503 1 -south</input>
    <input>504 1 +south</input>
    <input>510 1 -south -west</input>
    <input>525 1 fire 165</input>
    <input>597 1 fire 264.9</input>
    <input>600 1 +south +west</input>
    <input>617 1 -west</input>
    <input>621 1 fire 89.1</input>
    <input>630 1 -south</input>
    <input>669 1 fire 217.7</input>
    <input>690 1 place shooter 13 1</input>
    <input>741 1 fire 110.6</input>
    <input>813 1 fire 216.4</input>
    <input>885 1 fire 109.3</input>
    <input>930 1 wave</input>
    <input>933 1 fire 216.9</input>
    <input>975 1 fire 108.9</input>
    <input>1017 1 fire 216.9</input>
    <input>1050 1 upgrade 13 1</input>
    <input>1059 1 fire 108.9</input>
    <input>1101 1 fire 216.9</input>
    <input>1143 1 fire 108.9</input>
    <input>1185 1 fire 216.9</input>
    <input>1227 1 fire 108.9</input>
    <input>1269 1 fire 216.9</input>
    <input>1311 1 fire 108.9</input>
    <input>1353 1 fire 216.9</input>
    <input>1395 1 fire 108.9</input>
    <input>1437 1 fire 216.9</input>
    <input>1479 1 fire 108.9</input>
    <input>1521 1 fire 216.9</input>
    <input>1563 1 fire 108.9</input>
    <input>1605 1 fire 216.9</input>
    <input>1647 1 fire 108.9</input>
    <input>1689 1 fire 216.9</input>
    <input>1731 1 fire 108.9</input>
    <input>1770 1 wave</input>
    <input>1773 1 fire 222.9</input>
    <input>1797 1 fire 207</input>
    <input>1800 1 upgrade 13 1</input>
    <input>1827 1 fire 120</input>
    <input>1851 1 fire 133.3</input>
    <input>1881 1 fire 221.1</input>
    <input>1905 1 fire 192.4</input>
    <input>1935 1 fire 121.3</input>
    <input>1959 1 fire 134.6</input>
    <input>1989 1 fire 222.4</input>
    <input>2013 1 fire 193.7</input>
    <input>2043 1 fire 119.6</input>
    <input>2067 1 fire 108.9</input>
    <input>2097 1 fire 220.7</input>
    <input>2121 1 fire 192</input>
    <input>2145 1 fire 224.1</input>
    <input>2169 1 fire 107.6</input>
    <input>2193 1 fire 99.9</input>
    <input>2217 1 fire 218.1</input>
    <input>2241 1 fire 215.1</input>
    <input>2265 1 fire 121.7</input>
    <input>2289 1 fire 135</input>
    <input>2310 1 place shooter 12 11 +north</input>
    <input>2313 1 fire 220.3</input>
    <input>2320 1 +east</input>
    <input>2337 1 fire 221.6</input>
    <input>2340 1 -north -east +south +west</input>
    <input>2356 1 -west</input>
    <input>2361 1 fire 243.9</input>
    <input>2385 1 fire 143.1</input>
    <input>2395 1 +east</input>
    <input>2409 1 fire 165.4</input>
    <input>2430 1 -east -south</input>
    <input>2433 1 fire 133.7</input>
    <input>2457 1 fire 237</input>
    <input>2481 1 fire 130.3</input>
    <input>2505 1 fire 128.6</input>
    <input>2529 1 fire 126.9</input>
    <input>2550 1 +north +west</input>
    <input>2553 1 fire 169.5</input>
    <input>2577 1 fire 246.4</input>
    <input>2581 1 -west</input>
    <input>2601 1 fire 124.7</input>
    <input>2620 1 +east</input>
    <input>2625 1 fire 147</input>
    <input>2640 1 -north -east</input>
    <input>2649 1 fire 235.3</input>
    <input>2670 1 +north +east</input>
    <input>2673 1 fire 236.6</input>
    <input>2691 1 -north</input>
    <input>2697 1 fire 303.9</input>
    <input>2700 1 upgrade 12 11 -east +west</input>
    <input>2706 1 +south</input>
    <input>2721 1 fire 320.1</input>
    <input>2730 1 -south -west</input>
    <input>2745 1 fire 210.4</input>
    <input>2760 1 +south +west</input>
    <input>2769 1 fire 148.7</input>
    <input>2777 1 -west</input>
    <input>2793 1 fire 114</input>
    <input>2816 1 +east</input>
    <input>2817 1 fire 211.3</input>
    <input>2841 1 fire 116.6</input>
    <input>2850 1 -east -south</input>
    <input>2865 1 fire 111.9</input>
    <input>2880 1 +north +west</input>
    <input>2889 1 fire 82.8</input>
    <input>2911 1 -west</input>
    <input>2913 1 fire 228.4</input>
    <input>2937 1 fire 316.7</input>
    <input>2950 1 +east</input>
    <input>2961 1 fire 327</input>
    <input>2970 1 place slower 13 11</input>
    <input>2985 1 fire 357.4</input>
    <input>2991 1 -north</input>
    <input>3000 1 wave -east</input>
    <input>3009 1 fire 146.6</input>
    <input>3033 1 fire 165.9</input>
    <input>3057 1 fire 146.1</input>
    <input>3060 1 +west</input>
    <input>3067 1 +south</input>
    <input>3081 1 fire 168.4</input>
    <input>3083 1 -south</input>
    <input>3084 1 +south</input>
    <input>3105 1 fire 199.7</input>
    <input>3107 1 -west</input>
    <input>3120 1 upgrade 13 11 -south</input>
    <input>3129 1 fire 219</input>
    <input>3150 1 +south</input>
    <input>3153 1 fire 196.3</input>
    <input>3177 1 fire 209.6 +east</input>
    <input>3180 1 -east -south</input>
    <input>3201 1 fire 102.9</input>
    <input>3225 1 fire 215.1</input>
    <input>3249 1 fire 129.4</input>
    <input>3270 1 +east +south</input>
    <input>3273 1 fire 211.7</input>
    <input>3297 1 fire 249</input>
    <input>3300 1 -east -south</input>
    <input>3321 1 fire 127.3</input>
    <input>3345 1 fire 245.6</input>
    <input>3369 1 fire 135.9</input>
    <input>3390 1 +north +west</input>
    <input>3393 1 fire 140.1</input>
    <input>3417 1 fire 138.4</input>
    <input>3421 1 -west</input>
    <input>3441 1 fire 112.7</input>
    <input>3450 1 -north</input>
    <input>3465 1 fire 120</input>
    <input>3480 1 +north</input>
    <input>3489 1 fire 151.3</input>
    <input>3490 1 +east</input>
    <input>3510 1 -north -east</input>
    <input>3513 1 fire 230.6</input>
    <input>3537 1 fire 264.9</input>
    <input>3540 1 +north +east</input>
    <input>3560 1 -north</input>
    <input>3561 1 fire 287.1</input>
    <input>3570 1 -east</input>
    <input>3585 1 fire 213.4</input>
    <input>3609 1 fire 295.7</input>
    <input>3633 1 fire 231</input>
    <input>3657 1 fire 310.3</input>
    <input>3681 1 fire 194.6</input>
    <input>3690 1 upgrade 12 11 +east</input>
    <input>3705 1 fire 306.9</input>
    <input>3720 1 -east</input>
    <input>3729 1 fire 233.1</input>
    <input>3753 1 fire 225.4</input>
    <input>3777 1 fire 188.3</input>
    <input>3801 1 fire 351.6</input>
    <input>3810 1 +west</input>
    <input>3825 1 fire 220.3</input>
    <input>3847 1 +south</input>
    <input>3849 1 fire 190.3</input>
    <input>3873 1 fire 207.9</input>
    <input>3888 1 -west</input>
    <input>3897 1 fire 242.1</input>
    <input>3921 1 fire 240.4</input>
    <input>3927 1 +east</input>
    <input>3945 1 fire 148.7</input>
    <input>3960 1 -east -south</input>
    <input>3969 1 fire 40.3</input>
    <input>3990 1 +east +south</input>
    <input>3993 1 fire 242.2</input>
    <input>3997 1 -south</input>
    <input>4017 1 fire 107.6</input>
    <input>4020 1 -east</input>
    <input>4041 1 fire 57.9</input>
    <input>4065 1 fire 182</input>
    <input>4089 1 fire 0.9</input>
    <input>4110 1 place shooter 9 1</input>
    <input>4113 1 fire 148.7</input>
    <input>4137 1 fire 78</input>
    <input>4140 1 +west</input>
    <input>4160 1 +north</input>
    <input>4161 1 fire 160.3</input>
    <input>4185 1 fire 146.6</input>
    <input>4201 1 -west</input>
    <input>4209 1 fire 126.9</input>
    <input>4233 1 fire 305.1</input>
    <input>4240 1 +east</input>
    <input>4257 1 fire 309.4</input>
    <input>4260 1 upgrade 9 1</input>
    <input>4280 1 -north</input>
    <input>4281 1 fire 334.7</input>
    <input>4290 1 -east</input>
    <input>4305 1 fire 333</input>
    <input>4320 1 +east</input>
    <input>4329 1 fire 359.3</input>
    <input>4350 1 -east</input>
    <input>4353 1 fire 359.2</input>
  </solution>
</level>
