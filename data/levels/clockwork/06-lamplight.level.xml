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
    <input>0 1 +right</input>
    <input>32 1 -right</input>
    <input>100 1 +right</input>
    <input>113 1 +jump +up</input>
    <input>120 1 -right</input>
    <input>125 1 -jump</input>
    <input>133 1 -up</input>
    <input>190 1 +jump +right</input>
    <input>225 1 -right</input>
    <input>227 1 -jump +right</input>
    <input>253 1 -right</input>
    <input>281 1 +right</input>
    <input>293 1 +jump +up</input>
    <input>299 1 -right</input>
    <input>302 1 -jump -up</input>
    <input>374 1 +jump +right</input>
    <input>409 1 -right</input>
    <input>414 1 -jump +right</input>
    <input>438 1 -right</input>
    <input>459 1 +right</input>
    <input>473 1 +jump +up</input>
    <input>482 1 -right</input>
    <input>487 1 -jump</input>
    <input>492 1 -up</input>
    <input>553 1 +jump +right +up</input>
    <input>574 1 -right</input>
    <input>589 1 +right</input>
    <input>594 1 -jump -right -up</input>
    <input>642 1 +jump +right</input>
    <input>676 1 -right</input>
    <input>687 1 +right</input>
    <input>691 1 -right</input>
    <input>692 1 -jump +right</input>
    <input>703 1 -right</input>
    <input>857 1 +right</input>
    <input>867 1 +jump</input>
    <input>872 1 -right</input>
    <input>901 1 -jump</input>
    <input>945 1 +jump +right</input>
    <input>946 1 -right</input>
    <input>950 1 +right</input>
    <input>955 1 -right</input>
    <input>959 1 +right</input>
    <input>963 1 -right</input>
    <input>967 1 +right</input>
    <input>971 1 -right</input>
    <input>975 1 +right</input>
    <input>978 1 -right</input>
    <input>982 1 +right</input>
    <input>984 1 -jump -right</input>
    <input>989 1 +jump +right</input>
    <input>1017 1 -right</input>
    <input>1020 1 -jump +right</input>
  </solution>
</level>
