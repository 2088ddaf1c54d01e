format: 1
id: "55c1999ba7b047faa80d93e47152f49b"
daily: "2026-12-23"
rules: original
seats:
  - {faction: halflings, territory: wolf-fjord, name: Ada}
  - {faction: undead, territory: twin-bays, bot: normal}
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
  - take food=5 mana=1
  - settle 1E
  - take food=3 ore=1 mana=2
  - settle 2B
  - choose patrol
  - patrol 1E 1D
  - choose trade
  - trade food=3 for mana
  - choose expand
  - expand 1D
  - choose build
  - build
  - choose quest
  - quest 1D 2A
  - choose research
  - research
  - collect
  - choose patrol
  - patrol 2B 2E
  - choose trade
  - trade food=2 for ore
  - choose quest
  - quest 2E 1C
  - choose build
  - build
  - collect
  - choose research
  - research
  - choose patrol
  - patrol 1C 1E
  - bid mana=2
  - bid ore=3
  - collect
  - collect
  - choose quest
  - quest 1D 2C
  - collect
  - collect
  - choose trade
  - trade food=3 for ore
  - collect
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1E 1D
  - choose trade
  - trade ore=2 for food
  - choose research
  - research
  - collect
  - choose build
  - build
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 2B
  - choose trade
  - trade ore=4 for food
  - choose patrol
  - patrol 2B 2E
  - choose research
  - research
  - choose build
  - build
  - choose quest
  - quest 2A 1B
  - collect
  - choose trade
  - trade food=6 for ore
  - collect
  - choose build
  - build
  - collect
  - choose quest
  - quest 2C 1C
  - choose patrol
  - patrol 2B 2E
  - choose research
  - research
  - choose research
  - research
  - choose quest
  - quest 1C 2B
  - collect
  - choose trade
  - trade mana=2 for ore
  - choose build
  - build
  - choose expand
  - expand 1B
  - choose research
  - research
  - choose patrol
  - patrol 2B 2E
  - bid ore=5
  - bid nothing
  - choose trade
  - trade mana=1 for ore
  - choose quest
  - quest 1B 2A
  - choose expand
  - expand 1D
  - choose trade
  - trade food=1 for mana
  - collect
  - collect
  - collect
  - choose patrol
  - patrol 2E 2B
  - choose quest
  - quest 1D 1C
  - collect
  - choose expand
  - expand 1D
  - choose build
  - build
  - choose quest
  - quest 1D 1E
  - collect
  - choose trade
  - trade ore=3 for mana
  - choose patrol
  - patrol 2B 2E
  - collect
  - choose build
  - build
  - choose research
  - research
