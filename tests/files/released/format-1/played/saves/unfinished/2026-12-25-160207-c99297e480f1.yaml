format: 1
id: "599995cd39ed4152bc09738a04a28406"
daily: "2026-12-24"
rules: rulebook
seats:
  - {faction: dark-elves, territory: amber-vale, bot: normal}
  - {faction: dwarves, territory: old-harbour, bot: normal}
  - {faction: elves, territory: crown-heath, bot: normal}
  - {faction: shapeshifters, territory: elder-shore, name: Ada}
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
territories:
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
moves:
  - take mana=6
