format: 2
rules: rulebook
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  to_move: 2
  seats:
    - {food: 1, mana: 2, meeples: [1B, 1C]}
    - {mana: 1, meeples: [2A, 2C]}
moves: [choose research, research]
