name: Wolves
levels:
  - name: Pack
    text: Your hand has +1 strength for each meeple of yours next to the battlefield.
    effects: {effect: strength, change: 1, per: meeples in next_door}
  - name: Kill
    text: When you kill, gain 2 food for each meeple.
    effects: {effect: gain, when: death, who: rivals, food: 2, per: amount, if: involved}
  - name: Hunger
    text: At the start of your turn, if you have no food, you may Patrol.
    effects: {effect: act, when: turn, action: patrol, if: not food}
  - name: Underdog
    text: An enemy with a higher tower has its mana worth 1.
    effects: {effect: worth, whose: theirs, resource: mana, value: 1, if: their tower > tower}
  - name: Legend
    text: +1 point for every 2 wars that you have won.
    effects: {effect: score, points: 1, per: wins, every: 2}
