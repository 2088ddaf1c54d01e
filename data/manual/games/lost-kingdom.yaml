format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
lost_kingdom: twin-bays
start:
  seats:
    - {mana: 1, meeples: [1C, 1E]}
    - {meeples: [2A, 2C]}
moves: [choose quest, quest 1C LB, bid mana=1, bid nothing]
