<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warmoot">
    <comment>Warmoot campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.warmoot.Warmoot"/>
    <glob pattern="*.warmoot"/>
  </mime-type>
</mime-info>
