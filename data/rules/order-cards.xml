<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Order Cards, from the Converj blog (June 2020). The scores and melee modifiers of
     the orders are the author's; the other numbers are ours. Distances are in inches. -->
<order-cards>
  <table width="72" depth="48" zone="12" stand-width="2" stand-depth="2" turns="20"/>
  <movement stream="2" arc="45" lines="6" leader="10"/>
  <command range="6" bonus="1" morale="3" leader-dies="1"/>
  <shooting short="6" long="8" moving="-2" cover="-1"/>
  <melee uphill="1" works="-1" leader="1"/>
  <weather rain-bows="-2" rain-move="1" rain-ends="9" mist-turns="2"/>

  <!-- One card in so many allows a change of orders. A commander is good or poor when Movement is
       this many points from the usual. -->
  <commanders poor="4" average="3" good="2" points="2"/>
  <!-- What one point of each of the campaign's numbers is worth. Endurance is how many points of
       Break point it takes for the army to bear one more broken unit. -->
  <ratings change-cards="1" units="2" morale="1" endurance="2"/>

  <!-- The pace is in half moves. -->
  <orders>
    <order id="stand" needs="3" melee="1"/>
    <order id="fire" needs="3"/>
    <order id="move-and-fire" needs="4" pace="1"/>
    <order id="receive" needs="3" melee="2"/>
    <order id="move" needs="5" pace="2"/>
    <order id="run" needs="6" pace="4" melee="-2"/>
    <order id="charge" needs="7" pace="4"/>
    <order id="rally" needs="0"/>
    <order id="withdraw" needs="3" pace="4"/>
    <order id="flee" needs="3" pace="4"/>
    <order id="falter" melee="-1"/>
  </orders>

  <!-- The score on a d10 that penetrates each armour. -->
  <weapons>
    <weapon id="longbow" name="Longbow" light="5" medium="7" heavy="9" short="8" long="20"/>
    <weapon id="handgun" name="Handgun" light="4" medium="5" heavy="6" short="4" long="12" powder="true"/>
    <weapon id="sidearm" name="Sidearm" light="7" medium="8" heavy="10"/>
    <weapon id="bill" name="Bill" light="6" medium="7" heavy="8"/>
    <weapon id="poleaxe" name="Poleaxe" light="5" medium="6" heavy="7"/>
    <weapon id="lance" name="Lance" light="4" medium="5" heavy="7"/>
  </weapons>

  <stands>
    <stand id="archer" name="Archers" symbol="bow" move="6" armour="light" melee="sidearm" missile="longbow"/>
    <stand id="handgunner" name="Handgunners" symbol="handgunner" move="6" armour="light" melee="sidearm" missile="handgun"/>
    <stand id="billman" name="Billmen" symbol="billman" move="6" armour="medium" melee="bill"/>
    <stand id="man-at-arms" name="Men-at-arms" symbol="man-at-arms" move="5" armour="heavy" melee="poleaxe"/>
    <stand id="currour" name="Currours" symbol="cavalry" move="10" armour="medium" melee="sidearm" charge="lance"/>
    <stand id="knight" name="Mounted men-at-arms" symbol="knight" move="8" armour="heavy" melee="sidearm" charge="lance"/>
  </stands>

  <!-- Units: the campaign stands that become each, its own stands, and the order it starts on. -->
  <types>
    <type id="retinue" name="Bills and bows" symbol="billman" from="spear auxilia" stands="billman billman archer archer" order="move"/>
    <type id="billmen" name="Billmen" symbol="billman" from="pike warband" stands="billman billman billman billman" order="move"/>
    <type id="archers" name="Archers" symbol="bow" from="bow" stands="archer archer archer archer" order="move-and-fire"/>
    <type id="men-at-arms" name="Men-at-arms" symbol="man-at-arms" from="blade" stands="man-at-arms man-at-arms man-at-arms man-at-arms" order="move"/>
    <type id="handgunners" name="Handgunners" symbol="handgunner" from="psiloi artillery gunpowder" stands="handgunner handgunner" order="move-and-fire"/>
    <type id="currours" name="Currours" symbol="cavalry" from="cavalry light-cavalry" stands="currour currour" order="charge"/>
    <type id="knights" name="Mounted men-at-arms" symbol="knight" from="knight elephant" stands="knight knight" order="move"/>
    <type id="leader" name="Leader" symbol="commander" stands="knight" order="stand"/>
  </types>

  <!-- What each face of a d10 puts in a sector of the table. -->
  <lands>
    <land id="plain">open open open open open hill wood fields village stream</land>
    <land id="forest">open open wood wood wood hill wood wood village stream</land>
    <land id="hills">open open hill hill hill hill wood fields village stream</land>
    <land id="mountains">open rough rough hill hill hill hill wood wood stream</land>
    <land id="marsh">open open marsh marsh marsh marsh wood fields stream stream</land>
    <land id="river">open open open marsh stream stream wood fields village stream</land>
    <land id="coast">open open open open marsh hill rough fields village stream</land>
    <land id="sea">open open open open open open rough rough marsh marsh</land>
  </lands>

  <fate shift="6">none none none none stolen-march misled late ground mist rain</fate>
</order-cards>
