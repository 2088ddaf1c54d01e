format: 1
rules: original
rule_sets:
  original: {based_on: original, name: Original, town_limit: 5}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: iron-coast, bot: normal}
  - {faction: elves, territory: greenmarch, bot: normal}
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
challenge:
  id: lean-years
  stars: 2
  title:
    en: Lean Years
    zh-TW: 荒年
  summary:
    en: A whole game for three, in which a town holds only 5 of each resource. The dearest things are out of reach.
    zh-TW: 三人的完整一局。城鎮裡每種資源最多只能放 5 個，最貴的東西都買不起了。
  solution: [
    take food=3 ore=3, settle 1B, take food=2 ore=4, settle 2E, take food=2 ore=4, settle 3D, choose patrol,
    patrol 1B 1E, choose build, build, choose trade, trade food=2 for mana, choose quest, quest 1B 2B, collect, collect,
    collect, collect, choose research, research, choose build, build, choose trade, trade food=2 for ore, collect,
    choose patrol, patrol 1E 1B, choose quest, quest 2E 1C, collect, collect, collect, collect, collect, collect,
    choose research, research, choose quest, quest 1B 1E, choose build, build, collect, choose trade,
    trade mana=2 for ore, choose research, research, collect, collect, collect, choose patrol, patrol 3D 3A,
    choose expand, expand 1E, choose research, research, choose build, build, choose quest, quest 1E 1C,
    bid ore=1 mana=4, bid mana=1, choose patrol, patrol 2E 2C, choose quest, quest 3A 3D, choose build, build, collect,
    choose trade, trade mana=2 for ore, collect, collect, collect, collect, choose patrol, patrol 2C 2A, collect,
    collect, choose expand, expand 2A, choose build, build, choose trade, trade ore=2 for mana, choose quest,
    quest 2A 2D, choose research, research, collect, choose patrol, patrol 2A 2D, collect, choose build, build,
    choose patrol, patrol 2D 2A, choose trade, trade ore=2 for food, choose quest, quest 2B 1B, choose expand, pass,
    collect, collect, choose build, build, choose trade, trade mana=1 for food, collect, collect, collect, choose quest,
    quest 1E 1A, choose patrol, patrol 2A 2D, collect, collect, choose research, pass, choose trade,
    trade food=3 for ore, choose build, build, choose patrol, patrol 2D 2A, choose quest, quest 3D 2A, bid nothing,
    bid ore=3, collect, collect, choose expand, expand 3D, collect, choose build, build, choose trade,
    trade ore=3 for food, choose quest, quest 1A 2A, bid mana=2, bid nothing, collect, collect, choose patrol,
    patrol 1C 1A, collect, collect, collect, collect, choose research, research, choose trade, trade food=1 for ore,
    choose quest, quest 2D 1C, collect, choose build, build, collect, collect, collect, choose patrol, patrol 1C 1E,
    collect, collect, choose research, pass, collect, choose trade, trade food=3 for ore, choose build, build,
    choose research, research, collect, choose quest, quest 1E 3A, choose patrol, patrol 3D 3E
  ]
