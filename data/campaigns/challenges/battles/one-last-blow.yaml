format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: orcs, territory: amber-vale}
  - {faction: humans, territory: greenmarch, bot: sigrun}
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
  markers: [patrol, build, research, expand]
  seats:
    - {food: 3, mana: 1, tower: 2, magic: 5, meeples: [1A, 1B, 1D]}
    - {ore: 2, mana: 2, tower: 3, magic: 3, meeples: [1E, 2A, 2B, 2C, 2E]}
battle:
  title: {en: One Last Blow, zh-TW: 最後一擊}
  story:
    en: >-
      There is time for one more war, and you look too poor to win it. Pick the right target, and count your strength.
    zh-TW: 時間只夠再打一場戰爭，而你看起來窮得打不贏。選對目標，算清你的戰力。
  twist:
    en: Win in this turn.
    zh-TW: 在這個回合獲勝。
