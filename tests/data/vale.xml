<?xml version="1.0" encoding="UTF-8"?>
<!-- A small campaign for tests:  west - ford - mill - east - moor,  ford - hill - east,  and an isle. -->
<scenario name="The Vale" rules="ritter" turns="4">
  <side id="red" name="Reds" colour="#b03030" emblem="rose">
    <player id="ann" name="Ann">
      <goal points="3" town="mill">Hold the mill.</goal>
      <force id="lances" name="Lances" area="west">
        <stands type="knight" count="4" general="yes"/>
        <stands type="bow" count="2"/>
      </force>
    </player>
    <player id="bob" name="Bob">
      <force id="levy" name="Levy" area="west">
        <stands type="spear" count="4"/>
      </force>
    </player>
  </side>
  <side id="blue" name="Blues" colour="#3050b0" emblem="tower">
    <player id="cy" name="Cy">
      <goal points="2">See the sea.</goal>
      <force id="guard" name="Guard" area="mill">
        <stands type="blade" count="4" general="yes"/>
        <stands type="cavalry" count="2"/>
      </force>
    </player>
  </side>
  <town id="west" name="Weston" area="west" owner="red"/>
  <town id="ford" name="Ford" area="ford"/>
  <town id="mill" name="Mill" area="mill" owner="blue"/>
  <town id="hill" name="Hill" area="hill" owner="blue"/>
  <town id="east" name="Easton" area="east" owner="blue" fortification="2"/>
  <town id="moor" name="Moor" area="moor" owner="blue"/>
  <map width="600" height="400">
    <area id="west" name="West" x="60" y="200"/>
    <area id="ford" name="Ford" x="180" y="200"/>
    <area id="mill" name="Mill" x="300" y="120"/>
    <area id="hill" name="Hill" terrain="hills" x="300" y="280"/>
    <area id="east" name="East" x="420" y="200"/>
    <area id="moor" name="Moor" x="540" y="200"/>
    <area id="isle" name="Isle" x="540" y="40"/>
    <route from="west" to="ford"/>
    <route from="ford" to="mill"/>
    <route from="mill" to="east"/>
    <route from="ford" to="hill"/>
    <route from="hill" to="east"/>
    <route from="east" to="moor"/>
  </map>
</scenario>
