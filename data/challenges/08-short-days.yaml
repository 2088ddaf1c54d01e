format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, markers: 3}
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
  id: short-days
  stars: 2
  title:
    en: Short Days
    zh-TW: 光陰似箭
  summary:
    en: A whole game for three, with only three markers. A blocked action soon comes back, and the end comes suddenly.
    zh-TW: 三個人玩一整局，但只有三個標記。被佔走的行動很快就會空出來，結局也來得突然。
  solution: [
    take food=3 ore=3, settle 1B, take food=2 ore=4, settle 2B, take food=2 ore=4, settle 3D, choose patrol,
    patrol 1B 1E, choose quest, quest 2B 1A, collect, choose build, build, collect, choose build, build, choose patrol,
    patrol 1B 1C, choose quest, quest 2B 1B, choose trade, trade food=2 for ore, collect, choose build, build, collect,
    choose quest, quest 1C 2B, choose build, build, choose research, research, collect, collect, collect, choose patrol,
    patrol 2B 2A, choose trade, trade food=4 for ore, choose build, build, choose patrol, patrol 2A 2B, choose research,
    research, collect, collect, choose build, build, collect, choose quest, quest 2B 1C, choose quest, quest 1A 2A,
    collect, collect, collect, collect, choose trade, trade food=3 for mana, collect, collect, choose build, build,
    collect, choose trade, trade mana=1 for ore, collect, collect, collect, choose build, build, collect, collect,
    collect, choose quest, quest 1B 2D, choose research, research, choose build, build, choose patrol, patrol 2A 2D,
    collect, collect, choose build, build, choose trade, trade ore=1 for mana, collect, collect, collect, choose quest,
    quest 1C 1B, collect, choose build, build, collect, choose research, research, choose trade, trade mana=5 for ore,
    choose build, build, choose trade, trade mana=3 for food, collect, collect, collect, collect, choose quest,
    quest 1B 1E, choose build, build, choose trade, trade ore=1 for mana, collect, choose patrol, patrol 2D 2A, collect,
    choose quest, quest 1E 2A, bid mana=2, peace, collect, choose build, build, collect, collect, collect, choose trade,
    trade mana=4 for food, choose quest, quest 2D 1C, choose research, research, choose build, build
  ]
