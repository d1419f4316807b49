<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">battle/army-card.ui</file>
    <file preprocess="xml-stripblanks">battle/battle-list.ui</file>
    <file preprocess="xml-stripblanks">battle/briefing-view.ui</file>
    <file preprocess="xml-stripblanks">battle/controls.ui</file>
    <file preprocess="xml-stripblanks">battle/fight-view.ui</file>
    <file preprocess="xml-stripblanks">battle/referee.ui</file>
    <file preprocess="xml-stripblanks">battle/replay.ui</file>
    <file preprocess="xml-stripblanks">battle/result-view.ui</file>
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
