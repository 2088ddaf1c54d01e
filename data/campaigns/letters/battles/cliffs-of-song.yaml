format: 2
rules: rulebook
rule_sets:
  rulebook:
    based_on: rulebook
    name: Full
    effects: {effect: score, points: 1, per: wins, limit: 2}
seats:
  - {faction: valkyries, territory: raven-tor}
  - {faction: merfolk, territory: old-harbour, bot: nerissa}
start:
  seats:
    - {food: 2, ore: 4, mana: 4, magic: 3, tower: 3, meeples: [1A, 1C, 1D, 1E]}
    - {food: 2, ore: 2, mana: 2, magic: 3, tower: 3, meeples: [2A, 2B, 2C, 2E]}
battle:
  title: {en: The Cliffs of Song, zh-TW: 戰歌斷崖}
  story:
    en: >-
      Sigrun reads the other letters that you carry, and then her own, and snaps a spear. Nerissa will not be so easy: she
      has had hers witnessed and sealed. The valkyries propose to go and dispute a clause.
    zh-TW: 希格露恩讀完你帶來的那疊信，再看看自己那封，當場折斷了一支長矛。涅莉莎可沒這麼好說話：她的信已經公證蓋章了。女武神提議飛過去，當面討論一下條款。
  twist:
    en: "Sagas are sung: each war won scores 1 point, up to 2."
    zh-TW: 戰功入歌：每贏一場戰爭得 1 分，最多 2 分。
  feats:
    - text: {en: Start 2 wars on your own turns, zh-TW: 在自己的回合發動 2 場戰爭}
      ability: 1
      times: 2
    - text: {en: End with a war won and no meeple lost, zh-TW: 結束時贏過戰爭，且沒有米寶陣亡}
      if: [wins, not deaths]
      at_end: true
