format: 2
rules: original
rule_sets:
  original:
    based_on: original
    name: Simple
    forbid_standoff: true
    meeples: 6
    tower_points: [0, 1, 2, 3, 5]
    effects: {effect: strength, change: 2, if: [defending, here is home]}
seats:
  - {faction: halflings, territory: twin-bays}
  - {faction: orcs, territory: wolf-fjord, bot: grubb}
start:
  seats:
    - {food: 3, ore: 1, mana: 2, magic: 2, meeples: [1B, 1C, 1D]}
    - {food: 1, ore: 1, mana: 2, magic: 2, meeples: [1A, 2A, 2C]}
battle:
  title: {en: Hedge and Pot, zh-TW: 樹籬與鐵鍋}
  story:
    en: >-
      Pip hands over his letter, and a pie for your trouble. Then something bellows beyond the hedge. Grubb cannot read,
      but he has had his letter shouted to him, and he has come to be king of the nearest thing.
    zh-TW: 皮普交出了信，還送你一塊派賠罪。這時樹籬外傳來一聲怒吼。葛魯不識字，但有人把信吼給他聽了，他決定先從最近的地方開始稱王。
  twist:
    en: "Hedges: +2 strength when defending at home. 6 meeples or tower 4 now trigger the end."
    zh-TW: 樹籬：在自己的領土防守時戰力 +2。6 個米寶或高塔 4 層就會觸發終局。
  feats:
    - text: {en: See out 2 rounds with no war, zh-TW: 平安度過 2 輪，不打任何戰爭}
      ability: 1
      times: 2
    - text: {en: Pay for your tower with food (magic 3), zh-TW: 用食物支付建築費用（魔法 3 級）}
      ability: 3
