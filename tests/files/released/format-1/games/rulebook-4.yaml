format: 1
rules: rulebook
seats:
  - {faction: shapeshifters, territory: broken-pass}
  - {faction: merfolk, territory: iron-coast}
  - {faction: undead, territory: mirror-lake}
  - {faction: valkyries, territory: sunken-court}
  - {faction: satyrs, territory: old-harbour}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1B, 1B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2E, 2E]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3D, 3D]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4E, 4E]}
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
  merfolk:
    name: Merfolk
    title: the seafarers
    advice: Spread along the coast. Water is a road to you and a wall to everyone else.
    levels:
      - name: Swimming
        text: Your Patrol can cross water to any region on its shore.
        effects: [{effect: reach, range: across_water}]
      - name: Spawning Shore
        text: You may Expand into an empty coast region next to a meeple of yours.
        effects: [{effect: spread, to: coast}]
      - name: Pearls
        text: "When you Collect with two coast regions, gain 1 resource of your choice."
        effects: [{effect: gain, if: [regions in coast >= 2], when: [collect], any: 1}]
      - name: Riptide
        text: "On the coast, your hand has +2 strength."
        effects: [{effect: strength, if: [here is coast], change: 2}]
      - name: Sea Realm
        text: "+1 point for every 2 coast regions that you hold."
        effects: [{effect: score, per: regions in coast, every: 2, points: 1}]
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
  broken-pass:
    name: Broken Pass
    map: |
      AAAFFBBB
      AAAFFBBB
      AACCCCBB
      DDCCCEEE
      DDDCEEEE
      DDD~~EEE
    regions: {A: mountain, B: forest, C: plains, D: ruins, E: mountain, F: crags}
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
moves:
  - choose expand
  - expand 1E
  - expand 2B
  - collect
  - collect
  - collect
  - choose quest
  - pass
  - quest 3D 5C
  - collect
  - quest 5A 1A
  - quest 1E 4D
  - choose patrol
  - patrol 5C 5E
  - patrol 4E 4D
  - peace
  - peace
  - gain ore=1
  - gain ore=1
  - patrol 5A 5C
  - patrol 1B 1C
  - patrol 2B 2A
  - choose trade
  - trade ore=2 for mana
  - trade ore=2 for mana
  - trade mana=3 for food
  - trade mana=1 for ore
  - trade ore=3 for food
  - choose research
  - research
  - collect
  - collect
  - collect
  - collect
