<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Seven Years War by Areas, by Wally Simon (1998). docs/seven-years.md says which
     numbers are his and which are ours. Distances are in areas. -->
<seven-years>
  <!-- Points for a man and for a marker; the men that a gun fires as; the points that cost a stand. -->
  <measures man="5" marker="5" gun-men="8" loss="25" most-elan="30" elan-percent="50" bounds="30"/>

  <!-- One point of Movement, of Killing attacks and of Break point. -->
  <ratings stands="3" total="5" elan-part="6"/>

  <types>
    <type id="grenadier" name="Grenadiers" symbol="musketeer" figures="3" from="blade"
          arm="foot" men="12" move="1" range="1"/>
    <type id="musketeer" name="Musketeers" symbol="musketeer" figures="2" from="spear pike bow warband"
          arm="foot" men="10" move="1" range="1"/>
    <type id="jaeger" name="Jägers" symbol="musketeer" figures="1" from="auxilia psiloi"
          arm="foot" men="8" move="1" range="1"/>
    <type id="cuirassier" name="Cuirassiers" symbol="hussar" figures="2" from="knight cavalry elephant"
          arm="horse" men="5" move="2"/>
    <type id="hussar" name="Hussars" symbol="hussar" figures="1" from="light-cavalry"
          arm="horse" men="4" move="2"/>
    <type id="battery" name="Battery" symbol="limber" figures="1" from="artillery gunpowder"
          arm="artillery" men="4" move="1" range="2"/>
  </types>

  <grounds>
    <ground id="wood" defence="-10" blocks="true"/>
    <ground id="hill" defence="-10" blocks="true"/>
    <ground id="marsh" defence="-10"/>
    <ground id="rough" defence="-10"/>
    <ground id="town" defence="-20" blocks="true"/>
    <ground id="works" defence="-20"/>
  </grounds>

  <!-- Rows count from the defender's edge. -->
  <towns cards="2" draws="4" added="2">
    <town name="Gritz" column="5" row="4"/>
    <town name="Shtetburg" column="14" row="4"/>
    <town name="Oberau" column="7" row="1"/>
    <town name="Lindow" column="10" row="6"/>
    <town name="Karlsruh" column="3" row="6"/>
    <town name="Zell" column="16" row="2"/>
  </towns>

  <!-- A total reads as the last step that it reaches. This one gives casualty markers. -->
  <fire>
    <step value="0"/>
    <step from="80" value="1"/>
    <step from="101" value="2"/>
  </fire>

  <!-- With the new markers for each side. -->
  <melee>
    <step result="routed" attacker="2" defender="1"/>
    <step from="25" result="beaten" attacker="2" defender="1"/>
    <step from="60" result="pushed" attacker="1" defender="2"/>
    <step from="80" result="mauled" attacker="1" defender="2"/>
    <step from="100" result="overrun" attacker="1" defender="2"/>
  </melee>

  <!-- A d6 for the guns that a limber yields. -->
  <guns>
    <step value="1"/>
    <step from="3" value="2"/>
    <step from="5" value="3"/>
  </guns>

  <!-- A d6 for the points that each of an area's markers is worth. -->
  <worth>
    <step value="2"/>
    <step from="3" value="3"/>
    <step from="5" value="4"/>
  </worth>
</seven-years>
