format: 2
rules: rulebook
seats:
  - {faction: dark-elves, territory: raven-tor}
  - {faction: dark-elves, territory: high-seat, bot: vesper}
  - {faction: goblins, territory: thorn-hollow, bot: snick}
territories:
  high-seat:  # here no Quest can reach the capital
    name: High Seat
    map: |
      FFAAABBB
      FAAAABBB
      CCCDDDBB
      CCCDDDEE
      CCCDDEEE
      ~~GGGEEE
    regions: {A: mountain, B: forest, C: plains, D: capital, E: ruins, F: crags, G: crags}
start:
  alliances: [[1, 3], [2, 3]]
  seats:
    - {food: 3, ore: 3, mana: 4, magic: 3, tower: 4, meeples: [1A, 1C, 1D, 1E, 3D]}
    - {food: 3, ore: 4, mana: 4, magic: 3, tower: 4, meeples: [2A, 2B, 2C, 2D]}
    - {food: 3, ore: 3, mana: 2, magic: 3, tower: 3, meeples: [3A, 3A, 3B, 3D]}
battle:
  title: {en: The Twelfth Letter, zh-TW: 第十二封信}
  story:
    en: >-
      Vesper meant to stroll to the throne while eleven fools fought over it. Instead they are at her gate, and half her
      own court has joined them. You have one more letter to deliver. It has eleven signatures, and it says “No”.
    zh-TW: 薇絲珀本想趁十一個傻瓜爭得頭破血流，從容走上王位。如今他們全站在她的城門外，連她的朝臣也倒戈了一半。你還有最後一封信要送：上面有十一個簽名，內容只有一個「不」字。
  twist:
    en: Snick is your ally. He is also hers.
    zh-TW: 史尼克是你的盟友，同時也是她的。
  feats:
    - text: {en: Betray an ally, zh-TW: 背叛一位盟友}
      if: betrayals
    - text: {en: End at magic 5 in 2 forests, zh-TW: 結束時魔法 5 級，且佔有 2 個森林區域}
      if: [magic >= 5, regions in forest >= 2]
      at_end: true
