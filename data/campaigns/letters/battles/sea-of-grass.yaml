format: 2
rules: rulebook
seats:
  - {faction: centaurs, territory: crown-heath}
  - {faction: constructs, territory: broken-pass, bot: cairn}
territories:
  crown-heath:
    name: Crown Heath
    map: |
      AAABBBCC
      AAABBBCC
      DDDEEECC
      DDDEEEFF
      GGGGEEFF
      ~GGGG~FF
    regions: {A: plains, B: forest, C: plains, D: mountain, E: plains, F: capital, G: forest}
start:
  seats:
    - {food: 4, ore: 4, mana: 3, magic: 2, tower: 1, meeples: [1A, 1B, 1D]}
    - {food: 1, ore: 2, mana: 1, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
battle:
  title: {en: The Sea of Grass, zh-TW: 草海}
  story:
    en: >-
      Tamsin laughs, and gives up her letter: a throne is a thing that she could not even sit on. But something is paving
      her meadows. Cairn's letter said to prepare a road for the Queen, and did not say how wide.
    zh-TW: 譚欣大笑著交出了信：王位那種東西，她連坐都坐不上去。可是有東西正在她的草原上鋪石板。石塚收到的信要它替女王鋪一條路，卻沒說要鋪多寬。
  twist:
    en: Your land is mostly meadow, with a capital at its far end. A capital yields nothing, but scores 2.
    zh-TW: 你的領土大半是草原，盡頭是一座首都。首都沒有產出，但值 2 分。
  feats:
    - text: {en: Graze 3 times by moving into plains, zh-TW: 移動到平原吃草 3 次}
      ability: 2
      times: 3
    - text: {en: End in a capital, zh-TW: 結束時佔有首都}
      if: regions in capital
      at_end: true
