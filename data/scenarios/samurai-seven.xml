<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Seven Men a Side" rules="samurai" quick-battle="yes" turns="1" minutes="30">
  <summary>Wally Simon’s skirmish: Janni’s clan against Aku’s, man by man and wound by wound.</summary>
  <description>
    Two bands of seven meet in the fields. A card says which of them acts, and how much. Every hit
    crosses boxes off a man’s chart, and the fewer he has left, the likelier he is to run.

    Shoot while you can, set two men on one, and keep a friend close to your leader: if he dies, the
    fight is lost.
  </description>
  <credit>The skirmish, Janni and Aku are by Wally Simon (1998). He gives no lists, so these are ours.</credit>
  <cards draws="0"/>

  <side id="janni" name="Janni’s Clan" colour="#b3282d" emblem="sun">
    <force id="janni" name="Janni’s Band" area="field">
      <stands type="warband" general="yes"/>
      <stands type="knight"/>
      <stands type="blade"/>
      <stands type="spear"/>
      <stands type="auxilia"/>
      <stands type="bow" count="2"/>
    </force>
  </side>

  <side id="aku" name="Aku’s Clan" colour="#2b5fa8" emblem="crescent">
    <force id="aku" name="Aku’s Band" area="field">
      <stands type="blade" count="2" general="yes"/>
      <stands type="knight"/>
      <stands type="spear"/>
      <stands type="auxilia"/>
      <stands type="bow" count="2"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="the Paddies" terrain="marsh" x="300" y="200"/>
  </map>
</scenario>
