<?xml version="1.0" encoding="UTF-8"?>
<level format="2" game="woods" id="b16b3ce8835b9f2f" project="woods.project.xml">
  <title>The Clearing</title>
  <description>One path, one rose, and a pocketful of seeds.</description>
  <hint>Walk with the keys, aim with the pointer or Q and E, and shoot. Call the wave when you are ready.
Grubs follow the arrows. Hold the button down to keep shooting.
Each grub that reaches the rose takes a petal.
Hoppers are quick: aim a little ahead of them.</hint>
  <settings acorns="0" wave-gap="12" shooters="false" bankers="false" slowers="false" blockers="false" theme="clearing"/>
  <terrain>
    <row>########################</row>
    <row>#####.....####.....#####</row>
    <row>##..........##........##</row>
    <row>#....###..............##</row>
    <row>##..#####....~~~.......#</row>
    <row>###..####...~~~~~......#</row>
    <row>####..##....~~~~.......#</row>
    <row>####.........~~........#</row>
    <row>###.....#..............#</row>
    <row>###....###......##....##</row>
    <row>####..#####....####..###</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="3"/>
    <object type="hero" x="18" y="6"/>
    <object type="rose" x="21" y="6"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="5" spacing="2.5"/>
    <squad wave="2" delay="0" gate="all" enemy="grub" count="9" spacing="1.6"/>
    <squad wave="3" delay="0" gate="all" enemy="grub" count="8" spacing="1.6"/>
    <squad wave="3" delay="6" gate="all" enemy="hopper" count="4" spacing="2.5"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row>. . . . . . . . . . . . . . 0</row>
      <row>. . . . . . . . . . . . . . . . . . . . . 8</row>
      <row>. . . . . . . . 0 . 1 . . 6</row>
      <row>. . 8 . . . . . . 8</row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . 8 . . . . . 0 . . . 6</row>
      <row></row>
      <row>. . . . . . . . . . . . . . 1 . . . . . 0</row>
      <row></row>
      <decoration tile="20" x="3.5" y="3" size="1"/>
      <decoration tile="23" x="20.5" y="3.9" size="1"/>
      <decoration tile="17" x="10.5" y="8.25" size="1.25"/>
      <decoration tile="22" x="16.5" y="2.75" size="1"/>
      <decoration tile="12" x="17.5" y="4.5" size="1"/>
      <decoration tile="18" x="6" y="9.5" size="1"/>
      <decoration tile="13" x="18.5" y="10.9" size="1"/>
      <decoration tile="4" x="21.4" y="3.1" size="1"/>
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
      <decoration tile="26" x="1.75" y="8.5" size="3"/>
      <decoration tile="27" x="1" y="10.75" size="2.5"/>
      <decoration tile="27" x="6.5" y="5.75" size="2.25"/>
      <decoration tile="25" x="8.5" y="11.9" size="2.25"/>
      <decoration tile="26" x="12.5" y="2.5" size="2.25" flip="true"/>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 wave</input>
    <input>30 1 +north +west</input>
    <input>45 1 -west</input>
    <input>53 1 +west</input>
    <input>72 1 fire 186.9</input>
    <input>76 1 -north</input>
    <input>96 1 fire 185.6</input>
    <input>120 1 fire 207.4</input>
    <input>128 1 +north</input>
    <input>144 1 fire 208.7</input>
    <input>145 1 -north</input>
    <input>150 1 -west</input>
    <input>168 1 fire 219</input>
    <input>180 1 +west</input>
    <input>192 1 fire 220.3</input>
    <input>199 1 -west</input>
    <input>216 1 fire 164.6</input>
    <input>303 1 fire 222.9</input>
    <input>327 1 fire 161.1</input>
    <input>453 1 fire 224.1</input>
    <input>477 1 fire 162.4</input>
    <input>603 1 fire 351.4</input>
    <input>627 1 fire 223.7</input>
    <input>660 1 wave</input>
    <input>663 1 fire 224.1</input>
    <input>687 1 fire 162.4</input>
    <input>759 1 fire 223.3</input>
    <input>783 1 fire 161.6</input>
    <input>855 1 fire 351.4</input>
    <input>870 1 +west</input>
    <input>879 1 fire 226.7</input>
    <input>882 1 -west</input>
    <input>903 1 fire 174</input>
    <input>951 1 fire 227.6</input>
    <input>975 1 fire 336.9</input>
    <input>1047 1 fire 190.7</input>
    <input>1071 1 fire 228</input>
    <input>1143 1 fire 336.9</input>
    <input>1167 1 fire 158.1</input>
    <input>1191 1 fire 174</input>
    <input>1239 1 fire 228</input>
    <input>1263 1 fire 337.3</input>
    <input>1335 1 fire 191.1</input>
    <input>1359 1 fire 159.4</input>
    <input>1431 1 fire 190.3</input>
    <input>1455 1 fire 227.6</input>
    <input>1500 1 wave</input>
    <input>1503 1 fire 191.1</input>
    <input>1527 1 fire 159.4</input>
    <input>1599 1 fire 190.3</input>
    <input>1623 1 fire 227.6</input>
    <input>1695 1 fire 336.4</input>
    <input>1719 1 fire 337.7</input>
    <input>1743 1 fire 174</input>
    <input>1791 1 fire 227.6</input>
    <input>1815 1 fire 159.9</input>
    <input>1863 1 fire 231.4</input>
    <input>1887 1 fire 232.7</input>
    <input>1911 1 fire 228</input>
    <input>1935 1 fire 160.3</input>
    <input>1983 1 fire 336.9</input>
    <input>2007 1 fire 158.1</input>
    <input>2031 1 fire 129.4</input>
    <input>2055 1 fire 337.7</input>
    <input>2079 1 fire 126</input>
    <input>2103 1 fire 337.3</input>
    <input>2127 1 fire 161.6</input>
    <input>2151 1 fire 231.9</input>
    <input>2175 1 fire 161.1</input>
    <input>2199 1 fire 234.4</input>
    <input>2223 1 fire 160.7</input>
    <input>2247 1 fire 231</input>
    <input>2313 1 fire 334.3</input>
    <input>2337 1 fire 233.6</input>
    <input>2361 1 fire 129.9</input>
  </solution>
</level>
