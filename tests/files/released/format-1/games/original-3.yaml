format: 1
rules: original
seats:
  - {faction: elves, territory: greenmarch}
  - {faction: humans, territory: twin-bays}
  - {faction: merfolk, territory: gull-point}
rule_sets:
  original:
    name: Original
    summary: "Each seat takes its own turn, choosing an action or collecting. The simpler game, for 2 to 4."
    min_seats: 2
    max_seats: 4
    meeples: 7
    start_meeples: 2
    start_resources: 6
    town_limit: 9
    markers: 5
    terrains: {plains: {yields: food}, mountain: {yields: ore}, forest: {yields: mana}}
    prices:
      build: {resource: ore}
      research: {resource: mana}
      expand: {resource: food}
      retreat: {resource: food}
    following: false
    skip_a_seat_from: 0
    lone_meeple_bonus: 0
    region_own_meeples: 2
    region_all_meeples: 4
    quest_leaves_card: false
    worth: {food: 0, ore: 1, mana: 2}
    hand_limit: 0
    empty_hand: always
    retreat: false
    betrayal: declared
    neutrals: defended
    lost_kingdom_peace: false
    points_per_lost_region: 1
    points_per_neutral: 0
    points_per_meeple: 1
    points_per_magic: 1
    tower_points: [0, 1, 2, 3, 5, 7, 10]
    ending_magic: 5
    tie_breaks: [tower, meeples]
factions:
  elves:
    name: Elves
    title: the mages
    advice: "Fill the forests. From magic 3, mana pays for everything."
    published: true
    levels:
      - name: Alchemy
        text: "When you Trade, you may give food and ore together for mana."
        effects: [{effect: mixed_trade, take: mana}]
      - name: Pure Spell
        text: A hand of mana alone has +1 strength.
        effects: [{effect: strength, if: [hand_mana, hand_kinds = 1], change: 1}]
      - name: Conjuring
        text: Mana pays for any food or ore that you lack for a cost.
        effects: [{effect: substitute, pay: mana, for: [food, ore]}]
      - name: Warding
        text: "When you defend, the attacker's mana is worth 1."
        effects: [{effect: worth, if: [defending], resource: mana, value: 1, whose: theirs}]
      - name: High Lore
        text: "+1 point for each rival who holds less mana than you."
        effects: [{effect: score, per: rivals with less mana, points: 1}]
  humans:
    name: Humans
    title: the merchants
    advice: "Trade often, keep a meeple on the coast, and bid one kind of resource at a time."
    published: true
    levels:
      - name: Open Markets
        text: "When the action is Research, you may Trade instead."
        effects: [{effect: swap, action: research, instead: trade}]
      - name: Haggling
        text: "When you Trade, take 1 more of the resource that you take."
        effects: [{effect: gain, when: [trade], same: 1}]
      - name: Drilled Ranks
        text: A hand of exactly one kind of resource has +2 strength.
        effects: [{effect: strength, if: [hand_kinds = 1], change: 2}]
      - name: Fishing Fleet
        text: "When you Collect with a meeple on the coast, gain 1 more food."
        effects: [{effect: gain, if: [meeples in coast], when: [collect], food: 1}]
      - name: Treasury
        text: "+1 point each for holding 5 or more ore, and 3 or more mana."
        effects:
          - {effect: score, if: [food_strength > 4], points: 1}
          - {effect: score, if: [ore_strength > 4], points: 1}
          - {effect: score, if: [mana_strength > 4], points: 1}
  merfolk:
    name: Merfolk
    title: the seafarers
    advice: Spread along the coast. Water is a road to you and a wall to everyone else.
    levels:
      - name: Swimming
        text: Your Patrol can cross water to any region on its shore.
        effects: [{effect: reach, range: across_water}]
      - name: Spawning Shore
        text: You may Expand into an empty coast region next to a meeple of yours.
        effects: [{effect: spread, to: coast}]
      - name: Pearls
        text: "When you Collect with two coast regions, gain 1 resource of your choice."
        effects: [{effect: gain, if: [regions in coast >= 2], when: [collect], any: 1}]
      - name: Riptide
        text: "On the coast, your hand has +2 strength."
        effects: [{effect: strength, if: [here is coast], change: 2}]
      - name: Sea Realm
        text: "+1 point for every 2 coast regions that you hold."
        effects: [{effect: score, per: regions in coast, every: 2, points: 1}]
territories:
  greenmarch:
    name: Greenmarch
    map: |
      ~AAABBBB
      ~AAABBBB
      ~AACCCBB
      ~~DCCCEE
      ~DDDCEEE
      ~DDDDEEE
    regions: {A: forest, B: mountain, C: plains, D: forest, E: plains}
  twin-bays:
    name: Twin Bays
    map: |
      AAA~~BBB
      AAA~~BBB
      AACCCCBB
      DDCCCEEE
      DDDCEEEE
      DDDDEE~~
    regions: {A: mountain, B: plains, C: forest, D: plains, E: forest}
  gull-point:
    name: Gull Point
    map: |
      ~~AAABBB
      ~AAAABBB
      CCAADDBB
      CCCDDDEE
      CCCDDEEE
      ~~CCEEE~
    regions: {A: forest, B: plains, C: mountain, D: forest, E: mountain}
moves:
  - take food=2 ore=2 mana=2
  - settle 1A
  - take food=3 ore=2 mana=1
  - settle 2E
  - take food=1 ore=5
  - settle 3E
  - collect
  - choose patrol
  - patrol 2E 2B
  - choose trade
  - trade ore=5 for mana
  - choose build
  - build
  - choose quest
  - quest 2E 1C
  - collect
  - choose research
  - research
  - choose patrol
  - patrol 2B 2C
  - choose quest
  - quest 3E 1C
  - peace
  - bid ore=2
  - choose trade
  - trade food=1 for ore
  - collect
  - choose build
  - build
  - choose research
  - research
  - choose expand
  - expand 1C
  - choose research
  - research
  - collect
  - collect
  - choose trade
  - trade mana=4 for ore
  - choose build
  - build
  - collect
  - choose quest
  - quest 3E 3B
  - choose quest
  - quest 1A 1B
  - choose patrol
  - patrol 1C 1E
  - choose trade
  - trade ore=3 for food
  - collect
  - choose research
  - research
  - collect
  - collect
  - collect
  - choose expand
  - expand 3B
  - choose patrol
  - patrol 1A 1C
  - peace
  - bid mana=4
  - choose research
  - trade food=4 for ore
  - choose quest
  - quest 3B 3A
  - collect
  - choose trade
  - trade ore=2 for mana
  - collect
  - collect
  - choose build
  - build
  - choose quest
  - quest 3A 2B
  - choose research
  - research
  - choose patrol
  - patrol 1C 1A
  - choose expand
  - expand 2B
  - collect
  - choose trade
  - trade mana=2 for food
  - choose trade
  - trade food=1 for mana
  - choose build
  - build
  - collect
  - choose patrol
  - patrol 3B 3E
  - collect
  - choose expand
  - expand 2C
  - collect
  - choose quest
  - quest 1B 1C
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1C 1D
  - choose trade
  - trade mana=4 for ore
  - collect
  - choose quest
  - quest 1D 3B
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 3B
  - choose build
  - build
  - choose expand
  - expand 3E
  - choose quest
  - quest 3B 2C
  - peace
  - bid ore=2
  - choose trade
  - trade mana=1 for ore
  - choose patrol
  - patrol 3E 3C
  - choose trade
  - trade ore=3 for mana
  - choose patrol
  - patrol 1A 1C
  - collect
  - collect
  - choose research
  - trade ore=1 for mana
  - choose quest
  - quest 2B 1C
  - bid ore=5 mana=1
  - peace
  - choose expand
  - expand 3B
  - choose trade
  - trade mana=3 for food
  - choose quest
  - quest 1C 3C
  - choose patrol
  - patrol 3B 3D
  - choose expand
  - expand 1E
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose expand
  - expand 3D
  - choose quest
  - quest 1E 1A
  - choose trade
  - trade food=3 for ore
  - collect
  - choose patrol
  - patrol 2C 2B
  - peace
  - peace
  - collect
  - choose research
  - research
  - choose research
  - trade mana=3 for food
  - choose quest
  - quest 3E 2C
  - choose patrol
  - patrol 3D 3A
  - collect
  - choose trade
  - trade ore=6 for mana
  - collect
  - choose expand
  - expand 1A
  - choose research
  - research
  - choose quest
  - quest 3B 1B
  - collect
  - betray 2
  - bid mana=2
  - bid mana=4
  - choose patrol
  - patrol 3C 3E
  - choose trade
  - trade mana=1 for ore
  - collect
  - collect
  - collect
  - choose expand
  - expand 2B
  - choose trade
  - trade mana=3 for food
  - choose expand
  - expand 1B
  - choose quest
  - quest 2C 3D
  - bid ore=1
  - bid nothing
  - choose patrol
  - patrol 3E 3B
  - collect
  - collect
  - collect
  - collect
  - choose research
  - trade mana=3 for ore
  - choose trade
  - trade food=1 for mana
  - choose patrol
  - patrol 1B 1C
  - choose build
  - build
  - choose expand
  - expand 3B
  - collect
  - collect
  - choose quest
  - quest 3C 1A
  - peace
  - peace
  - choose build
  - build
  - collect
  - choose quest
  - quest 1A 3E
  - choose trade
  - trade mana=3 for food
  - choose expand
  - expand 1E
  - collect
  - choose patrol
  - patrol 1C 1B
