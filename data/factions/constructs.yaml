name: Constructs
title: the stone-born
advice: Hold the mountains. Ore is your army, your meeples and your tower.
levels:
  - name: Iron Fists
    text: Your ore is worth 2 in war.
    effects: [{effect: worth, resource: ore, value: 2}]
  - name: Tunnels
    text: Your Patrol can go from a mountain to any mountain, on any card.
    effects: [{effect: reach, range: any_card, from: mountain, to: mountain}]
  - name: Foundry
    text: Ore pays for any food that you lack for a cost.
    effects: [{effect: substitute, pay: ore, for: food}]
  - name: Salvage
    text: When you win a war, take back the ore that you bid, up to 3.
    effects: [{effect: gain, when: win, ore: 1, per: hand_ore, limit: 3}]
  - name: Living Peaks
    text: +1 point for each mountain that you hold, up to 3.
    effects: [{effect: score, points: 1, per: regions in mountain, limit: 3}]
