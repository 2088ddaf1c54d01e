format: 1
rules: original
seats:
  - {faction: valkyries, territory: gull-point}
  - {faction: halflings, territory: mirror-lake}
  - {faction: lizardfolk, territory: iron-coast}
  - {faction: shapeshifters, territory: greenmarch}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1B, 1B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2C, 2C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3A, 3A]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4B, 4B]}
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
  valkyries:
    name: Valkyries
    title: the choosers
    advice: "Seek out wars. Win or lose they feed you, and from magic 3 you can fly from an attack."
    levels:
      - name: Glory
        text: "When you start a war on your own turn, gain 1 food."
        effects: [{effect: gain, if: [attacking, my_turn], when: [war], food: 1}]
      - name: Sky Ride
        text: "When you choose Patrol, you may Quest instead."
        effects: [{effect: swap, if: [my_turn], action: patrol, instead: quest}]
      - name: Wings
        text: "When you defend and lose, one meeple may retreat for free."
        effects:
          - {effect: retreat, if: [defending]}
          - {effect: cost, if: [defending], action: [retreat], change: -20}
      - name: Spoils
        text: "When you win a war or make an ally, gain any 1 resource."
        effects: [{effect: gain, when: [win, ally], any: 1}]
      - name: Sagas
        text: "+1 point for each rival who has won fewer wars than you."
        effects: [{effect: score, per: rivals with less wins, points: 1}]
  halflings:
    name: Halflings
    title: the farmers
    advice: Farm the plains and stay out of wars. Food does for you what ore does for others.
    levels:
      - name: Quiet Life
        text: "When the markers clear, gain 1 food if you fought no war that round."
        effects: [{effect: gain, if: [not recent_wars], when: [clear], food: 1}]
      - name: Toll Gate
        text: "When you are attacked, take 1 of the attacker's most plentiful resource."
        effects: [{effect: steal, if: [defending], when: [war]}]
      - name: Paid in Pies
        text: Food pays for any ore that you lack for a cost.
        effects: [{effect: substitute, pay: food, for: [ore]}]
      - name: Hedgerows
        text: "When you defend, your food is worth 1."
        effects: [{effect: worth, if: [defending], resource: food, value: 1}]
      - name: Full Larder
        text: "+1 point if you hold 3 or more food."
        effects: [{effect: score, if: [food >= 3], points: 1}]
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
  - choose trade
  - trade food=2 for mana
  - choose patrol
  - patrol 2C 2B
  - choose build
  - build
  - collect
  - choose quest
  - quest 1B 2D
  - choose expand
  - expand 2B
  - choose patrol
  - patrol 3A 3B
  - choose trade
  - trade ore=1 for mana
  - collect
  - choose build
  - build
  - collect
  - collect
  - collect
  - choose quest
  - quest 2C 1D
  - collect
  - collect
  - choose expand
  - expand 1B
  - collect
  - choose patrol
  - patrol 3A 3D
  - choose trade
  - trade ore=4 for food
  - collect
  - choose build
  - build
  - choose expand
  - expand 3D
  - choose quest
  - quest 4B 4A
  - choose trade
  - trade mana=2 for food
  - choose quest
  - quest 1D 3A
  - choose build
  - build
  - choose patrol
  - patrol 4A 4D
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 4D
  - choose expand
  - expand 2D
  - collect
  - collect
  - choose patrol
  - quest 4B 3B
  - peace
  - peace
  - gain mana=1
  - choose trade
  - trade ore=1 for mana
  - collect
  - choose build
  - build
  - choose quest
  - quest 4D 2A
  - choose build
  - build
  - choose quest
  - quest 2B 1D
  - collect
  - choose patrol
  - quest 4D 3B
  - choose trade
  - trade ore=5 for food
  - choose expand
  - expand 3A
  - betray 4
  - bid nothing
  - bid food=3 ore=1 mana=4
  - gain food=1
  - choose research
  - research
  - choose trade
  - trade food=1 for ore
  - choose patrol
  - quest 2D 2B
  - peace
  - bid food=5 ore=1 mana=2
  - collect
  - choose quest
  - quest 3D 1B
  - peace
  - bid mana=2
  - gain mana=1
  - collect
  - collect
  - choose build
  - build
