format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  seats:
    - {ore: 6, tower: 5, meeples: [1C, 1E]}
    - {tower: 3, meeples: [2A, 2C]}
moves: [choose build, build]
