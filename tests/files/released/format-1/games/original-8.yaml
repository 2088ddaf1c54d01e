format: 1
rules: original
seats: [{faction: humans, territory: twin-bays}, {faction: elves, territory: wolf-fjord}]
lost_kingdom: gull-point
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
territories:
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
  - take food=1 ore=3 mana=2
  - settle 1B
  - take food=1 ore=5
  - settle 2A
  - choose patrol
  - patrol 1B 1C
  - choose trade
  - trade ore=3 for mana
  - choose quest
  - quest 1C 1E
  - choose build
  - build
  - choose research
  - research
  - choose trade
  - trade mana=1 for food
  - choose quest
  - quest 1B 1D
  - collect
  - collect
  - choose patrol
  - patrol 2A 2C
  - choose build
  - build
  - collect
  - collect
  - choose research
  - research
  - choose patrol
  - patrol 1E 1C
  - choose research
  - research
  - choose trade
  - trade mana=3 for food
  - collect
  - choose quest
  - quest 1D 2A
  - bid ore=1
  - bid mana=1
  - choose expand
  - expand 2A
  - choose research
  - trade food=1 for ore
  - choose patrol
  - patrol 2C 2E
  - choose quest
  - quest 1C 2B
  - choose trade
  - trade food=2 ore=1 for mana
  - collect
  - collect
  - choose expand
  - expand 2B
  - collect
  - choose research
  - trade food=3 for ore
  - choose trade
  - trade mana=4 for food
  - choose quest
  - quest 2B LC
  - bid ore=6
  - bid nothing
  - choose patrol
  - patrol 2E 2C
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose trade
  - trade food=2 for mana
  - choose quest
  - quest LC LA
  - bid ore=1
  - bid mana=1
  - collect
  - collect
  - choose patrol
  - patrol 2A 2C
  - collect
  - choose expand
  - expand 2A
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose research
  - research
  - collect
  - choose patrol
  - patrol 2A 2D
  - collect
  - choose expand
  - expand 2D
  - choose trade
  - trade ore=3 for mana
  - collect
  - collect
  - choose quest
  - quest 2D 2E
  - choose trade
  - trade mana=1 for food
  - choose expand
  - expand 2A
  - choose research
  - research
  - choose patrol
  - patrol 2C 2E
  - choose quest
  - quest 2B LC
  - choose quest
  - quest 2D 1C
  - choose trade
  - trade food=1 for mana
  - choose patrol
  - patrol 1C 1D
  - collect
  - collect
  - collect
  - choose build
  - build
  - collect
  - collect
  - collect
  - collect
  - choose research
  - trade ore=5 for food
  - choose patrol
  - patrol 1D 1E
  - choose research
  - trade food=5 for ore
  - choose build
  - build
  - choose trade
  - trade ore=6 for mana
  - choose quest
  - quest 2A 2B
  - choose trade
  - trade ore=1 for food
  - choose quest
  - quest 2B 1C
  - collect
  - choose expand
  - expand 2A
  - choose research
  - trade mana=6 for ore
  - choose patrol
  - patrol 2A 2C
