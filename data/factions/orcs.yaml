name: Orcs
title: the warriors
advice: You win wars cheaply. Strike when a rival has just spent its mana, and keep your own card clear.
published: true
levels:
  - name: Ferocity
    text: You win tied wars.
    effects: [{effect: win_ties}]
  - name: War Feast
    text: Your food is worth 1 in war.
    effects: [{effect: worth, resource: food, value: 1}]
  - name: Brute Force
    text: Your hand has +1 strength, even an empty one.
    effects: [{effect: strength, change: 1}]
  - name: Last Roar
    text: After the reveal you may add one mana, for +2 strength.
    effects: [{effect: boost, resource: mana}]
  - name: Stronghold
    text: +2 points if no other seat has a meeple on your territory.
    effects: [{effect: score, points: 2, if: not rival_meeples in home}]
