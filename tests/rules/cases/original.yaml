# Rule set `original` and the founding four factions. The form of a case is described in worked_cases.py.

- name: set-up goes seat by seat
  factions: [humans, orcs]
  moves: [take food=1 ore=2 mana=3, settle 1C, take mana=6, settle 2A]
  expect: {phase: turn, to_move: 1, 1: {food: 1, ore: 2, mana: 3, meeples: [1C, 1C], score: 2}, 2: {mana: 6}}
  illegal: [settle 1A, build, betray 2]
- name: you settle on your own card
  factions: [humans, orcs]
  moves: [take food=6]
  only: [settle 1A, settle 1B, settle 1C, settle 1D, settle 1E]

- name: collect takes one per region and places no marker
  seats: [{faction: orcs, meeples: [1A, 1A, 1B, 2C]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [collect]
  expect: {to_move: 2, markers: [], 1: {food: 1, ore: 1, mana: 1}}
- name: gains above nine are lost
  seats: [{faction: orcs, food: 8, meeples: [1A, 1D]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [collect]
  expect: {1: {food: 9}}
- name: no collecting for nothing, no marked action, none that you cannot perform
  start: {markers: [build, trade]}
  seats: [{faction: orcs, food: 9, meeples: [1A, 1D]}, {faction: elves, meeples: [2A, 2A]}]
  only: [choose patrol, choose quest, choose expand]
- name: a seat that can do nothing must place a marker
  start: {markers: [patrol, quest, trade]}
  seats: [{faction: orcs, food: 9, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  only: [choose build, choose research, choose expand]
- name: and then passes
  start: {markers: [patrol, quest, trade]}
  seats: [{faction: orcs, food: 9, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose build]
  only: [pass]
- name: a full action card clears for the next turn
  start: {markers: [build, trade, patrol, quest]}
  seats: [{faction: orcs, food: 3, meeples: [1A, 1D]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand, expand 1A]
  expect: {to_move: 2, markers: [], phase: turn}

- name: patrol crosses neither water nor corners
  seats: [{faction: orcs, meeples: [1C, 1C]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol]
  only: [patrol 1C 1A, patrol 1C 1D]
- name: quest goes anywhere, but not to a third meeple of yours nor onto a whole people
  seats: [{faction: orcs, meeples: [1A, 1B, 1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest]
  legal: [quest 1A 1E, quest 1A 2D, quest 1B 1A]
  illegal: [quest 1A 1B, quest 1A 1A, quest 1A 2A, quest 1C 1D]
- name: level n costs n
  seats: [{faction: orcs, ore: 5, tower: 3, meeples: [1A, 1A]}, {faction: elves, mana: 3, magic: 2, meeples: [2A, 2A]}]
  moves: [choose build, build, choose research, research]
  expect: {1: {ore: 1, tower: 4, score: 7}, 2: {mana: 0, magic: 3, score: 5}}
- name: the fourth meeple costs four and joins a lone one
  seats: [{faction: orcs, food: 4, meeples: [1A, 1A, 2B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand]
  only: [expand 2B]
- name: a trade must fit
  seats: [{faction: orcs, food: 3, ore: 7, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose trade]
  legal: [trade food=2 for ore, trade ore=7 for mana, trade ore=6 for food]
  illegal: [trade food=3 for ore, trade ore=7 for food, trade food=1 ore=1 for mana, trade food=1 for food]

- name: the last meeple starts no war
  seats: [{faction: orcs, meeples: [1A]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  only: [patrol 1A 1C]
- name: a sealed bid shows nowhere
  seats: [{faction: dwarves, ore: 2, mana: 2, meeples: [1A, 1D]}, {faction: humans, food: 4, ore: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=2 mana=1]
  expect: {phase: bid, to_move: 2, active: 1, 1: {ore: 2, mana: 2, meeples: [1B, 1D]}}
  only: [bid nothing, bid ore=1, peace]
- name: both pay and all of the loser's meeples there die
  seats: [{faction: dwarves, mana: 3, meeples: [1A, 1D]}, {faction: humans, ore: 4, meeples: [1B, 1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid mana=2, bid ore=3]
  expect: {phase: turn, to_move: 2, 1: {mana: 1, meeples: [1B, 1D]}, 2: {ore: 1, meeples: [2A]}}
- name: the defender wins a tie
  seats: [{faction: dwarves, mana: 1, meeples: [1A, 1D]}, {faction: humans, ore: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid mana=1, bid ore=2]
  expect: {1: {meeples: [1D]}, 2: {meeples: [1B, 2A]}}
- name: peace loses to an empty hand
  seats: [{faction: dwarves, meeples: [1A, 1D]}, {faction: orcs, magic: 4, mana: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, peace]
  expect: {phase: turn, alliances: [], 2: {meeples: [2A], mana: 2}}
- name: allies share a region and its yield
  seats: [{faction: dwarves, meeples: [1A, 1D]}, {faction: humans, meeples: [1B, 2A]}, {faction: orcs, meeples: [3A, 3B]}]
  moves: [choose patrol, patrol 1A 1B, peace, peace, collect, choose quest]
  expect: {alliances: [[1, 2]], 1: {meeples: [1B, 1D]}, 2: {food: 1, mana: 1}}
  illegal: [quest 3A 1B]
- name: an ally's region is entered without war
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A]}, {faction: humans, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A 2A]
  expect: {phase: turn, to_move: 2, 1: {meeples: [2A]}}
- name: betrayal is one war for every shared region, then the turn goes on
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, ore: 1, meeples: [1A, 1B, 1D]}, {faction: humans, meeples: [1A, 1B, 1B, 2A]}]
  moves: [betray 2, bid ore=1, bid nothing]
  expect: {phase: turn, to_move: 1, alliances: [], markers: [], 2: {meeples: [2A]}}
- name: no peace in a betrayal
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A, 1D]}, {faction: humans, meeples: [1A, 2A]}]
  moves: [betray 2]
  only: [bid nothing]
- name: no betrayal that could wipe a seat out
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A, 1B, 1D]}, {faction: humans, meeples: [1A, 1B]}]
  illegal: [betray 2]

- name: the game goes on until the card is full, though the seventh meeple dies
  start: {markers: [build, trade]}
  seats: [{faction: dwarves, food: 7, meeples: [1A, 1A, 1B, 1B, 1C, 1D]}, {faction: humans, ore: 1, meeples: [2A, 2B]}]
  moves: [choose expand, expand 1C, choose quest, quest 2A 1D, bid ore=1, bid nothing, collect, choose patrol, patrol 2B 2E]
  expect: {phase: over, to_move: null, ending: true, winners: [1], 1: {score: 6}}
- name: a tie goes to the higher tower
  start: {ending: true, markers: [build, trade, expand, quest]}
  seats: [{faction: dwarves, tower: 1, meeples: [1A, 1B, 1C]}, {faction: humans, tower: 2, meeples: [2A, 2B]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {winners: [2], 1: {score: 4}, 2: {score: 4}}

- name: the opponent pays for the Lost Kingdom, which knows no peace
  lost_kingdom: true
  seats: [{faction: dwarves, mana: 1, meeples: [1A, 1D]}, {faction: humans, ore: 1, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB, bid mana=1]
  only: [bid nothing, bid ore=1]
- name: a region of the Lost Kingdom is worth a point
  lost_kingdom: true
  seats: [{faction: dwarves, mana: 1, meeples: [1A, 1D]}, {faction: humans, ore: 1, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB, bid mana=1, bid ore=1]
  expect: {neutrals: [LA, LC, LD, LE], 1: {score: 3}, 2: {ore: 0, meeples: [2A, 2A]}}

- name: Humans 1 and 2
  seats: [{faction: humans, magic: 2, food: 3, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose research, trade food=3 for ore]
  expect: {markers: [research], 1: {food: 0, ore: 4, magic: 2}}
- name: the extra of Humans 2 is lost at nine
  seats: [{faction: humans, magic: 2, food: 3, ore: 7, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose trade, trade food=2 for ore]
  expect: {1: {food: 1, ore: 9}}
- name: Humans 3
  seats: [{faction: humans, magic: 3, ore: 1, meeples: [1A, 1D]}, {faction: dwarves, mana: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid mana=1]
  expect: {2: {meeples: [2A]}}
- name: Humans 4 gains one food however long the coast, and Humans 5 counts strength
  seats: [{faction: humans, magic: 5, food: 5, ore: 3, mana: 2, meeples: [1B, 1C]}, {faction: elves, meeples: [2A, 2A]}]
  start: {ending: true}
  moves: [collect]
  expect: {1: {food: 6, ore: 4, mana: 3, score: 8}}
- name: Dwarves 1 and 3
  seats: [{faction: orcs, ore: 3, tower: 1, meeples: [1A, 1A]}, {faction: dwarves, magic: 4, ore: 2, tower: 2, meeples: [2A, 2A]}]
  moves: [choose build, build, choose trade, build]
  expect: {1: {ore: 0, tower: 2}, 2: {ore: 0, tower: 3}}
- name: Dwarves 2 mines before the war
  seats: [{faction: dwarves, magic: 2, meeples: [1A, 1B]}, {faction: elves, meeples: [1C, 2A]}]
  moves: [choose patrol, patrol 1A 1C]
  only: [bid nothing, bid ore=1, peace]
- name: Dwarves 5 may share the top
  start: {ending: true}
  seats: [{faction: dwarves, magic: 5, tower: 4, meeples: [1A, 1B]}, {faction: elves, tower: 4, meeples: [2A]}]
  expect: {1: {score: 13}}
- name: Orcs 1, 2 and 3
  seats: [{faction: orcs, magic: 3, food: 1, meeples: [1A, 1D]}, {faction: dwarves, mana: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid food=1, bid mana=1]
  expect: {1: {food: 0}, 2: {meeples: [2A]}}
- name: Orcs 4 turns a loss
  seats: [{faction: orcs, magic: 4, mana: 1, meeples: [1A, 1D]}, {faction: dwarves, ore: 3, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid ore=3, boost]
  expect: {phase: turn, 1: {mana: 0}, 2: {meeples: [2A]}}
- name: Orcs 4 may be answered, once
  seats: [{faction: orcs, magic: 4, mana: 2, meeples: [1A, 1D]}, {faction: orcs, magic: 4, ore: 1, mana: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid ore=1, boost, boost]
  expect: {phase: turn, 1: {mana: 1, meeples: [1D]}, 2: {mana: 1, meeples: [1B, 2A]}}
- name: Orcs 4 falls short against Elves 4, so is not offered
  seats: [{faction: orcs, magic: 4, mana: 1, meeples: [1A, 1D]}, {faction: elves, magic: 4, mana: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid mana=1]
  expect: {phase: turn, 1: {mana: 1, meeples: [1D]}}
- name: Orcs 5 is spoilt by an ally, and Elves 5 counts poorer rivals
  start: {ending: true, alliances: [[1, 2]]}
  seats:
    - {faction: orcs, magic: 5, mana: 1, meeples: [1A]}
    - {faction: elves, magic: 5, mana: 2, meeples: [1B]}
    - {faction: humans, mana: 2, meeples: [3A]}
  expect: {1: {score: 6}, 2: {score: 7}}
- name: Elves 1
  seats: [{faction: elves, magic: 1, food: 2, ore: 3, meeples: [1A, 1A]}, {faction: orcs, meeples: [2A, 2A]}]
  moves: [choose trade, trade food=2 ore=1 for mana]
  expect: {1: {food: 0, ore: 2, mana: 3}}
- name: Elves 3 pays the shortfall
  seats: [{faction: elves, magic: 3, ore: 1, mana: 5, tower: 2, meeples: [1A, 1A]}, {faction: orcs, meeples: [2A, 2A]}]
  moves: [choose build, build]
  expect: {1: {ore: 0, mana: 3, tower: 3}}
