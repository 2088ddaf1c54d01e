format: 1
rules: original
seats: [{faction: centaurs, territory: long-reach}, {faction: shapeshifters, territory: greenmarch}]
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
  centaurs:
    name: Centaurs
    title: the riders
    advice: "You move more often than anyone. Spread out early, graze the plains, and charge."
    levels:
      - name: Gallop
        text: "Your Patrol can go two regions, if no enemy is between."
        effects: [{effect: reach, range: two_steps}]
      - name: Grazing
        text: "When you Patrol or Quest into plains, gain 1 food."
        effects: [{effect: gain, if: [here is plains], when: [enter], food: 1}]
      - name: Roaming Herd
        text: "After you Expand or Research on your own turn, you may Patrol at once."
        effects: [{effect: act, if: [my_turn], when: [expand, research], action: patrol}]
      - name: Charge
        text: "On plains, your hand has +3 strength."
        effects: [{effect: strength, if: [here is plains], change: 3}]
      - name: Open Range
        text: "+1 point for each plains region that you hold, up to 2."
        effects: [{effect: score, per: regions in plains, limit: 2, points: 1}]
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
territories:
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
  - take food=6
  - settle 1D
  - take food=4 ore=2
  - settle 2D
  - choose patrol
  - patrol 1D 1B
  - collect
  - collect
  - choose research
  - research
  - choose expand
  - expand 1B
  - choose build
  - build
  - choose quest
  - quest 1D 2B
  - choose patrol
  - patrol 2D 2E
  - choose build
  - build
  - choose quest
  - quest 2D 1C
  - collect
  - choose trade
  - trade food=4 for mana
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - pass
  - choose patrol
  - patrol 2E 2A
  - choose trade
  - trade ore=1 for food
  - choose quest
  - quest 2A 1D
  - collect
  - collect
  - choose build
  - build
  - choose expand
  - expand 1C
  - collect
  - choose build
  - build
  - choose quest
  - quest 1B 2D
  - choose research
  - research
  - collect
  - choose patrol
  - patrol 1C 1B
  - peace
  - peace
  - collect
  - betray 1
  - bid nothing
  - bid ore=5 mana=2
  - collect
  - collect
  - choose trade
  - trade mana=2 for ore
  - choose research
  - research
  - collect
  - choose expand
  - expand 2B
  - collect
  - choose quest
  - quest 2B 1B
  - choose build
  - build
  - choose patrol
  - patrol 1B 1A
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1C 1B
  - bid mana=8
  - bid nothing
  - choose quest
  - quest 2D 1E
  - collect
  - collect
  - choose trade
  - trade ore=4 for food
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1D
  - choose trade
  - trade food=1 for mana
  - collect
  - collect
  - choose build
  - build
  - choose quest
  - quest 1A 1B
  - bid ore=1 mana=1
  - bid ore=2
  - choose patrol
  - patrol 1D 1B
  - bid nothing
  - peace
  - choose expand
  - expand 1E
  - choose patrol
  - patrol 1B 1C
  - choose quest
  - quest 1E 1D
  - bid ore=1
  - peace
  - collect
  - choose build
  - build
  - choose trade
  - trade mana=1 for food
  - choose expand
  - expand 2B
  - choose patrol
  - patrol 1C 1A
  - choose quest
  - quest 1D 1C
  - collect
  - choose trade
  - trade ore=1 for mana
  - choose expand
  - expand 1A
  - collect
  - collect
  - choose research
  - research
  - choose trade
  - trade food=3 for mana
  - choose patrol
  - patrol 1C 1B
  - collect
  - collect
  - choose quest
  - quest 1A 1C
  - collect
  - choose research
  - research
  - patrol 1A 1E
  - bid ore=1
  - bid ore=2
  - choose expand
  - expand 1B
  - choose expand
  - expand 1C
  - patrol 1C 1E
  - bid nothing
  - bid ore=3
  - choose quest
  - quest 1B 1A
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose trade
  - trade food=5 for mana
  - collect
  - choose build
  - build
  - collect
  - collect
  - choose research
  - research
  - choose patrol
  - patrol 1E 1A
  - choose trade
  - trade food=1 for ore
  - choose quest
  - quest 2B 1E
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1E
  - collect
  - collect
  - choose research
  - research
