format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: elves, territory: greenmarch}
  - {faction: dwarves, territory: iron-coast, bot: cairn}
territories:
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
  markers: [patrol, quest, trade]
  seats:
    - {food: 6, ore: 3, mana: 5, tower: 2, magic: 4, meeples: [1A, 1B, 1C, 1D, 1E]}
    - {ore: 6, tower: 5, magic: 1, meeples: [2A, 2A, 2C, 2D]}
battle:
  title: {en: Close the Door, zh-TW: 先關上門}
  story:
    en: You can trigger the end now, but so can Cairn. Two moves win it, if they come in the right order.
    zh-TW: 你現在就能觸發終局，但石塚也可以。只要順序正確，兩步就能獲勝。
  twist:
    en: Win in two turns.
    zh-TW: 在兩個回合內獲勝。
