format: 2
rules: rulebook
seats:
  - {faction: dwarves, territory: broken-pass}
  - {faction: humans, territory: crown-heath, bot: tamsin}
territories:
  broken-pass:
    name: Broken Pass
    map: |
      AAAFFBBB
      AAAFFBBB
      AACCCCBB
      DDCCCEEE
      DDDCEEEE
      DDD~~EEE
    regions: {A: mountain, B: forest, C: plains, D: ruins, E: mountain, F: crags}
  crown-heath:
    name: Crown Heath  # redrawn, so that the capital is a border and a Quest can reach it
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCEEE
      DDDCCEEE
      DDDCCEE~
    regions: {A: forest, B: mountain, C: capital, D: plains, E: ruins}
start:
  markers: [patrol, research, trade, expand]
  ending: true
  seats:
    - {ore: 5, tower: 3, magic: 1, meeples: [1A, 1B, 1C, 1D, 1E]}
    - {food: 6, ore: 5, tower: 3, magic: 2, meeples: [2A, 2A, 2B, 2D, 2D]}
battle:
  title: {en: The Empty Throne, zh-TW: 空著的王座}
  story:
    en: >-
      The last turn under the Full rules. Find 3 points in one move, with an action that Tamsin gains nothing by
      following.
    zh-TW: 完整規則的最後一回合。一步拿下 3 分，而且要讓譚欣跟隨了也得不到好處。
  twist:
    en: Win in this turn.
    zh-TW: 在這個回合獲勝。
