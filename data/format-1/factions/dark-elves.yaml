name: Dark Elves
title: the schemers
advice: Lurk in the forests. Make an ally, move in beside it, and pick your moment.
levels:
  - name: Nightshade
    text: When you Patrol or Quest into a forest on your own turn, gain 1 mana.
    effects: [{effect: gain, when: enter, mana: 1, if: [my_turn, here is forest]}]
  - name: Hidden Blades
    text: Your hand has +1 strength in a forest, and +2 in a betrayal.
    effects:
      - {effect: strength, change: 1, if: here is forest}
      - {effect: strength, change: 2, if: betrayal}
  - name: Cutpurse
    text: When you betray an ally, take 3 of the resource that it has most of.
    effects: [{effect: steal, when: betray, amount: 3}]
  - name: Shadow Paths
    text: Your Patrol can reach any forest, on any card.
    effects: [{effect: reach, range: any_card, to: forest}]
  - name: Dread Court
    text: +1 point if you hold 2 or more forests, and +2 if you have betrayed.
    effects:
      - {effect: score, points: 1, if: regions in forest >= 2}
      - {effect: score, points: 2, if: betrayals}
