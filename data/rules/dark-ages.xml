<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Dark Ages, by Wally Simon (2000). docs/dark-ages.md says which numbers are ours.
     Distances are in inches. -->
<dark-ages>
  <table width="108" depth="60" deploy-within="12" base="2" bounds="20"/>

  <!-- "from" lists the campaign's stand types that become each of these. -->
  <types>
    <type id="heavy-cavalry" name="Heavy cavalry" symbol="knight" from="knight elephant"
          attack="5" defence="-4" stands="2" move="12" cavalry="true"/>
    <type id="medium-cavalry" name="Medium cavalry" symbol="cavalry" from="cavalry light-cavalry"
          attack="4" defence="-3" stands="2" move="15" cavalry="true"/>
    <type id="heavy-infantry" name="Heavy infantry" symbol="blade" from="blade pike"
          attack="4" defence="-2" stands="3" move="8"/>
    <type id="medium-infantry" name="Medium infantry" symbol="spear" from="spear warband auxilia"
          attack="3" defence="-1" stands="3" move="10"/>
    <type id="archers" name="Archers" symbol="bow" from="bow psiloi artillery gunpowder"
          attack="2" defence="0" stands="2" move="10" range="20"/>
    <type id="commander" name="Commander" symbol="commander" move="15" commander="true"/>
  </types>

  <!-- A total does harm by as much as it is above "harm-above". "column-pace" is a percentage.
       When an army withdraws, its units in melee with less strength than "overrun-below" are lost. -->
  <units morale="55" strength="60" per-stand="2" harm-above="10" overrun-below="40" column-pace="150"/>

  <!-- He adds "aid" to each melee and pays for it, pays "defeat-cost" if it is lost, and pays
       "flight-cost" when a unit of his falls back. -->
  <commanders count="2" combat="20" morale="30" aid="2" defeat-cost="2" flight-cost="1" withdraws-at="0"/>

  <interdiction chance="70" reach="25"/>
  <modifiers short-range="10" long-shot="-2" cover="-2" works="-2"/>

  <!-- What one point of the campaign's Movement (the first two), Killing attacks and Break point is worth. -->
  <campaign-point move="1" interdiction="10" combat="6" morale="5"/>
</dark-ages>
