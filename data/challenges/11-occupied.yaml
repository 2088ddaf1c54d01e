format: 1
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
    choose quest, quest 1A 1B, bid food=4, bid mana=1, betray 3, collect, choose patrol, patrol 3C 3B, collect, collect,
    collect, collect, collect, collect, choose trade, trade food=1 for ore, collect, collect, choose build, build,
    choose expand, expand 2C, collect, choose quest, quest 1D 2D, choose patrol, patrol 2C 2B, choose research,
    research, choose expand, expand 2D, collect, choose build, build, choose trade, trade food=1 for ore, collect,
    choose research, research, collect, collect, collect, collect, choose quest, quest 2C 3B, bid mana=3,
    bid ore=3 mana=1, choose build, build, choose patrol, patrol 1B 1E, choose expand, expand 2A, choose quest,
    quest 1C 3D, collect, choose build, build, collect, choose research, research, collect, choose patrol, patrol 3A 3D,
    collect, choose build, build, choose quest, quest 3D 1B, choose patrol, patrol 1E 1B, bid ore=1 mana=1,
    bid ore=1 mana=1, choose trade, trade mana=3 for ore, collect, collect, collect, collect, collect, collect, collect,
    collect, collect, choose expand, pass, choose quest, quest 1B 2A, bid mana=4, peace, choose build, build,
    choose trade, trade ore=5 for food, collect, collect, choose expand, expand 3D, collect, collect, collect,
    choose research, research, choose research, research, choose quest, quest 3D 1C, collect, collect, choose build,
    build, choose patrol, patrol 2A 2B, bid mana=3, bid mana=3, choose trade, trade ore=1 for mana, choose quest,
    quest 3D 1C, collect, choose research, research, choose patrol, patrol 1C 1E, choose trade, trade mana=5 for ore,
    choose build, build, choose patrol, patrol 1C 1E, choose build, build, collect, collect, choose trade,
    trade ore=4 for food, choose quest, quest 3B 1B, collect, collect, collect, collect, collect, collect, collect,
    collect, collect, choose expand, pass, choose trade, trade ore=2 for mana, choose build, build, choose patrol,
    patrol 1E 1D, choose quest, quest 2B 1E, bid nothing, peace, collect, collect, collect, collect, choose expand,
    expand 1D, choose build, build, choose quest, quest 1B 1C, choose trade, trade ore=1 for food, collect, collect,
    collect, collect, collect, collect, collect, collect, collect, collect, choose patrol, patrol 1C 1B, collect,
    collect, collect, collect, collect, choose expand, expand 1B, choose build, build, choose trade,
    trade mana=2 for ore, collect, choose patrol, patrol 1D 1C, choose expand, expand 1E, choose quest, quest 1B 1C,
    bid mana=1, bid ore=3, choose quest, quest 1D 2B, choose build, build, choose trade, trade ore=3 for mana,
    choose patrol, patrol 1C 1E, bid nothing, bid nothing, choose research, research
  ]
