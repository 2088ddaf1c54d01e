format: 1
rules: rulebook
seats:
  - {faction: lizardfolk, territory: old-harbour}
  - {faction: humans, territory: sunken-court}
  - {faction: shapeshifters, territory: elder-shore}
  - {faction: constructs, territory: greenmarch}
  - {faction: goblins, territory: mirror-lake}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1B, 1B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2B, 2B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3B, 3B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4C, 4C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [5A, 5A]}
rule_sets:
  rulebook:
    name: Rulebook
    summary: "As in the box. Everyone follows each action or collects; adds retreat, ruins, capitals and a fifth seat."
    min_seats: 2
    max_seats: 5
    meeples: 7
    start_meeples: 2
    start_resources: 6
    town_limit: 9
    markers: 5
    terrains:
      plains: {yields: food}
      mountain: {yields: ore}
      forest: {yields: mana}
      crags: {closed: true}
      ruins: {yields: any, lies_down: true, meeples_score: false}
      capital: {points_alone: 2, points_shared: 1}
    prices:
      build: {resource: ore}
      research: {resource: mana}
      expand: {resource: food}
      retreat: {resource: food}
    following: true
    skip_a_seat_from: 5
    lone_meeple_bonus: 1
    region_own_meeples: 2
    region_all_meeples: 2
    quest_leaves_card: true
    worth: {food: 0, ore: 1, mana: 2}
    hand_limit: 11
    empty_hand: without_peace
    retreat: true
    betrayal: by_moving
    neutrals: priced
    lost_kingdom_peace: true
    points_per_lost_region: 1
    points_per_neutral: 1
    points_per_meeple: 1
    points_per_magic: 1
    tower_points: [0, 1, 2, 3, 5, 7, 10]
    ending_magic: 5
    tie_breaks: [meeples, tower, magic, resources]
factions:
  lizardfolk:
    name: Lizardfolk
    title: the invaders
    advice: Quest early and settle on your rivals' cards. You live better there than at home.
    levels:
      - name: Ambush
        text: "When you attack on a rival's card, your hand has +2 strength."
        effects: [{effect: strength, if: [attacking, here is rival_card], change: 2}]
      - name: Cuckoo Nest
        text: "On your own turn, Expanding on a rival's card gains 1 of the region's yield."
        effects: [{effect: gain, if: [my_turn, here is rival_card], when: [expand], same: 1}]
      - name: Poaching
        text: "When you Collect with two regions on rivals' cards, gain 1 more food."
        effects: [{effect: gain, if: [regions in rival_card >= 2], when: [collect], food: 1}]
      - name: Slither
        text: "From a rival's card, your Patrol can reach any region of that card."
        effects: [{effect: reach, range: same_card, from: rival_card}]
      - name: Colonies
        text: "+1 point for each rival's card that you are on, up to 2."
        effects: [{effect: score, per: cards in rival_card, limit: 2, points: 1}]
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
  shapeshifters:
    name: Shapeshifters
    title: the mimics
    advice: "Read your rivals' faction cards, for they are yours too. Your game is different at every table."
    levels:
      - name: First Face
        text: You have the level 1 ability of each seat beside you.
        effects:
          - {effect: borrow, level: 1, from: next}
          - {effect: borrow, if: [rivals >= 2], level: 1, from: previous}
      - name: Second Skin
        text: You have the level 2 ability of the seat after you.
        effects: [{effect: borrow, level: 2, from: next}]
      - name: Third Shape
        text: You have the level 3 ability of the seat before you.
        effects: [{effect: borrow, level: 3, from: previous}]
      - name: Mirror
        text: You have the level 4 ability of each rival who has reached it.
        effects: [{effect: borrow, if: [their magic >= 4], level: 4}]
      - name: True Form
        text: You score the level 5 ability of the seat after you.
        effects: [{effect: borrow, level: 5, from: next}]
  constructs:
    name: Constructs
    title: the stone-born
    advice: "Hold the mountains. Ore is your army, your meeples, your magic and your tower."
    levels:
      - name: Iron Fists
        text: "When you attack, your ore is worth 2."
        effects: [{effect: worth, if: [not defending], resource: ore, value: 2}]
      - name: Tunnels
        text: "Your Patrol can go from a mountain to any mountain, on any card."
        effects: [{effect: reach, range: any_card, from: mountain, to: mountain}]
      - name: Foundry
        text: Ore pays for any food or mana that you lack for a cost.
        effects: [{effect: substitute, pay: ore, for: [food, mana]}]
      - name: Salvage
        text: "When you win a war or a conquest, take back the ore you used, up to 3."
        effects: [{effect: gain, per: hand_ore, limit: 3, when: [win, conquer], ore: 1}]
      - name: Living Peaks
        text: "+2 points if you hold a mountain."
        effects: [{effect: score, if: [regions in mountain], points: 2}]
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
territories:
  old-harbour:
    name: Old Harbour
    map: |
      AAABBBB~
      AAABBB~~
      AACCCB~~
      DDCCCEE~
      DDDCEEEE
      DDDDEEEE
    regions: {A: mountain, B: plains, C: forest, D: ruins, E: capital}
  sunken-court:
    name: Sunken Court
    map: |
      AAABBBCC
      AAABBCCC
      AA~~BCCC
      DD~~EEEC
      DDDDEEEF
      DDDEEEFF
    regions: {A: ruins, B: plains, C: mountain, D: forest, E: plains, F: crags}
  elder-shore:
    name: Elder Shore
    map: |
      AAABBBCC
      AAABBCCC
      AADBBCCC
      FDDDEEEC
      FDDDEEE~
      ~~DDEE~~
    regions: {A: ruins, B: forest, C: mountain, D: capital, E: plains, F: crags}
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
  - choose research
  - pass
  - trade ore=2 for food
  - trade mana=1 for food
  - collect
  - collect
  - choose patrol
  - patrol 2B 2C
  - patrol 3B 3C
  - patrol 4C 4B
  - patrol 5A 5B pair
  - patrol 1B 1A
  - choose quest
  - quest 3C 2C
  - peace
  - peace
  - quest 4B 3D
  - quest 5B 4D pair
  - quest 1A 5B
  - quest 2C 3D
  - bid mana=1
  - bid mana=1
  - retreat 3D 3E
  - choose expand
  - expand 4C
  - collect
  - collect
  - expand 3D
  - expand 3B
  - choose trade
  - trade ore=4 for mana
  - trade food=2 for mana
  - trade food=1 for mana
  - trade ore=2 for food
  - trade ore=1 for food
  - choose trade
  - trade food=1 for mana
  - trade food=3 for mana
  - collect
  - trade food=2 for mana
  - trade food=1 for ore
  - choose expand
  - pass
  - collect
  - collect
  - collect
  - collect
  - choose research
  - pass
  - research
  - collect
  - trade mana=3 for ore
  - trade mana=2 for ore
  - choose quest
  - quest 4D 2E
  - quest 1B 5B
  - quest 3D 1B
  - quest 2C 5E
  - quest 3E 2B
  - peace
  - peace
  - choose build
  - build
  - build
  - collect
  - collect
  - collect
