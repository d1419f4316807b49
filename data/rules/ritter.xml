<?xml version="1.0" encoding="UTF-8"?>
<!-- The tables of Ritter, by Chris Engle (1995). docs/ritter.md says how to house-rule them.
     Distances are in stand lengths, and angles in degrees. -->
<ritter>
  <measures touch="0.015625" snap="0.25" contact="0.25" reform="1" apart="5"
            oblique="45" arc="45" reform-angle="45" square-up="30" turns="20"/>

  <types>
    <type id="knight" class="cavalry" move="2" rout="2" must-pursue="true"/>
    <type id="cavalry" class="cavalry" move="2" rout="2"/>
    <type id="light-cavalry" class="cavalry" move="2" rout="2"/>
    <type id="elephant" class="elephant" move="1" rout="1"/>
    <type id="blade" class="infantry" move="1" rout="1"/>
    <type id="spear" class="infantry" move="1" rout="1"/>
    <type id="pike" class="infantry" move="1" rout="1" deploys-deep="true"/>
    <type id="warband" class="infantry" move="1" rout="1" must-pursue="true"/>
    <type id="bow" class="infantry" move="1" rout="1" range="2"/>
    <type id="auxilia" class="infantry light" move="1" retire="2" rout="2"/>
    <type id="psiloi" class="infantry light" move="1" retire="2" rout="2"/>
    <type id="artillery" class="artillery" move="1" rout="1" range="3"/>
    <type id="gunpowder" class="artillery" move="1" rout="1" range="3"/>
  </types>

  <!-- The first row that fits decides. -->
  <table>
    <row when="routed" result="kill">Anything kills a routed stand</row>
    <row when="flank" result="kill">Anything kills from the flank or rear</row>
    <row attacker="gunpowder" result="kill">Guns kill anything</row>
    <row defender-class="infantry" when="works" result="held">Infantry in works holds its front</row>
    <row attacker="bow" supporting="2" result="kill">Bows kill with two more in support</row>
    <row attacker="blade" defender="pike" when="close" result="kill">Blades kill pikes</row>
    <row attacker="warband" defender="blade" when="close" result="kill">A warband kills blades</row>
    <row attacker="bow" defender="knight pike bow" result="kill">Bows kill knights, pikes and bows</row>
    <row defender="pike" when="double-rank" result="held">Pikes in double rank hold their front</row>
    <row overlaps="2" when="close" result="kill">Anything kills with an overlap on both sides</row>
    <row attacker-class="cavalry" overlaps="1" when="close" result="kill">Cavalry kills with one overlap</row>
    <row attacker="knight" defender="light-cavalry" when="close one-on-one" result="kill">Knights kill light cavalry, one on one</row>
    <row attacker="elephant" defender="blade spear pike warband" when="close" result="kill">Elephants kill blades, spears, pikes and warbands</row>
    <row attacker="knight" defender-class="infantry artillery" when="close one-on-one" result="kill">Knights kill infantry and artillery, one on one</row>
    <row attacker="pike" defender-class="cavalry" when="close" result="kill">Pikes kill any cavalry</row>
    <row attacker="psiloi" defender="elephant" when="close" result="kill">Psiloi kill elephants</row>
    <row attacker-class="cavalry" defender-class="light" when="close open" result="kill">Cavalry kills light infantry in the open</row>
    <row attacker-class="light" defender-class="cavalry" when="close rough" result="kill">Light infantry kills cavalry in rough ground</row>
    <row attacker="auxilia" defender="psiloi" when="close" result="kill">Auxilia kill psiloi</row>
    <row attacker="artillery" defender="elephant" result="kill">Artillery kills elephants</row>
    <row when="close general" result="kill">A general who has never routed kills anything</row>
    <row result="draw">Any other fight is a draw</row>
  </table>
</ritter>
