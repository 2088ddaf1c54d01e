format: 2
rules: rulebook
seats:
  - {faction: humans, territory: sunken-court}
  - {faction: dwarves, territory: high-seat}
territories:
  high-seat:  # drawn with its capital off the border, to show such a region
    name: High Seat
    map: |
      FFAAABBB
      FAAAABBB
      CCCDDDBB
      CCCDDDEE
      CCCDDEEE
      ~~GGGEEE
    regions: {A: mountain, B: forest, C: plains, D: capital, E: ruins, F: crags, G: crags}
start:
  seats:
    - {food: 2, ore: 1, mana: 1, meeples: [1A, 1B, 1E], lying: [1A]}
    - {food: 1, mana: 2, meeples: [2B, 2B]}
moves: [choose quest]
