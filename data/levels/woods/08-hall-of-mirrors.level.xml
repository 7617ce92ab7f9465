<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="e2c3781131b93bb7" project="woods.project.xml">
  <title>Hall of Mirrors</title>
  <description>Mirrors turn seeds, mushrooms double them, and moss eats them.</description>
  <hint>A mirror turns a seed down the next lane, and counts as a bounce.
A mushroom sends one seed back as two.
Moss swallows seeds. No rebound there.
One seed round two mirrors does triple damage.</hint>
  <settings shot-bounces="5" acorns="70" growth="45" theme="ruins"/>
  <terrain>
    <row>##########################</row>
    <row>#..........\###/.......\##</row>
    <row>#...........#m#.........##</row>
    <row>##mmmm##Y...#m#...Y##...##</row>
    <row>#/..........#m#...#m#...##</row>
    <row>#........../###...#m#....#</row>
    <row>#...##mm######Y...#m#....#</row>
    <row>#...#~~~~~~~~#....#m#....#</row>
    <row>#...##mm######....###....#</row>
    <row>#.................Y#.....#</row>
    <row>#\.............../##....##</row>
    <row>##########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="1"/>
    <object type="hero" x="23" y="6"/>
    <object type="rose" x="23" y="8"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="12" spacing="1"/>
    <squad wave="2" delay="0" gate="all" enemy="shellback" count="7" spacing="2.2"/>
    <squad wave="2" delay="3" gate="all" enemy="hopper" count="10" spacing="1"/>
    <squad wave="3" delay="0" gate="all" enemy="grub" count="24" spacing="0.5"/>
    <squad wave="3" delay="5" gate="all" enemy="shellback" count="8" spacing="1.8"/>
    <squad wave="4" delay="0" gate="all" enemy="hopper" count="28" spacing="0.4"/>
    <squad wave="4" delay="2" gate="all" enemy="shellback" count="12" spacing="1.4"/>
    <squad wave="5" delay="0" gate="all" enemy="grub" count="30" spacing="0.45"/>
    <squad wave="5" delay="2" gate="all" enemy="shellback" count="14" spacing="1.2"/>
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
      <decoration tile="65" x="23" y="8.5" size="2.5"/>
      <decoration tile="53" x="6.5" y="2.5" size="1"/>
      <decoration tile="53" x="6.5" y="5.5" size="1"/>
      <decoration tile="53" x="6.5" y="10.5" size="1"/>
      <decoration tile="54" x="16.5" y="7" size="1"/>
      <decoration tile="48" x="21.5" y="10.5" size="1"/>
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
      <decoration tile="64" x="13.5" y="1.9" size="1.6"/>
      <decoration tile="58" x="1" y="3.7" size="1"/>
      <decoration tile="58" x="19.5" y="8.7" size="1"/>
      <decoration tile="49" x="10.5" y="8.7" size="1"/>
      <decoration tile="50" x="12.5" y="8.7" size="1"/>
      <decoration tile="59" x="24.9" y="4.5" size="1"/>
      <decoration tile="51" x="11.5" y="6.9" size="1"/>
      <decoration tile="52" x="4.5" y="8" size="1"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 place banker 2 5</input>
    <input>30 1 wave</input>
    <input>60 1 +north</input>
    <input>79 1 +west</input>
    <input>101 1 -north</input>
    <input>104 1 +north</input>
    <input>110 1 -west</input>
    <input>114 1 +west</input>
    <input>120 1 -north</input>
    <input>160 1 +south</input>
    <input>166 1 -west</input>
    <input>204 1 +west</input>
    <input>220 1 -west</input>
    <input>221 1 +west</input>
    <input>261 1 -south</input>
    <input>385 1 +north</input>
    <input>391 1 -west</input>
    <input>426 1 fire 323.6</input>
    <input>430 1 +east</input>
    <input>436 1 -north</input>
    <input>450 1 fire 54.9 -east</input>
    <input>474 1 fire 326.1</input>
    <input>480 1 +east</input>
    <input>482 1 -east</input>
    <input>498 1 fire 39.4</input>
    <input>522 1 fire 28.7</input>
    <input>546 1 fire 30</input>
    <input>570 1 fire 31.3</input>
    <input>594 1 fire 29.6</input>
    <input>618 1 fire 30.9</input>
    <input>642 1 fire 326.1</input>
    <input>669 1 fire 343.7</input>
    <input>693 1 fire 345</input>
    <input>720 1 +north +east</input>
    <input>737 1 -north</input>
    <input>744 1 fire 348.9</input>
    <input>750 1 wave -east</input>
    <input>780 1 place banker 3 4 +east</input>
    <input>783 1 fire 347.6</input>
    <input>803 1 +north</input>
    <input>808 1 -east</input>
    <input>810 1 -north</input>
    <input>885 1 fire 298.3</input>
    <input>900 1 +north</input>
    <input>909 1 fire 308.6</input>
    <input>914 1 +west</input>
    <input>920 1 -north</input>
    <input>930 1 -west</input>
    <input>933 1 fire 150.9</input>
    <input>957 1 fire 146.1</input>
    <input>993 1 fire 149.6</input>
    <input>1017 1 fire 159.9</input>
    <input>1020 1 +west</input>
    <input>1026 1 -west</input>
    <input>1041 1 fire 209.1</input>
    <input>1065 1 fire 204.4</input>
    <input>1113 1 fire 147</input>
    <input>1149 1 fire 159.4</input>
    <input>1173 1 fire 151.7</input>
    <input>1197 1 fire 195</input>
    <input>1221 1 fire 145.3</input>
    <input>1245 1 fire 146.6</input>
    <input>1281 1 fire 159</input>
    <input>1305 1 fire 151.3</input>
    <input>1329 1 fire 149.6</input>
    <input>1368 1 fire 148.3</input>
    <input>1413 1 fire 158.6</input>
    <input>1437 1 fire 150.9</input>
    <input>1440 1 place banker 5 1</input>
    <input>1461 1 fire 164.1</input>
    <input>1500 1 fire 147.9</input>
    <input>1545 1 fire 158.1</input>
    <input>1569 1 fire 159.4</input>
    <input>1593 1 fire 205.7</input>
    <input>1620 1 wave</input>
    <input>1623 1 fire 158.6</input>
    <input>1647 1 fire 159.9</input>
    <input>1671 1 fire 29.1</input>
    <input>1695 1 fire 141.4</input>
    <input>1719 1 fire 151.7</input>
    <input>1743 1 fire 159</input>
    <input>1767 1 fire 139.3</input>
    <input>1791 1 fire 140.6</input>
    <input>1815 1 fire 141.9</input>
    <input>1839 1 fire 137.1</input>
    <input>1863 1 fire 147.4</input>
    <input>1887 1 fire 139.7</input>
    <input>1911 1 fire 135</input>
    <input>1935 1 fire 136.3</input>
    <input>1959 1 fire 137.6</input>
    <input>1983 1 fire 132.9</input>
    <input>2007 1 fire 218.1</input>
    <input>2031 1 fire 243.4</input>
    <input>2055 1 fire 130.7</input>
    <input>2079 1 fire 138</input>
    <input>2100 1 place banker 8 10</input>
    <input>2103 1 fire 139.3</input>
    <input>2127 1 fire 143.6</input>
    <input>2151 1 fire 147.9</input>
    <input>2175 1 fire 26.1</input>
    <input>2199 1 fire 111.4</input>
    <input>2223 1 fire 106.7</input>
    <input>2247 1 fire 132</input>
    <input>2271 1 fire 103.3</input>
    <input>2295 1 fire 110.6</input>
    <input>2319 1 fire 105.9</input>
    <input>2343 1 fire 193.6</input>
    <input>2367 1 fire 138.4</input>
    <input>2391 1 fire 103.7</input>
    <input>2415 1 fire 6</input>
    <input>2439 1 fire 103.3</input>
    <input>2463 1 fire 95.6</input>
    <input>2487 1 fire 36.9</input>
    <input>2511 1 fire 187.9</input>
    <input>2535 1 fire 144.4</input>
    <input>2559 1 fire 64.7</input>
    <input>2583 1 fire 195.2</input>
    <input>2607 1 fire 118.3</input>
    <input>2631 1 fire 249.2</input>
    <input>2655 1 fire 195.8</input>
    <input>2679 1 fire 198.7</input>
    <input>2703 1 fire 256.6</input>
    <input>2727 1 fire 295.8</input>
    <input>2751 1 fire 62.7</input>
    <input>2775 1 fire 233.1</input>
    <input>2799 1 fire 107.6</input>
    <input>2823 1 fire 117.9</input>
    <input>2877 1 fire 74.6</input>
    <input>2901 1 fire 109.3</input>
    <input>2925 1 fire 104.6</input>
    <input>2949 1 fire 96.9</input>
    <input>2973 1 fire 110.1</input>
    <input>2997 1 fire 105.4</input>
    <input>3021 1 fire 127.7</input>
    <input>3045 1 fire 252</input>
    <input>3069 1 fire 112.3</input>
    <input>3093 1 fire 53.6</input>
    <input>3117 1 fire 129.9</input>
    <input>3141 1 fire 125.1</input>
    <input>3165 1 fire 138.4</input>
    <input>3180 1 place banker 21 1 +east</input>
    <input>3189 1 fire 238.7</input>
    <input>3193 1 +south</input>
    <input>3200 1 -east</input>
    <input>3213 1 fire 330</input>
    <input>3215 1 +west</input>
    <input>3237 1 fire 112.3</input>
    <input>3238 1 -south</input>
    <input>3240 1 -west</input>
    <input>3261 1 fire 83.6</input>
    <input>3285 1 fire 216.9</input>
    <input>3309 1 fire 221.1</input>
    <input>3333 1 fire 219.4</input>
    <input>3360 1 wave</input>
    <input>3363 1 fire 334.3</input>
    <input>3387 1 fire 29.6</input>
    <input>3390 1 +north +east</input>
    <input>3404 1 -north</input>
    <input>3406 1 +north</input>
    <input>3411 1 fire 300.9</input>
    <input>3412 1 -east</input>
    <input>3427 1 -north</input>
    <input>3435 1 fire 239.1</input>
    <input>3459 1 fire 240.4</input>
    <input>3483 1 fire 253.7</input>
    <input>3507 1 fire 246</input>
    <input>3531 1 fire 259.3</input>
    <input>3555 1 fire 230.6</input>
    <input>3579 1 fire 168.9</input>
    <input>3603 1 fire 233.1</input>
    <input>3627 1 fire 234.4</input>
    <input>3651 1 fire 235.7</input>
    <input>3675 1 fire 234</input>
    <input>3690 1 place banker 8 1</input>
    <input>3699 1 fire 247.3</input>
    <input>3723 1 fire 239.6</input>
    <input>3747 1 fire 231.9</input>
    <input>3771 1 fire 242.1</input>
    <input>3795 1 fire 237.4</input>
    <input>3819 1 fire 235.7</input>
    <input>3843 1 fire 240</input>
    <input>3867 1 fire 256.3</input>
    <input>3891 1 fire 71.6</input>
    <input>3915 1 fire 261.9</input>
    <input>3939 1 fire 245.1</input>
    <input>3963 1 fire 222.4</input>
    <input>3987 1 fire 250.7</input>
    <input>3990 1 place slower 5 4</input>
    <input>4011 1 fire 258</input>
    <input>4035 1 fire 244.3</input>
    <input>4059 1 fire 251.6</input>
    <input>4083 1 fire 246.9</input>
    <input>4107 1 fire 152.1</input>
    <input>4131 1 fire 261.4</input>
    <input>4155 1 fire 238.7</input>
    <input>4179 1 fire 153</input>
    <input>4203 1 fire 121.3</input>
    <input>4227 1 fire 236.6</input>
    <input>4251 1 fire 258.9</input>
    <input>4275 1 fire 263.1</input>
    <input>4299 1 fire 258.4</input>
    <input>4320 1 upgrade 5 4</input>
    <input>4323 1 fire 154.7</input>
    <input>4347 1 fire 117</input>
    <input>4371 1 fire 148.3</input>
    <input>4395 1 fire 302.6</input>
    <input>4419 1 fire 168.9</input>
    <input>4443 1 fire 230.1</input>
    <input>4467 1 fire 168.4</input>
    <input>4491 1 fire 238.7</input>
    <input>4515 1 fire 234</input>
    <input>4539 1 fire 256.3</input>
    <input>4563 1 fire 257.6</input>
    <input>4587 1 fire 309.9</input>
    <input>4611 1 fire 254.1</input>
    <input>4635 1 fire 231.4</input>
    <input>4659 1 fire 310.7</input>
    <input>4683 1 fire 240</input>
    <input>4707 1 fire 229.3</input>
    <input>4731 1 fire 230.6</input>
    <input>4755 1 fire 237.9</input>
    <input>4779 1 fire 341.1</input>
    <input>4803 1 fire 216.4</input>
    <input>4827 1 fire 340.7</input>
    <input>4830 1 upgrade 5 1</input>
    <input>4851 1 fire 234</input>
    <input>4875 1 fire 178.3</input>
    <input>4899 1 fire 236.6</input>
    <input>4923 1 fire 240.9</input>
    <input>4947 1 fire 242.1</input>
    <input>4971 1 fire 243.4</input>
    <input>4980 1 wave</input>
    <input>4995 1 fire 310.7</input>
    <input>5010 1 +north +west</input>
    <input>5017 1 -north</input>
    <input>5019 1 fire 138</input>
    <input>5020 1 -west</input>
    <input>5043 1 fire 148.3</input>
    <input>5067 1 fire 230.6</input>
    <input>5091 1 fire 147.9</input>
    <input>5115 1 fire 233.1</input>
    <input>5139 1 fire 150.4</input>
    <input>5163 1 fire 151.7</input>
    <input>5187 1 fire 234</input>
    <input>5211 1 fire 160.3</input>
    <input>5235 1 fire 230.6</input>
    <input>5259 1 fire 237.9</input>
    <input>5283 1 fire 236.1</input>
    <input>5307 1 fire 231.4</input>
    <input>5331 1 fire 238.7</input>
    <input>5340 1 upgrade 8 10</input>
    <input>5355 1 fire 234</input>
    <input>5379 1 fire 235.3</input>
    <input>5403 1 fire 155.6</input>
    <input>5427 1 fire 240.9</input>
    <input>5451 1 fire 146.1</input>
    <input>5475 1 fire 132.4</input>
    <input>5499 1 fire 238.7</input>
    <input>5523 1 fire 162</input>
    <input>5547 1 fire 235.3</input>
    <input>5571 1 fire 146.6</input>
    <input>5595 1 fire 144.9</input>
    <input>5619 1 fire 149.1</input>
    <input>5643 1 fire 141.4</input>
    <input>5667 1 fire 238.7</input>
    <input>5691 1 fire 240</input>
    <input>5715 1 fire 241.3</input>
    <input>5739 1 fire 125.6</input>
    <input>5763 1 fire 150.9</input>
    <input>5787 1 fire 239.1</input>
    <input>5811 1 fire 135.4</input>
    <input>5835 1 fire 235.7</input>
    <input>5859 1 fire 144</input>
    <input>5883 1 fire 238.3</input>
    <input>5907 1 fire 239.6</input>
    <input>5931 1 fire 153.9</input>
    <input>5955 1 fire 119.1</input>
    <input>5979 1 fire 138.4</input>
    <input>6003 1 fire 235.7</input>
    <input>6027 1 fire 234</input>
    <input>6051 1 fire 136.3</input>
    <input>6075 1 fire 137.6</input>
    <input>6099 1 fire 153.9</input>
    <input>6123 1 fire 245.1</input>
    <input>6147 1 fire 135.4</input>
    <input>6171 1 fire 148.7</input>
    <input>6195 1 fire 135</input>
    <input>6219 1 fire 241.3</input>
    <input>6243 1 fire 143.6</input>
    <input>6267 1 fire 132.9</input>
    <input>6291 1 fire 242.1</input>
    <input>6300 1 upgrade 8 10</input>
    <input>6315 1 fire 243.4</input>
    <input>6339 1 fire 235.7</input>
    <input>6363 1 fire 240</input>
    <input>6387 1 fire 238.3</input>
    <input>6411 1 fire 143.6</input>
    <input>6435 1 fire 135.9</input>
    <input>6459 1 fire 110.1</input>
    <input>6483 1 fire 147.4</input>
    <input>6507 1 fire 121.7</input>
    <input>6531 1 fire 243</input>
    <input>6555 1 fire 244.3</input>
    <input>6579 1 fire 233.6</input>
    <input>6603 1 fire 132.9</input>
    <input>6627 1 fire 158.1</input>
    <input>6651 1 fire 132.4</input>
    <input>6675 1 fire 148.7</input>
    <input>6699 1 fire 126</input>
    <input>6723 1 fire 133.3</input>
    <input>6747 1 fire 230.6</input>
    <input>6771 1 fire 231.9</input>
    <input>6795 1 fire 149.1</input>
    <input>6819 1 fire 126.4</input>
    <input>6843 1 fire 232.7</input>
    <input>6867 1 fire 126</input>
    <input>6891 1 fire 127.3</input>
    <input>6900 1 place banker 11 10</input>
    <input>6915 1 fire 233.6</input>
    <input>6939 1 fire 234.9</input>
    <input>6963 1 fire 236.1</input>
    <input>6987 1 fire 147.4</input>
  </solution>
</level>
