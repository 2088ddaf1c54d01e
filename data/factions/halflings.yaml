name: Halflings
title: the farmers
advice: Farm the plains and stay out of wars. Food does for you what ore does for others.
levels:
  - name: Quiet Life
    text: When the markers clear, gain 1 food if you fought no war that round.
    effects: [{effect: gain, when: clear, food: 1, if: not recent_wars}]
  - name: Toll Gate
    text: When you defend, take 1 of the attacker's most plentiful resource.
    effects: [{effect: steal, when: war, if: defending}]
  - name: Paid in Pies
    text: Food pays for any ore that you lack for a cost.
    effects: [{effect: substitute, pay: food, for: ore}]
  - name: Hedgerows
    text: When you defend, your food is worth 1.
    effects: [{effect: worth, resource: food, value: 1, if: defending}]
  - name: Full Larder
    text: +1 point if you hold 3 or more food.
    effects: [{effect: score, points: 1, if: food >= 3}]
