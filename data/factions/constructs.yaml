name: Constructs
title: the stone-born
advice: Hold the mountains. Ore is your army, your meeples, your magic and your tower.
levels:
  - name: Iron Fists
    text: When you attack, your ore is worth 2.
    effects: [{effect: worth, resource: ore, value: 2, if: attacking}]
  - name: Tunnels
    text: Your Patrol can go from a mountain to any mountain, on any card.
    effects: [{effect: reach, range: any_card, from: mountain, to: mountain}]
  - name: Foundry
    text: Ore pays for any food or mana that you lack for a cost.
    effects: [{effect: substitute, pay: ore, for: [food, mana]}]
  - name: Salvage
    text: When you win a war or a conquest, take back the ore you used, up to 3.
    effects: [{effect: gain, when: [win, conquer], ore: 1, per: hand_ore, limit: 3}]
  - name: Living Peaks
    text: +2 points if you hold a mountain.
    effects: [{effect: score, points: 2, if: regions in mountain}]
