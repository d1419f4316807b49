<?xml version="1.0" encoding="UTF-8"?>
<scenario name="York against Lancaster" rules="order-cards" quick-battle="yes" turns="1" minutes="20">
  <summary>Bills, bows and standing orders that are hard to change: nine units a side.</summary>
  <description>
    A Yorkist army comes on against a Lancastrian line, over ground that the dice lay out. Every
    unit keeps its order until you change it, and only one card in three lets you try.

    York has more men-at-arms, and handgunners who need dry weather. Lancaster has more bows, and
    should make them tell before the lines meet. Choose your opening orders with care: they are the
    only ones that cannot fail.
  </description>
  <credit>The rules and the battle are from the Converj blog (June 2020). The army lists are ours.</credit>
  <cards draws="0"/>

  <side id="york" name="York" colour="#2b5fa8" emblem="sun">
    <force id="york" name="York" area="field" movement="3" attacks="2" break-point="3">
      <stands type="blade" count="2" general="yes"/>
      <stands type="spear" count="2"/>
      <stands type="pike" count="1"/>
      <stands type="bow" count="2"/>
      <stands type="psiloi" count="1"/>
      <stands type="cavalry" count="1"/>
    </force>
  </side>

  <side id="lancaster" name="Lancaster" colour="#b3282d" emblem="rose">
    <force id="lancaster" name="Lancaster" area="field" movement="3" attacks="2" break-point="3">
      <stands type="blade" count="1" general="yes"/>
      <stands type="spear" count="2"/>
      <stands type="pike" count="1"/>
      <stands type="bow" count="3"/>
      <stands type="cavalry" count="2"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="The Midlands" terrain="plain" x="300" y="200"/>
  </map>
</scenario>
