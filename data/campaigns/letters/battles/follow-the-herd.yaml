format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Full
    effects: {effect: gain, when: [build, research, expand], food: 1, if: not my_turn}
seats:
  - {faction: lizardfolk, territory: wolf-fjord}
  - {faction: centaurs, territory: amber-vale, bot: tamsin}
start:
  seats:
    - {food: 3, ore: 2, mana: 2, magic: 2, tower: 1, meeples: [1A, 1C, 2E]}
    - {food: 3, ore: 2, mana: 2, magic: 2, tower: 2, meeples: [2A, 2B, 2C]}
battle:
  title: {en: Follow the Herd, zh-TW: 跟著馬群走}
  story:
    en: >-
      North of the river nobody waits for a turn. Here the Full rules hold: whoever chooses an action, everyone else may
      follow it, or else collect. The lizardfolk have lived for ages by trailing Tamsin's herd. Do as she does.
    zh-TW: 過了大河，就沒有人乖乖等自己的回合了。這裡採用完整規則：不論誰選了行動，其他人都可以跟隨，不然就收集。蜥蜴人世世代代跟在譚欣的族群後面討生活，她做什麼，你就做什麼。
  twist:
    en: Whoever follows a Build, Research or Expand gains 1 food.
    zh-TW: 跟隨建築、研究或擴張的人獲得 1 食物。
  feats:
    - text: {en: "Follow 3 times to Build, Research or Expand", zh-TW: 跟隨建築、研究或擴張 3 次}
      ability: 0
      times: 3
    - text: {en: Hold 2 regions of Tamsin's card, zh-TW: 佔有譚欣領土上的 2 個區域}
      if: regions in rival_card >= 2
