name: Humans
title: the merchants
advice: Trade often, keep a meeple on the coast, and bid one kind of resource at a time.
published: true
levels:
  - name: Open Markets
    text: When the action is Research, you may Trade instead.
    effects: [{effect: swap, action: research, instead: trade}]
  - name: Haggling
    text: When you Trade, take 1 more of the resource that you take.
    effects: [{effect: gain, when: trade, same: 1}]
  - name: Drilled Ranks
    text: A hand of exactly one kind of resource has +2 strength.
    effects: [{effect: strength, change: 2, if: hand_kinds = 1}]
  - name: Fishing Fleet
    text: When you Collect with a meeple on the coast, gain 1 more food.
    effects: [{effect: gain, when: collect, food: 1, if: meeples in coast}]
  - name: Treasury
    text: +1 point each for holding 5 or more ore, and 3 or more mana.
    effects:
      - {effect: score, points: 1, if: food_strength > 4}
      - {effect: score, points: 1, if: ore_strength > 4}
      - {effect: score, points: 1, if: mana_strength > 4}
