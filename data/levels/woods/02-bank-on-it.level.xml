<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="00cbd5f08b38edc1" project="woods.project.xml">
  <title>Bank on It</title>
  <description>Shellbacks turn every straight shot. Use the walls.</description>
  <hint>A seed does double damage after one bounce. The orange line shows where it goes next.
Try it on these grubs: aim at the wall beside them.
Only a rebound hurts a shellback. Let the seed bounce first.
Two bounces do triple damage. A narrow lane is your friend.</hint>
  <settings acorns="0" wave-gap="14" shooters="false" bankers="false" slowers="false" blockers="false" theme="clearing"/>
  <terrain>
    <row>##########################</row>
    <row>###..............####..###</row>
    <row>#.......................##</row>
    <row>##...~~~~~~~~~...........#</row>
    <row>###~~~~~~~~~~~~....##....#</row>
    <row>###~~~~~~~~~......####...#</row>
    <row>####~~~#####.##...###...##</row>
    <row>########...#.#######....##</row>
    <row>###...##.....########...##</row>
    <row>##.....###########......##</row>
    <row>##.....................###</row>
    <row>###....###########...#####</row>
    <row>##########################</row>
  </terrain>
  <obstacles>
    <obstacle name="long wall" x="4" y="1" width="12" height="0.375" block="wall"/>
  </obstacles>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="hero" x="8" y="7"/>
    <object type="rose" x="4" y="10"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" enemy="grub" count="6" spacing="2"/>
    <squad wave="2" delay="0" enemy="shellback" count="5" spacing="3"/>
    <squad wave="3" delay="0" enemy="shellback" count="5" spacing="1"/>
    <squad wave="3" delay="7" enemy="grub" count="6" spacing="0.8"/>
    <squad wave="3" delay="12" enemy="shellback" count="6" spacing="1"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row>. . . 9 . . . . . . . . . . . . 9 . . . . 2 0</row>
      <row></row>
      <row>. . 0 . 6 . . . . . . . . . 6 . . . . . . . . . 1</row>
      <row>. . . . . . . . . . . . . . 8 . . 8</row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . 0</row>
      <row>. . . . . . . . . . . . 3 . . 2 . 4</row>
      <row>. . . . . . . . . . 7 . . . . . . . . . 8</row>
      <row>. . . 1 . 0 . . 0 . 1 3</row>
      <row>. . 1 . . . 7 . . . . . . . . . . . 7 . . . . 2</row>
      <row>. . 0 . . . . . . 3 . . . 8 . . 3</row>
      <row>. . . 1 . 1 . . . . . . . . . . . . . 0</row>
      <row></row>
      <decoration tile="22" x="21" y="3.5" size="1"/>
      <decoration tile="17" x="22" y="9.25" size="1"/>
      <decoration tile="20" x="3.5" y="2.1" size="1"/>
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
      <decoration tile="26" x="16" y="9.75" size="2.5"/>
      <decoration tile="27" x="1.25" y="7.5" size="2.75"/>
      <decoration tile="27" x="13.75" y="9.9" size="1.75"/>
      <decoration tile="25" x="19.25" y="2" size="1.9"/>
      <decoration tile="27" x="24.5" y="12.75" size="2.5"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 wave</input>
    <input>30 1 +east</input>
    <input>37 1 +south</input>
    <input>52 1 -south</input>
    <input>77 1 +north</input>
    <input>83 1 -east</input>
    <input>90 1 fire 335.6</input>
    <input>110 1 +east</input>
    <input>114 1 fire 213.9</input>
    <input>116 1 -north</input>
    <input>138 1 fire 152.1</input>
    <input>144 1 +north</input>
    <input>150 1 -east</input>
    <input>162 1 fire 198.4</input>
    <input>165 1 +west</input>
    <input>186 1 fire 139.7</input>
    <input>189 1 -north</input>
    <input>210 1 -west</input>
    <input>243 1 fire 194.1</input>
    <input>267 1 fire 135.4</input>
    <input>270 1 +west</input>
    <input>291 1 fire 196.7</input>
    <input>313 1 -west</input>
    <input>363 1 fire 122.6</input>
    <input>387 1 fire 123.9</input>
    <input>483 1 fire 243</input>
    <input>507 1 fire 199.3</input>
    <input>531 1 fire 212.6</input>
    <input>603 1 fire 198.4</input>
    <input>627 1 fire 199.7</input>
    <input>660 1 wave</input>
    <input>663 1 fire 242.1</input>
    <input>687 1 fire 198.4</input>
    <input>690 1 +west</input>
    <input>702 1 -west</input>
    <input>711 1 fire 217.7</input>
    <input>843 1 fire 244.3</input>
    <input>867 1 fire 245.6</input>
    <input>891 1 fire 204.9</input>
    <input>1023 1 fire 246.4</input>
    <input>1047 1 fire 202.7</input>
    <input>1071 1 fire 204</input>
    <input>1203 1 fire 119.6</input>
    <input>1227 1 fire 117.9</input>
    <input>1251 1 fire 203.1</input>
    <input>1383 1 fire 118.7</input>
    <input>1407 1 fire 186</input>
    <input>1431 1 fire 205.3</input>
    <input>1440 1 wave</input>
    <input>1455 1 fire 200.6</input>
    <input>1479 1 fire 201.9</input>
    <input>1503 1 fire 119.1</input>
    <input>1527 1 fire 186.4</input>
    <input>1551 1 fire 217.7</input>
    <input>1575 1 fire 201</input>
    <input>1599 1 fire 112.3</input>
    <input>1623 1 fire 113.6</input>
    <input>1647 1 fire 201.9</input>
    <input>1671 1 fire 203.1</input>
    <input>1695 1 fire 246.4</input>
    <input>1719 1 fire 217.7</input>
    <input>1743 1 fire 216</input>
    <input>1767 1 fire 211.3</input>
    <input>1863 1 fire 201.4</input>
    <input>1887 1 fire 202.7</input>
    <input>1911 1 fire 201</input>
    <input>1935 1 fire 202.3</input>
    <input>1959 1 fire 245.6</input>
    <input>1983 1 fire 111.9</input>
    <input>2007 1 fire 245.1</input>
    <input>2031 1 fire 186.4</input>
    <input>2055 1 fire 244.7</input>
    <input>2079 1 fire 186</input>
    <input>2103 1 fire 247.3</input>
    <input>2127 1 fire 203.6</input>
    <input>2151 1 fire 219.9</input>
    <input>2175 1 fire 119.1</input>
    <input>2199 1 fire 186.4</input>
    <input>2223 1 fire 217.7</input>
    <input>2247 1 fire 207</input>
    <input>2271 1 fire 217.3</input>
    <input>2295 1 fire 215.6</input>
    <input>2319 1 fire 246.9</input>
    <input>2343 1 fire 248.1</input>
    <input>2367 1 fire 186.4</input>
    <input>2391 1 fire 217.7</input>
    <input>2415 1 fire 216</input>
    <input>2439 1 fire 112.3</input>
    <input>2463 1 fire 113.6</input>
    <input>2487 1 fire 249.9</input>
    <input>2511 1 fire 203.1</input>
    <input>2535 1 fire 216.4</input>
    <input>2559 1 fire 214.7</input>
  </solution>
</level>
