format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: orcs, territory: amber-vale}
  - {faction: elves, territory: greenmarch, bot: morvane}
  - {faction: dwarves, territory: iron-coast, bot: nerissa}
territories:
  amber-vale:
    name: Amber Vale
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCCEE
      DDDCCEEE
      ~DDDEEE~
    regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
  greenmarch:
    name: Greenmarch
    map: |
      ~AAABBBB
      ~AAABBBB
      ~AACCCBB
      ~~DCCCEE
      ~DDDCEEE
      ~DDDDEEE
    regions: {A: forest, B: mountain, C: plains, D: forest, E: plains}
  iron-coast:
    name: Iron Coast
    map: |
      AAABBB~~
      AAABBBB~
      AACCCBB~
      DDCCCEE~
      DDDCEEE~
      DDDDEEE~
    regions: {A: mountain, B: forest, C: plains, D: mountain, E: forest}
start:
  alliances: [[2, 3]]
  seats:
    - {food: 7, magic: 2, meeples: [1A, 1D]}
    - {mana: 2, magic: 1, meeples: [1B, 2A, 2C]}
    - {ore: 2, tower: 1, meeples: [1C, 3A, 3C]}
battle:
  title: {en: Occupied, zh-TW: 光復故土}
  story:
    en: Two allies have settled on your card and mean to stay. You have your fury and a full larder.
    zh-TW: 兩個結盟的對手佔據了你的領土，還打算長住。你有的是怒火和滿倉的糧食。
  twist:
    en: Your rivals are allied, and each has a meeple on your card.
    zh-TW: 兩位對手已經結盟，而且各有一個米寶在你的領土上。
