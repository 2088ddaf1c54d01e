# One case for each ability, by faction and level. test_abilities.py says how a case is set out and judged.
# Cases name no amounts, so they outlive a rebalancing; the exact figures of the founding four are in original.yaml.

scenes:
  collects: &collects
    moves:
      original: [collect]
      rulebook: [choose build, pass, collect, choose research, pass, collect]
  attacks: &attacks
    moves: [choose patrol, patrol 1A 1B, bid mana=4, bid ore=1]
  is_beaten: &is_beaten
    me: {food: 0}
    moves: [choose patrol, patrol 1A 1B, peace, bid ore=1]
  defends: &defends
    start: {to_move: 2}
    rival: {meeples: [1D, 2A, 2B]}
    moves: [choose patrol, patrol 1D 1C, bid mana=1, bid ore=1 mana=1]
  betrays: &betrays
    start: {alliances: [[1, 2]]}
    me: {meeples: [1A, 1C, 1D]}
    rival: {meeples: [1B, 1D, 2A]}
    moves:
      original: [betray 2, bid ore=1, bid nothing]
      rulebook: [choose patrol, patrol 1A 1B war, bid ore=1, bid nothing]
  ends: &ends
    start: {markers: [patrol, quest, build, expand]}
    moves:
      original: [choose trade, trade food=1 for ore]
      rulebook: [choose trade, trade food=1 for ore, collect]
    more: score

factions:
  humans:
    1: {moves: [choose research], allows: trade food=1 for ore}
    2: {moves: [choose trade, trade food=1 for ore], more: ore}
    3: {<<: *attacks, more: strength}
    4: {<<: *collects, more: food}
    5: *ends
  dwarves:
    1: {start: {to_move: 2}, me: {tower: 1}, moves: [choose build, build], less: their ore}
    2: {moves: [choose quest, quest 1A 2C], more: ore}
    3: {moves: [choose build, build], more: ore}
    4: {moves: [choose trade], allows: build}
    5: {<<: *ends, me: {tower: 1}}
  orcs:
    1: {moves: [choose patrol, patrol 1A 1B, bid ore=1, bid ore=1], less: their meeples}
    2: {moves: [choose patrol, patrol 1A 1B], allows: bid food=1, then: [peace]}
    3: {<<: *attacks, more: strength}
    4: {moves: [choose patrol, patrol 1A 1B, bid ore=1, bid ore=3], allows: boost}
    5: {<<: *ends, rival: {meeples: [2A, 2B]}}
  elves:
    1: {moves: [choose trade], allows: trade food=1 ore=1 for mana}
    2: {<<: *attacks, more: strength}
    3: {me: {food: 1}, moves: [choose expand], allows: expand 1A}
    4: {<<: *defends, less: their strength}
    5: *ends

  centaurs:
    1: {moves: [choose patrol], allows: patrol 1A 1D}
    2: {moves: [choose patrol, patrol 1C 1D], more: food}
    3: {moves: [choose expand, expand 1A], allows: patrol 1C 1D}
    4: {rival: {meeples: [1D, 2A]}, moves: [choose patrol, patrol 1C 1D, bid ore=1, peace], more: strength}
    5: {<<: *ends, me: {meeples: [1A, 1D, 2D]}}
  constructs:
    1: {moves: [choose patrol, patrol 1A 1B, bid ore=1, peace], more: strength}
    2: {moves: [choose patrol], allows: patrol 1C 2E}
    3: {me: {food: 1}, moves: [choose expand], allows: expand 1A}
    4: {moves: [choose patrol, patrol 1A 1B, bid ore=3, peace], more: ore}
    5: {<<: *ends, me: {meeples: [1C, 1E, 2C]}}
  dark-elves:
    1: {rival: {meeples: [2A, 2B]}, moves: [choose patrol, patrol 1A 1B], more: mana}
    2: {<<: *betrays, more: strength}
    3: {<<: *betrays, less: their resources}
    4: {rival: {meeples: [2A, 2D]}, moves: [choose patrol], allows: patrol 1A 2B}
    5: {<<: *ends, me: {meeples: [1B, 2B]}, rival: {meeples: [2A, 2D]}}
  goblins:
    1: {moves: [choose expand, expand 1A], more: food}
    2: {me: {meeples: [1A, 1A]}, moves: [choose patrol], allows: patrol 1A 1C pair}
    3:
      me: {meeples: [1A, 1A, 1C, 1C]}
      moves:
        original: [choose patrol, patrol 1A 1B pair, bid ore=1, peace]
        rulebook: [choose patrol, patrol 1A 1B, bid ore=1, peace]
      more: strength
    4: {<<: *collects, me: {meeples: [1A, 1A, 1C, 1C]}, more: resources}
    5: {<<: *ends, me: {meeples: [1A, 1A, 1C, 1C]}}
  halflings:
    1: {<<: *ends, more: food}
    2: {<<: *defends, less: their resources}
    3: {me: {ore: 0}, moves: [choose build], allows: build}
    4: {<<: *defends, moves: [choose patrol, patrol 1D 1C, peace], allows: bid food=1}
    5: {<<: *ends, me: {food: 9}}
  lizardfolk:
    1: {moves: [choose quest, quest 1A 2A, bid ore=1, peace], more: strength}
    2: {me: {meeples: [1A, 2C]}, moves: [choose expand, expand 2C], more: resources}
    3: {<<: *collects, me: {meeples: [1A, 2C, 2D]}, more: resources}
    4: {me: {meeples: [1A, 2C]}, moves: [choose patrol], allows: patrol 2C 2E}
    5: {<<: *ends, me: {meeples: [2C, 2D, 2E]}}
  merfolk:
    1: {moves: [choose patrol], allows: patrol 1C 1E}
    2: {me: {meeples: [1A, 1D]}, moves: [choose expand], allows: expand 1E}
    3: {<<: *collects, me: {meeples: [1C, 1E, 2C, 2E]}, more: resources}
    4: {<<: *defends, more: strength}
    5: {<<: *ends, me: {meeples: [1C, 1E, 2C, 2E]}}
  satyrs:
    1: {moves: [choose quest, quest 1A 2C], more: mana}
    2: {third: {faction: orcs, meeples: [3A]}, moves: [choose patrol, patrol 1A 1B, peace, peace], more: mana}
    3:
      start: {alliances: [[1, 2]], to_move: 2}
      moves: [choose research, research]
      more: mana
    4: {me: {mana: 9}, moves: [choose quest], allows: research}
    5: {<<: *ends, me: {meeples: [1A, 2C]}}
  shapeshifters:
    1: {moves: [choose research], allows: trade food=1 for ore}
    2: {moves: [choose trade, trade food=1 for ore], more: ore}
    3: {<<: *attacks, more: strength}
    4: {<<: *collects, rival: {magic: 4}, more: food}
    5: *ends
  undead:
    1: {<<: *attacks, more: tokens}
    2: {<<: *is_beaten, more: food}
    3: {<<: *attacks, me: {tokens: 3}, more: strength}
    4: {<<: *attacks, allows: expand 1C}
    5: {<<: *ends, me: {tokens: 6}}
  valkyries:
    1: {<<: *is_beaten, more: food}
    2: {moves: [choose patrol], allows: quest 1A 2C}
    3:
      <<: *defends
      me: {food: 0}
      moves: [choose patrol, patrol 1D 1C, bid mana=1, peace]
      allows: retreat 1C 1A
    4: {<<: *attacks, more: resources}
    5:
      start: {markers: [trade, quest, build, expand]}
      moves:
        original: [choose patrol, patrol 1A 1B, bid mana=4, peace]
        rulebook: [choose patrol, patrol 1A 1B, bid mana=4, peace, collect]
      more: score
