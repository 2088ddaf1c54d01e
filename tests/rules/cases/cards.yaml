# Fine points of the cards that were designed for this edition. A case that needs a part of the Full rules turns on
# that option.

- name: Undead 1 counts each meeple that dies, and pays a watcher for each
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1C]}
    - {faction: dwarves, meeples: [1B, 1B, 2A]}
    - {faction: undead, magic: 1, meeples: [3A, 3B]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {3: {tokens: 2, mana: 2}}

- name: Undead 1 gives the winner tokens but no mana
  seats:
    - {faction: undead, magic: 1, ore: 1, meeples: [1A, 1C]}
    - {faction: dwarves, meeples: [1B, 1B, 2A]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {1: {tokens: 2, mana: 0}}

- name: Undead 1 does not merely watch a neutral that it defends
  lost_kingdom: true
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1C]}
    - {faction: undead, magic: 1, meeples: [2A, 2B]}
  moves: [choose quest, quest 1A LA, bid ore=1, bid nothing]
  expect: {2: {tokens: 1, mana: 0}}

- name: Undead 1 counts a retreat
  options: {retreat: true}
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1C]}
    - {faction: dwarves, food: 2, meeples: [1B, 2A]}
    - {faction: undead, magic: 1, meeples: [3A, 3B]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing, retreat 1B 1E]
  expect: {3: {tokens: 1, mana: 1}}

- name: Undead 2 pays once for a war, in however many regions its meeples die
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1B, 1C]}
    - {faction: undead, magic: 2, meeples: [1A, 1B, 2A]}
  moves: [betray 2, bid ore=1, bid nothing]
  expect: {2: {food: 2, tokens: 2, meeples: [2A]}}

- name: Undead 2 pays again in the next war
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 2, meeples: [1A, 1C]}
    - {faction: undead, magic: 2, meeples: [1A, 1D, 2A]}
  moves: [betray 2, bid ore=1, bid nothing, choose patrol, patrol 1C 1D, bid ore=1, bid nothing]
  expect: {2: {food: 4, meeples: [2A]}}

- name: Satyrs 1 counts standing up, which is a Patrol
  card: wilds
  options:
    terrains:
      plains: {yields: food}
      mountain: {yields: ore}
      crags: {closed: true}
      ruins: {yields: any, lies_down: true}
      capital: {points_alone: 2}
  seats:
    - {faction: satyrs, magic: 1, meeples: [1A, 1B], lying: [1B]}
    - {faction: humans, meeples: [2A, 2C]}
  moves: [choose patrol, stand 1B]
  expect: {1: {mana: 1}}

- name: Satyrs 1 gives nothing for an attack
  seats:
    - {faction: satyrs, magic: 1, meeples: [1A, 1C]}
    - {faction: humans, meeples: [1B, 2A]}
  moves: [choose patrol, patrol 1A 1B]
  expect: {1: {mana: 0}}

- name: Constructs 1 counts in an attack
  seats:
    - {faction: constructs, magic: 1, ore: 1, meeples: [1A, 1C]}
    - {faction: humans, ore: 1, meeples: [1B, 2A]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid ore=1]
  expect: {2: {meeples: [2A]}}

- name: Constructs 1 does not count in a conquest, which is no attack
  lost_kingdom: true
  options: {neutrals: priced}
  seats:
    - {faction: constructs, magic: 1, ore: 5, meeples: [1A, 1C]}
    - {faction: humans, meeples: [2A, 2B]}
  moves: [choose quest, quest 1A LA]
  only: [pay ore=5]

- name: Valkyries 3 saves one meeple of a pair, and no more
  options: {retreating: each}
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1C]}
    - {faction: valkyries, magic: 3, food: 9, meeples: [1B, 1B, 2A]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing, retreat 1B 1E]
  expect: {2: {food: 9, meeples: [1E, 2A]}}

- name: after Valkyries 3, a second retreat costs its full price
  options: {retreat: true, retreating: each}
  seats:
    - {faction: humans, ore: 1, meeples: [1A, 1C]}
    - {faction: valkyries, magic: 3, food: 9, meeples: [1B, 1B, 2A]}
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing, retreat 1B 1E, retreat 1B 1A]
  expect: {2: {food: 6, meeples: [1A, 1E, 2A]}}

- name: Halflings 2 takes its toll when it defends a neutral, and takes food before ore
  lost_kingdom: true
  seats:
    - {faction: humans, food: 2, ore: 2, meeples: [1A, 1C]}
    - {faction: halflings, magic: 2, meeples: [2A, 2B]}
  moves: [choose quest, quest 1A LA]
  expect: {1: {food: 1, ore: 2}, 2: {food: 1}}

- name: the two bonuses of Dark Elves 2 add up
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: dark-elves, magic: 2, meeples: [1A, 1B]}
    - {faction: humans, mana: 1, meeples: [1B, 2A]}
  moves: [betray 2, bid nothing, bid mana=1]
  expect: {2: {meeples: [2A]}}
