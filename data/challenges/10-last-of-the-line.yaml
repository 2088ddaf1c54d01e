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
      One elf is left, with a little magic, against two whole kingdoms. Rebuild your people under the Full rules.
    zh-TW: 只剩一個略懂魔法的精靈，卻要面對兩個王國。在完整規則下復興你的族人。
  solution: [
    choose research, pass, collect, collect, choose build, build, collect, collect, gain food=1, choose expand,
    expand 3D, collect, gain mana=1, collect, choose trade, pass, collect, collect, choose quest, quest 2B 3A, peace,
    bid ore=1, retreat 3A 3C, collect, collect, gain food=1, choose quest, quest 3D 1E, collect, gain ore=1, collect,
    gain ore=1, choose research, research, research, research, choose build, build, collect, collect, gain mana=1,
    choose patrol, patrol 1E 1D, collect, gain mana=1, collect, gain mana=1, choose trade, trade food=2 for mana,
    collect, gain food=1, collect, choose build, build, build, build, choose research, research, research, research,
    choose quest, quest 1A 2E, collect, gain food=1, collect, choose expand, expand 2A, expand 3A, collect, gain mana=1,
    choose trade, trade ore=6 for food, collect, gain mana=1, collect, gain ore=1, choose expand, expand 2E, collect,
    gain ore=1, expand 3D, choose build, build, build, collect, choose quest, quest 3A 1E, collect, quest 2A 1E,
    bid ore=1 mana=5, bid mana=6, choose trade, pass, collect, gain mana=1, collect, choose patrol, patrol 1E 1D,
    bid ore=2 mana=1, peace, collect, patrol 2E 2C, bid mana=1, bid ore=1 mana=2, pass, choose quest, quest 3D 2A,
    bid mana=2, peace, collect, gain mana=1, collect, gain mana=1, choose build, pass, collect, gain ore=1, collect,
    choose research, research, collect, collect, gain ore=1, choose patrol, patrol 2A 2C, bid ore=6 mana=2, bid mana=3,
    collect, gain food=1, collect, gain ore=1, choose trade, trade food=1 ore=1 for mana, collect, gain mana=1, collect,
    choose build, build, collect, collect, gain mana=1, choose research, research, research, collect, gain mana=1,
    choose trade, pass, collect, gain mana=1, trade food=2 for mana, choose expand, pass, expand 3B, expand 2E,
    choose patrol, patrol 3D 3C, bid mana=4, bid ore=3, collect, collect, gain food=1
  ]
