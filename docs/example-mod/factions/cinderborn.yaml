name: Cinderborn
title: the phoenixes
advice: Pick fights that you can afford to lose, and rise from each one wiser.
levels:
  - name: Embers
    text: Gain 2 mana for each meeple of yours that dies.
    effects: {effect: gain, when: death, mana: 2, per: amount}
  - name: Past lives
    text: Research costs 1 less mana for each of your meeples that has died.
    effects: {effect: cost, action: research, change: -1, per: deaths}
  - name: Backdraught
    text: When you lose a war, steal 2 of whatever the winner holds most of.
    effects: {effect: steal, when: lose, amount: 2}
  - name: Rebirth
    text: If you begin a turn with the fewest meeples, you may Expand for nothing.
    effects: {effect: act, when: turn, action: expand, discount: 20, if: rivals with more meeples = rivals}
  - name: Legends
    text: +1 point for each war that you have lost, up to 4.
    effects: {effect: score, points: 1, per: losses, limit: 4}
