format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: dwarves, territory: amber-vale}
  - {faction: elves, territory: greenmarch, bot: morvane}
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
start:
  markers: [build, patrol, quest, expand]
  seats:
    - {food: 2, ore: 5, mana: 1, tower: 5, magic: 4, meeples: [1B, 1C, 1E]}
    - {mana: 7, tower: 5, magic: 4, meeples: [2A, 2B, 2C, 2D, 2E]}
battle:
  title: {en: Night Shift, zh-TW: 連夜趕工}
  story:
    en: Build has a marker, and Morvane is one Research from winning. Read your faction card, and win this turn.
    zh-TW: 「建築」已有標記，莫凡再研究一次就贏了。讀讀你的陣營卡，在這個回合獲勝。
  twist:
    en: Win in this turn.
    zh-TW: 在這個回合獲勝。
