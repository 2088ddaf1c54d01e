format: 2
rules: rulebook
seats:
  - {faction: shapeshifters, territory: mirror-lake}
  - {faction: merfolk, territory: mirror-lake, bot: nerissa}
start:
  seats:
    - {food: 3, ore: 2, mana: 3, magic: 3, tower: 3, meeples: [1A, 1B, 1C, 1D]}
    - {food: 2, ore: 2, mana: 2, magic: 3, tower: 3, meeples: [2A, 2B, 2C, 2D]}
battle:
  title: {en: The Mirror Court, zh-TW: 鏡中王庭}
  story:
    en: >-
      By the treaty, Nerissa need give up her letter to nobody but herself. She is rather proud of that clause. Next
      morning a second Nerissa swims into court, with the same crown and the same smile, and asks for it.
    zh-TW: 依照條約，除了她本人，涅莉莎不必把信交給任何人。她對這一條頗為得意。隔天早上，另一個涅莉莎游進了王庭，戴著同樣的王冠，掛著同樣的微笑，開口要信。
  twist:
    en: The same land, the same places, and you have her abilities.
    zh-TW: 同樣的領土，同樣的位置，連她的技能你也有。
  feats:
    - text: {en: Collect 3 times with her Pearls, zh-TW: 收集時借用她的 3 級技能 3 次}
      ability: 3
      times: 3
    - text: {en: Take your True Form (magic 5), zh-TW: 魔法達到 5 級，現出真身}
      if: magic >= 5
