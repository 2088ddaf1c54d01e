# What the daily game is dealt from. Any change here changes the deal of every day that has not been played.

rivals: [grubb, odda, quill, bramble, snick, tamsin, cairn]

# These rules make every day's game short.
short:
  meeples: 5
  tower_points: [0, 1, 2, 3, 5]
  ending_magic: 4
  start_resources: 9
  forbid_standoff: true

# A save carries its twist's English as the summary of its rules, and is matched to the translation by it.
twists:
  - text: {en: "Market day: every Trade also brings 1 ore.", zh-TW: 趕集日：每次交易另外獲得 1 礦石。}
    rules: {based_on: original, effects: {effect: gain, when: trade, ore: 1}}
  - text: {en: "Harvest: every Collect also brings 1 food.", zh-TW: 大豐收：每次收集資源另外獲得 1 食物。}
    rules: {based_on: original, effects: {effect: gain, when: collect, food: 1}}
  - text: {en: "Wanderlust: every Patrol or Quest brings 2 mana.", zh-TW: 浪跡天涯：每次巡邏或探險獲得 2 魔力。}
    rules: {based_on: original, effects: {effect: gain, when: enter, mana: 2}}
  - text: {en: "Plunder: winning a war brings 3 ore.", zh-TW: 戰利品：打贏一場戰爭獲得 3 礦石。}
    rules: {based_on: original, effects: {effect: gain, when: win, ore: 3}}
  - text: {en: "Glory: each war won scores 1 point, up to 3.", zh-TW: 榮耀：每打贏一場戰爭得 1 分，最多 3 分。}
    rules: {based_on: original, effects: {effect: score, points: 1, per: wins, limit: 3}}
  - text: {en: "Colonies: each region that you hold abroad scores 1 point.", zh-TW: 拓殖：在自己領土之外每佔有一個區域得 1 分。}
    rules: {based_on: original, effects: {effect: score, points: 1, per: regions in abroad}}
  - text: {en: "Sacred groves: each forest that you hold scores 1 point.", zh-TW: 聖林：每佔有一個森林區域得 1 分。}
    rules: {based_on: original, effects: {effect: score, points: 1, per: regions in forest}}
  - text: {en: "Golden age: each magic level scores 2 points.", zh-TW: 黃金時代：魔法每級得 2 分。}
    rules: {based_on: original, points_per_magic: 2}
  - text: {en: "Census: each meeple scores 2 points.", zh-TW: 人口普查：每個米寶得 2 分。}
    rules: {based_on: original, points_per_meeple: 2}
  - text: {en: "Short days: the action card has only three markers.", zh-TW: 晝短夜長：行動卡只有三個標記。}
    rules: {based_on: original, markers: 3}
  - text: {en: "Apprentices: following a Build, Research or Expand brings 1 mana.", zh-TW: 學徒：跟隨建築、研究或擴張時獲得 1 魔力。}
    rules: {based_on: rulebook, effects: {effect: gain, when: [build, research, expand], mana: 1, if: not my_turn}}
  - text: {en: "Harbours: each coast region that you hold scores 1 point.", zh-TW: 良港：每佔有一個海岸區域得 1 分。}
    rules: {based_on: rulebook, effects: {effect: score, points: 1, per: regions in coast}}
  - text: {en: "Relics: moving into ruins brings 3 ore.", zh-TW: 古物：移入遺跡時獲得 3 礦石。}
    rules: {based_on: rulebook, effects: {effect: gain, when: enter, ore: 3, if: here is ruins}}
