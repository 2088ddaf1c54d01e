# Rulings and refusals of rule set `original` that the cases in original.yaml leave out.

- name: six resources, no more and no fewer
  factions: [humans, orcs]
  refused: {take food=5: take_exactly, take food=7: take_exactly, settle 1A: phase.take}
- name: nobody settles abroad
  factions: [humans, orcs]
  moves: [take food=6]
  refused: {settle 2A: settle_at_home, settle 1Z: no_region, collect: phase.settle}

- name: a turn says why each choice is closed
  start: {markers: [patrol]}
  seats: [{faction: orcs, food: 9, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  refused:
    choose patrol: marked
    choose build: short
    choose expand: no_lone_meeple
    collect: collect_nothing
    betray 2: not_an_ally
    build: phase.turn
- name: nothing grows past its top
  seats: [{faction: orcs, tower: 6, magic: 5, meeples: [1A, 1A, 1B, 1B, 1C, 1C, 1D]}, {faction: elves, meeples: [2A]}]
  expect: {ending: true}
  refused: {choose build: top.build, choose research: top.research, choose expand: top.expand, choose trade: nothing_to_trade}
- name: a chosen action must be performed
  seats: [{faction: orcs, ore: 1, mana: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose build]
  only: [build]
  refused: {pass: must_perform, research: other_action, collect: phase.action}
- name: a meeple that is hemmed in cannot patrol
  seats: [{faction: orcs, meeples: [1A]}, {faction: elves, meeples: [1B, 1C]}]
  refused: {choose patrol: nowhere_to_go}
- name: a patrol says why it cannot go
  seats: [{faction: orcs, meeples: [1A, 1C, 1C]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  refused:
    patrol 1E 1D: no_meeple
    patrol 1A 1A: already_there
    patrol 1A 1E: not_adjacent
    patrol 1A 1C: own_limit
    patrol 1C 1D pair: no_pair
    patrol 1A 1B war: war_anyway
    patrol 1C 1D war: betray_before_choosing
    stand 1A: not_lying
- name: water does not hinder a quest
  seats: [{faction: orcs, meeples: [1C, 1C]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1C 1B]
  expect: {1: {meeples: [1B, 1C]}}
- name: a region holds two seats at most
  start: {alliances: [[1, 2], [1, 3], [2, 3]]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [1B, 2A]}, {faction: humans, meeples: [1B, 3A]}]
  moves: [choose patrol]
  refused: {patrol 1A 1B: crowded}
- name: expanding beside an ally's pair makes four
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, food: 4, meeples: [1A, 1A, 1B]}, {faction: elves, meeples: [1B, 1B]}]
  moves: [choose expand]
  only: [expand 1B]
  refused: {expand 1A: expand_where, expand 1C: expand_where}
- name: a trade says what is wrong with it
  seats: [{faction: orcs, food: 3, ore: 7, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose trade]
  refused:
    trade food=4 for mana: have_only
    trade food=0 for mana: give_something
    trade food=1 for food: trade_for_other
    trade food=1 ore=1 for mana: trade_one_kind
    trade food=3 for ore: no_room

- name: a dead meeple can be bought again, at the price of its place in play
  seats: [{faction: dwarves, food: 3, meeples: [1A, 1C, 1D]}, {faction: humans, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid nothing, collect, choose expand, expand 1C]
  expect: {1: {food: 0, meeples: [1C, 1C, 1D]}}
- name: what is worth nothing cannot be bid
  seats: [{faction: dwarves, food: 2, ore: 1, meeples: [1A, 1D]}, {faction: humans, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {war: {attacker: 1, defender: 2, regions: [1B]}}
  refused: {bid food=1: worthless, bid ore=2: have_only, collect: phase.bid}
- name: a hand that beats peace is still discarded
  seats: [{faction: orcs, magic: 1, meeples: [1A, 1D]}, {faction: humans, mana: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, peace, bid mana=2]
  expect: {1: {meeples: [1D]}, 2: {mana: 0}}
- name: a hand has no limit
  seats: [{faction: dwarves, mana: 7, meeples: [1A, 1D]}, {faction: humans, mana: 6, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid mana=7, bid mana=6]
  expect: {2: {meeples: [2A]}}
- name: the loser cannot retreat
  seats: [{faction: dwarves, food: 9, meeples: [1A, 1D]}, {faction: humans, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid nothing]
  expect: {phase: turn, 1: {food: 9, meeples: [1D]}}

- name: a betrayal with no shared region is no war
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A]}, {faction: humans, meeples: [2A]}]
  moves: [betray 2]
  expect: {phase: turn, to_move: 1, alliances: [], war: null}
- name: a betrayer who loses still takes its turn, and may betray another
  start: {alliances: [[1, 2], [1, 3]]}
  seats: [{faction: dwarves, meeples: [1A, 1B, 1D]}, {faction: humans, meeples: [1A, 1B, 2A]}, {faction: orcs, meeples: [3A]}]
  moves: [betray 2, bid nothing, bid nothing]
  expect: {phase: turn, to_move: 1, alliances: [[1, 3]], 1: {meeples: [1D]}}
  legal: [betray 3, collect]
- name: nor may the betrayer stake all of its meeples
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A, 1A]}, {faction: humans, meeples: [1A, 2A]}]
  refused: {betray 2: betrayal_wipes_out}
- name: a betrayal refuses peace
  start: {alliances: [[1, 2]]}
  seats: [{faction: dwarves, meeples: [1A, 1D]}, {faction: humans, meeples: [1A, 2A]}]
  moves: [betray 2]
  refused: {peace: no_peace_in_betrayal}

- name: the fifth marker may itself trigger the end
  start: {markers: [build, trade, patrol, quest]}
  seats: [{faction: dwarves, mana: 5, magic: 4, meeples: [1A]}, {faction: humans, meeples: [2A]}]
  moves: [choose research, research]
  expect: {phase: over, winners: [1]}
  only: []
  refused: {collect: phase.over}
- name: collecting puts the end off
  start: {ending: true, markers: [build, trade, patrol, quest]}
  seats: [{faction: dwarves, meeples: [1A]}, {faction: humans, meeples: [2A]}]
  moves: [collect]
  expect: {phase: turn, to_move: 2, winners: []}
- name: level towers leave the tie to meeples
  start: {ending: true, markers: [build, trade, expand, quest]}
  seats: [{faction: dwarves, magic: 1, meeples: [1A, 1B]}, {faction: humans, meeples: [2A, 2B, 2C]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {winners: [2], 1: {score: 3}, 2: {score: 3}}
- name: after that the win is shared
  start: {ending: true, markers: [build, trade, expand, quest]}
  seats: [{faction: dwarves, food: 9, meeples: [1A, 1B]}, {faction: humans, meeples: [2A, 2B]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {winners: [1, 2]}
- name: a start with five markers begins with none
  start: {markers: [build, trade, expand, quest, patrol]}
  seats: [{faction: dwarves, meeples: [1A]}, {faction: humans, meeples: [2A]}]
  expect: {markers: []}

- name: a neutral that wins stays, defended with the opponent's abilities
  lost_kingdom: true
  seats: [{faction: dwarves, ore: 1, meeples: [1A, 1D]}, {faction: orcs, magic: 3, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB, bid ore=1, bid nothing]
  expect: {neutrals: [LA, LB, LC, LD, LE], 1: {meeples: [1D]}}
- name: with the Lost Kingdom the seats cannot offer each other peace
  lost_kingdom: true
  seats: [{faction: dwarves, meeples: [1A, 1D]}, {faction: humans, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B]
  refused: {peace: no_peace}
- name: the last meeple cannot attack a neutral
  lost_kingdom: true
  seats: [{faction: dwarves, meeples: [1A]}, {faction: humans, meeples: [2A]}]
  moves: [choose quest]
  refused: {quest 1A LA: last_meeple}

- name: Humans 4 alone is reason enough to collect
  seats: [{faction: humans, magic: 4, mana: 9, meeples: [1B]}, {faction: elves, meeples: [2A]}]
  moves: [collect]
  expect: {1: {food: 1, mana: 9}}
- name: each seat with Dwarves 1 adds its own ore
  seats:
    - {faction: orcs, ore: 5, meeples: [1A]}
    - {faction: dwarves, magic: 1, tower: 1, meeples: [2A]}
    - {faction: dwarves, magic: 1, tower: 1, meeples: [3A]}
  moves: [choose build, build]
  expect: {1: {ore: 2}}
- name: Dwarves 5 needs a tower
  seats: [{faction: dwarves, magic: 5, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  expect: {1: {score: 6}}
- name: if both sides win ties, the defender wins
  seats: [{faction: orcs, magic: 1, meeples: [1A, 1D]}, {faction: orcs, magic: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid nothing]
  expect: {1: {meeples: [1D]}, 2: {meeples: [1B, 2A]}}
- name: Orcs 4 may be declined
  seats: [{faction: orcs, magic: 4, mana: 1, meeples: [1A, 1D]}, {faction: dwarves, ore: 3, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid ore=3, pass]
  expect: {phase: turn, 1: {mana: 1, meeples: [1D]}}
- name: Orcs 4 is worth 1 against Elves 4
  seats: [{faction: orcs, magic: 4, mana: 1, meeples: [1A, 1D]}, {faction: elves, magic: 4, ore: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid nothing, bid ore=2]
  only: [boost, pass]
  refused: {peace: phase.boost}
- name: Elves 3 does not apply to trades
  seats: [{faction: elves, magic: 3, mana: 4, meeples: [1A]}, {faction: orcs, meeples: [2A]}]
  moves: [choose trade]
  refused: {trade food=1 for ore: have_only}
