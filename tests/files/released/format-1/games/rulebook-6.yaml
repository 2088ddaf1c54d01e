format: 1
rules: rulebook
seats: [{faction: merfolk, territory: twin-bays}, {faction: orcs, territory: greenmarch}]
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1B, 1B]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2B, 2B]}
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
  - trade mana=1 for ore
  - trade food=3 for mana
  - choose quest
  - quest 2B 1C
  - quest 1B 2B
  - peace
  - bid mana=2
  - retreat 2B 2C
  - choose research
  - pass
  - collect
  - choose build
  - build
  - build
  - choose patrol
  - pass
  - collect
  - choose trade
  - trade mana=2 for food
  - trade food=1 for mana
  - choose patrol
  - patrol 2C 2B
  - bid ore=1
  - bid food=1 ore=2 mana=2
  - patrol 1C 1A
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose build
  - build
  - collect
  - choose quest
  - quest 1A 2D
  - quest 1B 2C
  - choose research
  - pass
  - collect
  - choose trade
  - trade ore=4 for mana
  - trade mana=1 for ore
  - choose quest
  - quest 2C 1A
  - quest 2D 1E
  - choose patrol
  - patrol 2B 2E
  - patrol 1A 1D
  - choose expand
  - pass
  - collect
  - choose trade
  - trade mana=5 for food
  - trade ore=1 for mana
  - choose expand
  - pass
  - collect
  - choose quest
  - quest 2E 1E
  - quest 1D 2B
  - choose patrol
  - patrol 2B 2C
  - patrol 1E 1D
  - choose research
  - pass
  - collect
  - gain mana=1
  - choose build
  - pass
  - collect
  - choose expand
  - expand 1E
  - expand 2D
  - choose research
  - pass
  - collect
  - choose quest
  - quest 1D 2D
  - bid mana=3
  - peace
  - quest 2C 1D
  - choose trade
  - trade mana=2 for ore
  - trade food=6 for mana
  - choose patrol
  - patrol 1E 1B
  - patrol 1D 1A
  - choose research
  - pass
  - collect
  - choose trade
  - pass
  - collect
  - gain ore=1
  - choose build
  - build
  - collect
  - choose expand
  - pass
  - collect
  - gain mana=1
  - choose build
  - pass
  - collect
  - choose research
  - research
  - collect
  - gain ore=1
  - choose trade
  - trade mana=1 for food
  - trade mana=1 for ore
  - choose quest
  - quest 1E 2B
  - quest 1A 2E
  - choose expand
  - pass
  - collect
