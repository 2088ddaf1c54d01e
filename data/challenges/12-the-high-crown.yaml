format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Rulebook
    terrains:
      plains: {yields: food}
      mountain: {yields: ore}
      forest: {yields: mana}
      crags: {closed: true}
      ruins: {yields: any, lies_down: true, meeples_score: false}
      capital: {points_alone: 4, points_shared: 2}
seats:
  - {faction: humans, territory: thorn-hollow}
  - {faction: dwarves, territory: crown-heath, bot: hard}
  - {faction: elves, territory: raven-tor, bot: hard}
  - {faction: orcs, territory: old-harbour, bot: hard}
territories:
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
  crown-heath:
    name: Crown Heath
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCEEE
      DDDCCEEE
      DDDDEEE~
    regions: {A: forest, B: mountain, C: capital, D: plains, E: ruins}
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
start:
  to_move: 2
  seats:
    - {food: 3, ore: 1, mana: 2, meeples: [1A, 1A]}
    - {food: 3, ore: 2, mana: 1, meeples: [2B, 2B]}
    - {food: 3, mana: 3, meeples: [3A, 3A]}
    - {food: 3, ore: 1, mana: 2, meeples: [4B, 4B]}
challenge:
  id: the-high-crown
  stars: 3
  title:
    en: The High Crown
    zh-TW: 至尊王冠
  summary:
    en: Four peoples, the Rulebook rules and three hard rivals. Capitals are worth double, and you choose last.
    zh-TW: 四個陣營、完整規則、三位困難的對手。首都的分數加倍，而且你最後才選行動。
  solution: [
    choose quest, quest 2B 4E, quest 3A 2C, quest 4B 2B, bid mana=2, bid mana=1, pass, collect, choose trade,
    trade mana=2 for ore, collect, trade mana=2 for ore, collect, gain ore=1, choose expand, expand 2B, collect,
    collect, gain ore=1, expand 3A, choose build, build, build, build, collect, choose research, pass, collect, collect,
    collect, choose trade, trade mana=2 for ore, collect, trade food=3 for ore, collect, gain mana=1, choose quest,
    quest 2B 4D, quest 1A 2C, bid ore=4, bid ore=3, collect, gain food=1, quest 3A 2D, choose expand, expand 2C,
    expand 4E, collect, collect, gain ore=1, choose build, build, collect, build, collect, choose research, pass,
    collect, gain food=1, collect, collect, choose quest, quest 4B 3A, peace, bid mana=1, retreat 3A 3D, collect,
    collect, quest 2D 3A, choose patrol, patrol 2C 2D, patrol 4E 4C, collect, patrol 2B 2C, bid ore=2, peace,
    retreat 2C 2A, choose trade, trade ore=1 for food, collect, collect, gain mana=1, collect, choose research,
    research, research, collect, research, choose expand, expand 2C, expand 2A, expand 4E, collect, choose patrol, pass,
    collect, patrol 3A 3D, bid mana=3, peace, patrol 2C 2B, choose research, pass, collect, collect, gain ore=1,
    research, choose trade, trade ore=1 for mana, collect, gain mana=1, trade ore=1 for food, collect, choose build,
    build, collect, collect, collect, choose quest, quest 1A 2D, quest 4C 1A, quest 3D 1B, quest 2B 1D, choose quest,
    pass, quest 1B 2C, bid mana=3, bid ore=5 mana=1, pass, quest 1D 2B, collect, choose expand, expand 3A, collect,
    gain ore=1, collect, collect, choose patrol, patrol 2B 2C, patrol 2A 2B, collect, patrol 3A 3D, choose trade,
    trade mana=3 for ore, collect, collect, collect, gain ore=1, choose research, pass, collect, collect, gain ore=1,
    trade food=5 for ore, choose research, research, collect, gain ore=1, collect, collect, choose patrol, pass,
    patrol 2D 2A, patrol 1A 1B, patrol 3A 3C, choose quest, quest 2A 4D, bid ore=3 mana=2, bid ore=6, quest 4E 2D,
    bid mana=3, bid ore=6, pass, quest 3D 2A, bid ore=1, peace, quest 2C 1D, choose expand, expand 1B, collect, collect,
    collect, gain ore=1, choose trade, trade mana=1 for ore, collect, trade food=2 for ore, trade food=1 for ore,
    choose quest, quest 1D 2D, bid mana=2, bid ore=1, quest 2B 3D, quest 4E 1C, quest 3C 2D, bid ore=1, peace,
    choose patrol, patrol 3D 3C, collect, gain ore=1, patrol 2A 2B, collect, gain food=1, choose research, pass,
    collect, collect, gain food=1, collect, gain food=1, choose build, build, collect, gain ore=1, collect, gain ore=1,
    collect, gain mana=1, choose trade, trade ore=1 for food, collect, gain mana=1, collect, gain ore=1, collect,
    choose expand, expand 3C, collect, gain ore=1, expand 2B, collect, gain food=1, choose build, build, collect,
    collect, gain mana=1, collect, gain ore=1, choose quest, quest 2B 4E, collect, gain mana=1, quest 3C 4A, collect,
    gain mana=1, choose research, research, collect, gain food=1, collect, gain mana=1, collect, choose trade,
    trade mana=1 for food, collect, gain mana=1, trade food=2 ore=3 for mana, trade food=4 for ore, choose build, build,
    collect, build, build, choose quest, quest 2D 1C, bid mana=5, peace, collect, gain food=1, collect, gain ore=1,
    quest 1B 2B, bid mana=1, peace, choose research, pass, collect, gain ore=1, collect, collect, gain food=1,
    choose trade, trade food=7 for mana, trade ore=3 for food, collect, gain food=1, collect, gain mana=1,
    choose expand, expand 2B, expand 4E, collect, gain mana=1, collect, gain food=1, choose quest, quest 4E 1E, collect,
    gain mana=1, quest 3C 1B, bid ore=2 mana=1, bid mana=1, collect, choose research, research, collect, gain mana=1,
    collect, collect, gain ore=1, choose build, build, collect, build, collect, gain food=1, choose patrol,
    patrol 2B 2A, collect, gain ore=1, collect, gain ore=1, stand 4D, choose expand, pass, collect, gain ore=1, collect,
    gain ore=1, collect, choose research, pass, research, collect, collect, gain ore=1, choose patrol, patrol 4D 4E,
    bid ore=3 mana=1, peace, collect, stand 1C, collect, gain ore=1, choose trade, trade ore=3 for food, collect,
    gain ore=1, collect, gain ore=1, trade mana=1 for ore, choose quest, quest 1C 3A, collect, gain ore=1, quest 1B 4C,
    collect, choose build, build, build, build, build, choose trade, trade food=2 for ore, collect,
    trade ore=2 for mana, collect, gain ore=1, choose expand, expand 2B, collect, collect, gain ore=1, collect,
    choose patrol, pass, collect, gain ore=1, collect, patrol 2B 2A, choose quest, pass, collect, quest 2B 1B, collect,
    choose build, build, collect, collect, collect, gain ore=1, choose quest, quest 1B 2D, collect, collect, gain ore=1,
    collect, choose research, research, collect, gain mana=1, trade mana=4 for ore, collect, choose build, build, build,
    collect, build, choose expand, pass, collect, collect, expand 2C, choose trade, trade mana=2 for ore, collect,
    trade mana=1 for food, collect
  ]
