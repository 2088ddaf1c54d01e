<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>tek game</comment>
    <comment xml:lang="zh_TW">tek 遊戲檔</comment>
    <sub-class-of type="text/plain"/>
    <icon name="$app_id"/>
    <glob pattern="*.$extension"/>
  </mime-type>
</mime-info>
