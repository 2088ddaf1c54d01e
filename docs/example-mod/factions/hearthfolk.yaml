name: Hearthfolk
title: the homebodies
advice: Settle side by side and two by two, and be the one who fills the action card.
levels:
  - name: Households
    text: When you Collect, gain 1 more from each region where you have two meeples.
    effects: {effect: gain, when: collect, yields: pair}
  - name: Toll
    text: When a rival comes to your card from another, steal 1 food from it.
    effects: {effect: steal, when: enter, who: rivals, resource: food, if: [here is home, origin is not home]}
  - name: Harvest home
    text: After you place the last marker, gain what your regions yield.
    effects: {effect: gain, when: fill, yields: anywhere}
  - name: Neighbours
    text: When you defend, +1 strength for each of your meeples next door.
    effects: {effect: strength, change: 1, per: meeples in next_door, if: defending}
  - name: Village
    text: +1 point for each region in your largest group of adjacent regions.
    effects: {effect: score, points: 1, per: largest_group}
