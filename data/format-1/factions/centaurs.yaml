name: Centaurs
title: the riders
advice: You move more often than anyone. Spread out early, graze the plains, and charge.
levels:
  - name: Gallop
    text: Your Patrol can go two regions, if no enemy is between.
    effects: [{effect: reach, range: two_steps}]
  - name: Grazing
    text: When you Patrol or Quest into plains, gain 1 food.
    effects: [{effect: gain, when: enter, food: 1, if: here is plains}]
  - name: Roaming Herd
    text: After you Expand or Research on your own turn, you may Patrol at once.
    effects: [{effect: act, when: [expand, research], action: patrol, if: my_turn}]
  - name: Charge
    text: On plains, your hand has +3 strength.
    effects: [{effect: strength, change: 3, if: here is plains}]
  - name: Open Range
    text: +1 point for each plains region that you hold, up to 2.
    effects: [{effect: score, points: 1, per: regions in plains, limit: 2}]
