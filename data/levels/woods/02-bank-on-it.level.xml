<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="woods">
  <title>Bank on It</title>
  <description>Shellbacks turn every straight shot. Use the walls.</description>
  <hint>A seed does double damage after one bounce. The orange line shows where it goes next.
Try it on these grubs: aim at the wall beside them.
Only a rebound hurts a shellback. Let the seed bounce first.
Two bounces do triple damage. A narrow lane is your friend.</hint>
  <settings acorns="0" wave-gap="14" shooters="false" bankers="false" slowers="false" blockers="false"/>
  <terrain>
    <row>########################</row>
    <row>########################</row>
    <row>#..................#####</row>
    <row>#..................#####</row>
    <row>###############....#####</row>
    <row>#####..............#####</row>
    <row>#####..............#####</row>
    <row>#####...################</row>
    <row>#####...............####</row>
    <row>#####..................#</row>
    <row>#######.............####</row>
    <row>########################</row>
  </terrain>
  <objects>
    <object type="gate" x="1" y="2"/>
    <object type="hero" x="13" y="9"/>
    <object type="rose" x="21" y="9"/>
  </objects>
  <waves>
    <squad wave="1" delay="0" gate="all" enemy="grub" count="6" spacing="2"/>
    <squad wave="2" delay="0" gate="all" enemy="shellback" count="4" spacing="4"/>
    <squad wave="3" delay="0" gate="all" enemy="shellback" count="6" spacing="3"/>
    <squad wave="3" delay="2" gate="all" enemy="grub" count="6" spacing="3"/>
  </waves>
  <layers>
    <layer name="Undergrowth">
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . 8</row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . 3</row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . 8</row>
      <row>. . . . . . . . . . . . . . . . 1 . . . 1 . 0</row>
      <row>. . . . . . . 2 . . . . . 1</row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 wave</input>
    <input>30 1 +west</input>
    <input>37 1 +north</input>
    <input>52 1 -north</input>
    <input>101 1 +north</input>
    <input>107 1 -west</input>
    <input>123 1 +east</input>
    <input>146 1 -north</input>
    <input>222 1 +north</input>
    <input>227 1 -east</input>
    <input>240 1 fire 222.9</input>
    <input>243 1 +west</input>
    <input>249 1 -north</input>
    <input>264 1 fire 140.1</input>
    <input>270 1 -west</input>
    <input>288 1 fire 210.4</input>
    <input>300 1 +west</input>
    <input>312 1 fire 139.7</input>
    <input>319 1 -west</input>
    <input>330 1 +west</input>
    <input>336 1 fire 213</input>
    <input>354 1 -west</input>
    <input>360 1 fire 232.3</input>
    <input>384 1 fire 221.6</input>
    <input>390 1 +west</input>
    <input>402 1 -west</input>
    <input>408 1 fire 135.9</input>
    <input>483 1 fire 156</input>
    <input>507 1 fire 226.3</input>
    <input>603 1 fire 216.4</input>
    <input>627 1 fire 217.7</input>
    <input>660 1 wave</input>
    <input>663 1 fire 161.1</input>
    <input>687 1 fire 165.4</input>
    <input>690 1 +west</input>
    <input>702 1 -west</input>
    <input>903 1 fire 159</input>
    <input>927 1 fire 229.3</input>
    <input>951 1 fire 203.6</input>
    <input>1143 1 fire 135.9</input>
    <input>1167 1 fire 134.1</input>
    <input>1191 1 fire 162.4</input>
    <input>1383 1 fire 226.7</input>
    <input>1407 1 fire 210</input>
    <input>1431 1 fire 148.3</input>
    <input>1470 1 wave</input>
    <input>1473 1 fire 211.3</input>
    <input>1497 1 fire 134.6</input>
    <input>1521 1 fire 162.9</input>
    <input>1593 1 fire 220.7</input>
    <input>1617 1 fire 231</input>
    <input>1641 1 fire 130.3</input>
    <input>1665 1 fire 134.6</input>
    <input>1689 1 fire 132.9</input>
    <input>1713 1 fire 224.1</input>
    <input>1773 1 fire 210.9</input>
    <input>1797 1 fire 209.1</input>
    <input>1833 1 fire 158.6</input>
    <input>1857 1 fire 228.9</input>
    <input>1881 1 fire 149.1</input>
    <input>1953 1 fire 228</input>
    <input>1977 1 fire 133.3</input>
    <input>2013 1 fire 226.7</input>
    <input>2037 1 fire 210</input>
    <input>2061 1 fire 148.3</input>
    <input>2133 1 fire 152.1</input>
    <input>2157 1 fire 162.4</input>
    <input>2193 1 fire 135.9</input>
    <input>2217 1 fire 134.1</input>
    <input>2241 1 fire 162.4</input>
    <input>2313 1 fire 211.3</input>
    <input>2337 1 fire 230.6</input>
    <input>2373 1 fire 159</input>
    <input>2397 1 fire 229.3</input>
    <input>2421 1 fire 203.6</input>
    <input>2493 1 fire 159.4</input>
    <input>2517 1 fire 208.7</input>
  </solution>
</level>
