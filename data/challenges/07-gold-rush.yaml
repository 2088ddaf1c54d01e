format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, points_per_lost_region: 3}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: orcs, territory: greenmarch, bot: normal}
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
challenge:
  id: gold-rush
  stars: 2
  title:
    en: Gold Rush
    zh-TW: 淘金熱
  summary:
    en: A whole game, in which each region of the Lost Kingdom is worth 3 points instead of 1.
    zh-TW: 從頭玩一整局。失落的帝國每個區域值 3 分，而不是 1 分。
  solution: [
    take ore=3 mana=3, settle 1E, take food=2 ore=4, settle 2D, choose quest, quest 1E LA, bid mana=2, bid nothing,
    choose trade, trade ore=4 for mana, choose build, build, choose patrol, patrol 2D 2A, collect, choose research,
    research, choose quest, quest 1E LA, choose research, research, choose patrol, patrol LA LC, bid ore=3 mana=1,
    bid mana=1, collect, choose trade, trade ore=1 for mana, collect, collect, collect, collect, collect, collect,
    collect, collect, choose build, pass, collect, choose quest, quest 2A LA, bid food=2 mana=8, bid nothing,
    choose trade, trade ore=2 for food, collect, choose expand, expand LC, choose build, build, choose patrol,
    patrol LC LA, bid ore=1 mana=2, bid nothing, choose trade, trade mana=2 for food, collect, choose expand, expand 2D,
    collect, choose quest, quest 2D LE, bid nothing, bid ore=1, choose research, research, collect, choose build, build,
    collect, choose research, research, choose trade, trade mana=2 for food, collect, choose expand, expand 2D, collect,
    choose quest, quest 2D LE, bid nothing, bid mana=1, choose build, build, collect, choose trade,
    trade mana=4 for ore, choose quest, quest 2D 2B, choose build, build, choose patrol, patrol 2B 2E, collect, collect,
    collect, collect, choose research, trade mana=2 for ore, choose expand, expand 2E, collect, choose quest,
    quest 2E LE, bid mana=1, bid ore=1 mana=1, choose build, build, choose patrol, patrol 2E 2D, collect, collect,
    choose research, trade ore=2 for food, choose quest, quest 2D 2B, choose expand, expand LC, choose trade,
    trade mana=1 for ore, choose patrol, patrol LC LE, bid mana=1, bid nothing, collect, collect, choose build, build,
    collect, choose patrol, patrol 2B 2A, choose research, research, choose quest, quest 2A 1B, collect, collect,
    choose trade, trade mana=3 for ore, collect, choose build, build
  ]
