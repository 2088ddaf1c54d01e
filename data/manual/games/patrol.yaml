format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  seats:
    - {food: 4, ore: 1, mana: 2, meeples: [1C, 1C]}
    - {meeples: [2A, 2C]}
moves: [choose patrol]
