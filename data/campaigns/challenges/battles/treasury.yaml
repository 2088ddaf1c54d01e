format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: elves, territory: greenmarch, bot: quill}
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
  markers: [trade, patrol, quest, expand]
  seats:
    - {food: 1, ore: 7, tower: 2, magic: 5, meeples: [1A, 1C, 1D, 1E]}
    - {ore: 4, mana: 3, tower: 3, magic: 5, meeples: [2A, 2B, 2C, 2D]}
battle:
  title: {en: The Treasury, zh-TW: 國庫}
  story:
    en: One marker is left, and you trail by a point. Just one deal balances the books in your favour.
    zh-TW: 只剩最後一個標記，你落後一分。只有一筆交易能讓你反敗為勝。
  twist:
    en: Win in this turn.
    zh-TW: 在這個回合獲勝。
