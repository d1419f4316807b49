<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="warmoot">
  <schema id="org.warmoot.Warmoot" path="/org/warmoot/Warmoot/">
    <key name="recent-campaigns" type="as">
      <default>[]</default>
      <summary>The URIs of the campaigns last played, the latest first</summary>
    </key>
    <key name="army-lists" type="s">
      <default>''</default>
      <summary>The URI of the file of army lists that was last opened</summary>
    </key>
    <key name="real-dice" type="b">
      <default>false</default>
      <summary>Ask the table to roll its own dice</summary>
    </key>
    <key name="computer-level" type="s">
      <choices>
        <choice value="captain"/>
        <choice value="general"/>
        <choice value="marshal"/>
      </choices>
      <default>'general'</default>
      <summary>The level last chosen for the computer in a battle</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark</summary>
    </key>
    <key name="projector" type="s">
      <default>''</default>
      <summary>The monitor last chosen for the projector, or “window”</summary>
    </key>
    <key name="toast-seconds" type="u">
      <default>6</default>
      <summary>How long a toast stays, or 0 to keep it until the next step</summary>
    </key>
    <key name="odds-seconds" type="u">
      <range min="1" max="86400"/>
      <default>300</default>
      <summary>How long the odds keep every core busy before they wait to be told to go on</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>The width and height of the window when it does not fill the screen</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>The window fills the screen</summary>
    </key>
  </schema>
</schemalist>
