format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch, bot: nerissa}
  - {faction: orcs, territory: iron-coast, bot: grubb}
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
  markers: [patrol, quest, trade, expand]
  alliances: [[1, 2], [1, 3]]
  seats:
    - {ore: 6, mana: 2, tower: 3, magic: 2, meeples: [1A, 1C, 2A, 2C, 3B]}
    - {ore: 2, mana: 1, tower: 4, magic: 2, meeples: [2A, 2A, 2B, 2C, 2C, 2D, 2E]}
    - {food: 2, mana: 6, tower: 3, magic: 3, meeples: [3A, 3B, 3C, 3D, 3E]}
battle:
  title: {en: Fair-Weather Friend, zh-TW: 酒肉朋友}
  story:
    en: Both of your allies are ahead, and one marker is left. Win this turn, and watch every last ore.
    zh-TW: 兩位盟友都領先你，而標記只剩一個。在這個回合獲勝，每一個礦石都要精打細算。
  twist:
    en: Win in this turn.
    zh-TW: 在這個回合獲勝。
