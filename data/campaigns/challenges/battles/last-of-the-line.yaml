format: 2
rules: rulebook
seats:
  - {faction: elves, territory: raven-tor}
  - {faction: orcs, territory: old-harbour, bot: sigrun}
  - {faction: humans, territory: thorn-hollow, bot: tamsin}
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
battle:
  title: {en: Last of the Line, zh-TW: 最後的血脈}
  story:
    en: One elf is left, with a little magic, against two whole kingdoms. Rebuild your people under the Full rules.
    zh-TW: 只剩一個略懂魔法的精靈，卻要面對兩個王國。在完整規則下復興你的族人。
  twist:
    en: You begin with one meeple and magic 2.
    zh-TW: 你開局只有一個米寶，魔法 2 級。
