name: Merfolk
title: the seafarers
advice: Spread along the coast. Water is a road to you and a wall to everyone else.
levels:
  - name: Swimming
    text: Your Patrol can cross water to any region on its shore.
    effects: [{effect: reach, range: across_water}]
  - name: Spawning Shore
    text: You may Expand into an empty coast region next to a meeple of yours.
    effects: [{effect: spread, to: coast}]
  - name: Pearls
    text: When you Collect with two coast regions, gain 1 resource of your choice.
    effects: [{effect: gain, when: collect, any: 1, if: regions in coast >= 2}]
  - name: Riptide
    text: On the coast, your hand has +2 strength.
    effects: [{effect: strength, change: 2, if: here is coast}]
  - name: Sea Realm
    text: +1 point for every 2 coast regions that you hold.
    effects: [{effect: score, points: 1, per: regions in coast, every: 2}]
