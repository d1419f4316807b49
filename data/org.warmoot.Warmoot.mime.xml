<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warmoot">
    <comment>Warmoot campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.warmoot.Warmoot"/>
    <!-- SQLite's header, with the application_id of a campaign. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Moot"/>
      </match>
    </magic>
    <glob pattern="*.warmoot"/>
  </mime-type>
</mime-info>
