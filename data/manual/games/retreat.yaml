format: 2
rules: rulebook
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  to_move: 2
  seats:
    - {food: 4, ore: 1, meeples: [1A, 1A, 1C]}
    - {mana: 2, meeples: [1B, 2A]}
moves: [choose patrol, patrol 1B 1C, bid mana=1, bid ore=1]
