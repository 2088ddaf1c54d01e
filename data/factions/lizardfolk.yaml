name: Lizardfolk
title: the invaders
advice: Quest early and settle on your rivals' cards. You live better there than at home.
levels:
  - name: Poaching
    text: When you Collect with a meeple on a rival's card, gain 1 more food.
    effects: [{effect: gain, when: collect, food: 1, if: meeples in rival_card}]
  - name: Ambush
    text: Your hand has +2 strength on a rival's card.
    effects: [{effect: strength, change: 2, if: here is rival_card}]
  - name: Cuckoo Nest
    text: When you Expand on a rival's card, gain 1 of what that region yields.
    effects: [{effect: gain, when: expand, same: 1, if: here is rival_card}]
  - name: Slither
    text: From a rival's card, your Patrol can reach any region of that card.
    effects: [{effect: reach, range: same_card, from: rival_card}]
  - name: Colonies
    text: +1 point for each region that you hold on rivals' cards, up to 2.
    effects: [{effect: score, points: 1, per: regions in rival_card, limit: 2}]
