format: 1
rules: rulebook
seats: [{faction: centaurs, territory: twin-bays}, {faction: elves, territory: thorn-hollow}]
lost_kingdom: old-harbour
start:
  seats:
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [1C, 1C]}
    - {food: 3, ore: 2, mana: 1, magic: 4, meeples: [2A, 2A]}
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
  - choose build
  - pass
  - collect
  - choose research
  - pass
  - collect
  - choose expand
  - pass
  - collect
  - choose quest
  - quest 2A 1A
  - quest 1C 2B
  - choose trade
  - trade ore=1 for mana
  - trade food=1 for ore
  - choose build
  - build
  - build
  - choose quest
  - quest 1C LD
  - pay mana=3
  - quest 1A LB
  - pay ore=2 mana=1
  - choose patrol
  - pass
  - patrol 2B 2A
  - peace
  - peace
  - retreat 2A 2D
  - choose expand
  - pass
  - expand 2A
  - choose trade
  - trade food=1 for ore
  - trade food=1 for ore
  - choose build
  - pass
  - collect
  - choose trade
  - pass
  - collect
  - gain food=1
  - choose research
  - pass
  - collect
  - choose quest
  - quest 2A LD
  - peace
  - bid mana=1
  - quest 2D 1D
  - choose expand
  - pass
  - collect
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose expand
  - expand LD
  - patrol 1D 1A
  - collect
  - choose trade
  - trade food=4 ore=1 for mana
  - trade ore=1 for food
  - choose build
  - pass
  - build
  - choose patrol
  - patrol LB LC
  - pay mana=1
  - patrol 1A 1D
  - choose build
  - pass
  - collect
  - choose patrol
  - patrol LC LB
  - patrol 1D 1C
  - choose quest
  - quest 1C LC
  - quest 2A 1D
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose trade
  - trade food=1 for ore
  - trade mana=3 for ore
  - choose build
  - build
  - build
  - choose expand
  - pass
  - expand 1D
  - choose patrol
  - pass
  - patrol LC LB
  - bid mana=1
  - peace
  - choose quest
  - quest LB 1B
  - quest 1D 2B
  - choose research
  - pass
  - collect
  - gain food=1
  - choose quest
  - quest 1B 2B
  - peace
  - peace
  - pass
  - quest 2B LC
  - choose research
  - pass
  - collect
  - gain ore=1
  - choose build
  - pass
  - collect
  - choose expand
  - pass
  - collect
  - gain mana=1
  - choose trade
  - trade food=2 for mana
  - trade food=3 for mana
  - choose expand
  - expand 1D
  - collect
  - gain food=1
  - choose trade
  - trade ore=1 for food
  - collect
  - choose research
  - pass
  - collect
  - gain food=1
  - choose build
  - pass
  - collect
  - choose patrol
  - patrol 1D 1C
  - stand LD
  - choose patrol
  - stand LD
  - patrol LC LE
  - pay mana=1
  - choose trade
  - trade mana=1 for ore
  - trade mana=1 for ore
  - choose expand
  - pass
  - collect
  - choose research
  - pass
  - collect
  - gain food=1
  - choose build
  - pass
  - collect
  - choose quest
  - quest LE 2D
  - quest LD 2B
  - choose patrol
  - patrol 2B 2C
  - patrol 1D 1C
  - choose expand
  - expand 2D
  - collect
  - gain ore=1 mana=1
  - choose research
  - pass
  - collect
  - choose build
  - pass
  - collect
  - gain food=2
  - choose quest
  - quest LD 1B
  - collect
  - choose trade
  - trade mana=6 for ore
  - collect
  - gain mana=1
  - choose build
  - build
  - build
  - choose expand
  - pass
  - expand 1B
  - choose research
  - pass
  - collect
  - choose expand
  - pass
  - collect
  - gain food=1
  - choose build
  - pass
  - build
  - choose patrol
  - patrol 1C 1D
  - stand 2C
  - choose quest
  - quest 2C LE
  - quest 1C 2B
  - choose trade
  - trade mana=1 for food
  - trade food=1 for mana
  - choose expand
  - pass
  - collect
  - choose research
  - pass
  - collect
  - choose build
  - pass
  - collect
  - choose quest
  - quest 1D LA
  - pay ore=1
  - collect
  - choose trade
  - trade food=8 for ore
  - trade food=1 for ore
  - choose quest
  - quest LA 1E
  - quest LE 2B
  - bid ore=8 mana=1
  - bid mana=2
  - choose patrol
  - patrol 2B 2E
  - patrol 2D 2A
  - choose research
  - pass
  - collect
  - choose expand
  - pass
  - collect
  - choose build
  - pass
  - collect
  - choose research
  - pass
  - collect
  - choose trade
  - trade food=2 ore=1 for mana
  - trade ore=1 for food
  - choose build
  - pass
  - build
  - choose patrol
  - pass
  - collect
  - choose expand
  - pass
  - expand 2A
