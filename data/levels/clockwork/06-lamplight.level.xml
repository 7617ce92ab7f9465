<?xml version="1.0" encoding="UTF-8"?>
<level format="1" game="clockwork">
  <title>Lamplight</title>
  <description>Swing across on the lanterns.</description>
  <hint>Jump at a lantern and hold up or E to hang from it.
Jump off as it swings forward, to fly further.
You can stand on a lantern, too.</hint>
  <terrain>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>................................................................................</row>
    <row>.................................................................ooo............</row>
    <row>................................................ooo....................#########</row>
    <row>................................ooo....................................#########</row>
    <row>...............................o.......................................#########</row>
    <row>.......................................................................#########</row>
    <row>...........ooo......c................c......................c..........#########</row>
    <row>#########........#######..........#######.................#####........#########</row>
    <row>#########........#######..........#######.................#####........#########</row>
    <row>#########........#######..........#######.................#####........#########</row>
    <row>#########s.......#######..........#######.................#####........#########</row>
    <row>########################..........#######.................#####........#########</row>
  </terrain>
  <objects>
    <object type="lantern" x="12" y="8"/>
    <object type="lantern" x="28" y="8" cord="5"/>
    <object type="lantern" x="45" y="8" cord="5" angle="40"/>
    <object type="lantern" x="53" y="8" cord="5" angle="40" backwards="true"/>
    <object type="lantern" x="66" y="8" cord="6" angle="30" period="4"/>
    <object type="hero" x="2" y="9"/>
    <object type="exit" x="77" y="4"/>
  </objects>
  <layers>
    <layer name="Things">
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . 4</row>
      <row></row>
      <row></row>
      <row></row>
      <row></row>
      <row>. . . . . . 8 . . . . . . . . . . . . . . . 1 . . . . . . . . . . . . . . . . 2 . . . . . . . . . . . . . . . . . . . . . . 9</row>
      <row></row>
      <row></row>
      <row></row>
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
    <input>76 1 -jump</input>
    <input>109 1 -right +jump +grab</input>
    <input>120 1 -grab</input>
    <input>130 1 +down</input>
    <input>142 1 -down -jump</input>
    <input>174 1 +jump</input>
    <input>185 1 +right</input>
    <input>197 1 -jump</input>
    <input>204 1 +jump</input>
    <input>213 1 +down</input>
    <input>221 1 -right -down</input>
    <input>231 1 -jump</input>
    <input>254 1 +jump</input>
    <input>272 1 +down</input>
    <input>277 1 -down</input>
    <input>280 1 +right -jump</input>
    <input>286 1 +jump</input>
    <input>306 1 -jump</input>
    <input>315 1 +jump</input>
    <input>319 1 +down</input>
    <input>326 1 -down</input>
    <input>331 1 -jump</input>
    <input>341 1 +jump</input>
    <input>345 1 +left -right</input>
    <input>348 1 +grab</input>
    <input>360 1 -left +right -jump -grab</input>
    <input>402 1 +left -right</input>
    <input>409 1 +jump +grab</input>
    <input>412 1 -grab</input>
    <input>423 1 -left +right +grab</input>
    <input>431 1 -jump -grab</input>
    <input>446 1 +jump</input>
    <input>452 1 -right -jump</input>
    <input>458 1 +jump</input>
    <input>464 1 +right</input>
    <input>471 1 -jump</input>
    <input>506 1 +jump</input>
    <input>540 1 +left -right -jump</input>
    <input>545 1 +jump +grab</input>
    <input>549 1 -jump -grab</input>
    <input>558 1 -left +right +jump</input>
    <input>565 1 +grab</input>
    <input>574 1 +left -right</input>
    <input>579 1 -jump -grab</input>
    <input>589 1 -left +right +grab</input>
    <input>604 1 +jump -grab</input>
    <input>629 1 -jump</input>
    <input>635 1 +jump</input>
    <input>643 1 -jump +grab</input>
    <input>654 1 -grab</input>
    <input>661 1 +left -right</input>
    <input>675 1 -left</input>
    <input>711 1 +right +jump</input>
    <input>724 1 +left -right -jump</input>
    <input>741 1 -left +right +down +jump</input>
    <input>753 1 -down</input>
    <input>764 1 +grab</input>
    <input>769 1 +left -right -grab</input>
    <input>796 1 -left -jump +grab</input>
    <input>807 1 +left +down -grab</input>
    <input>812 1 -down</input>
    <input>823 1 -left +right</input>
    <input>827 1 +jump</input>
    <input>833 1 -jump</input>
    <input>870 1 +jump</input>
    <input>873 1 -right +grab</input>
    <input>885 1 -grab</input>
    <input>888 1 -jump</input>
    <input>938 1 +jump</input>
    <input>942 1 -jump</input>
    <input>950 1 +jump</input>
    <input>953 1 -jump</input>
    <input>988 1 +grab</input>
    <input>999 1 -grab</input>
    <input>1029 1 +left</input>
    <input>1033 1 -left +right</input>
    <input>1044 1 +jump</input>
    <input>1058 1 -jump</input>
    <input>1069 1 +left -right +jump</input>
    <input>1073 1 +down +grab</input>
    <input>1084 1 -left +right -grab</input>
    <input>1090 1 -down -jump</input>
    <input>1104 1 -right +grab</input>
    <input>1107 1 +jump -grab</input>
    <input>1112 1 -jump</input>
    <input>1192 1 +left +grab</input>
    <input>1198 1 -grab</input>
    <input>1220 1 +jump</input>
    <input>1223 1 -left +right +grab</input>
    <input>1230 1 -grab</input>
    <input>1239 1 -jump</input>
    <input>1278 1 +jump</input>
    <input>1286 1 -jump</input>
    <input>1289 1 +jump</input>
    <input>1307 1 -jump</input>
    <input>1334 1 -right +jump</input>
    <input>1341 1 +left -jump</input>
  </solution>
</level>
