format: 1
rules: rulebook
seats:
  - {faction: dwarves, territory: crown-heath}
  - {faction: dark-elves, territory: amber-vale}
  - {faction: halflings, territory: mirror-lake}
  - {faction: orcs, territory: gull-point}
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1C, 1C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2B, 2B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [3B, 3B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [4B, 4B]}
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
  dwarves:
    name: Dwarves
    title: the artisans
    advice: "Settle the mountains and race up the tower, a step ahead of your rivals."
    published: true
    levels:
      - name: Guild Dues
        text: A rival who builds to exactly your tower level pays 1 more ore.
        effects: [{effect: cost, if: [amount = tower], action: [build], change: 1, who: rivals}]
      - name: Prospecting
        text: "When you Patrol or Quest into a mountain, gain 1 ore."
        effects: [{effect: gain, if: [here is mountain], when: [enter], ore: 1}]
      - name: Masonry
        text: Building costs you 1 less ore.
        effects: [{effect: cost, action: [build], change: -1}]
      - name: Night Shift
        text: "When the action is Trade, you may Build instead."
        effects: [{effect: swap, action: trade, instead: build}]
      - name: Masterwork
        text: "+1 point if you have a tower and nobody's is higher."
        effects: [{effect: score, if: [tower, not rivals with more tower], points: 1}]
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
  amber-vale:
    name: Amber Vale
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCCEE
      DDDCCEEE
      ~DDDEEE~
    regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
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
  - choose quest
  - quest 1C 3D
  - quest 2B 3D
  - bid ore=1 mana=1
  - peace
  - retreat 3D 3E
  - quest 3B 1D
  - quest 4B 2A
  - choose build
  - pass
  - build
  - collect
  - build
  - choose patrol
  - patrol 3B 3E
  - bid mana=1
  - peace
  - patrol 2A 2C
  - patrol 1C 1B
  - patrol 2B 4A
  - choose research
  - pass
  - collect
  - gain mana=1
  - collect
  - collect
  - choose trade
  - trade ore=5 for food
  - trade ore=1 for mana
  - trade food=4 for ore
  - trade food=4 for mana
  - choose trade
  - trade food=1 for mana
  - trade ore=2 for food
  - trade mana=5 for ore
  - collect
  - gain mana=1
  - choose expand
  - pass
  - collect
  - expand 1B
  - collect
  - choose patrol
  - pass
  - patrol 1B 1C
  - patrol 3D 3A
  - patrol 1D 1A
  - choose research
  - pass
  - collect
  - collect
  - collect
  - choose quest
  - quest 3A 2E
  - quest 3E 4C
  - quest 4B 3C
  - quest 1C 4E
  - choose patrol
  - patrol 1A 1B
  - bid ore=3
  - peace
  - retreat 1B 1C
  - patrol 2C 2A
  - patrol 1C 1B
  - bid ore=1 mana=2
  - peace
  - retreat 1B 1E
  - patrol 2E 2C
  - choose trade
  - trade food=3 for mana
  - trade food=2 for mana
  - trade ore=2 for mana
  - trade food=1 for mana
  - choose research
  - pass
  - collect
  - collect
  - gain ore=1
  - collect
  - choose build
  - pass
  - collect
  - gain food=1
  - collect
  - collect
  - choose quest
  - quest 4C 3C
  - peace
  - peace
  - quest 2A 1E war
  - bid food=2 ore=1 mana=1
  - bid food=3 ore=4 mana=1
  - place 4D
  - quest 1B 2D
  - quest 2C 3B
  - choose patrol
  - patrol 4D 4C
  - patrol 4E 4B
  - patrol 3B 3C
  - peace
  - bid mana=2
  - retreat 3C 3B
  - patrol 3C 3E
  - choose build
  - pass
  - collect
  - collect
  - gain ore=1
  - build
  - choose trade
  - trade mana=8 for ore
  - trade food=1 for mana
  - trade mana=2 for food
  - trade ore=2 for mana
  - choose expand
  - pass
  - expand 4C
  - collect
  - collect
  - choose research
  - pass
  - research
  - collect
  - collect
  - gain food=1
