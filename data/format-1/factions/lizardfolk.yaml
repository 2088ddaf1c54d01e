name: Lizardfolk
title: the invaders
advice: Quest early and settle on your rivals' cards. You live better there than at home.
levels:
  - name: Ambush
    text: When you attack on a rival's card, your hand has +2 strength.
    effects: [{effect: strength, change: 2, if: [attacking, here is rival_card]}]
  - name: Cuckoo Nest
    text: On your own turn, Expanding on a rival's card gains 1 of the region's yield.
    effects: [{effect: gain, when: expand, same: 1, if: [my_turn, here is rival_card]}]
  - name: Poaching
    text: When you Collect with two regions on rivals' cards, gain 1 more food.
    effects: [{effect: gain, when: collect, food: 1, if: regions in rival_card >= 2}]
  - name: Slither
    text: From a rival's card, your Patrol can reach any region of that card.
    effects: [{effect: reach, range: same_card, from: rival_card}]
  - name: Colonies
    text: +1 point for each rival's card that you are on, up to 2.
    effects: [{effect: score, points: 1, per: cards in rival_card, limit: 2}]
