format: 2
rules: rulebook
rule_sets:
  rulebook: {based_on: rulebook, name: Full, town_limit: 6}
seats:
  - {faction: halflings, territory: sunken-court}
  - {faction: valkyries, territory: raven-tor, bot: sigrun}
start:
  seats:
    - {food: 3, ore: 2, mana: 3, magic: 3, tower: 2, meeples: [1B, 1D, 1E]}
    - {food: 2, ore: 2, mana: 2, magic: 3, tower: 2, meeples: [2A, 2C, 2D]}
battle:
  title: {en: The Winter Larder, zh-TW: 過冬的糧倉}
  story:
    en: >-
      Pip was only bringing up the supplies, and took a wrong turn in the snow. Now he is in a very small hut with all of
      the army's pies, and Sigrun, who is hungry and wants a rematch, has smelt them.
    zh-TW: 皮普只是來送補給，卻在雪地裡轉錯了彎。現在他和全軍的派一起擠在一間小屋裡，而肚子正餓、又想討回面子的希格露恩已經聞到香味了。
  twist:
    en: "Small cellars: a town holds only 6 of each resource."
    zh-TW: 地窖太小：市鎮的每種資源最多只能放 6 個。
  feats:
    - text: {en: Pay for your tower with food twice, zh-TW: 用食物支付建築費用 2 次}
      ability: 3
      times: 2
    - text: {en: End at magic 5 with 3 food, zh-TW: 結束時魔法 5 級，且有 3 食物}
      if: [magic >= 5, food >= 3]
      at_end: true
