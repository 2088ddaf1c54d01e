format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true, points_per_lost_region: 3}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: orcs, territory: greenmarch, bot: sigrun}
lost_kingdom: twin-bays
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
  twin-bays:
    name: Twin Bays
    map: |
      AAA~~BBB
      AAA~~BBB
      AACCCCBB
      DDCCCEEE
      DDDCEEEE
      DDDDEE~~
    regions: {A: mountain, B: plains, C: forest, D: plains, E: forest}
battle:
  title: {en: Gold Rush, zh-TW: 淘金熱}
  story:
    en: A whole game, in which each region of the Lost Kingdom is worth 3 points instead of 1.
    zh-TW: 從頭玩一整局。失落的帝國每個區域值 3 分，而不是 1 分。
  twist:
    en: Each region of the Lost Kingdom is worth 3 points.
    zh-TW: 失落的帝國每個區域值 3 分。
