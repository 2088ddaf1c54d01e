format: 1
id: shared
rules: original
seats:
  - {faction: humans, territory: mirror-lake, name: Ada}
  - {faction: dwarves, territory: wolf-fjord, name: 小明}
lost_kingdom: twin-bays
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
  dwarves:
    name: Dwarves
    title: the artisans
    advice: "Settle the mountains and race up the tower, a step ahead of your rivals."
    published: true
    levels:
      - name: Guild Dues
        text: A rival who builds to exactly your tower level pays 1 more ore.
        effects: [{effect: cost, if: [amount = tower], action: [build], change: 1, who: rivals}]
      - name: Prospecting
        text: "When you Patrol or Quest into a mountain, gain 1 ore."
        effects: [{effect: gain, if: [here is mountain], when: [enter], ore: 1}]
      - name: Masonry
        text: Building costs you 1 less ore.
        effects: [{effect: cost, action: [build], change: -1}]
      - name: Night Shift
        text: "When the action is Trade, you may Build instead."
        effects: [{effect: swap, action: trade, instead: build}]
      - name: Masterwork
        text: "+1 point if you have a tower and nobody's is higher."
        effects: [{effect: score, if: [tower, not rivals with more tower], points: 1}]
territories:
  mirror-lake:
    name: Mirror Lake
    map: |
      AAABBBCC
      AAABBBCC
      AA~~BBCC
      DD~~~EEC
      DDD~EEEE
      DDDDEEEE
    regions: {A: forest, B: plains, C: mountain, D: mountain, E: plains}
  wolf-fjord:
    name: Wolf Fjord
    map: |
      AAA~~BBB
      AAAA~BBB
      AACCCBB~
      DDCCCC~~
      DDDCEEE~
      DDDEEEEE
    regions: {A: plains, B: mountain, C: forest, D: mountain, E: forest}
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
moves:
  - take ore=1 mana=5
  - settle 1A
  - take ore=1 mana=5
  - settle 2E
  - choose patrol
  - patrol 1A 1B
  - choose quest
  - quest 2E 1E
  - collect
  - choose research
  - research
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1B
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose trade
  - trade food=2 for ore
  - choose quest
  - quest 1B 2E
  - bid mana=4
  - bid ore=1 mana=3
  - choose research
  - research
  - collect
  - choose expand
  - expand 1E
  - choose patrol
  - patrol 2E 2D
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1E 1C
  - choose expand
  - expand 2D
  - choose quest
  - quest 1E 2C
  - choose research
  - research
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose quest
  - quest 2D 2C
  - bid mana=1
  - bid nothing
  - choose research
  - research
  - choose build
  - build
  - choose expand
  - expand 1C
  - collect
  - collect
  - choose patrol
  - patrol 2C 2E
  - choose build
  - build
  - choose research
  - research
  - choose quest
  - quest 1C 2C
  - collect
  - choose patrol
  - patrol 2C 2A
  - choose expand
  - expand 2D
  - choose build
  - build
  - choose quest
  - quest 2D 1C
  - bid mana=3
  - bid nothing
  - choose research
  - research
  - choose trade
  - trade ore=1 for mana
  - collect
  - choose patrol
  - patrol 2D 2C
  - choose quest
  - quest 2A 1D
  - choose build
  - build
  - choose trade
  - build
  - choose research
  - research
  - collect
  - choose patrol
  - patrol 2C 2D
  - choose quest
  - quest 1D 2B
  - choose trade
  - trade food=2 for mana
  - collect
  - choose research
  - research
  - choose build
  - build
  - collect
  - collect
  - collect
  - collect
  - choose patrol
  - patrol 1B 1E
  - choose quest
  - quest 2B 1D
  - choose research
  - research
  - collect
  - choose build
  - build
  - choose trade
  - build
  - choose patrol
  - patrol 2D 2A
