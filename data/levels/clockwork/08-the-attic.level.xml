<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>The Attic</title>
  <description>Moths in the dark, and two keys to find.</description>
  <hint>Moths chase you. Stomp them, or throw a beetle.
Down and jump drops through a ruler.
Two locks need two keys.</hint>
  <terrain>
    <row>################################################################</row>
    <row>...............................................#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>.....................................oooo......#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>...............................................#......##..#.....</row>
    <row>............................c......|........|..L.c....##..#.....</row>
    <row>............................##====#################=xx##..#.....</row>
    <row>.......ooo..................##...............######...##..#.....</row>
    <row>.....k......^..........===..##...............######...##..#.....</row>
    <row>....#############...........##====...........######=o.##..#.....</row>
    <row>............................##...............######...##..#.....</row>
    <row>...................===......##...............######.o.##..#.....</row>
    <row>............................##====...........######=..##..#.....</row>
    <row>............................##...............######...##..#.....</row>
    <row>.......................===..##...............######.......#.....</row>
    <row>............................##====....ooo....######=......#.....</row>
    <row>........ab######de...c......##......^^...^^.k######.......L.....</row>
    <row>################################################################</row>
    <row>################################################################</row>
  </terrain>
  <objects>
    <object type="beetle" x="13" y="16"/>
    <object type="moth" x="20" y="13"/>
    <object type="moth" x="8" y="5"/>
    <object type="moth" x="39" y="12"/>
    <object type="beetle" x="40" y="6"/>
    <object type="moth" x="52" y="14"/>
    <object type="hero" x="2" y="17"/>
    <object type="exit" x="61" y="17"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row>5 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 5</row>
      <row>. . . . . . . . . . . . . . . 7</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . 4 . . . . . . . . . . . . . . . . . . . . . . 9 . . . . . . . . . . . . . . . . . . . . . . . . . . . . 1</row>
      <row></row>
      <row></row>
    </layer>
  </layers>
  <solution seed="1">
    <input>0 1 +jump</input>
    <input>5 1 -jump</input>
    <input>13 1 +left</input>
    <input>37 1 -left +right +jump +grab</input>
    <input>43 1 -grab</input>
    <input>47 1 -jump</input>
    <input>57 1 +jump</input>
    <input>72 1 -jump</input>
    <input>78 1 +left -right</input>
    <input>87 1 +jump</input>
    <input>94 1 -left +right -jump</input>
    <input>100 1 +jump</input>
    <input>121 1 +left -right</input>
    <input>126 1 -left</input>
    <input>135 1 -jump +grab</input>
    <input>144 1 -grab</input>
    <input>176 1 +jump</input>
    <input>197 1 -jump</input>
    <input>248 1 +right +jump</input>
    <input>260 1 -jump</input>
    <input>279 1 +down +grab</input>
    <input>289 1 -down -grab</input>
    <input>306 1 +jump</input>
    <input>316 1 -jump +grab</input>
    <input>328 1 -grab</input>
    <input>335 1 +jump</input>
    <input>344 1 -right +grab</input>
    <input>348 1 -grab</input>
    <input>384 1 +grab</input>
    <input>391 1 +right -jump -grab</input>
    <input>411 1 +jump</input>
    <input>421 1 -jump</input>
    <input>425 1 +down +jump</input>
    <input>430 1 -down</input>
    <input>442 1 +grab</input>
    <input>452 1 -right -jump -grab</input>
    <input>511 1 +jump</input>
    <input>515 1 +grab</input>
    <input>520 1 -jump</input>
    <input>531 1 -grab</input>
    <input>555 1 +jump</input>
    <input>574 1 +down</input>
    <input>584 1 -down -jump</input>
    <input>634 1 +left</input>
    <input>640 1 +jump</input>
    <input>651 1 -jump</input>
    <input>659 1 +jump</input>
    <input>678 1 -left +right</input>
    <input>696 1 -jump</input>
    <input>703 1 +left -right +jump +grab</input>
    <input>715 1 -left +right -grab</input>
    <input>742 1 -jump</input>
    <input>751 1 +jump</input>
    <input>762 1 +grab</input>
    <input>773 1 -grab</input>
    <input>777 1 -jump</input>
    <input>785 1 +jump</input>
    <input>791 1 -jump</input>
    <input>803 1 +jump</input>
    <input>818 1 -jump</input>
    <input>829 1 +jump +grab</input>
    <input>836 1 -grab</input>
    <input>848 1 +left -right</input>
    <input>862 1 -jump</input>
    <input>873 1 +jump</input>
    <input>883 1 -left +right -jump</input>
    <input>889 1 +jump</input>
    <input>900 1 +left -right +down</input>
    <input>904 1 -down</input>
    <input>909 1 -jump</input>
    <input>921 1 -left +right +jump</input>
    <input>931 1 +left -right -jump +grab</input>
    <input>942 1 -grab</input>
    <input>952 1 -left +down +jump</input>
    <input>957 1 +right -down</input>
    <input>974 1 -right</input>
    <input>986 1 -jump</input>
    <input>1059 1 +grab</input>
    <input>1066 1 -grab</input>
    <input>1090 1 +jump</input>
    <input>1101 1 +right -jump +grab</input>
    <input>1111 1 +jump -grab</input>
    <input>1115 1 -jump</input>
    <input>1138 1 +jump</input>
    <input>1145 1 -jump</input>
    <input>1155 1 -right</input>
    <input>1193 1 +jump +grab</input>
    <input>1196 1 -grab</input>
    <input>1207 1 +right</input>
    <input>1211 1 -jump</input>
    <input>1222 1 +jump</input>
    <input>1243 1 -jump</input>
    <input>1251 1 +jump</input>
    <input>1264 1 +left -right</input>
    <input>1297 1 -jump</input>
    <input>1328 1 -left +jump</input>
    <input>1335 1 -jump</input>
    <input>1364 1 +right +jump</input>
    <input>1386 1 +down</input>
    <input>1393 1 -down</input>
    <input>1408 1 +left -right</input>
    <input>1419 1 -jump</input>
    <input>1437 1 +grab</input>
    <input>1445 1 -left +right -grab</input>
    <input>1454 1 +left -right</input>
    <input>1463 1 +jump</input>
    <input>1484 1 -jump</input>
    <input>1506 1 +jump</input>
    <input>1511 1 +grab</input>
    <input>1526 1 -left -jump</input>
    <input>1538 1 +jump -grab</input>
    <input>1553 1 +left</input>
    <input>1591 1 +down -jump</input>
    <input>1601 1 -down +jump</input>
    <input>1640 1 -jump</input>
    <input>1649 1 -left +right +jump</input>
    <input>1655 1 -right</input>
    <input>1671 1 +left -jump</input>
    <input>1685 1 -left</input>
    <input>1690 1 +jump</input>
    <input>1699 1 +right</input>
    <input>1710 1 +grab</input>
    <input>1720 1 -grab</input>
    <input>1724 1 -jump</input>
    <input>1735 1 +jump</input>
    <input>1767 1 -jump</input>
    <input>1781 1 +jump +grab</input>
    <input>1784 1 -right -grab</input>
    <input>1799 1 +left -jump</input>
    <input>1811 1 +down +jump</input>
    <input>1823 1 -down</input>
    <input>1834 1 -jump</input>
    <input>1844 1 -left</input>
    <input>1851 1 +right</input>
    <input>1870 1 +jump</input>
    <input>1875 1 -jump</input>
    <input>1908 1 +jump</input>
    <input>1922 1 -jump</input>
    <input>1932 1 +jump</input>
    <input>1959 1 -jump</input>
    <input>1972 1 -right +jump +grab</input>
    <input>1979 1 -grab</input>
    <input>1991 1 -jump</input>
    <input>2027 1 +right +jump</input>
    <input>2044 1 -jump</input>
    <input>2067 1 -right +jump</input>
    <input>2077 1 -jump</input>
    <input>2102 1 +jump</input>
    <input>2109 1 -jump</input>
    <input>2122 1 +left</input>
    <input>2131 1 +down</input>
    <input>2140 1 -down</input>
    <input>2144 1 -left +right +jump</input>
    <input>2180 1 -jump</input>
    <input>2191 1 +jump +grab</input>
    <input>2200 1 +left -right -jump -grab</input>
    <input>2204 1 -left +jump</input>
    <input>2212 1 +grab</input>
    <input>2218 1 -jump -grab</input>
    <input>2225 1 +jump +grab</input>
    <input>2232 1 -jump -grab</input>
    <input>2285 1 +right +jump</input>
    <input>2294 1 +left -right -jump</input>
    <input>2303 1 -left +right</input>
    <input>2317 1 +grab</input>
    <input>2329 1 -grab</input>
    <input>2334 1 +jump</input>
    <input>2341 1 -right +down</input>
    <input>2349 1 -jump</input>
    <input>2361 1 -down</input>
    <input>2376 1 +right +jump</input>
    <input>2396 1 -jump</input>
    <input>2406 1 +grab</input>
    <input>2410 1 +left -right +jump -grab</input>
    <input>2417 1 -left +right -jump</input>
    <input>2440 1 +grab</input>
    <input>2452 1 +jump -grab</input>
    <input>2462 1 -jump</input>
    <input>2486 1 +left -right</input>
    <input>2491 1 -left +right +down</input>
    <input>2497 1 -down</input>
    <input>2501 1 +jump +grab</input>
    <input>2511 1 -grab</input>
    <input>2534 1 -jump</input>
    <input>2560 1 +jump</input>
    <input>2570 1 -right</input>
    <input>2582 1 +right</input>
    <input>2605 1 -jump</input>
    <input>2616 1 +grab</input>
    <input>2625 1 +jump -grab</input>
    <input>2646 1 +grab</input>
  </solution>
</level>
