<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="9d973dfb45bb8d85" project="woods.project.xml">
  <title>The Bramble Hedge</title>
  <description>The hedge makes them walk, as long as it stands.</description>
  <hint>Brambles wear away under seeds, yours too. Mind where you shoot.
The pink arrows show where munchers will eat their way through.
Stop the munchers before they finish a hole, or everyone will use it.
A blocker can plug a gap in the hedge.</hint>
  <settings acorns="110" growth="35" bankers="false" theme="clearing"/>
  <terrain>
    <row>##########################</row>
    <row>##.....t.....#.....t....##</row>
    <row>#......t...........t.....#</row>
    <row>#......t...........t.....#</row>
    <row>#......t.....t.....t.....#</row>
    <row>#......t.....t.....t.....#</row>
    <row>#......t.....t.....t.....#</row>
    <row>#......t.....t.....t.....#</row>
    <row>#......t.....t.....t.....#</row>
    <row>#............t...........#</row>
    <row>##...........t..........##</row>
    <row>###....#.....t.....#...###</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="rose" x="22" y="5"/>
    <object type="hero" x="22" y="7"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="12" spacing="1.1"/>
    <squad wave="2" delay="0" gate="all" enemy="muncher" count="4" spacing="3"/>
    <squad wave="2" delay="2" gate="all" enemy="grub" count="10" spacing="1.2"/>
    <squad wave="3" delay="0" gate="all" enemy="muncher" count="6" spacing="2.2"/>
    <squad wave="3" delay="6" gate="all" enemy="hopper" count="14" spacing="0.8"/>
    <squad wave="4" delay="0" gate="all" enemy="muncher" count="9" spacing="1.8"/>
    <squad wave="4" delay="3" gate="all" enemy="grub" count="16" spacing="0.9"/>
    <squad wave="5" delay="0" gate="all" enemy="muncher" count="8" spacing="1.5"/>
    <squad wave="5" delay="4" gate="all" enemy="hopper" count="20" spacing="0.6"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row>. . . . . . . . . . . . . . 1 1 . . . . 3 . . 8</row>
      <row></row>
      <row>. . . . . . . . . . . . . . 1 . . 3</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. 2 . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row>. . . 8 . . . . . . . . . . . . . . . . . . 0</row>
      <row></row>
      <decoration tile="22" x="10.5" y="5.5" size="1"/>
      <decoration tile="22" x="17" y="8" size="1" flip="true"/>
      <decoration tile="20" x="3.5" y="1.9" size="1"/>
      <decoration tile="12" x="23.5" y="3.75" size="1"/>
      <decoration tile="19" x="8.6" y="4" size="1"/>
      <decoration tile="19" x="14.6" y="8.5" size="1"/>
      <decoration tile="19" x="18.4" y="6" size="1"/>
      <decoration tile="18" x="4" y="8.5" size="1"/>
      <decoration tile="17" x="16.5" y="3.5" size="1.25"/>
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
      <decoration tile="26" x="24.75" y="12.9" size="2"/>
      <decoration tile="27" x="1" y="12.9" size="2"/>
      <decoration tile="26" x="1" y="1.9" size="1.75" flip="true"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place shooter 3 5</input>
    <input>30 1 upgrade 3 5</input>
    <input>60 1 wave</input>
    <input>90 1 +south +west</input>
    <input>122 1 -south</input>
    <input>142 1 +north</input>
    <input>158 1 -north</input>
    <input>159 1 +north</input>
    <input>182 1 -west</input>
    <input>198 1 +west</input>
    <input>220 1 -north</input>
    <input>224 1 +north</input>
    <input>230 1 -west</input>
    <input>234 1 +west</input>
    <input>240 1 -north</input>
    <input>256 1 +south</input>
    <input>261 1 fire 123.9</input>
    <input>262 1 -west</input>
    <input>276 1 +west</input>
    <input>288 1 fire 126.4</input>
    <input>292 1 -west</input>
    <input>293 1 +west</input>
    <input>300 1 -south -west</input>
    <input>312 1 fire 46.7</input>
    <input>330 1 +south +west</input>
    <input>339 1 fire 124.3</input>
    <input>363 1 fire 119.6</input>
    <input>373 1 -south -west</input>
    <input>387 1 fire 120.9</input>
    <input>411 1 fire 119.1</input>
    <input>420 1 +south +west</input>
    <input>427 1 -south</input>
    <input>443 1 -west</input>
    <input>459 1 fire 229.7</input>
    <input>480 1 +north +west</input>
    <input>483 1 fire 219</input>
    <input>503 1 -west</input>
    <input>506 1 -north</input>
    <input>525 1 fire 330</input>
    <input>549 1 fire 229.3</input>
    <input>591 1 fire 304.3</input>
    <input>615 1 fire 218.6</input>
    <input>657 1 fire 230.6</input>
    <input>660 1 upgrade 3 5</input>
    <input>681 1 fire 321.9</input>
    <input>723 1 fire 303.9</input>
    <input>747 1 fire 218.1</input>
    <input>789 1 fire 230.1</input>
    <input>813 1 fire 321.4</input>
    <input>840 1 wave</input>
    <input>843 1 fire 229.3</input>
    <input>867 1 fire 227.6</input>
    <input>870 1 +south</input>
    <input>871 1 +east</input>
    <input>885 1 -east</input>
    <input>887 1 +east</input>
    <input>894 1 -south</input>
    <input>900 1 -east</input>
    <input>963 1 fire 124.7</input>
    <input>987 1 fire 228</input>
    <input>990 1 +west</input>
    <input>994 1 +north</input>
    <input>1000 1 -west</input>
    <input>1003 1 -north</input>
    <input>1023 1 fire 315.4</input>
    <input>1047 1 fire 301.7</input>
    <input>1050 1 +south</input>
    <input>1051 1 +east</input>
    <input>1057 1 -south</input>
    <input>1071 1 fire 246</input>
    <input>1073 1 +north</input>
    <input>1079 1 -east</input>
    <input>1080 1 place shooter 10 6 -north +south +west</input>
    <input>1086 1 -south</input>
    <input>1095 1 fire 250.3</input>
    <input>1102 1 +north</input>
    <input>1117 1 -north</input>
    <input>1118 1 -west</input>
    <input>1119 1 fire 230.6</input>
    <input>1140 1 +north +west</input>
    <input>1143 1 fire 219.9</input>
    <input>1157 1 -north -west</input>
    <input>1191 1 fire 333.4</input>
    <input>1215 1 fire 331.7</input>
    <input>1230 1 +north +west</input>
    <input>1236 1 -west</input>
    <input>1239 1 fire 228</input>
    <input>1252 1 +east</input>
    <input>1260 1 -north -east</input>
    <input>1263 1 fire 208.3</input>
    <input>1335 1 fire 344.1</input>
    <input>1359 1 fire 204.4</input>
    <input>1392 1 fire 317.6</input>
    <input>1410 1 +north +east</input>
    <input>1416 1 fire 315.9 -east</input>
    <input>1418 1 -north</input>
    <input>1440 1 fire 242.1</input>
    <input>1488 1 fire 346.7</input>
    <input>1512 1 fire 198</input>
    <input>1560 1 fire 317.6 +south</input>
    <input>1561 1 -south</input>
    <input>1584 1 fire 348.9</input>
    <input>1620 1 wave</input>
    <input>1623 1 fire 344.6</input>
    <input>1647 1 fire 315.9</input>
    <input>1650 1 place shooter 5 4</input>
    <input>1671 1 fire 323.1</input>
    <input>1695 1 fire 195.4</input>
    <input>1755 1 fire 344.1</input>
    <input>1770 1 +east +south</input>
    <input>1777 1 -south</input>
    <input>1779 1 fire 342.4 +north</input>
    <input>1786 1 -east</input>
    <input>1787 1 -north</input>
    <input>1803 1 fire 210.3</input>
    <input>1887 1 fire 343.7</input>
    <input>1911 1 fire 312</input>
    <input>1935 1 fire 238.3</input>
    <input>1950 1 place slower 3 4</input>
    <input>1983 1 fire 351.9</input>
    <input>2007 1 fire 205.4</input>
    <input>2031 1 fire 198.4</input>
    <input>2055 1 fire 235.7</input>
    <input>2079 1 fire 240</input>
    <input>2103 1 fire 226.3</input>
    <input>2127 1 fire 213.5</input>
    <input>2151 1 fire 231.9</input>
    <input>2175 1 fire 197.1</input>
    <input>2199 1 fire 237.4</input>
    <input>2223 1 fire 211.2</input>
    <input>2247 1 fire 225</input>
    <input>2271 1 fire 213.5</input>
    <input>2295 1 fire 233.6</input>
    <input>2319 1 fire 195.9</input>
    <input>2340 1 place slower 1 4</input>
    <input>2343 1 fire 227.1</input>
    <input>2367 1 fire 237.4</input>
    <input>2391 1 fire 241.7</input>
    <input>2415 1 fire 237</input>
    <input>2439 1 fire 241.3</input>
    <input>2463 1 fire 236.6</input>
    <input>2487 1 fire 211.8</input>
    <input>2511 1 fire 236.1</input>
    <input>2547 1 fire 233.6</input>
    <input>2571 1 fire 210.1</input>
    <input>2595 1 fire 233.1</input>
    <input>2610 1 wave</input>
    <input>2619 1 fire 201.4</input>
    <input>2640 1 upgrade 5 4</input>
    <input>2643 1 fire 232.7</input>
    <input>2667 1 fire 228</input>
    <input>2691 1 fire 196.3</input>
    <input>2715 1 fire 227.6</input>
    <input>2739 1 fire 231.9</input>
    <input>2763 1 fire 233.1</input>
    <input>2787 1 fire 234.4</input>
    <input>2811 1 fire 199.7</input>
    <input>2835 1 fire 228</input>
    <input>2859 1 fire 226.3</input>
    <input>2883 1 fire 200.6</input>
    <input>2907 1 fire 198.9</input>
    <input>2931 1 fire 239.1</input>
    <input>2955 1 fire 237.4</input>
    <input>2979 1 fire 226.7</input>
    <input>3003 1 fire 234</input>
    <input>3027 1 fire 235.3</input>
    <input>3051 1 fire 233.6</input>
    <input>3075 1 fire 234.9</input>
    <input>3099 1 fire 224.1</input>
    <input>3123 1 fire 225.4</input>
    <input>3147 1 fire 223.7</input>
    <input>3150 1 place shooter 4 4</input>
    <input>3171 1 fire 228</input>
    <input>3195 1 fire 226.3</input>
    <input>3219 1 fire 227.6</input>
    <input>3243 1 fire 225.9</input>
    <input>3267 1 fire 224.1</input>
    <input>3291 1 fire 231.4</input>
    <input>3315 1 fire 226.7</input>
    <input>3339 1 fire 240</input>
    <input>3363 1 fire 226.3</input>
    <input>3387 1 fire 224.6</input>
    <input>3411 1 fire 234.9</input>
    <input>3435 1 fire 227.1</input>
    <input>3459 1 fire 225.4</input>
    <input>3483 1 fire 241.7</input>
    <input>3507 1 fire 225</input>
    <input>3510 1 place slower 4 2</input>
    <input>3531 1 fire 226.3</input>
    <input>3555 1 fire 236.6</input>
    <input>3579 1 fire 237.9</input>
    <input>3603 1 fire 233.1</input>
    <input>3627 1 fire 225.4</input>
    <input>3651 1 fire 226.7</input>
    <input>3675 1 fire 198</input>
    <input>3699 1 fire 235.3</input>
    <input>3723 1 fire 227.6</input>
    <input>3747 1 fire 198.9</input>
    <input>3771 1 fire 227.1</input>
    <input>3795 1 fire 198.4</input>
    <input>3819 1 fire 235.7</input>
    <input>3843 1 fire 243</input>
    <input>3867 1 fire 206.2</input>
    <input>3900 1 place slower 6 5</input>
    <input>3930 1 wave</input>
    <input>3933 1 fire 200.6</input>
    <input>3957 1 fire 210.9</input>
    <input>3981 1 fire 197.1</input>
    <input>4023 1 fire 200.1</input>
    <input>4047 1 fire 198.4</input>
    <input>4071 1 fire 196.7</input>
    <input>4113 1 fire 199.7</input>
    <input>4137 1 fire 198</input>
    <input>4161 1 fire 196.3</input>
    <input>4185 1 fire 236.6</input>
    <input>4209 1 fire 192.9</input>
    <input>4233 1 fire 233.1</input>
    <input>4257 1 fire 228.4</input>
    <input>4260 1 +north</input>
    <input>4272 1 -north</input>
    <input>4281 1 fire 319.7</input>
    <input>4305 1 fire 219</input>
    <input>4320 1 upgrade 4 4</input>
    <input>4329 1 fire 319.3</input>
    <input>4353 1 fire 188.6</input>
    <input>4377 1 fire 234.9</input>
    <input>4401 1 fire 203.1</input>
    <input>4425 1 fire 243.4</input>
    <input>4449 1 fire 229.7</input>
    <input>4473 1 fire 231</input>
    <input>4497 1 fire 235.3</input>
    <input>4521 1 fire 227.6</input>
    <input>4545 1 fire 219.9</input>
    <input>4569 1 fire 203.1</input>
    <input>4593 1 fire 225.4</input>
    <input>4617 1 fire 238.7</input>
    <input>4641 1 fire 225</input>
    <input>4665 1 fire 217.3</input>
    <input>4689 1 fire 236.6</input>
    <input>4713 1 fire 231.9</input>
    <input>4737 1 fire 221.1</input>
    <input>4761 1 fire 228.4</input>
    <input>4785 1 fire 220.7</input>
    <input>4809 1 fire 219</input>
    <input>4833 1 fire 220.3</input>
    <input>4857 1 fire 233.6</input>
    <input>4881 1 fire 231.9</input>
    <input>4905 1 fire 236.1</input>
    <input>4920 1 upgrade 5 4</input>
    <input>4929 1 fire 186.4</input>
    <input>4953 1 fire 238.7</input>
    <input>4977 1 fire 186</input>
    <input>5001 1 fire 187.3</input>
    <input>5025 1 fire 182.6</input>
    <input>5049 1 fire 201.9</input>
  </solution>
</level>
