# The rules that format 1 had wrong. A case is played under `original` unless it names other `rules`.

- name: after a round of collecting, the next seat must act
  options: {forbid_standoff: true}
  seats: [{faction: orcs, meeples: [1A, 1B]}, {faction: elves, meeples: [2A, 2B]}]
  moves: [collect, collect]
  illegal: [collect]
  legal: [choose patrol]
- name: and then the seat after it may collect again
  options: {forbid_standoff: true}
  seats: [{faction: orcs, meeples: [1A, 1B]}, {faction: elves, meeples: [2A, 2B]}]
  moves: [collect, collect, choose research, research]
  legal: [collect]

- name: a quest runs from border to border
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1C]}, {faction: dwarves, meeples: [2A, 2A]}]
  moves: [choose quest]
  legal: [quest 1A 2B]
  illegal: [quest 1A 2C, quest 1C 2B]
- name: a meeple that stands in ruins collects nothing
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2D]}]
  moves: [choose build, pass, collect]
  expect: {phase: turn, 2: {food: 1, ore: 0, mana: 0}}
- name: a meeple in ruins breaks no tie
  rules: rulebook
  card: yard
  start: {markers: [patrol, quest, expand, trade], ending: true}
  seats: [{faction: humans, magic: 1, meeples: [1A, 1B, 1D], lying: [1D]}, {faction: dwarves, tower: 1, meeples: [2A, 2B]}]
  moves: [choose build, pass, collect]
  expect: {winners: [2]}
- name: nor does an ability see it when scoring
  rules: rulebook
  card: yard
  seats: [{faction: orcs, magic: 5, meeples: [1A, 1B]}, {faction: dwarves, meeples: [1D, 2B], lying: [1D]}]
  expect: {1: {score: 9}}
- name: each meeple that a betrayal beats may retreat
  rules: rulebook
  card: yard
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 3, meeples: [1A, 1B, 1F]}
    - {faction: dwarves, food: 9, meeples: [1B, 2A, 2E]}
    - {faction: elves, meeples: [3A, 3B]}
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing, retreat 2A 2B, retreat 1B 1A]
  expect: {2: {food: 3, meeples: [1A, 2B, 2E]}}
- name: a seat that is wiped out starts again nearby
  rules: rulebook
  card: yard
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 3, meeples: [1A, 1B, 1F]}
    - {faction: dwarves, meeples: [1B, 2A]}
    - {faction: elves, meeples: [3A, 3B]}
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing]
  only: [place 2B, place 2C, place 2D]
- name: an ability's strength can fight alone
  rules: rulebook
  card: yard
  seats: [{faction: humans, ore: 1, meeples: [1A, 1B]}, {faction: orcs, magic: 3, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A 2A, bid ore=1]
  only: [bid nothing, peace]
- name: a lying meeple may retreat
  rules: rulebook
  card: yard
  seats: [{faction: humans, ore: 3, meeples: [1A, 1B]}, {faction: dwarves, food: 2, ore: 1, meeples: [2B, 2D], lying: [2D]}]
  moves: [choose quest, quest 1A 2D, bid ore=3, bid ore=1]
  legal: [retreat 2D 2A]
- name: two seats never ally
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A 2A, peace, peace]
  expect: {alliances: [], 1: {meeples: [1B]}}

- name: an ability is borrowed once, however many lend it
  seats:
    - {faction: shapeshifters, magic: 1, food: 9, meeples: [1A, 1B]}
    - {faction: goblins, meeples: [2A, 2B]}
    - {faction: goblins, meeples: [3A, 3B]}
  moves: [choose expand, expand 1A]
  expect: {1: {food: 7}}
- name: paying for a neutral is no attack
  rules: rulebook
  card: yard
  lost_kingdom: true
  seats: [{faction: constructs, magic: 1, ore: 6, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A LA]
  only: [pay ore=6]
- name: their hand is the other seat's
  effects: [{effect: gain, when: lose, tokens: 1, per: their hand_ore}]
  seats: [{faction: humans, ore: 5, meeples: [1A, 1B]}, {faction: mod, magic: 1, ore: 1, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A 2A, bid ore=4, bid ore=1]
  expect: {2: {tokens: 4}}
- name: a neutral that dies counts as a rival
  lost_kingdom: true
  effects: [{effect: gain, when: death, who: rivals, food: 3}]
  seats: [{faction: mod, magic: 1, ore: 2, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A LA, bid ore=2, bid nothing]
  expect: {1: {food: 3}}

- name: a standoff is counted in whole rounds of the table
  options: {forbid_standoff: true}
  seats: [{faction: orcs, meeples: [1A, 1B]}, {faction: elves, meeples: [2A, 2B]}, {faction: humans, meeples: [3A, 3B]}]
  moves: [collect, collect, choose patrol, patrol 3A 3C, collect, collect, collect]
  refused: {collect: standoff}
- name: without the option anyone may go on collecting
  seats: [{faction: orcs, meeples: [1A, 1B]}, {faction: elves, meeples: [2A, 2B]}]
  moves: [collect, collect, collect]
  legal: [collect]
- name: a seat that can perform nothing may still collect
  options: {forbid_standoff: true}
  start: {markers: [patrol, quest, trade, expand]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [collect, collect]
  only: [collect]
- name: a quest is refused for the end that is not on the border
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1C]}, {faction: dwarves, meeples: [2A, 2A]}]
  moves: [choose quest]
  refused: {quest 1A 2C: not_border, quest 1C 2B: not_border, quest 1A 1B: same_card}
- name: a meeple that lies in ruins collects what it likes
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2D], lying: [2D]}]
  moves: [choose build, pass, collect, gain mana=1]
  expect: {2: {food: 1, mana: 1}}
- name: ruins of the Lost Kingdom score nothing
  rules: rulebook
  card: yard
  lost_kingdom: true
  start: {neutrals: []}
  seats: [{faction: humans, meeples: [1A, LA, LD]}, {faction: dwarves, meeples: [2A]}]
  expect: {1: {score: 3}}
- name: passing lets the rest of the beaten die
  rules: rulebook
  card: yard
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 3, meeples: [1A, 1B, 1F]}
    - {faction: dwarves, food: 9, meeples: [1B, 2A, 2E]}
    - {faction: elves, meeples: [3A, 3B]}
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing, retreat 2A 2B, pass]
  expect: {phase: follow, 2: {food: 6, meeples: [2B, 2E]}}
- name: a hand with no strength cannot be empty where peace may be offered
  rules: rulebook
  card: yard
  seats: [{faction: humans, ore: 1, meeples: [1A, 1B]}, {faction: orcs, magic: 2, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A 2A, bid ore=1]
  only: [peace]
  refused: {bid nothing: empty_hand}
- name: three seats do ally
  rules: rulebook
  card: yard
  seats: [{faction: humans, meeples: [1A, 1B]}, {faction: dwarves, meeples: [2A, 2B]}, {faction: orcs, meeples: [3A]}]
  moves: [choose quest, quest 1A 2A, peace, peace]
  expect: {alliances: [[1, 2]]}
- name: the nearest empty region may be two steps away
  rules: rulebook
  start: {alliances: [[1, 2]]}
  seats: [{faction: humans, ore: 3, meeples: [1A, 1B, 2B, 2C]}, {faction: dwarves, meeples: [1B, 2A]}]
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing]
  only: [place 2D, place 2E]
- name: with none on that card, a border of another will do
  rules: rulebook
  card: yard
  start: {alliances: [[1, 2]]}
  seats: [{faction: humans, ore: 3, meeples: [1A, 2B, 2C, 2D, 2E, 2F]}, {faction: dwarves, meeples: [2A, 2B]}]
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing]
  only: [place 1A, place 1B, place 1D, place 1E, place 1F]
  refused: {place 1C: not_nearest}
- name: and failing that, any empty region
  rules: rulebook
  card: yard
  options: {meeples: 12}
  start: {alliances: [[1, 2]]}
  seats:
    - {faction: humans, ore: 3, meeples: [1A, 1A, 1B, 1D, 1E, 1F, 2B, 2C, 2D, 2E, 2F]}
    - {faction: dwarves, meeples: [2A, 2B]}
  moves: [choose quest, quest 1A 2A war, bid ore=2, bid nothing]
  only: [place 1C]
