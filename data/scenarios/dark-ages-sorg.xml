<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Sorg against Knull" rules="dark-ages" quick-battle="yes" turns="1" minutes="45">
  <summary>Wally Simon’s two warlords, twelve units each, and commanders who wear out.</summary>
  <description>
    Sorg the Bloody has the heavier horse, and Knull the Obnoxious the steadier foot. Every melee
    costs its commander a little of himself, and every defeat a little more.

    Pick fights that you can win, keep each commander close behind his men, and hold some cavalry
    back to ride to the rescue.
  </description>
  <credit>Dark Ages, Sorg and Knull are by Wally Simon (2000). He gives no army lists, so these are ours.</credit>
  <cards draws="0"/>

  <side id="sorg" name="Sorg the Bloody" colour="#a8322d" emblem="lion">
    <force id="sorg" name="Sorg’s Host" area="field">
      <stands type="knight" count="3"/>
      <stands type="cavalry" count="2"/>
      <stands type="blade"/>
      <stands type="spear" count="4"/>
      <stands type="bow" count="2"/>
    </force>
  </side>

  <side id="knull" name="Knull the Obnoxious" colour="#2b5fa8" emblem="tower">
    <force id="knull" name="Knull’s Host" area="field">
      <stands type="knight" count="2"/>
      <stands type="cavalry" count="2"/>
      <stands type="blade" count="3"/>
      <stands type="spear" count="3"/>
      <stands type="bow" count="2"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="the Heath" terrain="hills" x="300" y="200"/>
  </map>
</scenario>
