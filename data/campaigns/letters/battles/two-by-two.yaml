format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true, meeples: 8}
seats:
  - {faction: goblins, territory: long-reach}
  - {faction: orcs, territory: gull-point, bot: grubb}
  - {faction: elves, territory: twin-bays, bot: quill}
start:
  seats:
    - {food: 2, ore: 2, mana: 2, magic: 2, tower: 2, meeples: [1A, 1A, 1B, 1C]}
    - {food: 2, ore: 2, mana: 1, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
    - {food: 1, ore: 1, mana: 2, magic: 2, tower: 1, meeples: [3A, 3B, 3C]}
battle:
  title: {en: Two by Two, zh-TW: 成雙成對}
  story:
    en: >-
      Quill has fled into the Whispering Wood with his letter, and hired Grubb to guard it. Only the goblins know the
      paths. They will guide you, but no goblin goes in there without a hand to hold.
    zh-TW: 奎爾帶著信逃進了低語森林，還雇葛魯當保鑣。只有哥布林認得林中小路。他們願意帶路，不過沒人牽著手，哪個哥布林都不敢進去。
  twist:
    en: Three kingdoms, and a crowd of meeples. It takes 8 of them to trigger the end, not 7.
    zh-TW: 三國混戰，米寶成群：要到第 8 個米寶才會觸發終局。
  feats:
    - text: {en: Have 3 pairs at once, zh-TW: 同時擁有 3 對米寶}
      if: regions in pair >= 3
    - text: {en: Move a pair together, zh-TW: 讓一對米寶一起移動}
      ability: 2
