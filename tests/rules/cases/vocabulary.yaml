# The parts of the mod vocabulary that no shipped card uses. All are played under `original` unless they name `rules`.
# On the usual card, the one body of water is Z, and touches B, C and E.

- name: water can be opened to a Patrol
  effects: [{effect: open, to: water, action: patrol}]
  seats: [{faction: mod, magic: 1, meeples: [1C, 1C]}, {faction: elves, meeples: [2C, 2C]}]
  moves: [choose patrol]
  only: [patrol 1C 1A, patrol 1C 1D, patrol 1C 1Z]
- name: but not to another action, nor to another seat
  effects: [{effect: open, to: water, action: patrol}]
  seats: [{faction: mod, magic: 1, meeples: [1C, 1C]}, {faction: elves, meeples: [2C, 2C]}]
  moves: [choose quest]
  refused: {quest 1C 2Z: closed}
- name: a rival cannot follow into water
  effects: [{effect: open, to: water}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1C]}, {faction: elves, meeples: [2C, 2C]}]
  moves: [choose patrol, patrol 1C 1Z, choose quest]
  refused: {quest 2C 1Z: closed}
- name: a meeple in water yields nothing, scores, and may leave by any shore
  effects: [{effect: open, to: water}, {effect: score, points: 2, per: meeples in water}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1Z]}, {faction: elves, meeples: [2C, 2C]}]
  moves: [collect, collect, choose patrol]
  expect: {1: {food: 1, ore: 0, mana: 0, score: 5}}
  legal: [patrol 1Z 1B, patrol 1Z 1C, patrol 1Z 1E]
- name: opening closed terrain does not open water
  rules: rulebook
  card: wilds
  effects: [{effect: open, to: closed}, {effect: open, to: water, action: retreat}]
  seats: [{faction: mod, magic: 1, meeples: [1B, 1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol]
  only: [patrol 1B 1A, patrol 1B 1E, pass]
- name: an ability's reach still stops at closed terrain
  rules: rulebook
  card: wilds
  effects: [{effect: reach, range: same_card}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol]
  only: [patrol 1A 1B, patrol 1A 1C, patrol 1A 1D, pass]
- name: a retreat can be opened to water
  effects: [{effect: retreat}, {effect: open, to: water, action: retreat}]
  seats: [{faction: elves, ore: 1, meeples: [2A, 2A]}, {faction: mod, magic: 1, food: 2, meeples: [2C, 2E]}]
  moves: [choose patrol, patrol 2A 2C, bid ore=1, bid nothing]
  only: [retreat 2C 2D, retreat 2C 2Z, pass]
- name: a retreat can reach any border
  rules: rulebook
  card: yard
  effects: [{effect: reach, action: retreat, range: any_card, to: border}]
  seats: [{faction: elves, ore: 1, meeples: [1A, 1A]}, {faction: mod, magic: 1, food: 2, meeples: [2A, 2E]}]
  moves: [choose quest, quest 1A 2A, bid ore=1, peace]
  legal: [retreat 2A 1B, retreat 2A 2C]
  illegal: [retreat 2A 1C, retreat 2A 1A]

- name: a region can hold one more
  effects: [{effect: capacity, in: plains}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A, 1B, 1B, 1C]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, patrol 1C 1A, collect, choose quest]
  expect: {1: {meeples: [1A, 1A, 1A, 1B, 1B]}}
  refused: {quest 1B 1A: own_limit, quest 1A 1B: own_limit}
- name: and Expand can fill it
  effects: [{effect: capacity, in: plains}]
  seats: [{faction: mod, magic: 1, food: 9, meeples: [1A, 1A, 1B, 1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand]
  only: [expand 1A]

- name: a war's margin and either side's strength can be counted
  effects:
    - {effect: gain, when: win, tokens: 1, per: margin}
    - {effect: gain, when: win, food: 1, per: strength}
    - {effect: gain, when: win, mana: 1, per: their strength}
  seats: [{faction: mod, magic: 1, ore: 5, meeples: [1A, 1D]}, {faction: elves, ore: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=5, bid ore=2]
  expect: {1: {tokens: 3, food: 5, mana: 2}}
- name: a sealed bid has no strength yet
  effects: [{effect: score, points: 1, per: strength}, {effect: score, points: 1, per: margin}]
  seats: [{faction: mod, magic: 1, ore: 5, meeples: [1A, 1D]}, {faction: elves, ore: 2, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=5]
  expect: {1: {score: 3}}

- name: every rival can be made to lose resources
  effects: [{effect: harm, when: build, food: 2, ore: 1}]
  seats:
    - {faction: mod, magic: 1, food: 3, ore: 1, meeples: [1A]}
    - {faction: elves, food: 3, ore: 3, meeples: [2A]}
    - {faction: orcs, food: 1, meeples: [3A]}
  moves: [choose build, build]
  expect: {1: {food: 3}, 2: {food: 1, ore: 2}, 3: {food: 0, ore: 0}}
- name: or a chosen one
  effects: [{effect: harm, when: build, target: chosen, tower: 1}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}, {faction: orcs, meeples: [3A]}]
  moves: [choose build, build]
  only: [target 2, target 3]
  refused: {target 1: not_a_rival, collect: phase.target}
- name: who loses levels, and the abilities of those levels
  effects: [{effect: harm, when: build, target: chosen, tower: 2, magic: 1}]
  seats:
    - {faction: mod, magic: 1, ore: 1, meeples: [1A]}
    - {faction: humans, magic: 1, tower: 3, food: 1, meeples: [2A]}
    - {faction: orcs, tower: 1, meeples: [3A]}
  moves: [choose build, build, target 2]
  expect: {2: {tower: 1, magic: 0}, 3: {tower: 1}}
  illegal: [choose research]
- name: the end stays triggered when its level is lost
  effects: [{effect: harm, when: win, target: other, magic: 9}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1D]}, {faction: dwarves, magic: 5, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {ending: true, 2: {magic: 0}}

- name: a deed is paid for, and the turn goes on
  effects: [{effect: gain, when: deed, price: {food: 2}, mana: 1}]
  seats: [{faction: mod, magic: 1, food: 5, meeples: [1A, 1B]}, {faction: elves, meeples: [2A]}]
  moves: [deed 1]
  expect: {phase: turn, to_move: 1, 1: {food: 3, mana: 1}}
  refused: {deed 1: deed_not_ready, deed 2: no_deed}
- name: it may be done again next turn
  effects: [{effect: gain, when: deed, price: {food: 2}, mana: 1}]
  seats: [{faction: mod, magic: 1, food: 5, meeples: [1A, 1B]}, {faction: elves, meeples: [2A]}]
  moves: [deed 1, collect, collect]
  legal: [deed 1]
  refused: {deed 1 1A: deed_takes_no_meeple}
- name: it needs its price and its conditions
  effects: [{effect: gain, when: deed, price: {ore: 2}, mana: 1}, {effect: gain, when: deed, mana: 1, if: tower}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1B]}, {faction: elves, meeples: [2A]}]
  refused: {deed 1: have_only, deed 2: deed_not_ready}
- name: a deed can cost a meeple and give an action
  effects: [{effect: act, when: deed, price: {meeple: true}, action: build, discount: 20}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1B]}, {faction: elves, meeples: [2A]}]
  moves: [deed 1 1B, build]
  expect: {phase: turn, to_move: 1, markers: [], 1: {tower: 1, meeples: [1A]}}
- name: but never the last
  effects: [{effect: gain, when: deed, price: {meeple: true}, mana: 3}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  refused: {deed 1 1A: deed_takes_meeple}

- name: once a round
  effects: [{effect: gain, when: collect, tokens: 1, once: round}]
  start: {markers: [quest, build, research, expand]}
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect, collect, collect, choose patrol, patrol 2A 2B, collect, collect, collect]
  expect: {1: {tokens: 2}}
- name: once a game
  effects: [{effect: gain, when: collect, tokens: 1, once: game}]
  start: {markers: [quest, build, research, expand]}
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect, choose patrol, patrol 2A 2B, collect]
  expect: {1: {tokens: 1}}
- name: once a turn
  effects: [{effect: gain, when: [enter, patrol, collect], tokens: 1, once: turn}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose patrol, patrol 1A 1B, collect, collect]
  expect: {1: {tokens: 2}}
- name: once a war, though a turn may have two
  effects: [{effect: gain, when: [war, win], tokens: 1, once: war}]
  start: {alliances: [[1, 2]]}
  seats: [{faction: mod, magic: 1, ore: 2, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 1D, 2A]}]
  moves: [betray 2, bid ore=1, bid nothing, choose patrol, patrol 1A 1B, bid ore=1, bid nothing]
  expect: {1: {tokens: 2}}
- name: an effect that stands is spent when it makes a difference
  effects: [{effect: cost, action: build, change: -1, once: game}]
  options: {markers: 1}
  seats: [{faction: mod, magic: 1, ore: 5, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose build, build, collect, choose build, build]
  expect: {1: {tower: 2, ore: 3}}
- name: an effect that changes nothing is not spent
  effects: [{effect: gain, when: [collect, trade], ore: 1, once: game}]
  seats: [{faction: mod, magic: 1, ore: 9, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect, collect, choose trade, trade ore=3 for mana]
  expect: {1: {ore: 7}}

- name: every seat has the effects of the rule set, from magic 0
  options: {effects: [{effect: gain, when: collect, ore: 2}, {effect: score, points: 3, if: ore}]}
  seats: [{faction: orcs, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect, collect]
  expect: {1: {ore: 2, score: 4}, 2: {ore: 2, score: 4}}

- name: wars since the card last cleared are forgotten when it clears
  effects: [{effect: gain, when: collect, tokens: 1, per: recent_wars}]
  options: {markers: 2}
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, bid nothing, collect, collect, choose quest, quest 2A 2B, collect]
  expect: {1: {tokens: 1}}
- name: an extra action cannot be swapped
  effects: [{effect: act, when: collect, action: trade}, {effect: swap, action: trade, instead: build}]
  seats: [{faction: mod, magic: 1, ore: 1, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect]
  expect: {phase: bonus}
  refused: {build: other_action}
- name: a seat is involved in what it does and in what is done to it, but not in what it watches
  effects: [{effect: gain, when: enter, who: anyone, tokens: 1, if: involved}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1D]}, {faction: mod, magic: 1, meeples: [1B, 2A]}, {faction: mod, magic: 1, meeples: [3A]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {1: {tokens: 1}, 2: {tokens: 1}, 3: {tokens: 0}}
- name: what a town holds can be counted by its worth in war
  effects: [{effect: gain, when: collect, tokens: 1, per: mana_strength}]
  seats: [{faction: mod, magic: 1, mana: 3, meeples: [1A]}, {faction: elves, meeples: [2A]}]
  moves: [collect]
  expect: {1: {tokens: 6}}

- name: Expand does not add a meeple to closed terrain that is open to other moves
  effects: [{effect: open, to: water}, {effect: spread}]
  seats: [{faction: mod, magic: 1, food: 9, meeples: [1A, 1Z]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand]
  legal: [expand 1A]
  refused: {expand 1Z: closed}
- name: unless it is opened to Expand too
  effects: [{effect: open, to: water, action: [patrol, expand]}, {effect: spread}]
  seats: [{faction: mod, magic: 1, food: 9, meeples: [1Z, 2C]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand]
  legal: [expand 1Z, expand 2Z]
- name: capacity makes no room to attack, alone or as a pair
  rules: rulebook
  effects: [{effect: capacity}, {effect: march}]
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A, 1D]}, {faction: elves, meeples: [1B, 1B, 1C, 2A]}]
  moves: [choose patrol]
  legal: [patrol 1D 1C]
  refused: {patrol 1A 1B: crowded, patrol 1A 1C pair: crowded}
- name: it makes room beside an ally, but none to betray
  rules: rulebook
  effects: [{effect: capacity}]
  start: {alliances: [[1, 2]]}
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [1B, 1B, 2A]}, {faction: orcs, meeples: [3A]}]
  moves: [choose patrol]
  legal: [patrol 1A 1B]
  refused: {patrol 1A 1B war: crowded}

- name: a war and an alliance each set an effect off once, whoever it watches
  effects: [{effect: gain, when: war, who: anyone, food: 1}, {effect: gain, when: ally, who: rivals, ore: 1}]
  seats: [{faction: elves, meeples: [1A, 1A]}, {faction: elves, meeples: [1B, 2A]}, {faction: mod, magic: 1, meeples: [3A]}]
  moves: [choose patrol, patrol 1A 1B, peace, peace]
  expect: {3: {food: 1, ore: 1}}
- name: but one that is about the other seat fires for each
  effects: [{effect: steal, when: war, who: rivals, resource: food}, {effect: gain, when: war, who: rivals, ore: 1, if: their tower}]
  seats:
    - {faction: elves, food: 2, tower: 1, meeples: [1A, 1A]}
    - {faction: elves, food: 2, tower: 1, meeples: [1B, 2A]}
    - {faction: mod, magic: 1, meeples: [3A]}
  moves: [choose patrol, patrol 1A 1B]
  expect: {3: {food: 2, ore: 2}}
- name: a level answers the Research that gains it
  effects: [{effect: gain, when: research, ore: 1}]
  seats: [{faction: mod, mana: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose research, research]
  expect: {1: {ore: 1}}
- name: a war is lost after the retreats, even if nobody dies
  effects: [{effect: retreat}, {effect: gain, when: lose, ore: 1, if: [amount = 0, retreats = 1]}]
  seats: [{faction: elves, ore: 1, meeples: [2A, 2A]}, {faction: mod, magic: 1, food: 2, meeples: [2C, 2E]}]
  moves: [choose patrol, patrol 2A 2C, bid ore=1, bid nothing, retreat 2C 2D]
  expect: {2: {ore: 1}}

- name: a rival chooses its own loss
  effects: [{effect: harm, when: collect, any: 2}]
  seats: [{faction: mod, magic: 1, meeples: [1A]}, {faction: elves, food: 1, ore: 3, meeples: [2A]}]
  moves: [collect]
  expect: {phase: discard, to_move: 2}
  only: [discard food=1 ore=1, discard ore=2]
  refused: {discard ore=1: discard_exactly, discard food=2: have_only, collect: phase.discard}
- name: rivals choose in turn, and lose no more than they hold
  effects: [{effect: harm, when: collect, any: 2}, {effect: harm, when: collect, any: 1}]
  seats:
    - {faction: mod, magic: 1, meeples: [1A]}
    - {faction: elves, food: 1, meeples: [2A]}
    - {faction: elves, meeples: [3A]}
    - {faction: elves, ore: 2, mana: 2, meeples: [4A]}
  moves: [collect, discard food=1, discard ore=1 mana=1, discard mana=1]
  expect: {phase: turn, to_move: 2, 2: {food: 0}, 4: {ore: 1, mana: 0}}

- name: regions are counted by how many meeples they hold
  effects:
    - {effect: capacity}
    - {effect: gain, when: patrol, food: 1, per: regions with 1 meeple}
    - {effect: gain, when: patrol, ore: 1, per: regions with 2 or more meeples}
    - {effect: gain, when: patrol, mana: 1, if: regions in plains with 3 meeples = 1}
    - {effect: gain, when: patrol, tokens: 1, if: regions in forest with 3 meeples}
  options: {meeples: 12}
  seats: [{faction: mod, magic: 1, meeples: [1A, 1A, 1B, 1B, 1C, 1D, 1E, 2E]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, patrol 1C 1A]
  expect: {1: {food: 3, ore: 2, mana: 1, tokens: 0}}
