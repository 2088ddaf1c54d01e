format: 2
rules: original
rule_sets:
  original:
    based_on: original
    name: Simple
    forbid_standoff: true
    effects: {effect: gain, when: clear, mana: 1, if: regions in forest >= 2}
seats:
  - {faction: elves, territory: gull-point}
  - {faction: goblins, territory: twin-bays, bot: snick}
start:
  seats:
    - {food: 3, ore: 3, mana: 3, magic: 2, tower: 1, meeples: [1A, 1B, 1C]}
    - {food: 3, ore: 3, mana: 2, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
battle:
  title: {en: The Forger's Wood, zh-TW: 偽造者之森}
  story:
    en: >-
      Snick has set up a press in the old forest, and is selling copies of the Queen's letter at a penny each. By Friday
      there will be four hundred kings. The elves would not mind, but he is making the paper out of their trees.
    zh-TW: 史尼克在古老的森林裡架起印刷機，女王的信一份賣一文錢。到了星期五，天下就會有四百個國王。精靈本來懶得管，偏偏他造紙砍的是他們的樹。
  twist:
    en: "Old trees: when the markers clear, whoever holds 2 forests gains 1 mana."
    zh-TW: 古木：標記清空時，佔有 2 個森林區域的人獲得 1 魔力。
  feats:
    - text: {en: Have 3 meeples in forests, zh-TW: 有 3 個米寶在森林裡}
      if: meeples in forest >= 3
    - text: {en: Pay with mana for ore or food twice (magic 3), zh-TW: 用魔力代付礦石或食物 2 次（魔法 3 級）}
      ability: 3
      times: 2
