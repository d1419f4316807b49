<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Mongols against Poles" rules="ritter" quick-battle="yes" turns="1" minutes="10">
  <summary>Chris Engle’s own test of Ritter: ten stands a side, in ten minutes.</summary>
  <description>
    Ten stands of horse archers meet a Polish army of bows, blades and knights on open ground. The
    first army to lose three stands breaks.

    Few stands die in a fair fight. They die when they are taken in the flank, or have no room to
    run. The Mongols must get round the ends of the line; the Poles must leave gaps to fall back
    through, and bring their knights to bear.
  </description>
  <credit>Ritter, and these two armies, are by Chris Engle (1995).</credit>
  <cards draws="0"/>

  <side id="mongols" name="Mongols" colour="#2b5fa8" emblem="horse-tail">
    <force id="mongols" name="Mongols" area="field" movement="3" attacks="2" break-point="3">
      <stands type="light-cavalry" count="10"/>
    </force>
  </side>

  <side id="poles" name="Poles" colour="#b3282d" emblem="eagle">
    <force id="poles" name="Poles" area="field" movement="3" attacks="2" break-point="3">
      <stands type="bow" count="3"/>
      <stands type="blade" count="4"/>
      <stands type="knight" count="3"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="Legnica" terrain="plain" x="300" y="200"/>
  </map>
</scenario>
