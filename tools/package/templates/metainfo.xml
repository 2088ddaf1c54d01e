<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>tek</name>
  <summary>An unofficial edition of the board game Tiny Epic Kingdoms</summary>
  <summary xml:lang="zh-TW">桌遊《史詩小帝國》的非官方電腦版</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Two to five fantasy factions gather resources, build a tower, learn magic and fight wars with sealed bids. Play
      against bots, round one screen, or with friends on their own phones and computers. Every move is saved.
    </p>
    <p xml:lang="zh-TW">二到五個奇幻陣營收集資源、建造高塔、研究魔法，並以祕密出兵決定戰爭的勝負。可以和電腦對戰，也可以和朋友共用一台電腦，或用手機連線同樂。</p>
  </description>
  <url type="homepage">$home_page</url>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <provides>
    <binary>tek</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
