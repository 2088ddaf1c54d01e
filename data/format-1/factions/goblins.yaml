name: Goblins
title: the swarm
advice: Expand cheaply and keep your meeples in twos. A pair moves, fights and forages as one.
levels:
  - name: Litters
    text: Expanding costs you 1 less food.
    effects: [{effect: cost, action: expand, change: -1}]
  - name: Two by Two
    text: Two meeples in one region may Patrol or Quest together.
    effects: [{effect: march}]
  - name: Ganging Up
    text: Your hand has +1 strength while you have a pair.
    effects: [{effect: strength, change: 1, if: regions in pair}]
  - name: Scavenging
    text: When you Collect, gain 1 ore for each of your pairs, up to 2.
    effects: [{effect: gain, when: collect, ore: 1, per: regions in pair, limit: 2}]
  - name: Warrens
    text: +1 point for each of your pairs, up to 2.
    effects: [{effect: score, points: 1, per: regions in pair, limit: 2}]
