<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot">
    <file>style.css</file>
    <file>css/argue.css</file>
    <file>css/armies.css</file>
    <file>css/battle.css</file>
    <file>css/map.css</file>
    <file>css/window.css</file>
    <file preprocess="xml-stripblanks">map-view.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/warmoot/Warmoot/icons/scalable/actions">
  </gresource>
</gresources>
