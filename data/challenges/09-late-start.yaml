format: 1
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: iron-coast, bot: normal}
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
start:
  seats:
    - {food: 3, mana: 3, meeples: [1A, 1B]}
    - {ore: 2, tower: 2, meeples: [2A, 2C, 2D]}
challenge:
  id: late-start
  stars: 2
  title:
    en: A Late Start
    zh-TW: 後來居上
  summary:
    en: The Dwarves have a third meeple and a tower before you have begun. Catch them before they top it out.
    zh-TW: 你還沒起步，矮人就有了第三個米寶和一座高塔。趕在高塔封頂之前追上他們。
  solution: [
    choose research, research, choose patrol, patrol 2C 2B, choose quest, quest 1B 2B, bid mana=2, bid ore=2, collect,
    choose trade, trade food=2 for mana, collect, collect, collect, collect, collect, choose expand, expand 1A,
    choose build, build, choose research, research, choose quest, quest 2A 1B, choose patrol, patrol 1A 1B, bid mana=1,
    bid ore=4, collect, collect, collect, collect, collect, collect, choose trade, trade mana=3 for ore, choose patrol,
    patrol 1A 1B, bid mana=2, bid nothing, collect, choose expand, expand 1B, choose build, build, choose trade,
    trade mana=2 for ore, collect, choose quest, quest 1B 2B, choose patrol, patrol 2D 2C, choose build, build, collect,
    collect, collect, choose quest, quest 2B LA, bid mana=1, bid ore=1, choose expand, expand 2C, collect, collect,
    choose trade, trade ore=1 for mana, choose patrol, patrol 2C 2E, choose quest, quest 1B 2C, bid mana=3, bid nothing,
    choose trade, trade ore=1 for food, collect, choose expand, expand 2E, choose research, trade ore=1 for food,
    choose patrol, patrol 2E 2D, choose quest, quest 2C 2E, bid mana=1, bid nothing, collect, choose trade,
    trade mana=2 for ore, collect, choose build, build, collect, collect, collect, collect, collect, collect, collect,
    collect, choose research, pass, choose quest, quest 2B LC, bid ore=2 mana=1, bid ore=1, choose build, build,
    choose trade, trade ore=1 for food, collect, choose expand, expand LC, choose patrol, patrol 2D 2C, choose quest,
    quest 2E LE, bid ore=1 mana=2, bid nothing, collect, choose research, research, collect, choose trade,
    trade mana=2 for ore, collect, choose patrol, patrol LC LE, choose expand, expand 2C, choose research,
    trade food=1 for ore, collect, collect, collect, choose trade, trade ore=6 for mana, choose patrol, patrol 2C 2B,
    choose quest, quest LE LC, collect, collect, collect, collect, collect, collect, choose expand, expand 2C,
    choose quest, quest LC 2C, bid nothing, bid mana=3, choose trade, trade food=3 for ore, choose build, build,
    choose patrol, patrol 2C 2E, collect, collect, choose research, research, choose build, build, choose research,
    research, choose trade, trade mana=2 for food, collect, choose quest, quest 2B 2A, collect, collect, choose patrol,
    patrol LC LA
  ]
