format: 2
rules: rulebook
rule_sets:
  rulebook: {based_on: rulebook, name: Full, retreat: false}
seats:
  - {faction: undead, territory: raven-tor}
  - {faction: elves, territory: elder-shore, bot: morvane}
start:
  seats:
    - {food: 3, ore: 3, mana: 4, magic: 3, tower: 3, tokens: 1, meeples: [1A, 1C, 1D, 1D]}
    - {food: 1, ore: 1, mana: 2, magic: 3, tower: 4, meeples: [1E, 2B, 2C, 2E]}
battle:
  title: {en: The Restless Dead, zh-TW: 亡者不安息}
  story:
    en: >-
      Morvane saw through the letter at once. He keeps it as a bookmark, and will not lose his place. But his servants
      have not had a day off in nine hundred years, and they rise as one. He has to send for his old pupils, the elves.
    zh-TW: 莫凡一眼就看穿了那封信，只是拿來當書籤，說什麼也不肯抽出來。可是他的僕人九百年沒放過假，如今全都爬起來造反。他只好把從前的精靈學生找來幫忙。
  twist:
    en: There is no retreat. You begin with a token, and with one of his meeples in your forest.
    zh-TW: 不能撤退。你一開始有 1 個印記，而他有一個米寶在你的森林裡。
  feats:
    - text: {en: Reap until you have 3 tokens, zh-TW: 累積 3 個印記}
      if: tokens >= 3
    - text: {en: Win a war at magic 4 to Raise the Fallen, zh-TW: 魔法達到 4 級後贏得戰爭，發動亡者復甦}
      ability: 4
