format: 1
rules: rulebook
seats:
  - {faction: elves, territory: raven-tor}
  - {faction: orcs, territory: old-harbour, bot: normal}
  - {faction: humans, territory: thorn-hollow, bot: normal}
territories:
  raven-tor:
    name: Raven Tor
    map: |
      FFAAABBB
      FAAAABBB
      CCAADDBB
      CCCDDDEE
      CCCDDEEE
      ~~CCEEE~
    regions: {A: forest, B: ruins, C: plains, D: mountain, E: forest, F: crags}
  old-harbour:
    name: Old Harbour
    map: |
      AAABBBB~
      AAABBB~~
      AACCCB~~
      DDCCCEE~
      DDDCEEEE
      DDDDEEEE
    regions: {A: mountain, B: plains, C: forest, D: ruins, E: capital}
  thorn-hollow:
    name: Thorn Hollow
    map: |
      ~AAABBBB
      ~AAABBBF
      ~AACCCFF
      DDDCCCEE
      DDDCCEEE
      DDD~~EEE
    regions: {A: plains, B: mountain, C: ruins, D: forest, E: mountain, F: crags}
start:
  seats:
    - {magic: 2, mana: 1, meeples: [1A]}
    - {food: 2, ore: 1, mana: 1, meeples: [2A, 2B, 2C]}
    - {food: 2, ore: 1, mana: 1, meeples: [3A, 3B, 3D]}
challenge:
  id: last-of-the-line
  stars: 3
  title:
    en: Last of the Line
    zh-TW: 最後的血脈
  summary:
    en: >-
      One elf is left, with a little magic, against two whole kingdoms. Rebuild your people under the Rulebook rules.
    zh-TW: 只剩一個略懂魔法的精靈，卻要面對兩個王國。在「說明書」規則下復興你的族人。
  solution: [
    choose trade, trade mana=1 for food, collect, collect, choose research, research, research, collect, gain ore=1,
    choose expand, pass, collect, gain food=1, collect, choose patrol, patrol 1A 1D, collect, collect, choose quest,
    quest 2B 3D, bid mana=2, bid mana=1, retreat 3D 3C, collect, gain ore=1, quest 1D 2B, choose quest, quest 3B 2C,
    bid ore=2 mana=1, bid ore=2 mana=1, collect, gain food=1, collect, choose patrol, patrol 2B 2E, collect, collect,
    gain food=1, choose expand, expand 2A, expand 3A, collect, gain ore=1, choose build, build, build, collect,
    choose trade, trade food=2 for ore, collect, collect, gain food=1, choose research, research, collect, gain food=1,
    collect, gain ore=1, choose patrol, patrol 3A 3D, peace, bid mana=2, retreat 3D 3A, collect, gain ore=1, collect,
    choose build, build, build, collect, gain food=1, choose quest, quest 2A 1D, quest 3A 2C, peace, bid mana=2,
    retreat 2C 2B, collect, gain ore=1, choose expand, pass, collect, gain ore=1, collect, choose build, build, build,
    collect, gain mana=1, choose quest, quest 2C 1B, collect, gain ore=1, quest 2E 3B, choose patrol, patrol 2B 2E,
    collect, gain mana=1, collect, gain ore=1, choose trade, trade mana=1 for ore, trade mana=4 for food,
    trade food=5 for mana, choose research, research, research, collect, gain mana=1, choose research, research,
    collect, gain ore=1, collect, gain mana=1, choose build, build, build, build, choose expand, pass, collect,
    gain ore=1, collect, gain ore=1, choose trade, trade ore=2 for food, collect, gain mana=1, collect, gain ore=1,
    choose quest, quest 3B 1A, collect, gain mana=1, quest 3A 2C, choose build, build, collect, gain mana=1, build,
    choose expand, expand 2E, collect, gain ore=1, collect, gain food=1, choose research, research, research,
    trade mana=3 for food, choose trade, trade food=1 for mana, trade food=3 for ore, collect, gain mana=1,
    choose quest, quest 2E 1D, bid ore=4, bid ore=1 mana=1, boost, quest 1A 3B, quest 3D 2E, bid ore=1, peace,
    choose expand, expand 3B, collect, gain mana=1, collect, gain mana=1, choose build, build, collect, gain food=1,
    collect, choose patrol, patrol 2C 2E, bid mana=3, bid food=3 mana=1, boost, retreat 2E 2B, collect, collect,
    gain mana=1, choose quest, quest 3B 1D, bid mana=4, bid food=1 ore=1, quest 2E 1D, bid food=1, peace, quest 2B 1C,
    choose research, pass, collect, gain mana=1, collect, gain mana=1, choose quest, quest 1C 2E, collect, gain mana=1,
    collect, gain food=1, choose build, build, collect, gain food=1, collect, gain mana=1, choose trade,
    trade ore=1 for mana, trade mana=2 for ore, collect, gain ore=1, choose research, trade food=1 for ore, collect,
    gain ore=1, collect, gain ore=1, choose patrol, patrol 3B 3A, stand 1B, stand 3C
  ]
