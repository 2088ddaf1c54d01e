format: 1
rules: rulebook
seats: [{faction: orcs, territory: crown-heath}, {faction: lizardfolk, territory: long-reach}]
lost_kingdom: twin-bays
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
  orcs:
    name: Orcs
    title: the warriors
    advice: "You win wars cheaply. Strike when a rival has just spent its mana, and keep your own card clear."
    published: true
    levels:
      - {name: Ferocity, text: You win tied wars., effects: [{effect: win_ties}]}
      - name: War Feast
        text: Your food is worth 1 in war.
        effects: [{effect: worth, resource: food, value: 1}]
      - name: Brute Force
        text: "Your hand has +1 strength, even an empty one."
        effects: [{effect: strength, change: 1}]
      - name: Last Roar
        text: "After the reveal you may add one mana, for +2 strength."
        effects: [{effect: boost, resource: mana}]
      - name: Stronghold
        text: "+2 points if no other seat has a meeple on your territory."
        effects: [{effect: score, if: [not rival_meeples in home], points: 2}]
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
territories:
  crown-heath:
    name: Crown Heath
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCEEE
      DDDCCEEE
      DDDDEEE~
    regions: {A: forest, B: mountain, C: capital, D: plains, E: ruins}
  long-reach:
    name: Long Reach
    map: |
      AAABBBCC
      AAABBCCC
      AAABBCCC
      DDDDEEEC
      DDDEEEE~
      ~~DEEE~~
    regions: {A: plains, B: mountain, C: forest, D: mountain, E: plains}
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
  - take food=3 mana=3
  - settle 1A
  - take food=2 mana=4
  - settle 2D
  - choose expand
  - pass
  - collect
  - choose research
  - pass
  - collect
  - choose quest
  - quest 1A 2A
  - quest 2D LD
  - pay ore=1 mana=2
  - choose build
  - pass
  - collect
  - choose trade
  - trade mana=2 for food
  - trade food=1 for mana
  - choose quest
  - quest LD 2E
  - quest 2A 1B
  - choose expand
  - expand 1B
  - collect
  - choose research
  - pass
  - research
  - choose trade
  - trade food=3 for ore
  - trade food=2 for mana
  - choose build
  - build
  - collect
  - choose quest
  - quest 1B 2E
  - bid mana=2
  - bid mana=2
  - quest 2D 1D
  - choose build
  - pass
  - collect
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose expand
  - pass
  - collect
  - choose patrol
  - patrol 1B 1C
  - collect
  - gain mana=1
  - choose patrol
  - patrol 1D 1E
  - patrol 2E 2C
  - choose research
  - research
  - research
  - choose build
  - pass
  - collect
  - choose trade
  - trade ore=5 for food
  - trade mana=1 for food
  - choose quest
  - pass
  - quest 1A LA
  - pay food=1 ore=1 mana=1
  - choose build
  - pass
  - collect
  - gain food=1 mana=1
  - choose quest
  - pass
  - quest 1C 2E
  - choose research
  - pass
  - collect
  - gain food=1 mana=1
  - choose expand
  - expand 1E
  - expand 2E
  - choose patrol
  - patrol 2E 2D
  - collect
  - gain ore=1
  - choose research
  - research
  - collect
  - choose trade
  - trade ore=2 for food
  - trade food=2 for ore
  - choose build
  - build
  - collect
  - choose quest
  - quest LA 1B
  - collect
  - gain food=1
  - choose patrol
  - pass
  - patrol 2E 2B
  - choose trade
  - trade food=3 for ore
  - trade ore=2 for mana
  - choose expand
  - pass
  - collect
  - choose research
  - research
  - research
  - choose quest
  - pass
  - quest 2C LC
  - pay ore=2
  - choose build
  - pass
  - collect
  - gain ore=1
  - choose trade
  - trade food=1 for ore
  - trade ore=2 for mana
  - choose research
  - research
  - collect
  - gain mana=1
  - choose patrol
  - pass
  - patrol 2D 2E
  - choose quest
  - quest 1B 2D
  - collect
  - gain mana=1
  - choose build
  - pass
  - collect
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose trade
  - pass
  - trade ore=1 for mana
  - choose build
  - pass
  - collect
  - gain ore=1
  - choose quest
  - pass
  - quest 2D LC
  - choose expand
  - pass
  - collect
  - gain food=1
  - choose expand
  - pass
  - collect
  - choose patrol
  - patrol 2E 2B
  - collect
  - gain mana=1
  - choose research
  - research
  - collect
  - choose trade
  - trade ore=1 for mana
  - collect
  - gain mana=1
  - choose build
  - build
  - collect
  - choose quest
  - quest LC 1D
  - collect
  - gain mana=1
  - choose research
  - pass
  - research
  - choose build
  - pass
  - collect
  - gain mana=1
  - choose trade
  - trade food=1 for ore
  - trade ore=2 for mana
  - choose expand
  - expand LC
  - collect
  - gain ore=1
