name: Valkyries
title: the choosers
advice: Seek out wars. Win or lose they pay you, and from magic 2 a lost one costs no meeple.
levels:
  - name: Glory
    text: After any war of yours, won or lost, gain a token and 1 mana.
    effects: [{effect: gain, when: [win, lose], tokens: 1, mana: 1}]
  - name: Wings
    text: When you lose a war, one meeple may retreat for free.
    effects:
      - {effect: retreat}
      - {effect: cost, action: retreat, change: -20}
  - name: Sky Ride
    text: When the action is Patrol, you may Quest instead.
    effects: [{effect: swap, action: patrol, instead: quest}]
  - name: Spoils
    text: When you win a war, gain 2 resources of your choice.
    effects: [{effect: gain, when: win, any: 2}]
  - name: Sagas
    text: +1 point for every 2 tokens, up to 3.
    effects: [{effect: score, points: 1, per: tokens, every: 2, limit: 3}]
