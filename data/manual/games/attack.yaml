format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  seats:
    - {food: 2, ore: 1, mana: 3, meeples: [1A, 1E]}
    - {food: 3, ore: 3, meeples: [1B, 2A, 2C]}
moves: [choose patrol]
