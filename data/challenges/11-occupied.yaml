format: 2
rules: original
seats:
  - {faction: orcs, territory: amber-vale}
  - {faction: elves, territory: greenmarch, bot: hard}
  - {faction: dwarves, territory: iron-coast, bot: hard}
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
challenge:
  id: occupied
  stars: 3
  title:
    en: Occupied
    zh-TW: 光復故土
  summary:
    en: Two allies have settled on your card and mean to stay. You have your fury and a full larder.
    zh-TW: 兩個結盟的對手佔據了你的領土，還打算長住。你有的是怒火和滿倉的糧食。
  solution: [
    choose quest, quest 1A 1B, bid food=4, bid nothing, betray 3, collect, choose patrol, patrol 3C 3B, collect,
    collect, collect, collect, collect, collect, choose trade, trade food=1 for mana, choose expand, expand 2C, collect,
    collect, collect, collect, collect, collect, choose build, build, choose expand, expand 1D, choose trade,
    trade food=2 for ore, choose research, research, choose quest, quest 1D 3B, bid mana=1, peace, choose patrol,
    patrol 2C 2B, choose build, build, choose trade, trade mana=1 for food, choose quest, quest 2C 2D, collect,
    choose expand, expand 1B, collect, choose research, research, choose quest, quest 1D 3B, choose build, build,
    collect, collect, collect, choose trade, trade ore=4 for mana, collect, collect, choose patrol, patrol 1C 1E,
    collect, collect, collect, choose research, research, choose build, build, choose trade, trade ore=3 for food,
    choose patrol, patrol 1B 1E, bid mana=1, bid mana=1, collect, choose quest, quest 3A 1C, collect, choose research,
    research, choose research, research, choose build, build, collect, collect, choose trade, trade mana=2 for ore,
    choose patrol, patrol 2A 2D, collect, choose quest, quest 1B 1E, choose build, build, choose trade,
    trade ore=3 for mana, collect, collect, collect, collect, collect, collect, choose quest, quest 1E 2D,
    bid ore=1 mana=6, bid mana=4, collect, choose expand, expand 1C, collect, collect, collect, collect, collect,
    collect, collect, collect, collect, collect, collect, choose patrol, patrol 1C 1E, bid nothing, bid mana=3,
    choose build, build, choose trade, trade mana=2 for food, choose quest, quest 1C 1B, collect, choose expand,
    expand 2B, collect, collect, collect, choose patrol, patrol 1B 1C, choose build, build, choose trade,
    trade ore=5 for mana, choose quest, quest 1C 1B, choose research, research, collect, collect, collect, collect,
    collect, collect, collect, collect, collect, collect, collect, collect, choose patrol, patrol 2B 2A, choose build,
    build, choose research, research, choose trade, trade ore=3 for food, choose quest, quest 1B 1C, choose patrol,
    patrol 3B 3A
  ]
