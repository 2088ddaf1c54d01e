name: Dwarves
title: the artisans
advice: Settle the mountains and race up the tower, a step ahead of your rivals.
published: true
levels:
  - name: Guild Dues
    text: A rival who builds to exactly your tower level pays 1 more ore.
    effects: [{effect: cost, action: build, who: rivals, change: 1, if: amount = tower}]
  - name: Prospecting
    text: When you Patrol or Quest into a mountain, gain 1 ore.
    effects: [{effect: gain, when: enter, ore: 1, if: here is mountain}]
  - name: Masonry
    text: Building costs you 1 less ore.
    effects: [{effect: cost, action: build, change: -1}]
  - name: Night Shift
    text: When the action is Trade, you may Build instead.
    effects: [{effect: swap, action: trade, instead: build}]
  - name: Masterwork
    text: +1 point if you have a tower and nobody's is higher.
    effects: [{effect: score, points: 1, if: [tower, not rivals with more tower]}]
