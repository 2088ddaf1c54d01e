format: 2
rules: rulebook
seats:
  - {faction: merfolk, territory: twin-bays}
  - {faction: undead, territory: sunken-court, bot: morvane}
territories:
  twin-bays:
    name: Twin Bays
    map: |
      AAA~~BBB
      AAA~~BBB
      CCC~~DDD
      CCC~~DDD
      EEE~~FFF
      EEE~~FFF
    regions: {A: forest, B: mountain, C: plains, D: plains, E: mountain, F: forest}
start:
  seats:
    - {food: 4, ore: 4, mana: 3, magic: 3, tower: 3, meeples: [1A, 1C, 1E, 1F]}
    - {food: 2, ore: 1, mana: 2, magic: 3, tower: 4, meeples: [2B, 2C, 2D, 2E]}
battle:
  title: {en: The Drowned Road, zh-TW: 淹沒的大道}
  story:
    en: >-
      Nerissa knows when she has been out-lawyered, and offers you passage. Morvane has let the sea in over the only road
      to his island, so that he can get on with his reading. He has forgotten who lives in the sea.
    zh-TW: 涅莉莎輸得心服口服，答應送你過海。莫凡為了安靜讀書，放海水淹掉了通往島上的唯一道路。他忘了海裡住著誰。
  twist:
    en: A strait cuts your land in two, and Morvane's tower is already at level 4.
    zh-TW: 海峽把你的領土切成兩半，而莫凡的高塔已經 4 層了。
  feats:
    - text: {en: Hold 5 coast regions at once, zh-TW: 同時佔有 5 個海岸區域}
      if: regions in coast >= 5
    - text: {en: Find Pearls 3 times, zh-TW: 收集時採到珍珠 3 次}
      ability: 3
      times: 3
