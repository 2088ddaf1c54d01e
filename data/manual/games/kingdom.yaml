format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: greenmarch}
start:
  markers: [quest, build]
  seats:
    - {food: 4, ore: 1, mana: 2, magic: 1, meeples: [1A, 1C, 1C]}
    - {tower: 1, meeples: [2A, 2C]}
