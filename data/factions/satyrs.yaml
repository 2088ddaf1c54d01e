name: Satyrs
title: the revellers
advice: Keep moving for mana, and call for peace. Each friend makes you richer.
levels:
  - name: Wanderlust
    text: When you Patrol or Quest, gain 1 mana.
    effects: [{effect: gain, when: enter, mana: 1}]
  - name: Revels
    text: When you make an alliance, gain 3 mana.
    effects: [{effect: gain, when: ally, mana: 3}]
  - name: Shared Cup
    text: When an ally Collects, gain 1 mana.
    effects: [{effect: gain, when: collect, who: allies, mana: 1}]
  - name: Dance of Learning
    text: When the action is Quest, you may Research instead.
    effects: [{effect: swap, action: quest, instead: research}]
  - name: Fame
    text: +1 point for each ally, and +1 if you are on two or more cards.
    effects:
      - {effect: score, points: 1, per: allies}
      - {effect: score, points: 1, if: cards >= 2}
