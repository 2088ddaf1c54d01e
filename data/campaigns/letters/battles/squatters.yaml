format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true, meeples: 6}
seats:
  - {faction: orcs, territory: wolf-fjord}
  - {faction: dwarves, territory: iron-coast, bot: odda}
start:
  seats:
    - {food: 4, ore: 3, mana: 3, magic: 2, tower: 1, meeples: [1A, 1C, 1E]}
    - {ore: 1, magic: 1, tower: 2, meeples: [1B, 1D, 2B, 2C]}
battle:
  title: {en: Who Took the Mountain?, zh-TW: 山被誰搬走了？}
  story:
    en: >-
      Grubb goes home to sulk, and finds that a good deal of home is missing. Odda needs stone for a tower fit for a
      queen, and nobody seemed to be using it. Grubb will give you his letter if you give him back his mountains.
    zh-TW: 葛魯回家生悶氣，卻發現家少了一大塊。歐妲要蓋一座配得上女王的高塔，而那些石頭看起來沒人在用。葛魯說，把山搶回來，信就還你。
  twist:
    en: Odda's miners begin on both of your mountains. 6 meeples are enough to trigger the end.
    zh-TW: 歐妲的礦工一開始就佔著你的兩座山。6 個米寶就會觸發終局。
  feats:
    - text: {en: Win 2 wars, zh-TW: 贏得 2 場戰爭}
      if: wins >= 2
    - text: {en: End with no rival on your card, zh-TW: 結束時自己的領土上沒有對手}
      if: not rival_meeples in home
      at_end: true
