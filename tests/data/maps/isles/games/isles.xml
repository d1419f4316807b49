<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
  <info name="The_Isles"/>
  <map>
    <territory name="Côte d’Or"/>
    <territory name="Fen &amp; Fell"/>
    <territory name="Holm (North)"/>
    <territory name="The Sound" water="true"/>
    <territory name="Far Rock"/>
    <connection t1="Côte d’Or" t2="Fen &amp; Fell"/>
    <connection t1="Fen &amp; Fell" t2="Côte d’Or"/>
    <connection t1="Fen &amp; Fell" t2="The Sound"/>
    <connection t1="Holm (North)" t2="The Sound"/>
  </map>
  <playerList>
    <player name="Dukes"/>
    <player name="Jarls"/>
    <player name="Pirates"/>
  </playerList>
  <attachmentList>
    <attachment name="territoryAttachment" attachTo="Côte d’Or" type="territory">
      <option name="capital" value="Dukes"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Holm (North)" type="territory">
      <option name="capital" value="Jarls"/>
      <option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territoryAttachment" attachTo="Fen &amp; Fell" type="territory">
      <option name="victoryCity" value="0"/>
      <option name="territoryEffect" value="Marsh"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Côte d’Or" owner="Dukes"/>
      <territoryOwner territory="Holm (North)" owner="Jarls"/>
    </ownerInitialize>
  </initialize>
</game>
