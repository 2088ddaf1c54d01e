format: 1
id: practised
practice: true
rules: original
seats:
  - {faction: orcs, territory: iron-coast, name: Ada}
  - {faction: elves, territory: twin-bays, bot: normal}
lost_kingdom: amber-vale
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
moves:
  - take ore=2 mana=4
  - settle 1B
  - take mana=6
  - settle 2C
  - collect
  - collect
  - choose research
  - research
  - collect
  - collect
  - choose patrol
  - patrol 2C 2B
  - choose quest
  - quest 1B 2D
  - choose trade
  - trade mana=3 for food
  - collect
  - collect
  - collect
  - choose expand
  - expand 2C
  - choose quest
  - quest 2D 2C
  - bid nothing
  - bid mana=1
  - choose trade
  - trade food=1 for ore
  - choose expand
  - expand 1B
  - collect
  - choose patrol
  - patrol 1B 1C
  - choose research
  - research
  - choose quest
  - quest 1C 2C
  - bid nothing
  - bid nothing
  - collect
  - choose patrol
  - patrol 1B 1C
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose research
  - research
  - choose trade
  - trade mana=3 for ore
  - choose research
  - research
  - choose expand
  - expand 2B
  - collect
  - choose build
  - build
  - collect
  - collect
  - collect
  - choose quest
  - quest 2B 1B
  - choose patrol
  - patrol 1C 1B
  - bid mana=2
  - bid mana=2
  - choose expand
  - expand 2B
  - choose build
  - build
  - collect
  - choose research
  - research
  - choose patrol
  - patrol 2B 2E
  - choose quest
  - quest 2C 2E
  - bid nothing
  - bid ore=1
  - choose expand
  - expand 2B
  - choose quest
  - quest 2E LB
  - bid nothing
  - bid nothing
  - collect
  - choose trade
  - trade food=4 for mana
  - choose patrol
  - patrol 2B 2E
  - choose research
  - research
