format: 2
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
    choose research, research, choose patrol, patrol 2C 2B, choose quest, quest 1B 2B, bid mana=2, bid nothing, collect,
    choose trade, trade food=2 for mana, choose build, build, choose patrol, patrol 2B 2A, bid mana=1, bid nothing,
    collect, choose quest, quest 2A 1B, collect, collect, collect, choose research, research, collect, collect,
    choose build, build, collect, collect, choose expand, expand 1B, collect, collect, choose quest, quest 2D 1D,
    collect, collect, choose trade, trade mana=1 for ore, collect, choose patrol, patrol 1B 1C, collect, collect,
    choose expand, expand 1D, collect, collect, collect, collect, collect, collect, collect, collect, choose research,
    research, choose trade, trade food=5 for mana, choose research, research, choose quest, quest 1D 1B, bid mana=4,
    bid mana=1, choose patrol, patrol 1C 1B, bid ore=4, bid mana=1, collect, choose build, build, choose trade,
    trade food=1 for ore, choose research, trade food=5 for mana, collect, choose quest, quest 1A LA, bid mana=1,
    bid nothing, collect, choose expand, expand LA, collect, collect, choose patrol, patrol 1D 1C, choose research,
    research, choose expand, expand 1C, choose trade, trade ore=1 for mana, choose quest, quest 1C LA, bid ore=4,
    bid ore=2, choose patrol, patrol LA LD, bid mana=1, bid nothing
  ]
