format: 1
id: a604602a26d744a4938712be6eb2b77f
challenge:
  id: night-shift
  title: {en: Night Shift, zh-TW: 連夜趕工}
  summary:
    en: "Build has a marker, and Blue is one Research from winning. Read your faction card, and win this turn."
    zh-TW: "「建築」已有標記，藍方再研究一次就贏了。讀讀你的種族卡，在這個回合獲勝。"
  solution: [choose trade, build]
rules: original
seats:
  - {faction: dwarves, territory: amber-vale, name: Ada}
  - {faction: elves, territory: greenmarch, bot: normal}
start:
  markers: [build, patrol, quest, expand]
  seats:
    - {food: 2, ore: 5, mana: 1, tower: 5, magic: 4, meeples: [1B, 1C, 1E]}
    - {mana: 7, tower: 5, magic: 4, meeples: [2A, 2B, 2C, 2D, 2E]}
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
  - build
