<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Wally Simon's samurai skirmish (1998). docs/samurai.md says which numbers are ours.
     Distances are in inches. -->
<samurai>
  <table side="36" deploy-within="7" base="1.5"/>

  <!-- "from" lists the campaign's stand types that become each of these. "bonus" is added in melee,
       and "step" is how far one action moves him. -->
  <types>
    <type id="knight" name="Mounted knight" symbol="mounted-samurai" bonus="10" step="8"
          from="knight cavalry light-cavalry elephant"/>
    <type id="samurai" name="Samurai" symbol="samurai" bonus="5" step="5" from="blade"/>
    <type id="chieftain" name="Chieftain" symbol="chieftain" bonus="2" step="5" from="warband"/>
    <type id="warrior" name="Warrior" symbol="ashigaru" bonus="0" step="5" from="spear pike"/>
    <type id="wanna-be" name="Wanna-be" symbol="auxilia" bonus="-5" step="5" from="auxilia"/>
    <type id="archer" name="Archer" symbol="ashigaru-archer" bonus="-10" step="5" range="20"
          from="bow psiloi artillery gunpowder"/>
  </types>

  <!-- From the top: the lowest total that strikes each row, on either chart, and its morale. -->
  <chart>
    <row revised="121" original="101" morale="40"/>
    <row revised="106" original="91" morale="50"/>
    <row revised="91" original="81" morale="60"/>
    <row revised="76" original="71" morale="70"/>
    <row revised="61" original="61" morale="80"/>
  </chart>

  <!-- A side has three action cards, and there are five hit cards, each counting up from its least. -->
  <cards least-actions="2" least-hit="2" per-pip="5" limit="60"/>

  <!-- "spare-action" is added to a blow for each action that the man has not used on this card. -->
  <fighting reload="2" cover="-10" spare-action="5" earshot="3" flight="10"/>

  <!-- What one point of the campaign's Killing attacks, and of its Break point, is worth. -->
  <campaign-point hit="5" morale="8"/>
</samurai>
