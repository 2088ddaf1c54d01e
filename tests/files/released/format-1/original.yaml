format: 1
id: original
daily: "2026-12-25"
rules: original
seats:
  - {faction: humans, territory: greenmarch, name: "小明 🎲"}
  - {faction: elves, territory: long-road, bot: hard}
lost_kingdom: mirror-lake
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
  long-road:
    name: Long Road
    map: |
      AABBCC
      A~~BCC
      DDDEEC
    regions: {A: plains, B: forest, C: mountain, D: forest, E: plains}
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
moves:
  - take food=3 ore=1 mana=2
  - settle 1C
  - take food=4 ore=1 mana=1
  - settle 2C
  - collect
  - collect
  - collect
  - choose trade
  - trade ore=1 for food
  - choose research
  - research
  - choose patrol
  - patrol 2C 2B
  - choose quest
  - quest 1C 2B
  - bid ore=1 mana=1
  - bid mana=1
  - choose expand
  - expand 2C
  - choose trade
  - trade food=4 for ore
  - choose patrol
  - patrol 2C 2B
  - bid ore=1
  - bid ore=2
  - choose build
  - build
  - choose quest
  - quest 2C 2E
  - choose research
  - trade food=1 for ore
  - collect
  - choose trade
  - trade ore=2 for mana
  - choose quest
  - quest 2E 1B
  - choose patrol
  - patrol 1C 1A
  - choose expand
  - expand 1B
  - choose research
  - trade mana=1 for food
  - choose trade
  - trade food=1 for mana
  - choose quest
  - quest 2B 2A
  - collect
  - collect
  - choose build
  - build
  - collect
  - choose patrol
  - patrol 1B 1C
  - choose expand
  - expand 1A
  - choose research
  - research
  - choose quest
  - quest 1A 2A
  - choose trade
  - trade food=1 for ore
  - collect
  - collect
  - choose patrol
  - patrol 2A 2D
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1C
  - choose research
  - trade mana=5 for food
  - choose trade
  - trade ore=4 for mana
  - choose quest
  - quest 1A 1E
  - collect
  - choose patrol
  - patrol 2D 2A
  - collect
  - collect
  - choose build
  - build
  - choose research
  - trade mana=3 for ore
  - choose patrol
  - patrol 1C 1B
  - choose quest
  - quest 2A LA
  - bid ore=1
  - bid mana=4
  - choose trade
  - trade food=1 for ore
  - choose build
  - build
  - choose trade
  - trade food=1 ore=1 for mana
  - choose research
  - trade food=8 for mana
  - choose quest
  - quest 1C LC
  - bid mana=1
  - bid mana=1
  - collect
  - collect
  - choose patrol
  - patrol 2A 2D
  - collect
  - choose expand
  - expand 2D
  - choose trade
  - trade ore=2 for food
  - choose research
  - trade mana=4 for food
  - collect
  - choose patrol
  - patrol 2D 2A
  - collect
  - choose expand
  - expand 1E
  - choose quest
  - quest 1B LB
  - bid mana=1
  - bid mana=2
  - choose trade
  - trade mana=1 for food
  - choose patrol
  - patrol 1B 1A
  - collect
  - collect
  - choose research
  - trade mana=1 for food
  - choose quest
  - quest 1A 2E
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 2A
  - choose patrol
  - patrol 2E 2C
  - choose trade
  - trade food=2 for ore
  - choose quest
  - quest 2C 2E
  - choose research
  - trade ore=2 for mana
  - collect
  - collect
  - choose expand
  - expand 2E
  - choose research
  - trade mana=4 for food
  - choose patrol
  - patrol 2E 2C
  - choose trade
  - trade food=4 for ore
  - choose expand
  - expand 2C
  - collect
  - collect
  - choose build
  - build
  - choose trade
  - trade food=1 for ore
  - choose research
  - trade food=5 for mana
  - collect
  - choose patrol
  - patrol 1E 1B
  - choose build
  - build
  - collect
  - collect
  - choose quest
  - quest 1B 2C
  - bid ore=1 mana=6
  - bid ore=2
  - collect
  - collect
  - collect
  - choose research
  - trade ore=2 for food
  - choose expand
  - expand 2E
  - choose trade
  - trade mana=3 for ore
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose quest
  - quest 2E LD
  - bid ore=1
  - bid mana=1
  - collect
  - choose quest
  - quest 2E 2B
  - choose patrol
  - patrol 2A 2D
  - collect
  - choose trade
  - trade food=2 for mana
  - collect
  - choose expand
  - expand 2A
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose research
  - trade mana=5 for ore
  - choose research
  - research
  - choose trade
  - trade food=2 for mana
  - choose quest
  - quest 2B 1B
  - choose build
  - build
  - choose expand
  - expand 1B
  - choose trade
  - trade mana=2 for food
  - collect
  - choose research
  - trade ore=4 for mana
  - collect
  - choose expand
  - expand 1E
  - choose patrol
  - patrol 1B 1A
  - collect
  - choose quest
  - quest 1A 2D
  - bid mana=5
  - bid ore=1 mana=3
