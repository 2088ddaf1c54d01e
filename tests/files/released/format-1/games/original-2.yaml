format: 1
rules: original
seats:
  - {faction: dwarves, territory: twin-bays}
  - {faction: centaurs, territory: greenmarch}
  - {faction: orcs, territory: gull-point}
  - {faction: constructs, territory: wolf-fjord}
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
  constructs:
    name: Constructs
    title: the stone-born
    advice: "Hold the mountains. Ore is your army, your meeples, your magic and your tower."
    levels:
      - name: Iron Fists
        text: "When you attack, your ore is worth 2."
        effects: [{effect: worth, if: [not defending], resource: ore, value: 2}]
      - name: Tunnels
        text: "Your Patrol can go from a mountain to any mountain, on any card."
        effects: [{effect: reach, range: any_card, from: mountain, to: mountain}]
      - name: Foundry
        text: Ore pays for any food or mana that you lack for a cost.
        effects: [{effect: substitute, pay: ore, for: [food, mana]}]
      - name: Salvage
        text: "When you win a war or a conquest, take back the ore you used, up to 3."
        effects: [{effect: gain, per: hand_ore, limit: 3, when: [win, conquer], ore: 1}]
      - name: Living Peaks
        text: "+2 points if you hold a mountain."
        effects: [{effect: score, if: [regions in mountain], points: 2}]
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
moves:
  - take ore=1 mana=5
  - settle 1E
  - take food=4 mana=2
  - settle 2D
  - take ore=3 mana=3
  - settle 3D
  - take food=2 ore=1 mana=3
  - settle 4A
  - choose trade
  - trade mana=4 for food
  - choose quest
  - quest 2D 4C
  - choose build
  - build
  - choose patrol
  - patrol 4A 4D
  - collect
  - choose expand
  - expand 4C
  - choose quest
  - quest 3D 1D
  - choose patrol
  - patrol 4D 4E
  - choose research
  - research
  - choose trade
  - trade mana=2 for ore
  - collect
  - collect
  - choose build
  - build
  - choose build
  - build
  - choose research
  - research
  - choose expand
  - expand 4A
  - choose quest
  - quest 1E 3A
  - choose patrol
  - patrol 2D 2A
  - choose patrol
  - patrol 3D 3A
  - peace
  - bid mana=1
  - collect
  - choose expand
  - expand 3A
  - choose trade
  - trade food=1 for mana
  - choose build
  - build
  - choose research
  - research
  - collect
  - choose quest
  - quest 2A 3B
  - choose patrol
  - patrol 1D 1A
  - choose trade
  - trade mana=3 for ore
  - choose research
  - research
  - collect
  - collect
  - choose build
  - build
  - choose patrol
  - patrol 1E 1C
  - choose quest
  - quest 3B 2C
  - collect
  - collect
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
  - choose trade
  - trade mana=1 for food
  - choose research
  - research
  - choose quest
  - quest 1A 2D
  - collect
  - choose patrol
  - patrol 1C 1E
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose build
  - build
  - choose trade
  - trade mana=3 for ore
  - choose patrol
  - patrol 1E 1D
  - choose quest
  - quest 2C 1C
  - choose research
  - research
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 4E
  - choose quest
  - quest 3A 4E
  - bid mana=4
  - bid ore=3 mana=1
  - choose research
  - research
  - patrol 4C 4D
  - collect
  - choose patrol
  - patrol 4A 4C
  - peace
  - bid nothing
  - choose trade
  - trade food=1 for ore
  - choose expand
  - expand 1C
  - patrol 1C 1D
  - peace
  - peace
  - choose trade
  - trade mana=3 for food
  - collect
  - choose patrol
  - patrol 3A 3C
  - choose quest
  - quest 1D 3B
  - choose expand
  - expand 2D
  - choose research
  - research
  - choose trade
  - trade food=1 for mana
  - choose patrol
  - patrol 3B 3A
  - collect
  - collect
  - choose build
  - build
  - choose quest
  - quest 4C 1C
  - choose research
  - research
  - collect
  - choose quest
  - quest 4E 4C
  - choose patrol
  - patrol 4D 4C
  - choose trade
  - trade food=1 for ore
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose research
  - research
  - betray 1
  - bid mana=4
  - bid ore=1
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
  - expand 4A
  - choose build
  - build
  - choose quest
  - quest 1C 3B
  - collect
  - choose trade
  - trade food=1 for mana
  - choose patrol
  - patrol 3C 3A
  - bid nothing
  - bid mana=4
  - choose research
  - research
  - patrol 3A 3B
  - collect
  - choose trade
  - trade mana=1 for food
  - choose quest
  - quest 1D 2A
  - choose patrol
  - patrol 4C 4E
  - choose research
  - research
  - collect
  - collect
  - collect
  - collect
  - collect
  - choose expand
  - expand 2A
  - choose patrol
  - patrol 4E 4C
  - collect
  - choose trade
  - trade food=1 for ore
  - choose quest
  - quest 2A 4B
  - collect
  - collect
  - collect
  - collect
  - choose research
  - research
  - patrol 4C 4B
  - peace
  - bid mana=1
  - collect
  - choose build
  - pass
