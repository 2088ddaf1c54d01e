format: 1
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
    zh-TW: 四個種族、「說明書」規則、三位困難的對手。首都的分數加倍，而且你最後才選行動。
  solution: [
    choose quest, quest 2B 4E, quest 3A 2C, quest 4B 2B, bid mana=2, bid mana=1, pass, collect, choose trade,
    trade mana=2 for ore, collect, trade mana=2 for ore, collect, gain ore=1, choose expand, expand 2B, collect,
    collect, gain food=1, expand 3A, choose build, build, build, build, collect, choose research, pass, collect,
    collect, collect, choose trade, trade mana=2 for ore, trade food=3 for ore, trade food=6 for ore,
    trade food=4 for ore, choose build, build, build, collect, gain food=1, build, choose quest, quest 1A 4C, collect,
    gain food=1, collect, quest 2B 1B, choose research, pass, collect, collect, collect, choose patrol, pass, collect,
    collect, collect, gain ore=1, choose build, build, build, build, collect, choose research, research, collect,
    gain mana=1, research, collect, choose expand, expand 4E, collect, collect, collect, choose trade,
    trade mana=2 for ore, trade food=4 for mana, trade mana=1 for ore, collect, choose quest, quest 1B 4A, quest 1A 3D,
    quest 4E 1B, quest 3A 1E, choose expand, expand 4C, collect, collect, collect, choose patrol, pass, collect,
    collect, patrol 3D 3C, choose trade, trade mana=1 for ore, trade food=2 for mana, trade mana=1 for ore,
    trade ore=3 for food, choose research, research, collect, research, research, choose build, build, collect, collect,
    build, choose expand, expand 1B, collect, collect, collect, choose patrol, patrol 3A 3D, collect, collect, collect,
    choose build, build, collect, build, build, choose quest, quest 3C 4E, bid mana=2, peace, quest 1B 2D, collect,
    collect, choose trade, trade ore=2 for mana, trade ore=1 for mana, trade ore=2 for mana, trade food=4 for ore,
    choose build, build, collect, collect, collect, choose patrol, patrol 2B 2C, bid mana=4, peace, patrol 4C 4E,
    collect, collect, choose quest, pass, quest 1B 2C, peace, bid mana=3, retreat 2C 2A, quest 3D 4B, bid mana=2,
    bid ore=1, retreat 4B 4A, quest 4A 1A, choose trade, trade mana=2 for ore, trade ore=2 for mana, collect, collect,
    choose research, research, collect, trade mana=2 for ore, collect, choose trade, trade food=3 for mana, collect,
    collect, collect, choose patrol, pass, patrol 2D 2C, peace, bid ore=2 mana=3, retreat 2C 2D, collect, collect,
    choose build, build, collect, collect, build, choose expand, expand 1E, collect, collect, collect, choose quest,
    quest 4A 1D, collect, collect, quest 1E 2B, choose research, trade mana=4 for ore, collect, collect, collect,
    choose expand, expand 2D, collect, expand 1D, collect, choose trade, trade ore=8 for mana, collect, collect,
    trade mana=5 for ore, choose build, build, build, build, collect, choose patrol, pass, collect, patrol 2B 2C,
    bid mana=1, bid ore=2 mana=1, retreat 2C 2B, patrol 1D 1A
  ]
