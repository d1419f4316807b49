<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot/schemas">
    <file>ancient-warrior.xsd</file>
    <file>order-cards.xsd</file>
    <file>ritter.xsd</file>
    <file>seven-years.xsd</file>
    <file>scenario.xsd</file>
    <file>dark-ages.xsd</file>
    <file>dba-codes.xsd</file>
    <file>samurai.xsd</file>
    <file>migrations/001-campaign.sql</file>
  </gresource>
</gresources>
