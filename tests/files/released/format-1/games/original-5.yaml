format: 1
rules: original
seats: [{faction: goblins, territory: wolf-fjord}, {faction: satyrs, territory: iron-coast}]
lost_kingdom: mirror-lake
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1E, 1E]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2A, 2A]}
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
  goblins:
    name: Goblins
    title: the swarm
    advice: "Expand cheaply and keep your meeples in twos. A pair moves, fights and forages as one."
    levels:
      - name: Litters
        text: Expanding costs you 1 less food.
        effects: [{effect: cost, action: [expand], change: -1}]
      - name: Two by Two
        text: Two meeples in one region may Patrol or Quest together.
        effects: [{effect: march}]
      - name: Ganging Up
        text: Your hand has +1 strength while you have a pair.
        effects: [{effect: strength, if: [regions in pair], change: 1}]
      - name: Scavenging
        text: "When you Collect, gain 1 ore for each of your pairs, up to 2."
        effects: [{effect: gain, per: regions in pair, limit: 2, when: [collect], ore: 1}]
      - name: Warrens
        text: "+1 point for each of your pairs, up to 2."
        effects: [{effect: score, per: regions in pair, limit: 2, points: 1}]
  satyrs:
    name: Satyrs
    title: the revellers
    advice: "Keep moving for mana, and call for peace. Each friend makes you richer."
    levels:
      - name: Wanderlust
        text: "When you Patrol or Quest and start no war, gain 1 mana."
        effects: [{effect: gain, if: [not attacking], when: [enter], mana: 1}]
      - name: Revels
        text: "When you make an alliance, gain 2 mana."
        effects: [{effect: gain, when: [ally], mana: 2}]
      - name: Shared Cup
        text: "When an ally, or your only rival, Researches, gain 1 mana."
        effects:
          - {effect: gain, if: [rivals > 1], when: [research], who: allies, mana: 1}
          - {effect: gain, if: [rivals = 1], when: [research], who: rivals, mana: 1}
      - name: Dance of Learning
        text: "When you choose Quest, you may Research instead."
        effects: [{effect: swap, if: [my_turn], action: quest, instead: research}]
      - name: Fame
        text: "+1 point if you are on two or more cards."
        effects: [{effect: score, if: [cards >= 2], points: 1}]
territories:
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
  iron-coast:
    name: Iron Coast
    map: |
      AAABBB~~
      AAABBBB~
      AACCCBB~
      DDCCCEE~
      DDDCEEE~
      DDDDEEE~
    regions: {A: mountain, B: forest, C: plains, D: mountain, E: forest}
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
  - choose patrol
  - patrol 1E 1C
  - choose trade
  - trade ore=1 for food
  - choose quest
  - quest 1E LA
  - bid ore=2 mana=1
  - bid mana=1
  - choose build
  - build
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1C
  - collect
  - choose quest
  - quest LA 1B
  - collect
  - choose trade
  - trade mana=1 for food
  - collect
  - collect
  - choose build
  - build
  - collect
  - choose patrol
  - patrol 2A 2D
  - collect
  - choose expand
  - expand 2A
  - choose quest
  - quest 1C LD
  - bid ore=6 mana=5
  - bid mana=1
  - collect
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1C 1E
  - choose trade
  - trade ore=2 for mana
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose research
  - research
