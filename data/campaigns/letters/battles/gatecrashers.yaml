format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: orcs, territory: long-reach}
  - {faction: satyrs, territory: amber-vale, bot: bramble}
lost_kingdom: mirror-lake
start:
  neutrals: [LA, LB, LC, LD, LE]
  seats:
    - {food: 4, ore: 4, mana: 5, magic: 2, tower: 1, meeples: [1A, 1B, 1C]}
    - {food: 1, ore: 1, mana: 1, magic: 2, tower: 1, meeples: [2A, 2B, 2C]}
battle:
  title: {en: Gatecrashers, zh-TW: 不速之客}
  story:
    en: >-
      There is a back way into Bramble's coronation party, through a kingdom that everyone has forgotten but its sentries.
      The orcs were not invited. They have never let that spoil an evening.
    zh-TW: 布蘭波的加冕派對有條後路，得穿過一個除了哨兵以外沒人記得的王國。獸人沒收到請帖，不過他們從來不為這種小事掃興。
  twist:
    en: The Lost Kingdom lies between you. Each region that you hold there is worth a point.
    zh-TW: 失落王國橫在你們之間，在那裡每佔一個區域就得 1 分。
  feats:
    - text: {en: Hold 2 regions of the Lost Kingdom, zh-TW: 佔有失落王國的 2 個區域}
      if: regions in lost_kingdom >= 2
    - text: {en: Fight twice with Brute Force (magic 3), zh-TW: 魔法達到 3 級後打 2 場戰爭}
      ability: 3
      times: 2
