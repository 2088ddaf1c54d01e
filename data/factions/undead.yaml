name: Undead
title: the reapers
advice: Every death feeds you, even your own. Start cheap wars, and let the tokens pile up.
levels:
  - name: Reaping
    text: When any meeple dies, gain a token and 1 mana.
    effects: [{effect: gain, when: death, who: anyone, tokens: 1, mana: 1}]
  - name: Grave Goods
    text: When meeples of yours die, gain 3 food.
    effects: [{effect: gain, when: death, food: 3}]
  - name: Bone Legion
    text: Your hand has +1 strength for each token, up to 3.
    effects: [{effect: strength, change: 1, per: tokens, limit: 3}]
  - name: Raise the Fallen
    text: When you win a war, you may Expand for 4 less food.
    effects: [{effect: act, when: win, action: expand, discount: 4}]
  - name: Ossuary
    text: +1 point for each token, up to 3.
    effects: [{effect: score, points: 1, per: tokens, limit: 3}]
