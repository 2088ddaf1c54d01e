format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  alliances: [[1, 2]]
  seats:
    - {food: 2, ore: 1, mana: 3, meeples: [1B, 1C, 1D]}
    - {meeples: [1B, 2A]}
