format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Full
    terrains:
      plains: {yields: food}
      mountain: {yields: ore}
      forest: {yields: mana}
      crags: {closed: true}
      ruins: {yields: any, lies_down: true, only_lying_collect: true, meeples_score: false, leave_before_scoring: true}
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
    en: Four peoples, the Full rules and three hard rivals. Capitals are worth double, and you choose last.
    zh-TW: 四個陣營、完整規則、三位困難的對手。首都的分數加倍，而且你最後才選行動。
  solution: [
    choose patrol, patrol 2B 2C, patrol 3A 3C, patrol 4B 4E, patrol 1A 1D, choose expand, expand 3C, expand 4B,
    expand 1A, expand 2B, choose quest, quest 4B 2A, quest 1A 3E, collect, quest 3C 1B, choose research, research,
    collect, research, research, choose build, build, collect, collect, collect, choose research, research, collect,
    collect, research, choose quest, quest 2A 3A, bid ore=1 mana=1, peace, collect, quest 2B 1E, quest 1B 3E, peace,
    peace, choose patrol, patrol 3E 3D, collect, collect, collect, choose trade, trade ore=2 for mana, collect, collect,
    collect, choose expand, expand 3C, expand 4E, expand 3D, collect, choose quest, quest 4E 1B, collect, collect,
    quest 3C 1E, bid mana=3, bid ore=5, choose research, research, research, collect, research, choose patrol,
    patrol 2B 2A, collect, patrol 4B 4A, patrol 3D 3A, bid ore=1 mana=2, bid mana=2, choose build, build, collect,
    build, collect, choose trade, trade ore=2 for mana, collect, collect, collect, choose research, research, collect,
    research, collect, choose build, build, collect, build, collect, choose trade, trade food=4 ore=3 for mana, collect,
    collect, collect, choose patrol, patrol 4A 4C, collect, collect, collect, choose quest, quest 3A 4E, bid mana=3,
    bid ore=2 mana=2, collect, quest 1E 4E, collect, choose research, research, research, collect, research,
    choose patrol, patrol 3C 3D war, bid ore=1, bid nothing, retreat 3D 3A, collect, collect, collect, choose build,
    build, collect, collect, build, choose quest, quest 1A 4E, bid mana=4, peace, retreat 4E 4B, collect, collect,
    collect, choose expand, pass, collect, collect, expand 4E, choose build, build, build, collect, collect,
    choose research, research, collect, research, collect, choose quest, quest 4E 1E, collect, collect, collect,
    choose patrol, patrol 2A 2B, collect, collect, collect, choose expand, expand 3D, collect, collect, collect,
    choose quest, quest 1B 4E, bid mana=5, peace, pass, quest 3A 4E, bid mana=2, peace, collect, quest 3E 4E, peace,
    bid mana=4, retreat 4E 4B, choose trade, trade food=1 for mana, trade ore=1 for mana, collect, collect, gain ore=1,
    choose patrol, patrol 2B 2C, collect, collect, gain mana=1, collect, choose build, build, build, collect, build,
    choose expand, pass, expand 4E, collect, collect, choose build, build, collect, collect, collect, gain mana=1,
    choose research, research, collect, research, research, choose trade, trade food=4 ore=4 for mana, collect,
    gain food=1, collect, collect, choose expand, pass, collect, collect, collect, choose patrol, patrol 1D 1A, collect,
    patrol 4B 4A, collect, gain food=1
  ]
