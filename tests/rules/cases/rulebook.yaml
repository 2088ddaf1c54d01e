# Rule set `rulebook`: every option in which it differs from `original`, and every ruling on it.

- name: the chooser may pick any free action, and cannot collect
  start: {markers: [patrol, quest]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  only: [choose build, choose research, choose expand, choose trade]
  refused: {collect: chooser_cannot_collect}
- name: the chooser may pass though it could perform
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose build]
  only: [build, pass]
  refused: {collect: only_followers_collect}
- name: the others follow clockwise
  start: {to_move: 2}
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}, {faction: humans, meeples: [3B, 3B]}]
  moves: [choose build, pass, collect]
  expect: {phase: follow, to_move: 1, active: 2, action: build, 3: {mana: 1}}
  only: [build, collect]
  refused: {pass: follow_or_collect, choose trade: phase.follow}
- name: a follower may collect for nothing, and then the next seat chooses
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, food: 9, meeples: [2A, 2A]}]
  moves: [choose build, pass, collect]
  expect: {phase: turn, to_move: 2, markers: [build], 2: {food: 9}}
- name: a follower may swap the action
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: humans, magic: 1, food: 1, meeples: [2A, 2A]}]
  moves: [choose research, pass]
  only: [trade food=1 for ore, trade food=1 for mana, collect]
- name: a follower's war is fought before the next seat follows
  seats:
    - {faction: orcs, meeples: [1A, 2B]}
    - {faction: elves, ore: 1, meeples: [2A, 2A]}
    - {faction: humans, meeples: [3A, 3A]}
  moves: [choose patrol, pass, patrol 2A 2B, bid ore=1, peace]
  expect: {phase: follow, to_move: 3, active: 1, 1: {meeples: [1A]}}
- name: a lone meeple collects one more, of its choice
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose build, pass, collect]
  expect: {phase: gain, to_move: 2, 2: {food: 1}}
  only: [gain food=1, gain ore=1, gain mana=1]
  refused: {gain ore=2: take_exactly, pass: phase.gain}
- name: a full town has no choice to make
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, food: 9, ore: 9, mana: 9, meeples: [2A]}]
  moves: [choose build, pass, collect]
  expect: {phase: turn}
- name: the last turn is followed to its end
  start: {ending: true, markers: [patrol, quest, trade, expand]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, ore: 1, meeples: [2A, 2A]}]
  moves: [choose build, pass, build]
  expect: {phase: over, winners: [2]}

- name: with five seats the first choice passes over one
  start: {to_move: 5, markers: [patrol, quest, trade, expand]}
  seats: &five
    - {faction: orcs, meeples: [1A, 1A]}
    - {faction: elves, meeples: [2A, 2A]}
    - {faction: humans, meeples: [3A, 3A]}
    - {faction: dwarves, meeples: [4A, 4A]}
    - {faction: orcs, meeples: [5A, 5A]}
  moves: [choose build, pass, collect, collect, collect, collect]
  expect: {phase: turn, to_move: 2, markers: []}
- name: the seat passed over still follows
  start: {to_move: 5, markers: [patrol, quest, trade, expand]}
  seats: *five
  moves: [choose build, pass, collect, collect, collect, collect, choose build, pass, collect, collect, collect]
  expect: {phase: follow, to_move: 1, active: 2}
- name: nobody is passed over before the card clears
  start: {to_move: 5}
  seats: *five
  moves: [choose build, pass, collect, collect, collect, collect]
  expect: {phase: turn, to_move: 1}
- name: nor with fewer seats
  start: {markers: [patrol, quest, trade, expand]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose build, pass, collect]
  expect: {phase: turn, to_move: 2, markers: []}

- name: a region with two cannot be entered, so it cannot be attacked
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 1B, 2A]}]
  moves: [choose patrol]
  refused: {patrol 1A 1B: crowded}
- name: expanding needs a meeple that is alone
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, food: 3, meeples: [1A, 1B]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose expand]
  only: [expand 1A, pass]
- name: a quest goes to another card
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A]}]
  moves: [choose quest]
  only: [quest 1A 2B, quest 1A 2C, quest 1A 2D, quest 1A 2E, pass]
  refused: {quest 1A 1E: same_card, quest 1A 2A: whole_people}

- name: a hand counts as at most 11, abilities included
  seats: [{faction: humans, magic: 3, mana: 9, meeples: [1A, 1D]}, {faction: dwarves, ore: 1, mana: 5, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid mana=9, bid ore=1 mana=5]
  expect: {1: {mana: 0, meeples: [1D]}, 2: {meeples: [1B, 2A]}}
- name: Orcs 4 may go above 11
  seats: [{faction: orcs, magic: 4, mana: 6, meeples: [1A, 1D]}, {faction: orcs, magic: 1, mana: 6, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid mana=5, bid mana=6, boost]
  expect: {1: {meeples: [1B, 1D]}, 2: {meeples: [2A]}}
- name: peace is the only free bid
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B]
  only: [bid ore=1, peace]
  refused: {bid nothing: empty_hand}

- name: the loser may retreat where no war would start
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1E]}, {faction: elves, food: 3, meeples: [1B, 2A, 2B]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace]
  only: [retreat 1B 1A, pass]
  refused: {retreat 1B 1E: retreat_where, collect: phase.retreat}
- name: a retreat costs a food for each meeple in play
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1E]}, {faction: elves, food: 4, meeples: [1B, 2A, 2B]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace, retreat 1B 1A]
  expect: {phase: follow, 2: {food: 1, meeples: [1A, 2A, 2B]}}
- name: a loser who cannot pay dies
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1E]}, {faction: elves, food: 2, meeples: [1B, 2A, 2B]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace]
  expect: {phase: follow, 2: {food: 2, meeples: [2A, 2B]}}
- name: a beaten attacker may retreat too, and Elves 3 helps to pay
  seats: [{faction: elves, magic: 3, food: 1, mana: 1, meeples: [1A, 1D]}, {faction: orcs, ore: 1, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, peace, bid ore=1, retreat 1B 1E]
  expect: {1: {food: 0, mana: 0, meeples: [1D, 1E]}}
- name: a loser may choose to die
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1E]}, {faction: elves, food: 3, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace, pass]
  expect: {2: {food: 3, meeples: [2A]}}

- name: there is no betray move
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  refused: {betray 2: betray_by_moving}
- name: an ally's region is entered in peace or in war
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  only: [patrol 1A 1B, patrol 1A 1B war, patrol 1A 1C, pass]
  refused: {patrol 1A 1C war: no_ally_there}
- name: a betrayal is for every shared region, and allows an empty hand
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 1D, 2A]}]
  moves: [choose patrol, patrol 1A 1B war]
  expect: {alliances: [], war: {attacker: 1, defender: 2, regions: [1B, 1D]}}
  only: [bid nothing]
- name: a meeple that the loser cannot pay to save dies
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1D]}, {faction: elves, food: 3, meeples: [1B, 1D, 2A]}]
  moves: [choose patrol, patrol 1A 1B war, bid ore=1, bid nothing, retreat 1D 1C]
  expect: {1: {meeples: [1B, 1D]}, 2: {meeples: [1C, 2A]}}
- name: a loser left with no meeple must place one in an empty region
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 1D]}]
  moves: [choose patrol, patrol 1A 1B war, bid ore=1, bid nothing]
  expect: {phase: place, to_move: 2, 2: {meeples: []}}
  only: [place 1A, place 1E]
  refused: {place 1B: not_empty, pass: phase.place}
- name: that may be the betrayer
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 1D]}]
  moves: [choose patrol, patrol 1A 1B war, bid nothing, bid nothing, place 1E]
  expect: {phase: follow, 1: {meeples: [1E]}}
- name: the last meeple cannot betray
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol]
  legal: [patrol 1A 1B]
  refused: {patrol 1A 1B war: last_meeple}
- name: nor be betrayed
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B]}]
  moves: [choose patrol]
  legal: [patrol 1A 1B]
  refused: {patrol 1A 1B war: whole_people}
- name: a betrayal needs an empty region on the table
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1A, 1A, 1C, 1D, 1E]}, {faction: elves, meeples: [1B, 2A, 2B, 2C, 2D, 2E]}]
  moves: [choose patrol]
  refused: {patrol 1A 1B war: no_refuge}

- name: nobody settles in crags
  card: wilds
  factions: [humans, orcs]
  moves: [take food=6]
  only: [settle 1A, settle 1B, settle 1C, settle 1D]
- name: nor enters them
  card: wilds
  seats: [{faction: orcs, meeples: [1D, 1D]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol]
  only: [patrol 1D 1C, pass]
  refused: {patrol 1D 1E: closed}
- name: a meeple that enters ruins lies down and scores nothing
  card: wilds
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, patrol 1A 1B]
  expect: {1: {lying: [1B], score: 1}}
- name: so do those that settle there
  card: wilds
  factions: [humans, orcs]
  moves: [take food=6, settle 1B]
  expect: {1: {lying: [1B, 1B], score: 0}}
- name: and one that is added there
  card: wilds
  seats: [{faction: orcs, food: 3, meeples: [1A, 1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose expand, expand 1B]
  expect: {1: {meeples: [1A, 1B, 1B], lying: [1B]}}
- name: a lying meeple can only stand up
  card: wilds
  seats: [{faction: orcs, meeples: [1B], lying: [1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol]
  only: [stand 1B, pass]
  refused: {patrol 1B 1A: lying}
- name: standing up is the whole patrol, and scores nothing yet
  card: wilds
  seats: [{faction: orcs, meeples: [1B], lying: [1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, stand 1B]
  expect: {phase: follow, 1: {lying: [], score: 0}}
- name: one that stands may leave
  card: wilds
  seats: [{faction: orcs, meeples: [1B, 1B], lying: [1B]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose patrol, patrol 1B 1A]
  expect: {1: {meeples: [1A, 1B], lying: [1B], score: 1}}
- name: a lying meeple that retreats lies no more
  card: wilds
  seats: [{faction: orcs, ore: 1, meeples: [1A, 1D]}, {faction: elves, food: 9, meeples: [1B, 2A], lying: [1B]}]
  moves: [choose patrol, patrol 1A 1B, bid ore=1, peace, retreat 1B 1A]
  expect: {phase: follow, 1: {lying: [1B]}, 2: {meeples: [1A, 2A], lying: []}}
- name: ruins and a lone meeple's bonus are one choice
  card: wilds
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2B], lying: [2B]}]
  moves: [choose build, pass, collect, gain ore=1 mana=1]
  expect: {phase: turn, 2: {food: 0, ore: 1, mana: 1}}
- name: a capital yields nothing, and scores 2 for a seat however many meeples it has there
  card: wilds
  seats: [{faction: orcs, meeples: [1A, 1C]}, {faction: elves, meeples: [2C, 2C]}]
  moves: [choose build, pass, collect]
  expect: {1: {score: 4}, 2: {food: 0, ore: 0, mana: 0, score: 4}}
- name: a shared capital scores 1 each
  card: wilds
  start: {alliances: [[1, 2]]}
  seats: [{faction: orcs, meeples: [1C]}, {faction: elves, meeples: [1C]}]
  expect: {1: {score: 2}, 2: {score: 2}}

- name: a tie goes to more meeples
  start: &last_turn {ending: true, markers: [patrol, quest, trade, expand]}
  seats: [{faction: orcs, tower: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A, 2B]}]
  moves: &to_the_end [choose build, pass, collect]
  expect: {winners: [2]}
- name: then to the higher tower
  start: *last_turn
  seats: [{faction: orcs, tower: 1, meeples: [1A, 1A]}, {faction: elves, magic: 1, meeples: [2A, 2A]}]
  moves: *to_the_end
  expect: {winners: [1]}
- name: then to higher magic
  card: wilds
  start: *last_turn
  seats: [{faction: orcs, magic: 2, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2C]}]
  moves: *to_the_end
  expect: {winners: [1], 1: {score: 4}, 2: {score: 4}}
- name: then to more resources
  start: *last_turn
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: *to_the_end
  expect: {winners: [2]}

- name: a neutral is paid for, with nothing to spare
  lost_kingdom: true
  seats: [{faction: orcs, ore: 3, mana: 3, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB]
  expect: {phase: conquer, to_move: 1, war: null}
  only: [pay mana=3, pay ore=1 mana=2, pay ore=3 mana=1]
  refused: {pay ore=3 mana=3: pay_just_enough, pay ore=1: pay_just_enough, pass: phase.conquer}
- name: each neutral beaten and each region held scores
  lost_kingdom: true
  start: {neutrals: [LB, LC]}
  seats: [{faction: orcs, mana: 1, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB, pay mana=1]
  expect: {phase: follow, neutrals: [LC], 1: {mana: 0, meeples: [1A, LB], neutrals_beaten: 1, score: 4}}
- name: a seat that is too weak cannot try
  lost_kingdom: true
  seats: [{faction: orcs, mana: 2, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest]
  refused: {quest 1A LB: too_weak}
- name: abilities count towards the price
  lost_kingdom: true
  start: {neutrals: [LB]}
  seats: [{faction: orcs, magic: 3, meeples: [1A, 1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest, quest 1A LB]
  only: [pay nothing]
- name: the last meeple cannot take a neutral's region
  lost_kingdom: true
  seats: [{faction: orcs, mana: 9, meeples: [1A]}, {faction: elves, meeples: [2A, 2A]}]
  moves: [choose quest]
  refused: {quest 1A LB: last_meeple}
- name: two offers of peace are a free win for the defender
  lost_kingdom: true
  seats: [{faction: orcs, magic: 1, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, peace, peace]
  expect: {alliances: [], 1: {meeples: [1D]}, 2: {meeples: [1B, 2A]}}
- name: nor do two seats ally without the Lost Kingdom
  seats: [{faction: orcs, meeples: [1A, 1D]}, {faction: elves, meeples: [1B, 2A]}]
  moves: [choose patrol, patrol 1A 1B, peace, peace]
  expect: {alliances: [], 1: {meeples: [1D]}}
- name: Lizardfolk 2 pays nothing to a follower
  seats: [{faction: orcs, meeples: [1A, 1A]}, {faction: lizardfolk, food: 3, magic: 2, meeples: [1B, 2A]}]
  moves: [choose expand, pass, expand 1B]
  expect: {2: {food: 0, mana: 0, meeples: [1B, 1B, 2A]}}
