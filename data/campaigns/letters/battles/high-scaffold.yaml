format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: dwarves, territory: broken-pass}
  - {faction: elves, territory: greenmarch, bot: quill}
territories:
  broken-pass:
    name: Broken Pass
    map: |
      AAA~~BBB
      AAACCBBB
      ~ACCCCB~
      ~DCCCCE~
      DDDFFEEE
      DDDFFEEE
    regions: {A: mountain, B: mountain, C: forest, D: mountain, E: mountain, F: plains}
start:
  seats:
    - {food: 2, ore: 2, mana: 2, magic: 2, tower: 1, meeples: [1A, 1C, 1F]}
    - {food: 3, ore: 3, mana: 2, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
battle:
  title: {en: The High Scaffold, zh-TW: 高高的鷹架}
  story:
    en: >-
      Odda had been using her letter to level a table. But the apprentice Quill has read his forty times, and has found
      a law that gives the crown to the tallest tower. He means to conjure one. Odda takes this personally.
    zh-TW: 歐妲的信一直墊在桌腳下。學徒奎爾卻把他那封讀了四十遍，還翻出一條古法：塔最高的人得王冠。他打算用魔法變一座出來，歐妲覺得這是衝著她來的。
  twist:
    en: Your land is four mountains, with one forest and one field between them.
    zh-TW: 你的領土有四座山，中間只夾著一片森林和一塊平原。
  feats:
    - text: {en: Hold 3 mountains at once, zh-TW: 同時佔有 3 個高山區域}
      if: regions in mountain >= 3
    - text: {en: Build twice with Masonry (magic 3), zh-TW: 魔法達到 3 級後建築 2 次}
      ability: 3
      times: 2
