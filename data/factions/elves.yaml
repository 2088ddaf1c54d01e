name: Elves
title: the mages
advice: Fill the forests. From magic 3, mana pays for everything.
published: true
levels:
  - name: Alchemy
    text: When you Trade, you may give food and ore together for mana.
    effects: [{effect: mixed_trade, take: mana}]
  - name: Pure Spell
    text: A hand of mana alone has +1 strength.
    effects: [{effect: strength, change: 1, if: [hand_mana, hand_kinds = 1]}]
  - name: Conjuring
    text: Mana pays for any food or ore that you lack for a cost.
    effects: [{effect: substitute, pay: mana, for: [food, ore]}]
  - name: Warding
    text: When you defend, the attacker's mana is worth 1.
    effects: [{effect: worth, whose: theirs, resource: mana, value: 1, if: defending}]
  - name: High Lore
    text: +1 point for each rival who holds less mana than you.
    effects: [{effect: score, points: 1, per: rivals with less mana}]
