format: 1
rules: original
seats:
  - {faction: lizardfolk, territory: wolf-fjord}
  - {faction: undead, territory: iron-coast}
  - {faction: valkyries, territory: greenmarch}
  - {faction: undead, territory: gull-point}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1E, 1E]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2C, 2C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3D, 3D]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4D, 4D]}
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
  undead:
    name: Undead
    title: the reapers
    advice: "Every death feeds you, even your own. Let others fight, and raise the fallen when you win."
    levels:
      - name: Reaping
        text: "When any meeple dies or flees, gain a token; if you only watched, 1 mana."
        effects:
          - {effect: gain, when: [death, retreat], who: anyone, tokens: 1}
          - {effect: gain, if: [not involved, not defending], when: [death, retreat], who: anyone, mana: 1}
      - name: Grave Goods
        text: "When meeples of yours die, gain 2 food."
        effects: [{effect: gain, when: [death], food: 2}]
      - name: Bone Legion
        text: "Your hand has +1 strength for each token, up to 2."
        effects: [{effect: strength, per: tokens, limit: 2, change: 1}]
      - name: Raise the Fallen
        text: "When you win a war, you may Expand for 2 less food."
        effects: [{effect: act, when: [win], action: expand, discount: 2}]
      - name: Dread
        text: "If you have a token, +1 point for each rival, up to 2."
        effects: [{effect: score, if: [tokens], per: rivals, limit: 2, points: 1}]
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
  - choose build
  - build
  - choose patrol
  - patrol 2C 2D
  - choose trade
  - trade mana=1 for ore
  - collect
  - choose quest
  - quest 1E 2C
  - peace
  - peace
  - betray 1
  - bid ore=1 mana=1
  - bid nothing
  - expand 2C
  - collect
  - collect
  - collect
  - choose expand
  - expand 1E
  - choose build
  - build
  - choose quest
  - quest 3D 1B
  - collect
  - choose trade
  - trade ore=1 for mana
  - choose patrol
  - patrol 2D 2A
  - choose expand
  - expand 3D
  - choose trade
  - trade mana=2 for ore
  - collect
  - choose quest
  - quest 2C 2A
  - collect
  - choose patrol
  - patrol 4D 4E
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - collect
  - choose expand
  - expand 4D
  - choose patrol
  - patrol 1E 1C
  - collect
  - choose quest
  - quest 3D 4E
  - peace
  - bid ore=5 mana=1
  - collect
  - choose research
  - research
  - choose trade
  - trade food=1 for mana
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
