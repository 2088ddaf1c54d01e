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
  - {faction: dwarves, territory: crown-heath, bot: nerissa}
  - {faction: elves, territory: raven-tor, bot: morvane}
  - {faction: orcs, territory: old-harbour, bot: sigrun}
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
battle:
  title: {en: The High Crown, zh-TW: 至尊王冠}
  story:
    en: Four peoples, the Full rules and three strong rivals. Capitals are worth double, and you choose last.
    zh-TW: 四個陣營、完整規則、三位強大的對手。首都的分數加倍，而且你最後才選行動。
  twist:
    en: A capital is worth 4 points, or 2 if it is shared.
    zh-TW: 獨佔首都值 4 分，共同佔有值 2 分。
