format: 1
id: rulebook
rules: rulebook
seats:
  - {faction: wolves, territory: long-reach, name: "小明 🎲"}
  - {faction: orcs, territory: elder-shore, bot: hard}
  - {faction: goblins, territory: high-seat, bot: hard}
  - {faction: shapeshifters, territory: thorn-hollow, bot: hard}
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
  wolves:
    name: Wolves
    levels:
      - name: Pack
        text: Your hand has +1 strength for each meeple of yours next to the battlefield.
        effects: [{effect: strength, per: meeples in next_door, change: 1}]
      - name: Kill
        text: "When you kill, gain 2 food for each meeple."
        effects: [{effect: gain, if: [involved], per: amount, when: [death], who: rivals, food: 2}]
      - name: Hunger
        text: "At the start of your turn, if you have no food, you may Patrol."
        effects: [{effect: act, if: [not food], when: [turn], action: patrol}]
      - name: Underdog
        text: An enemy with a higher tower has its ore worth nothing.
        effects: [{effect: worth, if: [their tower > tower], resource: ore, value: 0, whose: theirs}]
      - name: Legend
        text: "+1 point for every 2 wars that you have won."
        effects: [{effect: score, per: wins, every: 2, points: 1}]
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
        text: Your hand has +2 strength where you have a pair.
        effects: [{effect: strength, if: [here is pair], change: 2}]
      - name: Scavenging
        text: "When you Collect, gain 1 ore for each of your pairs, up to 2."
        effects: [{effect: gain, per: regions in pair, limit: 2, when: [collect], ore: 1}]
      - name: Warrens
        text: "+1 point for each of your pairs, up to 2."
        effects: [{effect: score, per: regions in pair, limit: 2, points: 1}]
  shapeshifters:
    name: Shapeshifters
    title: the mimics
    advice: "Read your rivals' cards, for they are yours too. Your game is different at every table."
    levels:
      - name: First Face
        text: You have every rival's level 1 ability.
        effects: [{effect: borrow, level: 1}]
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
  high-seat:
    name: High Seat
    map: |
      FFAAABBB
      FAAAABBB
      CCCDDDBB
      CCCDDDEE
      CCCDDEEE
      ~~GGGEEE
    regions: {A: mountain, B: forest, C: plains, D: capital, E: ruins, F: crags, G: crags}
  thorn-hollow:
    name: Thorn Hollow
    map: |
      ~AAABBBB
      ~AAABBBF
      ~AACCCFF
      DDDCCCEE
      DDDCCEEE
      DDD~~EEE
    regions: {A: plains, B: mountain, C: ruins, D: forest, E: mountain, F: crags}
calls:
  - {after: 41, seat: 3}
  - {after: 74, seat: 3}
  - {after: 79, seat: 2}
  - {after: 171, seat: 4}
  - {after: 175, seat: 1}
  - {after: 182, seat: 1}
  - {after: 259, seat: 2}
  - {after: 262, seat: 3}
  - {after: 267, seat: 1}
  - {after: 325, seat: 1}
  - {after: 352, seat: 3}
  - {after: 355, seat: 4}
  - {after: 384, seat: 2}
  - {after: 397, seat: 2}
  - {after: 401, seat: 4}
  - {after: 419, seat: 2}
  - {after: 486, seat: 3}
  - {after: 490, seat: 4}
  - {after: 493, seat: 1}
  - {after: 497, seat: 2}
  - {after: 525, seat: 4}
  - {after: 531, seat: 3}
  - {after: 570, seat: 4}
  - {after: 576, seat: 4}
  - {after: 606, seat: 4}
  - {after: 610, seat: 1}
  - {after: 617, seat: 1}
moves:
  - take food=3 ore=1 mana=2
  - settle 1C
  - take food=4 ore=1 mana=1
  - settle 2C
  - take food=5 mana=1
  - settle 3E
  - take mana=6
  - settle 4D
  - choose quest
  - quest 1C 4C
  - quest 2C 1A
  - collect
  - gain mana=1
  - quest 4D 2A
  - choose expand
  - expand 1A
  - collect
  - gain food=1
  - collect
  - gain food=1
  - expand 1C
  - choose patrol
  - stand 3E
  - collect
  - gain ore=1
  - patrol 1C 1B
  - patrol 2C 2E
  - choose build
  - build
  - build
  - collect
  - collect
  - gain mana=1
  - choose research
  - research
  - research
  - research
  - research
  - choose quest
  - quest 1A 4A
  - quest 3E 4A
  - bid mana=1
  - bid ore=1
  - retreat 4A 4B
  - quest 4D 2B
  - collect
  - gain ore=1
  - choose research
  - pass
  - collect
  - gain ore=1
  - research
  - collect
  - choose expand
  - pass
  - collect
  - gain ore=1
  - collect
  - collect
  - gain food=1
  - choose trade
  - trade mana=1 for ore
  - trade ore=2 for food
  - trade mana=1 for ore
  - trade mana=2 for ore
  - choose build
  - pass
  - collect
  - gain mana=1
  - collect
  - gain ore=1
  - build
  - choose patrol
  - patrol 4A 4C
  - bid mana=1
  - bid ore=3
  - patrol 2B 2D
  - stand 4C
  - patrol 4B 4C
  - peace
  - peace
  - choose trade
  - trade ore=1 for food
  - trade food=2 for mana
  - trade food=1 for ore
  - trade food=6 for ore
  - choose build
  - pass
  - build
  - collect
  - gain ore=2
  - collect
  - gain food=1
  - choose research
  - pass
  - collect
  - gain food=1 ore=1
  - collect
  - gain ore=1
  - collect
  - gain ore=1
  - choose quest
  - pass
  - quest 2D 3A
  - quest 4C 1D
  - quest 2E 3B
  - choose quest
  - quest 3A 4A
  - quest 1C 2B
  - quest 1A 2E
  - collect
  - gain food=2
  - choose research
  - pass
  - collect
  - gain mana=1
  - collect
  - gain food=2
  - collect
  - gain ore=1
  - choose build
  - pass
  - build
  - collect
  - gain mana=1
  - collect
  - choose trade
  - trade ore=2 for mana
  - trade food=1 for ore
  - trade ore=3 for mana
  - trade food=4 for mana
  - choose patrol
  - stand 2A
  - patrol 2B 2E
  - stand 4C
  - collect
  - gain ore=2
  - choose quest
  - quest 1B 3D
  - collect
  - gain food=1
  - collect
  - gain food=2
  - quest 4A 3C
  - choose expand
  - expand 3B
  - expand 3E
  - expand 3C
  - collect
  - choose build
  - build
  - collect
  - gain ore=1
  - collect
  - collect
  - gain food=1
  - choose patrol
  - pass
  - collect
  - patrol 4C 4B
  - collect
  - gain ore=1
  - choose trade
  - trade mana=6 for food
  - trade mana=7 for ore
  - trade food=7 for mana
  - trade ore=5 for food
  - choose patrol
  - patrol 4B 4A
  - stand 3E
  - patrol 3C 3D
  - bid ore=1 mana=2
  - bid ore=1 mana=1
  - retreat 3D 3A
  - patrol 3A 3D
  - bid ore=3
  - bid ore=1 mana=2
  - pass
  - choose quest
  - quest 3E 4D
  - quest 3C 2D
  - quest 2E 3E
  - peace
  - bid ore=4
  - quest 3B 2E
  - choose expand
  - pass
  - collect
  - gain food=1
  - collect
  - collect
  - gain food=1
  - choose build
  - pass
  - collect
  - collect
  - gain ore=1
  - collect
  - gain ore=1
  - choose trade
  - trade ore=1 for mana
  - trade food=1 for ore
  - trade mana=2 for ore
  - trade food=1 for mana
  - choose trade
  - trade mana=7 for food
  - trade food=4 for mana
  - trade food=3 for mana
  - trade mana=3 for food
  - choose research
  - pass
  - collect
  - gain food=1
  - collect
  - research
  - choose quest
  - quest 1D 4A
  - quest 4A 1D
  - quest 4D 1E
  - quest 2A 3A
  - choose expand
  - pass
  - collect
  - gain ore=1
  - expand 3A
  - collect
  - gain ore=1
  - choose build
  - build
  - build
  - build
  - collect
  - choose expand
  - pass
  - expand 4A
  - collect
  - expand 1E
  - choose patrol
  - pass
  - patrol 2E 2C
  - patrol 1E 1B
  - patrol 2D 2A
  - choose build
  - build
  - collect
  - gain mana=1
  - collect
  - gain mana=1
  - collect
  - choose research
  - pass
  - collect
  - gain ore=1
  - research
  - research
  - choose quest
  - quest 3D 2D
  - quest 4A 2E
  - quest 1D 2A
  - bid food=4 ore=2
  - bid ore=3 mana=2
  - quest 1B 4A
  - bid ore=3 mana=1
  - bid mana=1
  - retreat 4A 4D
  - choose patrol
  - patrol 4D 4A
  - peace
  - bid ore=1
  - retreat 4A 4D
  - patrol 3B 3D
  - patrol 4A 4C
  - patrol 3A 3C
  - choose research
  - pass
  - collect
  - gain food=1 mana=1
  - collect
  - gain food=1
  - collect
  - choose trade
  - trade food=5 for ore
  - trade mana=4 for food
  - collect
  - trade mana=2 for ore
  - choose expand
  - expand 3C
  - collect
  - expand 2C
  - expand 1E
  - choose build
  - pass
  - collect
  - build
  - collect
  - gain food=1
  - choose expand
  - pass
  - collect
  - gain food=2
  - collect
  - gain ore=1
  - collect
  - choose quest
  - quest 1E 4B pair
  - quest 3A 2A
  - quest 4D 1B
  - quest 2E 4A
  - choose trade
  - trade food=2 for ore
  - trade mana=1 for ore
  - trade food=1 for mana
  - trade food=1 for mana
  - choose build
  - pass
  - build
  - collect
  - gain ore=2
  - collect
  - gain ore=1
  - choose patrol
  - patrol 4A 4D
  - stand 3E
  - stand 2A
  - patrol 2E 2D
  - peace
  - bid ore=4
  - retreat 2D 2E
  - choose patrol
  - pass
  - patrol 2A 2D
  - patrol 1B 1E
  - patrol 2C 2B
  - choose expand
  - pass
  - collect
  - collect
  - collect
  - gain ore=1 mana=1
  - choose trade
  - trade mana=1 for ore
  - trade ore=5 for food
  - trade ore=6 for mana
  - trade food=5 for ore
  - choose build
  - pass
  - collect
  - gain food=1 ore=1
  - build
  - collect
  - choose quest
  - quest 4B 2B
  - bid ore=1
  - bid food=4 mana=2
  - quest 3C 2E
  - bid ore=3
  - bid ore=1 mana=2
  - pass
  - collect
  - gain mana=1
  - quest 2C 4E
  - choose build
  - pass
  - collect
  - gain mana=1
  - collect
  - collect
  - gain food=1 ore=1
  - choose expand
  - expand 1E
  - collect
  - expand 3E
  - collect
  - gain ore=1
  - choose trade
  - trade mana=4 for ore
  - trade mana=4 for ore
  - trade food=2 for ore
  - trade food=4 for ore
  - choose quest
  - quest 4B 1B
  - quest 2D 3A
  - quest 1E 3D
  - quest 4E 2D
  - bid mana=1
  - bid ore=6
  - choose research
  - pass
  - collect
  - collect
  - research
  - choose quest
  - quest 3D 4D war
  - bid ore=5 mana=2
  - bid food=2 ore=4 mana=2
  - pass
  - quest 3D 2E
  - peace
  - bid mana=1
  - quest 1B 4E
  - quest 3A 4C
  - peace
  - bid ore=1
  - choose build
  - pass
  - build
  - collect
  - gain food=1
  - collect
  - gain ore=1
  - choose trade
  - trade mana=1 for food
  - trade food=1 for mana
  - trade food=3 for mana
  - trade ore=1 for food
  - choose patrol
  - patrol 2D 2A
  - patrol 1E 1C
  - patrol 4D 4C
  - bid ore=1
  - bid ore=1
  - patrol 3E 3D
  - choose expand
  - pass
  - collect
  - gain food=1
  - expand 3E
  - collect
  - gain mana=1
  - choose patrol
  - pass
  - patrol 3D 3A
  - stand 2A
  - collect
  - gain mana=1
  - choose expand
  - pass
  - expand 3C
  - collect
  - gain food=1
  - collect
  - gain food=1
  - choose trade
  - pass
  - trade mana=4 for food
  - trade mana=1 for food
  - trade mana=1 for ore
  - choose quest
  - quest 1C 4B
  - quest 2B 4D
  - quest 4E 2C
  - quest 3C 2D
  - choose research
  - pass
  - collect
  - gain mana=1
  - research
  - collect
  - gain mana=1
  - choose expand
  - pass
  - collect
  - gain ore=1
  - expand 4B
  - collect
  - gain mana=1
  - choose build
  - pass
  - collect
  - collect
  - gain ore=1
  - collect
  - gain food=1
  - choose trade
  - trade mana=3 for food
  - trade mana=4 for food
  - trade ore=3 for mana
  - trade ore=1 for food
  - choose research
  - pass
  - research
  - collect
  - gain mana=1
  - collect
  - choose quest
  - quest 2C 3C
  - bid ore=2
  - peace
  - pass
  - quest 2D 3C
  - bid mana=1
  - peace
  - quest 4B 2E
  - bid ore=4
  - peace
  - retreat 2E 2C
  - quest 4D 2C
  - bid food=4
  - peace
  - choose patrol
  - pass
  - patrol 4B 4A
  - patrol 2C 2B
  - patrol 3A 3B
  - choose trade
  - trade food=7 for ore
  - trade food=1 for mana
  - trade food=1 for ore
  - trade food=3 for ore
  - choose research
  - pass
  - collect
  - gain ore=1
  - collect
  - gain food=1
  - collect
  - choose expand
  - pass
  - collect
  - gain ore=1
  - collect
  - collect
  - gain food=1
  - choose quest
  - quest 3C 4A
  - bid ore=2
  - bid ore=7
  - retreat 4A 4B
  - quest 2E 1D
  - quest 2B 1A
  - quest 3B 1A
  - bid ore=1 mana=1
  - bid food=1 mana=1
  - choose quest
  - quest 1D 2C
  - quest 1A 3D
  - collect
  - gain food=1
  - quest 4B 3B
  - choose research
  - pass
  - collect
  - gain ore=1
  - collect
  - gain food=1
  - collect
  - choose expand
  - pass
  - collect
  - gain mana=1
  - expand 2C
  - expand 3D
  - choose trade
  - trade mana=1 for food
  - trade ore=1 for food
  - trade mana=1 for ore
  - trade food=1 for mana
  - choose build
  - pass
  - collect
  - gain mana=1
  - collect
  - gain mana=1
  - collect
  - gain food=1
  - choose quest
  - quest 3D 1A
  - collect
  - gain mana=1
  - quest 2A 4C
  - bid ore=1 mana=2
  - bid ore=1 mana=1
  - quest 2C 1B
  - choose patrol
  - pass
  - patrol 3B 3D
  - bid ore=1
  - bid ore=1
  - retreat 3D 3C
  - patrol 2C 2B
  - patrol 3D 3B
  - choose research
  - pass
  - collect
  - collect
  - collect
  - gain food=1
  - choose build
  - pass
  - collect
  - collect
  - gain food=1
  - collect
  - gain ore=1 mana=1
  - choose trade
  - trade mana=2 for ore
  - trade mana=3 for food
  - trade mana=1 for food
  - trade ore=1 for mana
  - choose trade
  - trade ore=6 for mana
  - trade food=1 for ore
  - collect
  - trade food=2 for ore
  - choose quest
  - quest 3C 2B
  - bid mana=1
  - bid ore=1 mana=3
  - retreat 2B 2D
  - quest 1B 2A
  - peace
  - bid ore=1
  - quest 3B 1A
  - collect
  - gain mana=1
  - choose patrol
  - patrol 2B 2A
  - peace
  - bid ore=1
  - collect
  - stand 3E
  - stand 4C
  - choose research
  - pass
  - collect
  - gain mana=1
  - collect
  - gain food=2
  - collect
  - gain ore=1
  - choose expand
  - pass
  - expand 2A
  - collect
  - gain ore=1
  - collect
  - choose build
  - pass
  - collect
  - gain mana=1
  - build
  - collect
  - gain mana=1
  - choose trade
  - trade food=6 for ore
  - trade food=1 for ore
  - collect
  - gain ore=1
  - collect
  - gain mana=2
  - choose patrol
  - pass
  - patrol 3E 3B
  - patrol 4C 4D
  - patrol 4A 4B
  - choose expand
  - expand 3B
  - collect
  - gain ore=1
  - collect
  - gain ore=1
  - collect
  - choose research
  - research
  - collect
  - gain ore=1
  - collect
  - research
