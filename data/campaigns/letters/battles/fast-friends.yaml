format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: satyrs, territory: greenmarch}
  - {faction: goblins, territory: long-reach, bot: snick}
  - {faction: halflings, territory: amber-vale, bot: pip}
start:
  alliances: [[1, 3]]
  seats:
    - {food: 3, ore: 3, mana: 2, magic: 2, tower: 2, meeples: [1A, 1B, 1C]}
    - {food: 2, ore: 2, mana: 1, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
    - {food: 2, ore: 1, mana: 3, magic: 1, tower: 1, meeples: [3A, 3B, 3C]}
battle:
  title: {en: Fast Friends, zh-TW: 患難之交}
  story:
    en: >-
      Bramble never wanted the throne, only the party. But when he looks for his letter, it has gone, and so has the goblin
      who was holding his coat. The satyrs give chase, dancing. Pip comes too, with sandwiches.
    zh-TW: 布蘭波要的從來不是王位，只是派對。可是他一摸口袋，信不見了，幫他拿外套的哥布林也不見了。羊男們跳著舞追了上去，皮普也帶著三明治跟來。
  twist:
    en: Pip begins as your ally. Only one of you can win.
    zh-TW: 皮普一開始就是你的盟友，但贏家只有一個。
  feats:
    - text: {en: Gain mana by wandering 3 times, zh-TW: 靠移動獲得魔力 3 次}
      ability: 1
      times: 3
    - text: {en: "End on 2 cards, with an ally", zh-TW: 結束時身在 2 張領土卡上，且有盟友}
      if: [cards >= 2, allies]
      at_end: true
