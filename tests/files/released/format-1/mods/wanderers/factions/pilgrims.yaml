name: Pilgrims
levels:
  - name: Relics
    text: When you Quest abroad, gain a token.
    effects: {effect: gain, when: quest, tokens: 1, if: here is abroad}
  - name: Alms
    text: When the markers clear, gain 1 food for each terrain that you stand on.
    effects: {effect: gain, when: clear, food: 1, per: terrains}
  - name: Homecoming
    text: Your Patrol can go from abroad to any region of your own card.
    effects: {effect: reach, range: any_card, from: abroad, to: home}
  - name: Revelation
    text: When you come home with a token, spend it and gain 3 mana.
    effects: {effect: gain, when: enter, tokens: -1, mana: 3, if: [tokens, origin is abroad, here is home]}
  - name: Shrines
    text: +1 point for each card that you stand on, and -1 if you have won a war.
    effects:
      - {effect: score, points: 1, per: cards}
      - {effect: score, points: -1, if: wins}
