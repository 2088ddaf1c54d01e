format: 1
id: killed
rules: original
seats:
  - {faction: orcs, territory: mirror-lake, name: Ada}
  - {faction: elves, territory: wolf-fjord, bot: normal}
lost_kingdom: twin-bays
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
  elves:
    name: Elves
    title: the mages
    advice: "Fill the forests. From magic 3, mana pays for everything."
    published: true
    levels:
      - name: Alchemy
        text: "When you Trade, you may give food and ore together for mana."
        effects: [{effect: mixed_trade, take: mana}]
      - name: Pure Spell
        text: A hand of mana alone has +1 strength.
        effects: [{effect: strength, if: [hand_mana, hand_kinds = 1], change: 1}]
      - name: Conjuring
        text: Mana pays for any food or ore that you lack for a cost.
        effects: [{effect: substitute, pay: mana, for: [food, ore]}]
      - name: Warding
        text: "When you defend, the attacker's mana is worth 1."
        effects: [{effect: worth, if: [defending], resource: mana, value: 1, whose: theirs}]
      - name: High Lore
        text: "+1 point for each rival who holds less mana than you."
        effects: [{effect: score, per: rivals with less mana, points: 1}]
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
  - take ore=1 mana=5
  - settle 1E
  - take mana=6
  - settle 2B
  - collect
  - choose quest
  - quest 2B LB
  - bid mana=1
  - bid mana=1
  - choose research
  - research
  - collect
  - collect
  - choose patrol
  - patrol 2B 2C
  - collect
  - choose build
  - build
  - choose trade
  - trade food=3 for mana
  - choose research
  - research
  - collect
  - choose trade
  - trade mana=2 for food
  - collect
  - choose expand
  - expand 2C
  - choose quest
  - quest 1E 2E
  - choose patrol
  - patrol 2C 2B
  - choose patrol
  - patrol 2E 2C
  - bid mana=2
  - bid mana=1
  - choose quest
  - quest 2B 1C
  - choose research
  - research
  - collect
  - collect
  - choose trade
  - trade ore=1 for food
  - choose expand
  - expand 2C
  - choose quest
  - quest 1C 1A
  - choose build
  - build
  - collect
  - choose patrol
  - patrol 2C 2B
  - choose trade
  - trade food=1 for mana
  - choose research
  - research
  - choose research
  - research
  - collect
  - collect
  - choose quest
  - quest 1E LC
  - bid food=1 ore=1 mana=1
  - bid nothing
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose trade
  - trade mana=5 for food
  - collect
  - choose expand
  - expand 1A
  - choose research
  - research
  - choose patrol
  - patrol 1A 1D
  - choose quest
  - quest 2C LE
  - bid nothing
  - bid nothing
  - collect
  - collect
  - choose expand
  - expand 1A
  - choose trade
  - trade ore=1 for mana
  - collect
  - choose quest
  - quest 2B LA
  - bid mana=2
  - bid mana=1
  - choose trade
  - trade ore=2 for mana
  - collect
  - choose research
  - research
  - collect
  - collect
  - choose build
  - build
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 1D
  - choose build
  - build
  - choose quest
  - quest 1A LC
  - bid mana=1
  - bid mana=5
  - collect
  - choose trade
  - trade ore=6 for mana
  - choose research
  - research
  - choose expand
  - expand 1A
