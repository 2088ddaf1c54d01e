format: 1
rules: original
rule_sets:
  original: {based_on: original, name: Original, points_per_lost_region: 3}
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
    zh-TW: 完整的一局。失落的帝國每個區域值 3 分，而不是 1 分。
  solution: [
    take food=2 ore=4, settle 1B, take ore=5 mana=1, settle 2D, choose build, build, choose patrol, patrol 2D 2A,
    choose trade, trade food=2 for ore, choose quest, quest 2A LC, bid ore=2 mana=1, bid ore=1, collect, collect,
    choose research, research, choose build, build, choose patrol, patrol 1B 1C, choose trade, trade ore=2 for food,
    choose quest, quest 1C 1E, collect, collect, collect, collect, collect, choose research, trade ore=4 for mana,
    choose trade, trade mana=2 for ore, choose research, research, choose build, build, choose quest, quest 1B 2A,
    collect, collect, collect, collect, choose patrol, patrol 2D 2C, choose trade, trade ore=2 for food, choose patrol,
    patrol 2C 2B, choose quest, quest 1E LA, bid ore=2 mana=6, bid mana=7, collect, choose research,
    trade food=1 for mana, collect, choose expand, expand 2A, choose quest, quest 2B LA, bid ore=1 mana=2, bid nothing,
    choose patrol, patrol 2A 2D, collect, choose trade, trade mana=2 for food, collect, choose expand, expand 2D,
    choose build, build, collect, choose quest, quest LC 2D, bid mana=3, bid nothing, choose trade,
    trade mana=2 for food, collect, choose research, trade food=1 for mana, collect, collect, choose patrol,
    patrol LA LC, collect, collect, collect, collect, collect, collect, collect, choose expand, pass, choose quest,
    quest 2A LA, choose trade, trade mana=2 for ore, choose expand, expand LA, choose build, build, choose patrol,
    patrol LA LC, bid nothing, bid mana=7, collect, choose trade, trade mana=2 for food, collect, collect, choose quest,
    quest 2D LE, bid nothing, bid mana=4, choose expand, expand LA, collect, choose research, trade food=1 for mana,
    collect, collect, collect, collect, collect, collect, collect, collect, choose patrol, pass, choose trade,
    trade ore=3 for mana, choose expand, expand LC, collect, choose quest, quest LC 2A, choose patrol, patrol LA LC,
    bid nothing, bid mana=9, collect, choose research, trade ore=2 for food, collect, collect, collect, choose trade,
    trade food=1 for ore, choose quest, quest 2A 2D, choose expand, expand LA, collect, choose patrol, patrol LA LC,
    bid ore=3 mana=7, bid nothing, collect, collect, choose research, research, choose trade, trade mana=1 for ore,
    collect, choose build, build, choose research, research, collect, collect, collect, choose quest, quest 2D 2B,
    collect, collect, collect, collect, collect, collect, collect, collect, collect, collect, collect, collect, collect,
    collect, choose patrol, patrol LC LE, bid ore=6 mana=6, bid ore=6 mana=8, choose quest, quest 2B LC, choose trade,
    trade mana=2 for food, collect, choose expand, expand LA, collect, choose research, trade food=1 for mana, collect,
    choose patrol, patrol LA LD, bid ore=2 mana=3, bid ore=1 mana=1, choose trade, trade mana=2 for food, collect,
    collect, collect, collect, choose research, trade food=2 for mana, choose expand, expand LC, collect, collect,
    collect, collect, collect, choose quest, quest LC LA, bid mana=4, bid ore=5 mana=2, choose patrol, patrol LD LE,
    bid ore=1, bid nothing, choose quest, quest LC LD, choose expand, expand LE, collect, choose patrol, patrol LE LC,
    choose trade, trade food=1 for mana, collect, collect, choose research, research, collect, collect, choose expand,
    expand LD, choose trade, trade mana=2 for ore, choose quest, quest LD LA, bid nothing, bid ore=1, choose build,
    build, collect, collect, collect, choose research, trade mana=2 for ore, choose expand, expand LD, choose build,
    build, choose patrol, patrol LD LA, bid nothing, bid ore=1, collect, collect, collect, choose trade,
    trade mana=1 for food, choose research, research, collect, choose trade, trade ore=2 for mana, choose expand,
    expand LD, collect, choose quest, quest LD LA, bid nothing, bid mana=1, choose research, trade mana=4 for ore,
    collect, choose build, build, choose expand, expand LD, choose trade, trade food=1 for ore, choose patrol,
    patrol LD LC, bid nothing, bid ore=1, choose research, trade ore=2 for mana, collect, collect, collect, collect,
    collect, collect, collect, collect, collect, collect, collect, collect, collect, choose build, build
  ]
