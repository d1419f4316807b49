<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Romans against Pyrrhus" rules="ancient-warrior" quick-battle="yes" turns="1" minutes="10">
  <summary>The armies of Shaun Travers’s example of play: legions against pikes.</summary>
  <description>
    Three units of legionaries and two of Italian allies attack a wing of the army of Pyrrhus: two
    blocks of pikes behind a screen of archers, a warband, and the king’s own cavalry. Each army
    breaks at four points, and a heavy unit counts for two.

    A phalanx is fearsome only while it keeps its order, so the Romans must shake it and give it no
    time to rally. Pyrrhus should ride down the Italians before the legions get through his centre.
  </description>
  <credit>Ancient Warrior Battles, and these two armies, are by Shaun Travers (2012).</credit>
  <cards draws="0"/>

  <side id="romans" name="Romans" colour="#b3282d" emblem="eagle">
    <force id="romans" name="Romans" area="field" movement="3" attacks="2" break-point="3">
      <stands type="blade" count="3" general="yes"/>
      <stands type="auxilia" count="2"/>
    </force>
  </side>

  <side id="epirots" name="Epirots" colour="#2b5fa8" emblem="sun">
    <force id="epirots" name="Epirots" area="field" movement="3" attacks="2" break-point="3">
      <stands type="knight" general="yes"/>
      <stands type="pike" count="2"/>
      <stands type="warband"/>
      <stands type="psiloi" count="2"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="Heraclea" terrain="plain" x="300" y="200"/>
  </map>
</scenario>
