<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Ancient Warrior Battles, by Shaun Travers (2012). docs/ancient-warrior.md says
     which numbers are Warmoot's own. Distances are in centimetres, and angles in degrees. -->
<ancient-warrior>
  <measures table="60" zone="12" base-width="4" base-depth="2" command="20" proximity="4" arc="45"
            turns="20"/>
  <campaign worst-general="-1" best-general="2" breakpoint-step="2"/>

  <!-- The least margins that make the loser retreat, and rout. -->
  <melee retreat="2" rout="4" pushback="2"/>

  <modifiers supported="1" high-fortitude="1" low-fortitude="-1" disordered="-1" depleted="-2"
             no-general="-1" armour="1" cover="1" close-order="1" phalanx="2" impetuous-charge="2"
             mounted-charge="2" pursuing="2" skirmishers="-2" uphill="1" works="1" flank="2"/>

  <!-- A total takes the last row that it reaches. -->
  <tests>
    <advance><row/><row from="2" effects="go"/></advance>
    <wheel><row/><row from="4" effects="go"/></wheel>
    <charge><row/><row from="3" effects="go"/></charge>
    <rally><row/><row from="4" effects="go"/></rally>
    <pursuit><row/><row from="3" effects="go"/></pursuit>
    <pursuit-impetuous><row/><row from="2" effects="go"/></pursuit-impetuous>
    <proximity><row/><row from="3" effects="shoot"/></proximity>
    <fired-on>
      <row effects="retreat"/>
      <row from="1" effects="disorder deplete"/>
      <row from="2" effects="disorder"/>
      <row from="4"/>
      <row from="6" effects="charge"/>
    </fired-on>
    <fired-on-skirmishing>
      <row effects="retreat"/>
      <row from="1" effects="disorder deplete"/>
      <row from="2" effects="evade"/>
      <row from="4"/>
    </fired-on-skirmishing>
    <fired-on-charging>
      <row effects="retreat"/>
      <row from="1" effects="disorder deplete"/>
      <row from="2" effects="disorder"/>
      <row from="4"/>
    </fired-on-charging>
    <charged>
      <row effects="retreat"/>
      <row from="1"/>
      <row from="4" effects="shoot charge"/>
    </charged>
    <charged-skirmishing>
      <row effects="retreat"/>
      <row from="1" effects="shoot retreat"/>
      <row from="4" effects="shoot evade"/>
    </charged-skirmishing>
  </tests>

  <!-- `from` lists the campaign's stand types that become each. Move one to use a spare type. -->
  <types>
    <type id="legionaries" name="Legionaries" symbol="blade" from="blade"
          order="close" armour="heavy" move="8" value="2" heavy="true"/>
    <type id="spearmen" name="Spearmen" symbol="spear" from="spear"
          order="close" armour="medium" move="8" value="2" heavy="true"/>
    <type id="phalanx" name="Phalanx" symbol="pike" from="pike"
          order="close" armour="light" move="8" value="2" heavy="true" phalanx="true"/>
    <type id="archers" name="Archers" symbol="bow" from="bow"
          order="loose" armour="light" move="8" range="16" value="2" heavy="true"/>
    <type id="light-infantry" name="Light infantry" symbol="auxilia" from="auxilia"
          order="loose" armour="light" move="12" value="1" nimble="true"/>
    <type id="warband" name="Warband" symbol="warband" from="warband"
          order="loose" armour="light" move="12" value="1" nimble="true" impetuous="true"
          must-charge="true"/>
    <type id="skirmishers" name="Skirmishers" symbol="psiloi" from="psiloi"
          order="skirmish" armour="light" move="12" range="12" value="0" hits="1" nimble="true"/>
    <type id="noble-cavalry" name="Noble cavalry" symbol="knight" from="knight"
          order="loose" armour="medium" fortitude="high" move="16" value="2" heavy="true"
          mounted="true" must-charge="true"/>
    <type id="heavy-cavalry" name="Heavy cavalry" symbol="cavalry" from="cavalry"
          order="loose" armour="medium" move="16" value="2" heavy="true" mounted="true"
          must-charge="true"/>
    <type id="light-cavalry" name="Light cavalry" symbol="light-cavalry" from="light-cavalry"
          order="skirmish" armour="light" move="20" range="12" value="1" mounted="true"/>
    <type id="elephants" name="Elephants" symbol="elephant" from="elephant"
          order="loose" armour="heavy" move="12" value="2" heavy="true" mounted="true"/>
    <type id="engines" name="Engines" symbol="artillery" from="artillery gunpowder"
          order="loose" armour="light" fortitude="low" move="4" range="24" value="1"/>

    <type id="slingers" name="Slingers" symbol="psiloi"
          order="skirmish" armour="light" move="12" range="12" value="0" hits="1" nimble="true"/>
    <type id="javelinmen" name="Javelinmen" symbol="psiloi"
          order="skirmish" armour="light" move="12" range="4" value="0" hits="1" nimble="true"/>
    <type id="light-chariots" name="Light chariots" symbol="chariot"
          order="loose" armour="light" move="16" range="12" value="1" mounted="true"/>
    <type id="heavy-chariots" name="Heavy chariots" symbol="chariot"
          order="loose" armour="medium" move="12" value="2" heavy="true" mounted="true"/>
    <type id="camels" name="Camels" symbol="camel"
          order="loose" armour="light" move="16" value="1" mounted="true"/>
  </types>
</ancient-warrior>
