format: 1
rules: original
seats:
  - {faction: dark-elves, territory: mirror-lake}
  - {faction: valkyries, territory: iron-coast}
  - {faction: valkyries, territory: long-reach}
  - {faction: centaurs, territory: greenmarch}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1B, 1B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2C, 2C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3C, 3C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4E, 4E]}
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
  dark-elves:
    name: Dark Elves
    title: the schemers
    advice: "Lurk in the forests. Make an ally, move in beside it, and pick your moment."
    levels:
      - name: Nightshade
        text: "When you Patrol or Quest into a forest on your own turn, gain 1 mana."
        effects: [{effect: gain, if: [my_turn, here is forest], when: [enter], mana: 1}]
      - name: Hidden Blades
        text: "Your hand has +1 strength in a forest, and +2 in a betrayal."
        effects: [{effect: strength, if: [here is forest], change: 1}, {effect: strength, if: [betrayal], change: 2}]
      - name: Cutpurse
        text: "When you betray an ally, take 3 of the resource that it has most of."
        effects: [{effect: steal, when: [betray], amount: 3}]
      - name: Shadow Paths
        text: "Your Patrol can reach any forest, on any card."
        effects: [{effect: reach, range: any_card, to: forest}]
      - name: Dread Court
        text: "+1 point if you hold 2 or more forests, and +2 if you have betrayed."
        effects:
          - {effect: score, if: [regions in forest >= 2], points: 1}
          - {effect: score, if: [betrayals], points: 2}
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
  - choose patrol
  - patrol 1B 1A
  - choose quest
  - quest 2C 3D
  - choose build
  - build
  - collect
  - collect
  - choose expand
  - expand 2C
  - choose trade
  - trade food=1 for mana
  - choose trade
  - trade ore=1 for mana
  - collect
  - choose build
  - build
  - collect
  - choose quest
  - quest 4E 1B
  - bid mana=2
  - bid ore=2
  - choose expand
  - expand 1A
  - choose patrol
  - quest 3D 4A
  - choose quest
  - quest 3C 2D
  - choose build
  - build
  - choose patrol
  - patrol 1A 2B
  - choose trade
  - trade mana=1 for food
  - collect
  - choose expand
  - expand 4E
  - patrol 4E 4D
  - collect
  - choose trade
  - trade food=1 for mana
  - choose build
  - build
  - choose patrol
  - patrol 4D 4E
  - collect
  - choose quest
  - quest 4A 3D
  - collect
  - collect
  - choose expand
  - expand 2B
  - collect
  - choose research
  - research
  - choose trade
  - trade food=4 for ore
  - choose quest
  - quest 1A 3C
  - bid mana=9
  - peace
  - retreat 3C 3E
  - choose build
  - build
  - collect
  - collect
  - choose patrol
  - patrol 3C 3B
