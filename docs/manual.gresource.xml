<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot/manual">
    <file alias="README.md">../README.md</file>
    <file compressed="true">adding-a-game.md</file>
    <file compressed="true">ancient-warrior.md</file>
    <file compressed="true">architecture.md</file>
    <file compressed="true">arguments.md</file>
    <file compressed="true">army-lists.md</file>
    <file compressed="true">battle-games.md</file>
    <file compressed="true">battles.md</file>
    <file compressed="true">campaign-file.md</file>
    <file compressed="true">campaign.md</file>
    <file compressed="true">command-line.md</file>
    <file compressed="true">commands.md</file>
    <file compressed="true">computer.md</file>
    <file compressed="true">dark-ages.md</file>
    <file compressed="true">editor.md</file>
    <file compressed="true">faults.md</file>
    <file compressed="true">file-format.md</file>
    <file compressed="true">first-campaign.md</file>
    <file compressed="true">importing-maps.md</file>
    <file compressed="true">installing.md</file>
    <file compressed="true">map.md</file>
    <file compressed="true">odds.md</file>
    <file compressed="true">order-cards.md</file>
    <file compressed="true">paper.md</file>
    <file compressed="true">performance.md</file>
    <file compressed="true">ritter.md</file>
    <file compressed="true">samurai.md</file>
    <file compressed="true">scenarios.md</file>
    <file compressed="true">seven-years.md</file>
    <file compressed="true">solo.md</file>
    <file compressed="true">table.md</file>
    <file compressed="true">translating.md</file>
    <file compressed="true">window.md</file>
  </gresource>
</gresources>
