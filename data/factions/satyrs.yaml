name: Satyrs
title: the revellers
advice: Keep moving for mana, and call for peace. Each friend makes you richer.
levels:
  - name: Wanderlust
    text: When you Patrol or Quest and start no war, gain 1 mana.
    effects: [{effect: gain, when: [enter, stand], mana: 1, if: not attacking}]
  - name: Revels
    text: When you make an alliance, gain 2 mana.
    effects: [{effect: gain, when: ally, mana: 2}]
  - name: Shared Cup
    text: When an ally, or your only rival, Researches, gain 1 mana.
    effects:
      - {effect: gain, when: research, who: allies, mana: 1, if: rivals > 1}
      - {effect: gain, when: research, who: rivals, mana: 1, if: rivals = 1}
  - name: Dance of Learning
    text: When you choose Quest, you may Research instead.
    effects: [{effect: swap, action: quest, instead: research, if: my_turn}]
  - name: Fame
    text: +1 point if you are on two or more cards.
    effects: [{effect: score, points: 1, if: cards >= 2}]
