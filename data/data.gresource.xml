<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot">
    <file>report.css</file>
    <file>examples/poland-1241.commands</file>
    <file>armies.txt</file>
    <file>dba-codes.xml</file>
    <file>rules/ancient-warrior.xml</file>
    <file>scenarios/ancient-warrior-pyrrhus.xml</file>
    <file>rules/order-cards.xml</file>
    <file>rules/dark-ages.xml</file>
    <file>rules/ritter.xml</file>
    <file>rules/samurai.xml</file>
    <file>scenarios/order-cards-roses.xml</file>
    <file>rules/seven-years.xml</file>
    <file>scenarios/poland-1241.xml</file>
    <file>scenarios/pyrrhus-280.xml</file>
    <file>scenarios/roses-1461.xml</file>
    <file>scenarios/silesia-1757.xml</file>
    <file>scenarios/ritter-engle.xml</file>
    <file>scenarios/samurai-seven.xml</file>
    <file>scenarios/dark-ages-sorg.xml</file>
    <file>scenarios/seven-years-gritz.xml</file>
  </gresource>
  <gresource prefix="/org/warmoot/Warmoot/icons/scalable/apps">
    <file alias="org.warmoot.Warmoot.svg">icons/org.warmoot.Warmoot.svg</file>
  </gresource>
</gresources>
