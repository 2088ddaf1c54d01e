format: 2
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
    zh-TW: 只剩一個略懂魔法的精靈，卻要面對兩個王國。在完整規則下復興你的族人。
  solution: [
    choose trade, trade mana=1 for food, collect, collect, choose research, research, research, collect, gain ore=1,
    choose build, pass, build, build, choose quest, quest 1A 3E, collect, collect, choose patrol, pass, collect,
    collect, gain ore=1, choose quest, quest 3D 2A, bid ore=3 mana=2, peace, retreat 2A 2D, quest 3E 1D, collect,
    gain mana=1, choose research, pass, collect, gain mana=1, trade mana=1 for ore, choose trade, trade mana=6 for ore,
    collect, trade mana=1 for ore, choose build, build, build, build, choose patrol, patrol 1D 1A, collect, gain mana=1,
    collect, choose quest, quest 2B 3B, bid mana=2, peace, retreat 3B 3C, collect, gain mana=1, quest 1A 3E,
    choose patrol, patrol 2A 2C, bid mana=1, peace, retreat 2C 2A, collect, gain ore=1, collect, gain mana=1,
    choose build, build, build, build, choose trade, trade food=1 for mana, collect, gain ore=1, collect, gain ore=1,
    choose expand, expand 2C, collect, gain ore=1, collect, gain food=1, choose build, build, build, collect,
    gain ore=1, choose patrol, stand 2D, patrol 2C 2A, bid ore=3 mana=2, bid ore=2 mana=2, collect, gain ore=1,
    choose trade, trade food=2 for mana, collect, gain mana=1, collect, gain food=1, choose quest, pass, quest 2D 1A,
    collect, gain ore=1, choose research, pass, collect, gain mana=1, collect, gain mana=1, choose build, build,
    collect, gain mana=1, collect, choose quest, pass, collect, collect, gain ore=1, choose patrol, pass, collect,
    gain ore=1, collect, gain ore=1, choose research, research, collect, gain ore=1, collect, choose expand, pass,
    collect, expand 2A, choose build, build, build, build, choose research, research, collect, gain food=1, collect,
    choose quest, quest 3E 2E, collect, collect, gain food=1, choose patrol, patrol 3B 3A, bid mana=5, bid ore=3 mana=3,
    collect, gain mana=1, collect, gain ore=1, choose trade, trade food=2 for mana, collect, gain ore=1, collect,
    choose build, build, collect, collect, gain food=1, choose expand, expand 1A, collect, gain ore=1, collect,
    gain ore=1, choose patrol, stand 3C, collect, gain mana=1, collect, choose research, research, collect, research,
    choose trade, pass, collect, gain mana=1, trade ore=2 for food
  ]
