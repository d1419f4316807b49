<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/warmoot/Warmoot">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">argue/effect-popover.ui</file>
    <file preprocess="xml-stripblanks">argue/number-strip.ui</file>
    <file preprocess="xml-stripblanks">argue/panel.ui</file>
    <file preprocess="xml-stripblanks">argue/rater.ui</file>
    <file preprocess="xml-stripblanks">armies/muster.ui</file>
    <file preprocess="xml-stripblanks">armies/picker.ui</file>
    <file preprocess="xml-stripblanks">armies/quick-army.ui</file>
    <file preprocess="xml-stripblanks">armies/quick-battle.ui</file>
    <file preprocess="xml-stripblanks">armies/shelf.ui</file>
    <file preprocess="xml-stripblanks">battle/army-card.ui</file>
    <file preprocess="xml-stripblanks">battle/battle-list.ui</file>
    <file preprocess="xml-stripblanks">battle/briefing-view.ui</file>
    <file preprocess="xml-stripblanks">battle/controls.ui</file>
    <file preprocess="xml-stripblanks">battle/fight-view.ui</file>
    <file preprocess="xml-stripblanks">battle/referee.ui</file>
    <file preprocess="xml-stripblanks">battle/replay.ui</file>
    <file preprocess="xml-stripblanks">battle/resolve-button.ui</file>
    <file preprocess="xml-stripblanks">battle/resolving-view.ui</file>
    <file preprocess="xml-stripblanks">battle/result-view.ui</file>
    <file>css/argue.css</file>
    <file>css/armies.css</file>
    <file>css/battle.css</file>
    <file>css/help.css</file>
    <file>css/editor.css</file>
    <file preprocess="xml-stripblanks">editor/new-dialog.ui</file>
    <file preprocess="xml-stripblanks">editor/page.ui</file>
    <file preprocess="xml-stripblanks">editor/split-page.ui</file>
    <file>css/history.css</file>
    <file>css/map.css</file>
    <file>css/house-rules.css</file>
    <file>css/odds.css</file>
    <file>css/projector.css</file>
    <file preprocess="xml-stripblanks">odds/dialog.ui</file>
    <file preprocess="xml-stripblanks">odds/panel.ui</file>
    <file preprocess="xml-stripblanks">chronicle-page.ui</file>
    <file preprocess="xml-stripblanks">clock-button.ui</file>
    <file preprocess="xml-stripblanks">projector/button.ui</file>
    <file preprocess="xml-stripblanks">projector/window.ui</file>
    <file preprocess="xml-stripblanks">records-page.ui</file>
    <file>css/window.css</file>
    <file preprocess="xml-stripblanks">map-view.ui</file>
    <file preprocess="xml-stripblanks">map-tools/town-picker.ui</file>
    <file preprocess="xml-stripblanks">map-tools/workshop.ui</file>
    <file preprocess="xml-stripblanks">campaign-page.ui</file>
    <file preprocess="xml-stripblanks">card-table.ui</file>
    <file preprocess="xml-stripblanks">dice-prompt.ui</file>
    <file preprocess="xml-stripblanks">export-dialog.ui</file>
    <file preprocess="xml-stripblanks">page-preview.ui</file>
    <file preprocess="xml-stripblanks">map-page.ui</file>
    <file preprocess="xml-stripblanks">players-dialog.ui</file>
    <file preprocess="xml-stripblanks">recovery.ui</file>
    <file preprocess="xml-stripblanks">solo-bar.ui</file>
    <file preprocess="xml-stripblanks">start-page.ui</file>
    <file preprocess="xml-stripblanks">help-overlay.ui</file>
    <file preprocess="xml-stripblanks">help.ui</file>
    <file preprocess="xml-stripblanks">preferences.ui</file>
    <file preprocess="xml-stripblanks">house-rule.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
  </gresource>
  <gresource prefix="/org/warmoot/Warmoot/icons/scalable/actions">
    <file alias="moot-banner-symbolic.svg">icons/moot-banner-symbolic.svg</file>
    <file alias="moot-book-symbolic.svg">icons/moot-book-symbolic.svg</file>
    <file alias="moot-speech-symbolic.svg">icons/moot-speech-symbolic.svg</file>
    <file alias="moot-projector-symbolic.svg">icons/moot-projector-symbolic.svg</file>
    <file alias="moot-crown-symbolic.svg">icons/moot-crown-symbolic.svg</file>
    <file alias="moot-map-symbolic.svg">icons/moot-map-symbolic.svg</file>
    <file alias="moot-area-symbolic.svg">icons/moot-area-symbolic.svg</file>
    <file alias="moot-bridge-symbolic.svg">icons/moot-bridge-symbolic.svg</file>
    <file alias="moot-brush-symbolic.svg">icons/moot-brush-symbolic.svg</file>
    <file alias="moot-coast-symbolic.svg">icons/moot-coast-symbolic.svg</file>
    <file alias="moot-crop-symbolic.svg">icons/moot-crop-symbolic.svg</file>
    <file alias="moot-forest-symbolic.svg">icons/moot-forest-symbolic.svg</file>
    <file alias="moot-hills-symbolic.svg">icons/moot-hills-symbolic.svg</file>
    <file alias="moot-join-symbolic.svg">icons/moot-join-symbolic.svg</file>
    <file alias="moot-lake-symbolic.svg">icons/moot-lake-symbolic.svg</file>
    <file alias="moot-lettering-symbolic.svg">icons/moot-lettering-symbolic.svg</file>
    <file alias="moot-marsh-symbolic.svg">icons/moot-marsh-symbolic.svg</file>
    <file alias="moot-mountains-symbolic.svg">icons/moot-mountains-symbolic.svg</file>
    <file alias="moot-network-symbolic.svg">icons/moot-network-symbolic.svg</file>
    <file alias="moot-objective-symbolic.svg">icons/moot-objective-symbolic.svg</file>
    <file alias="moot-outline-symbolic.svg">icons/moot-outline-symbolic.svg</file>
    <file alias="moot-pass-symbolic.svg">icons/moot-pass-symbolic.svg</file>
    <file alias="moot-pencil-symbolic.svg">icons/moot-pencil-symbolic.svg</file>
    <file alias="moot-picture-symbolic.svg">icons/moot-picture-symbolic.svg</file>
    <file alias="moot-plain-symbolic.svg">icons/moot-plain-symbolic.svg</file>
    <file alias="moot-river-symbolic.svg">icons/moot-river-symbolic.svg</file>
    <file alias="moot-road-symbolic.svg">icons/moot-road-symbolic.svg</file>
    <file alias="moot-sea-symbolic.svg">icons/moot-sea-symbolic.svg</file>
    <file alias="moot-select-symbolic.svg">icons/moot-select-symbolic.svg</file>
    <file alias="moot-town-symbolic.svg">icons/moot-town-symbolic.svg</file>
    <file alias="moot-swords-symbolic.svg">icons/moot-swords-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/warmoot/Warmoot/icons/scalable/apps">
    <file alias="org.warmoot.Warmoot.svg">../data/icons/org.warmoot.Warmoot.svg</file>
  </gresource>
</gresources>
