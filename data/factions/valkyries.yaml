name: Valkyries
title: the choosers
advice: Seek out wars. Win or lose they feed you, and from magic 3 you can fly from an attack.
levels:
  - name: Glory
    text: When you start a war on your own turn, gain 1 food.
    effects: [{effect: gain, when: war, food: 1, if: [attacking, my_turn]}]
  - name: Sky Ride
    text: When you choose Patrol, you may Quest instead.
    effects: [{effect: swap, action: patrol, instead: quest, if: my_turn}]
  - name: Wings
    text: When you defend and lose, one meeple may retreat for free.
    effects:
      - {effect: retreat, if: [defending, not retreats]}
      - {effect: cost, action: retreat, change: -20, if: [defending, not retreats]}
  - name: Spoils
    text: When you win a war or make an ally, gain any 1 resource.
    effects: [{effect: gain, when: [win, ally], any: 1}]
  - name: Sagas
    text: +1 point for each rival who has won fewer wars than you.
    effects: [{effect: score, points: 1, per: rivals with less wins}]
