format: 2
rules: original
seats:
  - {faction: goblins, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  seats:
    - {magic: 3, meeples: [1A, 1C]}
    - {meeples: [2A, 2C]}
