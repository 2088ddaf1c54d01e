name: Undead
title: the reapers
advice: Every death feeds you, even your own. Let others fight, and raise the fallen when you win.
levels:
  - name: Reaping
    text: Each death or retreat gives you a token, and 1 mana if you only watched.
    effects:
      - {effect: gain, when: death, who: anyone, tokens: 1, per: amount}
      - {effect: gain, when: death, who: anyone, mana: 1, per: amount, if: [not involved, not defending]}
      - {effect: gain, when: retreat, who: anyone, tokens: 1}
      - {effect: gain, when: retreat, who: anyone, mana: 1, if: not involved}
  - name: Grave Goods
    text: When meeples of yours die, gain 2 food.
    effects: [{effect: gain, when: death, food: 2, once: war}]
  - name: Bone Legion
    text: Your hand has +1 strength for each token, up to 2.
    effects: [{effect: strength, change: 1, per: tokens, limit: 2}]
  - name: Raise the Fallen
    text: When you win a war, you may Expand for 2 less food.
    effects: [{effect: act, when: win, action: expand, discount: 2}]
  - name: Dread
    text: If you have a token, +1 point for each rival, up to 2.
    effects: [{effect: score, points: 1, per: rivals, limit: 2, if: tokens}]
