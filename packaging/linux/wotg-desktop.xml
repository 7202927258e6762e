<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wotg-campaign">
    <comment>WotG Desktop campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="wotg-desktop"/>
    <glob pattern="*.wotg"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="WotG"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
