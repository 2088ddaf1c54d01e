format: 2
rules: rulebook
rule_sets:
  rulebook: {based_on: rulebook, name: Full, tower_points: [0, 1, 2, 4, 6, 9, 13]}
seats:
  - {faction: dwarves, territory: thorn-hollow}
  - {faction: constructs, territory: broken-pass, bot: cairn}
start:
  seats:
    - {food: 1, ore: 2, mana: 2, magic: 2, tower: 2, meeples: [1A, 1B, 1D]}
    - {food: 2, ore: 2, mana: 2, magic: 2, tower: 2, meeples: [2A, 2B, 2C]}
battle:
  title: {en: Rival Spires, zh-TW: 雙塔爭高}
  story:
    en: >-
      Cairn has withdrawn to the peaks and put its letter on top of its tower, which is still going up. Odda squints at
      it, licks her pencil, and says that she can have you level with the window by Tuesday.
    zh-TW: 石塚退回群山，把信放在塔頂，而那座塔還在往上長。歐妲瞇著眼打量了一會兒，舔舔鉛筆說：星期二以前，保證把你送到跟那扇窗一樣高。
  twist:
    en: "Towers score more: 4, 6, 9 and 13 points for levels 3 to 6."
    zh-TW: 高塔更值錢：3 到 6 層分別是 4、6、9、13 分。
  feats:
    - text: {en: Make Cairn pay Guild Dues, zh-TW: 讓石塚建築時多付 1 礦石}
      ability: 1
    - text: {en: Finish your tower, zh-TW: 把高塔蓋到頂}
      if: tower >= 6
