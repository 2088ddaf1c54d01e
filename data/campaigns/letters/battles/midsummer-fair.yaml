format: 2
rules: original
rule_sets:
  original:
    based_on: original
    name: Simple
    forbid_standoff: true
    effects: {effect: gain, when: trade, food: 1}
seats:
  - {faction: humans, territory: gull-point}
  - {faction: satyrs, territory: amber-vale, bot: bramble}
start:
  seats:
    - {food: 2, ore: 2, mana: 2, magic: 2, tower: 1, meeples: [1A, 1B, 1C]}
    - {food: 2, ore: 2, mana: 2, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
battle:
  title: {en: The Midsummer Fair, zh-TW: 仲夏市集}
  story:
    en: >-
      Bramble is throwing his coronation party, now in its ninth day, and paying for it with promises. Take the coast road
      with the merchants, buy up his debts, and he will have to sit down and listen.
    zh-TW: 布蘭波的加冕派對已經開到第九天，帳全用賒的。跟著商人走海岸大道，把他的欠條通通買下來，他就只好坐下來聽你說話了。
  twist:
    en: "Fair day: every Trade also brings 1 food."
    zh-TW: 市集日：每次交易都額外獲得 1 食物。
  feats:
    - text: {en: Haggle in 3 Trades, zh-TW: 在 3 次交易中討價還價}
      ability: 2
      times: 3
    - text: {en: End with 5 ore in your town, zh-TW: 結束時市鎮裡有 5 礦石}
      if: ore >= 5
      at_end: true
