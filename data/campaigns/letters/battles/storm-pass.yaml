format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Full
    effects: {effect: gain, when: win, ore: 2, if: here is mountain}
seats:
  - {faction: constructs, territory: broken-pass}
  - {faction: valkyries, territory: thorn-hollow, bot: sigrun}
start:
  seats:
    - {food: 3, ore: 4, mana: 2, magic: 3, tower: 2, meeples: [1A, 1B, 1C, 1E]}
    - {food: 2, ore: 2, mana: 2, magic: 3, tower: 2, meeples: [2A, 2B, 2D]}
battle:
  title: {en: Storm Pass, zh-TW: 風暴隘口}
  story:
    en: >-
      For the first time in six hundred years, Cairn has nothing to do. It asks, shyly, if it may come along. Good: Sigrun
      holds the pass, and she will give her letter only to someone who can stand still while she hits them.
    zh-TW: 六百年來，石塚頭一次無事可做，它害羞地問能不能同行。來得正好：希格露恩守著隘口，她的信只交給挨了她一擊還站得住的人。
  twist:
    en: "Rockfall: winning a war on a mountain gains 2 ore."
    zh-TW: 落石：在高山贏得戰爭可獲得 2 礦石。
  feats:
    - text: {en: Pay with ore for food or mana twice, zh-TW: 用礦石代付食物或魔力 2 次}
      ability: 3
      times: 2
    - text: {en: Hold 3 mountains at once, zh-TW: 同時佔有 3 個高山區域}
      if: regions in mountain >= 3
