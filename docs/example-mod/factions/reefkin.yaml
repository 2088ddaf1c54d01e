name: Reefkin
title: the smugglers
advice: Land on every rival's shore, and fight only by the water.
levels:
  - name: Skiffs
    text: You may Patrol from the coast to any other coast region of the same card.
    effects: {effect: reach, range: same_card, from: coast, to: coast}
  - name: Contraband
    text: When you Quest to a rival's card, steal 1 of what it holds most of.
    effects: {effect: steal, when: quest, from: owner}
  - name: Fences
    text: When a rival Trades, gain 1 of each kind of resource that it gave.
    effects:
      - {effect: gain, when: trade, who: rivals, food: 1, if: hand_food}
      - {effect: gain, when: trade, who: rivals, ore: 1, if: hand_ore}
      - {effect: gain, when: trade, who: rivals, mana: 1, if: hand_mana}
  - name: Ambush
    text: In a war on the coast, your hand has +2 strength.
    effects: {effect: strength, change: 2, if: here is coast}
  - name: Hideouts
    text: +1 point for each card, other than your own, where you have a meeple.
    effects: {effect: score, points: 1, per: cards in abroad}
