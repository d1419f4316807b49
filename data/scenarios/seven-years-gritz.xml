<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Gritz and Shtetburg" rules="seven-years" quick-battle="yes" turns="1" minutes="20">
  <summary>Wally Simon’s red and blue tricornes fight for six towns, 63 stands a side.</summary>
  <description>
    Each army has three divisions and a small reserve. Red holds six towns, and Blue comes to take
    them. Four cards say which towns matter most; when the author played, they were Gritz and
    Shtetburg.

    Fire only strews an area with casualty markers. They weaken it against the assault that follows,
    and at the end of the bound they are valued, and cost stands and elan. The first army to run out
    of elan gives way.
  </description>
  <credit>The rules, the two chief towns and the shape of the armies are by Wally Simon (PW Review, June 1998). The mix of troops and the other towns are ours.</credit>
  <cards draws="0"/>

  <side id="blue" name="Blue Army" colour="#2b5fa8" emblem="eagle">
    <force id="blue" name="Blue Army" area="field" movement="3" attacks="2" break-point="3">
      <stands type="blade" count="3"/>
      <stands type="spear" count="13"/>
      <stands type="cavalry" count="2"/>
      <stands type="light-cavalry" count="1"/>
      <stands type="artillery" count="2"/>
    </force>
  </side>

  <side id="red" name="Red Army" colour="#b3282d" emblem="crown">
    <force id="red" name="Red Army" area="field" movement="3" attacks="2" break-point="3">
      <stands type="blade" count="2"/>
      <stands type="spear" count="13"/>
      <stands type="psiloi" count="1"/>
      <stands type="cavalry" count="2"/>
      <stands type="light-cavalry" count="1"/>
      <stands type="artillery" count="2"/>
    </force>
  </side>

  <map width="600" height="400">
    <area id="field" name="Gritz" terrain="hills" x="300" y="200"/>
  </map>
</scenario>
