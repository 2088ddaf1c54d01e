format: 1
rules: original
seats: [{faction: dwarves, territory: amber-vale}, {faction: humans, territory: greenmarch}]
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
territories:
  amber-vale:
    name: Amber Vale
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCCEE
      DDDCCEEE
      ~DDDEEE~
    regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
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
moves:
  - take ore=3 mana=3
  - settle 1A
  - take ore=3 mana=3
  - settle 2A
  - collect
  - choose quest
  - quest 2A 1B
  - choose patrol
  - patrol 1A 1B
  - bid mana=2
