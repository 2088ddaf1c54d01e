# Options changed one at a time, and effects that only a mod would combine. All are played under `original`.

- name: fewer markers clear sooner
  options: {markers: 1}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {to_move: 2, markers: []}
- name: another set-up
  options: {start_resources: 8, start_meeples: 1, town_limit: 5}
  factions: [humans, orcs]
  moves: [take food=5 ore=3, settle 1A]
  expect: {1: {meeples: [1A]}}
  refused: {take food=8: no_room}
- name: other points, and an earlier end
  options: {points_per_meeple: 2, points_per_magic: 3, tower_points: [0, 4, 9], ending_magic: 2}
  seats: [{faction: orcs, mana: 2, magic: 1, tower: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose research, research]
  expect: {ending: true, 1: {score: 14}}
- name: retreat without following
  options: {retreat: true}
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1E]}, {faction: elves, food: 3, meeples: [1B, 1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace, retreat 1B 1A]
  expect: {phase: turn, to_move: 2, 2: {food: 0, meeples: [1A, 2A]}}
- name: a lone meeple's bonus is reason enough to collect
  options: {lone_meeple_bonus: 2}
  seats: [{faction: orcs, food: 9, meeples: [1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [collect, gain mana=2]
  expect: {to_move: 2, 1: {mana: 2}}
- name: those who all lie down cannot quest
  options: {terrains: {plains: {yields: food, lies_down: true}, mountain: {yields: ore}, forest: {yields: mana}}}
  seats: [{faction: orcs, meeples: [1A], lying: [1A]}, {faction: elves, meeples: [2B]}]
  refused: {choose quest: all_lying}

- name: a pair moves and dies together
  effects: [{effect: march}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B pair, bid nothing, bid nothing]
  expect: {1: {meeples: [1D]}}
- name: a pair cannot attack if it is all of a seat's meeples
  effects: [{effect: march}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  legal: [patrol 1A 1B, patrol 1A 1C pair]
  refused: {patrol 1A 1B pair: last_meeple}
- name: a pair cannot betray
  options: {betrayal: by_moving}
  effects: [{effect: march}]
  start: {alliances: [[1, 2]]}
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  refused: {patrol 1A 1B pair war: pair_cannot_betray}
- name: two steps do not pass an enemy
  effects: [{effect: reach, range: two_steps}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  only: [patrol 1A 1C, patrol 1A 1D]

- name: an extra action waits until the war is over
  effects: [{effect: act, when: enter, action: build}]
  seats: [{faction: mod, magic: 1, ore: 2, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {phase: bonus, to_move: 1, war: null}
  only: [build, pass]
  refused: {collect: phase.bonus}
- name: an extra action places no marker and earns no other
  effects: [{effect: act, when: build, action: build, discount: 1}]
  seats: [{faction: mod, magic: 1, ore: 9, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose build, build, build]
  expect: {phase: turn, to_move: 2, markers: [build], 1: {ore: 7, tower: 2}}
- name: an extra action that cannot be performed is skipped
  effects: [{effect: act, when: collect, action: build}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect]
  expect: {phase: turn, to_move: 2}

- name: what a move earns comes before the war, and before what the war costs
  effects: [{effect: steal, when: war, resource: ore}]
  seats: [{faction: dwarves, magic: 2, meeples: [1A, 1B]}, {faction: mod, magic: 1, meeples: [1C, 2A]}]
  moves: [choose patrol, patrol 1A 1C]
  expect: {1: {ore: 0}, 2: {ore: 1}}
- name: a choice earned by moving is made before the bids
  effects: [{effect: gain, when: enter, any: 1}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, gain mana=1]
  only: [bid nothing, bid mana=1, peace]
- name: a loss stops at nothing
  effects: [{effect: gain, when: turn, food: -3, ore: 1, tokens: -1}]
  seats: [{faction: orcs, meeples: [1A]}, {faction: mod, magic: 1, food: 2, tokens: 2, meeples: [2A]}]
  moves: [collect]
  expect: {2: {food: 0, ore: 1, tokens: 1}}
- name: paying is a trigger
  effects: [{effect: gain, when: pay, mana: 1, per: hand_ore, every: 2}]
  seats: [{faction: mod, magic: 1, ore: 5, tower: 4, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose build, build]
  expect: {1: {ore: 0, mana: 2}}
- name: a neutral counts as a rival
  lost_kingdom: true
  effects: [{effect: gain, when: death, who: rivals, food: 1}, {effect: gain, when: death, who: anyone, mana: 1}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [2A]}]
  moves: [choose quest, quest 1A LA, bid ore=1, bid nothing]
  expect: {1: {food: 1, mana: 1}}
- name: two lenders with one faction lend its ability once
  effects: [{effect: borrow, level: 3}]
  seats: [{faction: mod, magic: 1, ore: 3, tower: 2, meeples: [1A]}, {faction: dwarves, meeples: [2A]}, {faction: dwarves, meeples: [3A]}]
  moves: [choose build, build]
  expect: {1: {ore: 1}}

- name: a theft from the owner of the card passes over whoever is there
  effects: [{effect: steal, when: quest, from: owner}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1D]}, {faction: elves, ore: 2, meeples: [2A]}, {faction: orcs, mana: 2, meeples: [2B, 3A]}]
  moves: [choose quest, quest 1A 2B]
  expect: {1: {ore: 1, mana: 0}, 2: {ore: 1}, 3: {mana: 2}}
- name: nobody owns the Lost Kingdom
  lost_kingdom: true
  effects: [{effect: steal, when: quest, from: owner}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1D]}, {faction: elves, ore: 2, meeples: [2A]}]
  moves: [choose quest, quest 1A LA]
  expect: {1: {ore: 0}, 2: {ore: 2}}
- name: at home there is no owner to steal from
  effects: [{effect: steal, when: quest, from: owner}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1D]}, {faction: elves, ore: 2, meeples: [1B, 2A]}]
  moves: [choose quest, quest 1A 1B]
  expect: {1: {ore: 0}, 2: {ore: 2}}
- name: each region in a place yields once for each time counted
  effects: [{effect: gain, when: collect, yields: pair, per: tower}]
  seats: [{faction: mod, magic: 1, tower: 2, meeples: [1A, 1A, 1B, 1C, 1C]}, {faction: elves, meeples: [2A]}]
  moves: [collect]
  expect: {1: {food: 3, ore: 3, mana: 1}}
- name: ruins yield a choice to an ability, and a capital nothing
  options: {terrains: {plains: {yields: food}, mountain: {yields: ore}, ruins: {yields: any}, capital: {}, crags: {closed: true}}}
  card: wilds
  effects: [{effect: gain, when: build, yields: anywhere}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1B, 1C]}, {faction: elves, meeples: [2A]}]
  moves: [choose build, build, gain mana=1]
  expect: {to_move: 2, 1: {food: 1, ore: 0, mana: 1}}
- name: only the seat that places the last marker fills the card
  options: {markers: 2}
  effects: [{effect: gain, when: fill, food: 1}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: mod, magic: 1, meeples: [2A]}]
  moves: [choose patrol, patrol 1A 1B, choose quest, quest 2A 2E]
  expect: {to_move: 1, markers: [], 1: {food: 0}, 2: {food: 1}}
- name: an extra action for filling the card comes before the next turn
  options: {markers: 1}
  effects: [{effect: act, when: fill, action: build}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose patrol, patrol 1A 1B, build]
  expect: {phase: turn, to_move: 2, 1: {tower: 1}}
- name: a fallen pair is two deaths and one loss, and the winner has neither
  effects: [{effect: gain, when: [win, lose], food: 1, per: deaths}, {effect: gain, when: [win, lose], mana: 1, per: losses}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1D]}, {faction: mod, magic: 1, meeples: [1B, 1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {1: {food: 0, mana: 0}, 2: {food: 2, mana: 1}}
- name: the largest group is of adjacent regions, not of meeples
  effects: [{effect: gain, when: build, food: 1, per: largest_group}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1A, 1B, 1E, 3A, 3D]}, {faction: elves, meeples: [2A]}, {faction: orcs, meeples: [3B]}]
  moves: [choose build, build]
  expect: {1: {food: 3}}
- name: a card counts once, if any region held there is in the place
  effects: [{effect: gain, when: build, food: 1, per: cards in coast}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1B, 1C, 2A, 2E, 3A]}, {faction: elves, meeples: [2D]}, {faction: orcs, meeples: [3B]}]
  moves: [choose build, build]
  expect: {1: {food: 2}}
- name: is not turns a place round
  effects:
    - {effect: gain, when: enter, food: 1, if: here is not home}
    - {effect: gain, when: enter, ore: 1, if: origin is not home}
    - {effect: gain, when: enter, mana: 1, if: not origin is not home}
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose quest, quest 1A 2B]
  expect: {1: {food: 1, ore: 0, mana: 1}}
