format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Full
    effects: {effect: gain, when: enter, mana: 2, if: here is ruins}
seats:
  - {faction: goblins, territory: sunken-court}
  - {faction: constructs, territory: thorn-hollow, bot: cairn}
start:
  seats:
    - {food: 4, ore: 3, mana: 3, magic: 2, tower: 1, meeples: [1B, 1B, 1C, 1D]}
    - {food: 2, ore: 3, mana: 2, magic: 2, tower: 1, meeples: [2A, 2B, 2D]}
battle:
  title: {en: Under the Hill, zh-TW: 山丘之下}
  story:
    en: >-
      Somewhere in the ruins under Cairn's tower is the word that tells it to stop. Snick, who is now reformed and has a
      certificate to prove it, offers his cousins as diggers. The ink on the certificate is wet.
    zh-TW: 石塚的高塔底下有座遺跡，裡頭藏著能叫它停工的咒語。史尼克說他已經改過自新，有證書為憑，還推薦表兄弟來幫忙挖。證書上的墨水還沒乾。
  twist:
    en: "Buried lore: moving into ruins gains 2 mana. A meeple lies down there, and scores nothing."
    zh-TW: 地底祕聞：移動到遺跡可獲得 2 魔力。米寶在那裡會躺下，也不計分。
  feats:
    - text: {en: Send a meeple into ruins, zh-TW: 派一個米寶進入遺跡}
      if: meeples in ruins
    - text: {en: Scavenge ore twice (magic 4), zh-TW: 靠成對的米寶撿到礦石 2 次（魔法 4 級）}
      ability: 4
      times: 2
