# Written by tools/mine_puzzles.py and tools/prove_puzzles.py. Any puzzle may be deleted.
puzzles:
  - id: "3dda518c"
    theme: counting
    difficulty: 470
    line: [choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [dwarves, undead]
      territories: [old-harbour, crown-heath]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LD]
        seats:
          - food: 1
            ore: 3
            mana: 2
            tower: 4
            magic: 5
            meeples: [2E, 2E]
            lying: [2E, 2E]
            neutrals_beaten: 1
          - {food: 4, mana: 9, magic: 4, meeples: [2D, LC, LC], tokens: 15, neutrals_beaten: 3}
  - id: "3486b7da"
    theme: following
    difficulty: 490
    line: [choose research, research, collect]
    position: |
      rules: rulebook
      factions: [lizardfolk, halflings]
      territories: [high-seat, old-harbour]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 2
            ore: 8
            mana: 5
            tower: 3
            magic: 4
            meeples: [1A, 2C, 2C, 2D, 2D, LB, LB]
            lying: [2D, 2D]
            neutrals_beaten: 3
          - {food: 1, ore: 7, tower: 5, magic: 4, meeples: [1C, 2E], neutrals_beaten: 2}
  - id: "5150d606"
    theme: following
    difficulty: 490
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dark-elves, satyrs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 7, ore: 7, mana: 1, tower: 1, magic: 5, meeples: [LB, LB, LC], neutrals_beaten: 3}
          - food: 6
            mana: 6
            tower: 3
            magic: 3
            meeples: [1B, 1C, 2C, LD, LE]
            lying: [1C]
            neutrals_beaten: 2
  - id: "7d46dc47"
    theme: counting
    difficulty: 490
    line: [choose build, build, build]
    position: |
      rules: rulebook
      factions: [centaurs, goblins]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest, expand, trade]
        ending: true
        neutrals: [LD]
        seats:
          - food: 1
            ore: 5
            mana: 9
            tower: 4
            magic: 4
            meeples: [1D, 1E, 2B, 2C, 2E, LE, LE]
            lying: [LE, LE]
            neutrals_beaten: 1
          - {food: 6, ore: 9, mana: 7, tower: 4, magic: 4, meeples: [2D, LB, LB], neutrals_beaten: 3}
  - id: "14ebe62f"
    theme: following
    difficulty: 500
    line: [choose expand, expand LD, collect]
    position: |
      rules: rulebook
      factions: [lizardfolk, halflings]
      territories: [high-seat, old-harbour]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA]
        seats:
          - food: 7
            ore: 4
            mana: 3
            tower: 2
            magic: 5
            meeples: [1E, 2D, 2D, LD]
            lying: [1E, 2D, 2D]
            neutrals_beaten: 3
          - {food: 2, ore: 8, mana: 2, tower: 3, magic: 5, meeples: [2A, LE], neutrals_beaten: 1}
  - id: ac878537
    theme: following
    difficulty: 500
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [constructs, dark-elves]
      territories: [mirror-lake, long-reach]
      lost_kingdom: broken-pass
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 5, ore: 4, tower: 2, magic: 5, meeples: [1E, 1E, 2D, LC], neutrals_beaten: 2}
          - food: 9
            ore: 1
            mana: 1
            tower: 2
            magic: 4
            meeples: [1B, 1B, LA, LB, LB, LD]
            lying: [LD]
            neutrals_beaten: 3
  - id: "0eb83a68"
    theme: counting
    difficulty: 520
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [centaurs, humans]
      territories: [elder-shore, mirror-lake]
      lost_kingdom: long-reach
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LD, LE]
        seats:
          - {food: 1, ore: 5, magic: 5, meeples: [1A, 1D], lying: [1A], neutrals_beaten: 2}
          - {ore: 4, mana: 1, tower: 1, magic: 2, meeples: [1C, 1C, 2A, LA], neutrals_beaten: 1}
  - id: "81401653"
    theme: following
    difficulty: 520
    line: [choose build, build, collect]
    position: |
      rules: rulebook
      factions: [undead, dwarves]
      territories: [long-reach, mirror-lake]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 7, ore: 5, tower: 2, magic: 5, meeples: [1A, 1E, 2E], tokens: 8, neutrals_beaten: 3}
          - {food: 4, ore: 2, mana: 2, tower: 4, magic: 4, meeples: [2A, 2C, 2D], neutrals_beaten: 2}
  - id: e7ccdf9e
    theme: following
    difficulty: 520
    line: [choose build, build, collect]
    position: |
      rules: rulebook
      factions: [merfolk, undead]
      territories: [sunken-court, old-harbour]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 9, ore: 2, mana: 4, tower: 2, magic: 3, meeples: [1C, 1E, LB], neutrals_beaten: 1}
          - food: 6
            ore: 2
            mana: 1
            magic: 5
            meeples: [1A, 2A, 2C]
            lying: [1A]
            tokens: 8
            neutrals_beaten: 2
  - id: f582049e
    theme: counting
    difficulty: 520
    line: [choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [dwarves, undead]
      territories: [amber-vale, broken-pass]
      lost_kingdom: raven-tor
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LB, LD]
        seats:
          - food: 1
            ore: 2
            mana: 1
            tower: 3
            magic: 5
            meeples: [1D, 1D, 2D, 2D]
            lying: [2D, 2D]
            neutrals_beaten: 1
          - food: 6
            ore: 1
            mana: 5
            tower: 1
            magic: 3
            meeples: [2A, 2B, 2C, LA]
            tokens: 10
            neutrals_beaten: 2
  - id: fb4265f2
    theme: counting
    difficulty: 520
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [halflings, goblins]
      territories: [broken-pass, wolf-fjord]
      lost_kingdom: raven-tor
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 1
            mana: 1
            tower: 6
            magic: 4
            meeples: [1B, 2E, LB, LB]
            lying: [LB, LB]
            neutrals_beaten: 3
          - {ore: 5, mana: 6, tower: 4, magic: 5, meeples: [2C, 2C, 2D, LA], neutrals_beaten: 2}
  - id: "0f62eaab"
    theme: counting
    difficulty: 530
    line: [choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [humans, undead]
      territories: [old-harbour, gull-point]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LB, LC, LE]
        seats:
          - {food: 2, ore: 3, tower: 3, magic: 5, meeples: [1D, 1D, 2D], lying: [1D, 1D]}
          - {food: 2, ore: 1, mana: 9, tower: 2, meeples: [1C, 2B, LD], neutrals_beaten: 2}
  - id: "212b7ac3"
    theme: ability
    difficulty: 530
    line: [choose build, build, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [lizardfolk, halflings]
      territories: [high-seat, old-harbour]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA]
        seats:
          - ore: 1
            mana: 3
            tower: 3
            magic: 5
            meeples: [1E, 1E, 2B, 2B, 2D, LD]
            lying: [1E, 1E, 2D]
            neutrals_beaten: 3
          - {food: 5, ore: 1, mana: 9, tower: 4, magic: 4, meeples: [1C, 1C, LB, LB], neutrals_beaten: 1}
  - id: bc80ea48
    theme: counting
    difficulty: 530
    line: [choose expand, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dwarves, merfolk]
      territories: [gull-point, crown-heath]
      lost_kingdom: thorn-hollow
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 5
            ore: 1
            mana: 8
            tower: 1
            magic: 2
            meeples: [1A, 1A, LA, LA, LC]
            lying: [LC]
            neutrals_beaten: 3
          - food: 2
            ore: 8
            mana: 6
            tower: 1
            magic: 5
            meeples: [1C, 2E, 2E, LD]
            lying: [2E, 2E]
            neutrals_beaten: 2
  - id: c60b75b0
    theme: counting
    difficulty: 530
    line: [choose build, pass, collect, build]
    position: |
      rules: rulebook
      factions: [humans, undead, valkyries]
      territories: [old-harbour, sunken-court, elder-shore]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 6, ore: 1, mana: 4, tower: 1, magic: 5, meeples: [1C, 1C, 2A], lying: [2A]}
          - {food: 5, ore: 2, mana: 2, tower: 2, magic: 2, meeples: [1A, 2B, 2E, 2E], tokens: 1}
          - {food: 1, ore: 5, mana: 3, tower: 1, magic: 4, meeples: [2B, 2D]}
  - id: dc1c792e
    theme: counting
    difficulty: 530
    line: [choose build, pass, build]
    position: |
      rules: rulebook
      factions: [lizardfolk, shapeshifters]
      territories: [elder-shore, high-seat]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LC, LD]
        seats:
          - {food: 3, mana: 1, tower: 2, magic: 5, meeples: [1A, 2D, 2D], lying: [1A], neutrals_beaten: 2}
          - {food: 1, ore: 8, mana: 2, tower: 1, magic: 2, meeples: [1E, 1E, LA, LB, LE], neutrals_beaten: 1}
  - id: "19f81b79"
    theme: counting
    difficulty: 540
    line: [choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [lizardfolk, goblins]
      territories: [twin-bays, broken-pass]
      lost_kingdom: elder-shore
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 3
            ore: 1
            mana: 5
            tower: 5
            magic: 5
            meeples: [1A, 1D, 1D, 2D, 2D, LA, LA]
            lying: [2D, 2D, LA, LA]
            neutrals_beaten: 3
          - {ore: 5, mana: 4, tower: 5, magic: 1, meeples: [1E, LB, LC, LC], neutrals_beaten: 2}
  - id: "39fa9edc"
    theme: counting
    difficulty: 540
    line: [choose build, build, build]
    position: |
      rules: rulebook
      factions: [orcs, merfolk]
      territories: [iron-coast, broken-pass]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 2, ore: 5, mana: 9, tower: 2, magic: 3, meeples: [1B, 1C, 1C, LC, LC], neutrals_beaten: 3}
          - food: 5
            ore: 5
            mana: 5
            tower: 2
            magic: 5
            meeples: [2C, 2C, 2D, 2D, LA, LA]
            lying: [2D, 2D]
            neutrals_beaten: 2
  - id: "3b3a2e73"
    theme: counting
    difficulty: 540
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [centaurs, merfolk]
      territories: [long-reach, iron-coast]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 4, ore: 2, mana: 6, tower: 3, magic: 5, meeples: [2B, 2B, LA, LA], neutrals_beaten: 1}
          - {food: 1, ore: 1, tower: 4, magic: 4, meeples: [1E, 2C], neutrals_beaten: 4}
  - id: "6cd518b1"
    theme: counting
    difficulty: 540
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [lizardfolk, halflings]
      territories: [high-seat, old-harbour]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA]
        seats:
          - food: 2
            ore: 9
            mana: 9
            tower: 3
            magic: 5
            meeples: [1E, 1E, 2C]
            lying: [1E, 1E]
            neutrals_beaten: 3
          - {food: 3, mana: 1, tower: 3, magic: 5, meeples: [1C, 1C, 2D, LE], lying: [2D], neutrals_beaten: 1}
  - id: "78c563bd"
    theme: ability
    difficulty: 540
    line: [choose expand, expand 2D, expand 2C]
    position: |
      rules: rulebook
      factions: [humans, merfolk]
      territories: [greenmarch, elder-shore]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 7, ore: 9, mana: 9, tower: 5, magic: 4, meeples: [2B, 2B, 2C, LC, LD], neutrals_beaten: 2}
          - food: 8
            ore: 9
            mana: 5
            tower: 5
            magic: 5
            meeples: [1A, 1C, 2A, 2A, LB]
            lying: [2A, 2A]
            neutrals_beaten: 3
  - id: bbddd142
    theme: counting
    difficulty: 540
    line: [choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [lizardfolk, undead]
      territories: [raven-tor, old-harbour]
      lost_kingdom: broken-pass
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LD]
        seats:
          - {mana: 8, tower: 3, magic: 1, meeples: [2B, 2E, LC, LC], neutrals_beaten: 2}
          - food: 6
            ore: 3
            mana: 1
            tower: 3
            magic: 5
            meeples: [1B, 1B, 1C, 1C, 2A]
            lying: [1B, 1B]
            tokens: 9
            neutrals_beaten: 2
  - id: fc12fa8d
    theme: counting
    difficulty: 540
    line: [choose research, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [satyrs, halflings]
      territories: [broken-pass, iron-coast]
      lost_kingdom: crown-heath
      start:
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 3, ore: 5, mana: 3, tower: 3, magic: 5, meeples: [2B, LA, LD], neutrals_beaten: 2}
          - food: 1
            ore: 7
            mana: 2
            tower: 3
            magic: 2
            meeples: [1B, 1E, LC, LC, LE]
            lying: [LE]
            neutrals_beaten: 3
  - id: "4444a463"
    theme: ground
    difficulty: 550
    line: [choose patrol, patrol 2C 2E, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, valkyries]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 1, mana: 4, tower: 2, magic: 5, meeples: [2C, LC, LC], neutrals_beaten: 1}
          - food: 9
            ore: 4
            mana: 1
            tower: 1
            magic: 4
            meeples: [1C, 1E, 2A, LA]
            lying: [1C]
            neutrals_beaten: 4
  - id: "8c666bc6"
    theme: counting
    difficulty: 550
    line: [choose build, build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, satyrs, merfolk]
      territories: [broken-pass, iron-coast, elder-shore]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[1, 2], [2, 3]]
        seats:
          - {food: 6, ore: 1, mana: 7, tower: 2, magic: 5, meeples: [3C]}
          - {food: 5, ore: 6, mana: 7, tower: 2, magic: 5, meeples: [1A, 3A, 3B], lying: [3A]}
          - {food: 9, ore: 5, mana: 3, tower: 2, magic: 4, meeples: [1A, 2C, 3A, 3E], lying: [3A]}
  - id: f58cb8aa
    theme: counting
    difficulty: 550
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [dwarves, dark-elves]
      territories: [amber-vale, sunken-court]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 6
            mana: 2
            tower: 6
            magic: 4
            meeples: [1E, 2A, 2C, 2C, 2D]
            lying: [2A]
            neutrals_beaten: 2
          - {food: 4, ore: 8, mana: 7, tower: 4, magic: 4, meeples: [1A, 1C, LC, LC, LE], neutrals_beaten: 3}
  - id: "472fa4c3"
    theme: counting
    difficulty: 560
    line: [choose expand, pass, expand 1D]
    position: |
      rules: rulebook
      factions: [constructs, valkyries]
      territories: [long-reach, elder-shore]
      lost_kingdom: gull-point
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LD, LE]
        seats:
          - {food: 1, ore: 1, mana: 1, magic: 5, meeples: [1C, 2C, LB], neutrals_beaten: 1}
          - food: 8
            ore: 6
            mana: 6
            tower: 3
            magic: 1
            meeples: [1D, 2A, 2B, LC, LC]
            lying: [2A]
            neutrals_beaten: 1
  - id: "9344386c"
    theme: counting
    difficulty: 560
    line: [choose research, pass, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [merfolk, lizardfolk]
      territories: [broken-pass, iron-coast]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: [LC]
        seats:
          - food: 1
            ore: 8
            mana: 2
            tower: 3
            magic: 2
            meeples: [1C, 1D, 2A, LB, LB, LE, LE]
            lying: [1D, LE, LE]
            neutrals_beaten: 3
          - {food: 2, ore: 9, mana: 2, tower: 4, magic: 4, meeples: [1A, 1A, 2C, 2C, 2E], neutrals_beaten: 1}
  - id: bcc4148e
    theme: counting
    difficulty: 560
    line: [choose build, build, collect, build]
    position: |
      rules: rulebook
      factions: [merfolk, undead, shapeshifters]
      territories: [twin-bays, wolf-fjord, crown-heath]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        seats:
          - {food: 8, ore: 4, mana: 2, magic: 3, meeples: [3C]}
          - {food: 3, ore: 6, mana: 6, tower: 1, magic: 5, meeples: [1C, 3E], lying: [3E], tokens: 4}
          - {food: 9, ore: 1, mana: 7, tower: 2, magic: 4, meeples: [1D, 2C, 3D], tokens: 4}
  - id: df78a02e
    theme: counting
    difficulty: 560
    line: [choose build, build, collect]
    position: |
      rules: rulebook
      factions: [centaurs, humans]
      territories: [elder-shore, mirror-lake]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LB, LD]
        seats:
          - {food: 6, ore: 4, mana: 4, tower: 2, magic: 5, meeples: [2D, 2E], neutrals_beaten: 2}
          - {food: 8, mana: 1, tower: 2, magic: 4, meeples: [1E, 1E, 2B, LA], neutrals_beaten: 1}
  - id: deee6fe0
    theme: following
    difficulty: 570
    line: [choose expand, expand LC, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, valkyries]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 3
            ore: 8
            mana: 4
            tower: 1
            magic: 5
            meeples: [1D, 2D, LB, LD]
            lying: [2D]
            neutrals_beaten: 1
          - {food: 5, ore: 7, mana: 7, tower: 1, magic: 3, meeples: [LA, LA, LC], neutrals_beaten: 4}
  - id: a26b6aae
    theme: following
    difficulty: 580
    line: [choose trade, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dwarves, merfolk]
      territories: [gull-point, crown-heath]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest, research, expand]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 7
            mana: 7
            tower: 4
            magic: 5
            meeples: [1A, 1B, 1C, 2E, LC]
            lying: [2E]
            neutrals_beaten: 3
          - {food: 3, ore: 9, mana: 1, tower: 2, magic: 5, meeples: [1E, 2A, 2B, LA, LB], neutrals_beaten: 2}
  - id: "09a06fbc"
    theme: counting
    difficulty: 590
    line: [choose build, build, collect, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, elves, constructs]
      territories: [mirror-lake, elder-shore, long-reach]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 4, ore: 3, tower: 4, magic: 5, meeples: [1D, 1D, 2A, 2B, 2B, 3B], lying: [2A]}
          - {food: 2, ore: 5, mana: 1, tower: 3, magic: 4, meeples: [1E, 1E, 2C, 2E, 2E, 3C, 3C]}
          - {food: 4, ore: 2, mana: 2, tower: 4, magic: 4, meeples: [1C, 1C, 3A, 3E, 3E]}
  - id: "523a239a"
    theme: following
    difficulty: 600
    line: [choose trade, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dwarves, undead]
      territories: [amber-vale, broken-pass]
      lost_kingdom: raven-tor
      start:
        markers: [patrol, quest, research, expand]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {food: 2, ore: 9, mana: 2, tower: 2, magic: 5, meeples: [1C, 2D, 2D], lying: [2D, 2D]}
          - food: 3
            ore: 7
            mana: 4
            tower: 1
            magic: 4
            meeples: [2C, 2E, LB, LB]
            lying: [LB, LB]
            tokens: 9
            neutrals_beaten: 2
  - id: "94756fe6"
    theme: following
    difficulty: 600
    line: [choose expand, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dwarves, dark-elves]
      territories: [amber-vale, sunken-court]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 2
            ore: 9
            mana: 6
            tower: 4
            magic: 1
            meeples: [1E, 2A, 2B, LD, LD]
            lying: [2A]
            neutrals_beaten: 2
          - {food: 3, ore: 3, mana: 6, magic: 5, meeples: [1C, 1D, LB, LC], neutrals_beaten: 3}
  - id: "970e8532"
    theme: counting
    difficulty: 600
    line: [choose build, pass, collect, build]
    position: |
      rules: rulebook
      factions: [merfolk, undead, dwarves]
      territories: [greenmarch, mirror-lake, elder-shore]
      lost_kingdom: null
      start:
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {mana: 3, magic: 5, meeples: [2B, 2B, 2E]}
          - {food: 6, mana: 9, tower: 3, magic: 1, meeples: [2A, 3B], tokens: 2}
          - {food: 6, ore: 6, mana: 2, tower: 1, magic: 4, meeples: [1B, 2C]}
  - id: a283d697
    theme: counting
    difficulty: 600
    line: [choose expand, pass, expand 1D, expand 1A]
    position: |
      rules: rulebook
      factions: [centaurs, elves, constructs]
      territories: [mirror-lake, elder-shore, long-reach]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 9, mana: 4, tower: 2, magic: 5, meeples: [1A, 2B, 3A]}
          - {food: 1, ore: 5, mana: 1, tower: 4, magic: 3, meeples: [2D, 2E, 2E]}
          - {food: 7, ore: 3, mana: 2, tower: 3, magic: 2, meeples: [1D, 2A, 2C, 3E, 3E], lying: [2A]}
  - id: "4a737626"
    theme: counting
    difficulty: 610
    line: [choose expand, pass, collect, expand 2D]
    position: |
      rules: rulebook
      factions: [elves, constructs, lizardfolk]
      territories: [old-harbour, amber-vale, gull-point]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, build, research, trade]
        ending: true
        seats:
          - {ore: 9, tower: 1, magic: 4, meeples: [1E, 3C, 3C]}
          - {food: 5, ore: 1, tower: 3, magic: 5, meeples: [1D, 2D], lying: [1D]}
          - {ore: 5, mana: 6, tower: 3, magic: 4, meeples: [2B, 3D, 3E, 3E]}
  - id: "4f59137c"
    theme: counting
    difficulty: 610
    line: [choose build, pass, collect, gain mana=2, collect]
    position: |
      rules: rulebook
      factions: [centaurs, orcs, shapeshifters]
      territories: [crown-heath, long-reach, high-seat]
      lost_kingdom: null
      start:
        markers: [quest, research, expand, trade]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {food: 6, ore: 1, mana: 1, tower: 3, magic: 4, meeples: [2C, 3D]}
          - {ore: 3, mana: 1, tower: 3, magic: 5, meeples: [1B, 1E, 3E], lying: [1E, 3E]}
          - {food: 1, ore: 3, tower: 3, magic: 3, meeples: [1D, 3A, 3A]}
  - id: acc8348a
    theme: tie_break
    difficulty: 620
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [valkyries, dwarves]
      territories: [high-seat, wolf-fjord]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LB]
        seats:
          - {food: 2, ore: 3, tower: 2, magic: 5, meeples: [LA, LA, LC], neutrals_beaten: 3}
          - food: 5
            ore: 2
            mana: 9
            tower: 5
            magic: 4
            meeples: [1E, 1E, 2C, 2C, 2E]
            lying: [1E, 1E]
            neutrals_beaten: 1
  - id: "1e27e5d8"
    theme: following
    difficulty: 630
    line: [choose build, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [merfolk, humans]
      territories: [long-reach, thorn-hollow]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 9, ore: 4, mana: 1, tower: 5, magic: 4, meeples: [2A, 2D, LE, LE], neutrals_beaten: 2}
          - food: 8
            ore: 3
            mana: 4
            tower: 4
            magic: 5
            meeples: [2B, 2C, 2C, LA, LC]
            lying: [2C, 2C]
            neutrals_beaten: 3
  - id: "352873ed"
    theme: tie_break
    difficulty: 630
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [undead, shapeshifters]
      territories: [elder-shore, wolf-fjord]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {food: 2, ore: 8, mana: 5, tower: 3, magic: 2, meeples: [1B, 1B, 2D], tokens: 7, neutrals_beaten: 2}
          - {food: 8, ore: 1, mana: 1, tower: 3, magic: 5, meeples: [1A, 1C, 2A, 2C], lying: [1A], tokens: 8}
  - id: "3cfa9cad"
    theme: tie_break
    difficulty: 630
    line: [choose research, research, research, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, satyrs, merfolk]
      territories: [broken-pass, iron-coast, elder-shore]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, expand, trade]
        ending: true
        alliances: [[1, 2], [1, 3], [2, 3]]
        seats:
          - {food: 3, ore: 4, mana: 9, tower: 3, magic: 4, meeples: [3A, 3D, 3D], lying: [3A]}
          - {food: 3, ore: 9, mana: 6, tower: 2, magic: 5, meeples: [1A, 1C, 2D, 3A], lying: [3A]}
          - {food: 3, ore: 9, mana: 9, tower: 1, magic: 4, meeples: [1A, 1E, 1E, 2A, 2A, 2C]}
  - id: "90a2f068"
    theme: following
    difficulty: 630
    line: [choose expand, expand 2E, collect]
    position: |
      rules: rulebook
      factions: [humans, undead]
      territories: [old-harbour, gull-point]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 6, ore: 6, tower: 5, magic: 5, meeples: [1D, 2E], lying: [1D]}
          - {ore: 7, mana: 7, tower: 3, magic: 3, meeples: [1B, 1E, 1E, 2C, 2D], tokens: 2, neutrals_beaten: 1}
  - id: "6db8277f"
    theme: sure_war
    difficulty: 640
    line: [choose patrol, patrol 2B 2A, bid ore=1 mana=1, peace, patrol 2C 2D, peace, bid food=2]
    position: |
      rules: rulebook
      factions: [halflings, elves]
      territories: [gull-point, high-seat]
      lost_kingdom: amber-vale
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 1, mana: 1, tower: 6, magic: 4, meeples: [1C, 2B, 2D], neutrals_beaten: 3}
          - {food: 4, tower: 6, magic: 4, meeples: [1D, 1D, 2A, 2C, LE], neutrals_beaten: 2}
  - id: f6391d48
    theme: tie_break
    difficulty: 640
    line: [choose build, build, build]
    position: |
      rules: rulebook
      factions: [dwarves, merfolk]
      territories: [gull-point, crown-heath]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 6
            ore: 4
            mana: 1
            tower: 2
            magic: 4
            meeples: [1A, 2D, 2D, LA, LC, LC]
            lying: [LC, LC]
            neutrals_beaten: 3
          - food: 3
            ore: 7
            mana: 4
            tower: 2
            magic: 5
            meeples: [2B, 2B, 2C, 2E]
            lying: [2E]
            neutrals_beaten: 2
  - id: "8b6ee823"
    theme: tie_break
    difficulty: 650
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [centaurs, humans]
      territories: [elder-shore, mirror-lake]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 5
            ore: 1
            mana: 4
            tower: 3
            magic: 5
            meeples: [1A, 1A, 2C, 2C, LA]
            lying: [1A, 1A]
            neutrals_beaten: 3
          - {food: 6, ore: 5, mana: 6, tower: 3, magic: 4, meeples: [1B, 1C, 1E, 2A, 2A], neutrals_beaten: 2}
  - id: dee84a9c
    theme: tie_break
    difficulty: 650
    line: [choose expand, pass, expand LA]
    position: |
      rules: rulebook
      factions: [satyrs, halflings]
      territories: [broken-pass, iron-coast]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 1
            mana: 4
            tower: 3
            magic: 5
            meeples: [LA, LB, LE]
            lying: [LE]
            neutrals_beaten: 2
          - {food: 3, ore: 1, mana: 2, tower: 3, magic: 2, meeples: [1B, 2A, 2E, LC], neutrals_beaten: 3}
  - id: "462b18c2"
    theme: tie_break
    difficulty: 660
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [goblins, dark-elves]
      territories: [elder-shore, twin-bays]
      lost_kingdom: iron-coast
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 1, tower: 4, magic: 5, meeples: [1D, 2C, 2C, LD, LD], neutrals_beaten: 1}
          - {food: 4, ore: 3, mana: 1, tower: 4, magic: 4, meeples: [1C, 1E, LA, LB, LC], neutrals_beaten: 4}
  - id: "6b0b998a"
    theme: ability
    difficulty: 660
    line: [choose expand, expand 2E, patrol 1D 1C, collect, expand 1D]
    position: |
      rules: rulebook
      factions: [centaurs, orcs, shapeshifters]
      territories: [crown-heath, long-reach, high-seat]
      lost_kingdom: null
      start:
        markers: [quest, build, research, trade]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 3, ore: 4, mana: 3, tower: 2, magic: 5, meeples: [1D, 2E]}
          - {food: 2, ore: 2, mana: 4, tower: 2, magic: 5, meeples: [1B, 2C, 2C]}
          - {food: 7, ore: 1, tower: 3, magic: 3, meeples: [1D, 2A, 3A, 3A]}
  - id: b6de79c2
    theme: tie_break
    difficulty: 660
    line: [choose build, build, collect]
    position: |
      rules: rulebook
      factions: [constructs, dark-elves]
      territories: [mirror-lake, long-reach]
      lost_kingdom: broken-pass
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LD]
        seats:
          - {food: 6, tower: 2, magic: 5, meeples: [1D, 1D, 2E, LE, LE], neutrals_beaten: 1}
          - food: 6
            ore: 7
            mana: 5
            tower: 1
            magic: 3
            meeples: [1A, 1B, 1E, 1E, 2B, LC, LC]
            neutrals_beaten: 3
  - id: deffab1a
    theme: counting
    difficulty: 660
    line: [choose expand, pass, expand 3B, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [constructs, shapeshifters, merfolk]
      territories: [amber-vale, twin-bays, thorn-hollow]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {ore: 2, tower: 1, magic: 5, meeples: [1C, 1C, 2A]}
          - {ore: 7, mana: 6, tower: 1, magic: 4, meeples: [2A, 3B]}
          - {food: 1, ore: 5, mana: 3, tower: 3, magic: 3, meeples: [3A, 3A, 3D, 3E]}
  - id: ec8da2d9
    theme: tie_break
    difficulty: 660
    line: [choose build, build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [halflings, valkyries, dwarves]
      territories: [greenmarch, iron-coast, twin-bays]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        seats:
          - {food: 7, ore: 8, mana: 6, tower: 2, magic: 4, meeples: [1A, 1A, 3A, 3B, 3C]}
          - {food: 9, ore: 6, tower: 2, magic: 5, meeples: [1B, 1C, 3E]}
          - {food: 4, ore: 2, mana: 2, tower: 4, magic: 5, meeples: [2B]}
  - id: "0c7c3229"
    theme: tie_break
    difficulty: 680
    line: [choose expand, pass, expand 1D]
    position: |
      rules: rulebook
      factions: [dark-elves, halflings]
      territories: [long-reach, crown-heath]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 6, ore: 9, mana: 2, magic: 5, meeples: [1C, LC, LC, LD, LE, LE], neutrals_beaten: 5}
          - {food: 8, ore: 9, mana: 6, tower: 5, magic: 4, meeples: [1D, 2B, 2C, LB]}
  - id: "1b531b49"
    theme: following
    difficulty: 680
    line: [choose expand, pass, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [merfolk, orcs]
      territories: [raven-tor, long-reach]
      lost_kingdom: broken-pass
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA]
        seats:
          - food: 4
            ore: 7
            mana: 9
            tower: 5
            magic: 4
            meeples: [1D, 1D, 2C, LD, LD]
            lying: [LD, LD]
            neutrals_beaten: 1
          - food: 3
            ore: 9
            mana: 4
            tower: 2
            magic: 5
            meeples: [1A, 1B, 1B, 2B, LE, LE]
            lying: [1B, 1B]
            neutrals_beaten: 3
  - id: "1e0b8a3c"
    theme: following
    difficulty: 680
    line: [choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [dark-elves, halflings]
      territories: [long-reach, crown-heath]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 3
            mana: 2
            tower: 1
            magic: 3
            meeples: [1C, 1C, 2A, 2E, LD, LD, LE]
            lying: [2E]
            neutrals_beaten: 5
          - {food: 1, ore: 9, mana: 4, tower: 4, magic: 4, meeples: [2C, 2C, LB, LC]}
  - id: "4682e4e5"
    theme: tie_break
    difficulty: 680
    line: [choose expand, pass, expand 1A]
    position: |
      rules: rulebook
      factions: [dwarves, undead]
      territories: [amber-vale, broken-pass]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [patrol, quest, build, research]
        ending: true
        neutrals: [LB, LC, LD]
        seats:
          - {food: 7, ore: 3, mana: 2, tower: 3, magic: 5, meeples: [1A, 2D], lying: [2D]}
          - {food: 3, ore: 2, mana: 5, magic: 3, meeples: [2E, LA, LA, LE], tokens: 9, neutrals_beaten: 2}
  - id: "54c538a8"
    theme: tie_break
    difficulty: 680
    line: [choose expand, pass, expand 1B]
    position: |
      rules: rulebook
      factions: [humans, dark-elves]
      territories: [old-harbour, mirror-lake]
      lost_kingdom: broken-pass
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LD]
        seats:
          - {food: 3, ore: 5, tower: 4, magic: 5, meeples: [1A, 1A, LA, LB, LC], neutrals_beaten: 1}
          - food: 6
            ore: 9
            mana: 1
            tower: 5
            magic: 5
            meeples: [1B, 1D, 1D, 2D, LE]
            lying: [1D, 1D]
            neutrals_beaten: 3
  - id: "8fd94dbb"
    theme: following
    difficulty: 680
    line: [choose expand, expand 1A, collect, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [valkyries, shapeshifters, elves]
      territories: [raven-tor, gull-point, elder-shore]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[1, 3], [2, 3]]
        seats:
          - {food: 8, ore: 3, mana: 4, tower: 5, magic: 4, meeples: [1B, 1B], lying: [1B, 1B]}
          - {food: 7, ore: 5, mana: 3, tower: 4, magic: 5, meeples: [1A, 1C, 3A, 3A, 3E], lying: [3A, 3A]}
          - {food: 2, ore: 9, mana: 4, tower: 4, magic: 4, meeples: [1C, 2A, 2A, 3E]}
  - id: ab239067
    theme: following
    difficulty: 680
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [elves, halflings]
      territories: [twin-bays, thorn-hollow]
      lost_kingdom: old-harbour
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LD]
        seats:
          - {food: 1, ore: 8, mana: 3, tower: 3, magic: 5, meeples: [1A, 1C, 2B, LB], neutrals_beaten: 2}
          - food: 1
            ore: 6
            mana: 1
            tower: 1
            magic: 4
            meeples: [1E, 1E, 2A, 2E, LE, LE]
            neutrals_beaten: 2
  - id: ac233669
    theme: tie_break
    difficulty: 680
    line: [choose expand, pass, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [humans, undead]
      territories: [old-harbour, gull-point]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, build, research]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 4, ore: 9, tower: 4, magic: 5, meeples: [1D], lying: [1D]}
          - food: 4
            ore: 8
            mana: 5
            tower: 2
            magic: 3
            meeples: [1B, 1C, LE, LE]
            tokens: 2
            neutrals_beaten: 1
  - id: "56254519"
    theme: ground
    difficulty: 700
    line: [choose patrol, patrol 2B 2D, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [humans, merfolk]
      territories: [greenmarch, elder-shore]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 2
            ore: 7
            mana: 7
            tower: 5
            magic: 4
            meeples: [2B, 2B, LB, LB, LD, LD]
            neutrals_beaten: 2
          - food: 3
            ore: 3
            mana: 9
            tower: 6
            magic: 4
            meeples: [1A, 1B, 2A, 2A, LA, LC]
            lying: [2A, 2A]
            neutrals_beaten: 3
  - id: f509aaa4
    theme: following
    difficulty: 700
    line: [choose expand, expand 1C, collect, gain mana=2]
    position: |
      rules: rulebook
      factions: [goblins, valkyries]
      territories: [raven-tor, elder-shore]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 6
            ore: 9
            mana: 4
            tower: 3
            magic: 5
            meeples: [1B, 1B, 1D, 1D, 2A, 2A]
            lying: [1B, 1B, 2A, 2A]
            neutrals_beaten: 4
          - {food: 7, ore: 8, mana: 8, tower: 3, magic: 4, meeples: [1C, 2E, 2E, LD, LD], neutrals_beaten: 1}
  - id: "3f6fa9f8"
    theme: tie_break
    difficulty: 730
    line: [choose build, pass, build, collect]
    position: |
      rules: rulebook
      factions: [valkyries, undead, humans]
      territories: [long-reach, greenmarch, iron-coast]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, expand]
        ending: true
        seats:
          - {food: 5, ore: 2, mana: 2, tower: 3, magic: 3, meeples: [2D, 2D, 2E, 3E]}
          - {food: 3, ore: 2, mana: 6, tower: 1, magic: 4, meeples: [2B, 2C], tokens: 7}
          - {food: 4, ore: 1, tower: 1, magic: 5, meeples: [1D, 1E, 3B, 3B]}
  - id: "3c851207"
    theme: tie_break
    difficulty: 750
    line: [choose expand, pass, expand 1E, collect]
    position: |
      rules: rulebook
      factions: [humans, valkyries, elves]
      territories: [elder-shore, sunken-court, long-reach]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, build, research]
        ending: true
        alliances: [[1, 2], [1, 3]]
        seats:
          - {food: 6, ore: 5, tower: 3, magic: 5, meeples: [1D, 3D, 3E, 3E]}
          - {food: 3, ore: 4, mana: 5, tower: 3, magic: 5, meeples: [1B, 1B, 1C, 1D, 2E]}
          - {food: 6, ore: 2, mana: 9, tower: 4, magic: 4, meeples: [1E, 3B, 3D]}
  - id: "19ff93da"
    theme: following
    difficulty: 760
    line: [choose expand, expand 3D, collect, gain mana=1, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [valkyries, shapeshifters, elves]
      territories: [raven-tor, gull-point, elder-shore]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research, trade]
        ending: true
        seats:
          - {food: 1, ore: 9, mana: 1, tower: 5, magic: 4, meeples: [1B, 1B, 1D], lying: [1B, 1B]}
          - {food: 4, ore: 7, mana: 4, tower: 4, magic: 5, meeples: [1A, 1C, 3A, 3A, 3C], lying: [3A, 3A]}
          - {food: 2, ore: 3, mana: 4, tower: 3, magic: 4, meeples: [2A, 2A, 3D, 3E, 3E]}
  - id: "15dea850"
    theme: tie_break
    difficulty: 790
    line: [choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [halflings, elves]
      territories: [gull-point, high-seat]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 4, mana: 9, tower: 5, magic: 4, meeples: [1A, 2D, LC, LD], neutrals_beaten: 3}
          - {food: 2, ore: 1, mana: 2, tower: 6, magic: 4, meeples: [1C, 1D, 1E, 2C, LE], neutrals_beaten: 2}
  - id: f600749b
    theme: tie_break
    difficulty: 790
    line: [choose research, research, research]
    position: |
      rules: rulebook
      factions: [orcs, humans]
      territories: [long-reach, iron-coast]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 8
            ore: 9
            mana: 5
            tower: 5
            magic: 4
            meeples: [1B, 1C, 2A, 2C, 2C, LA]
            neutrals_beaten: 3
          - food: 5
            ore: 9
            mana: 7
            tower: 5
            magic: 4
            meeples: [1A, 1D, 1D, 1E, 2B, 2D, 2D]
            neutrals_beaten: 2
  - id: "67918d70"
    theme: following
    difficulty: 800
    line: [choose trade, build, collect, choose build, build, build]
    position: |
      rules: rulebook
      factions: [dwarves, halflings]
      territories: [broken-pass, elder-shore]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: []
        seats:
          - {food: 9, ore: 9, mana: 8, tower: 3, magic: 4, meeples: [1C, LC], neutrals_beaten: 3}
          - {food: 9, ore: 4, mana: 4, tower: 1, magic: 5, meeples: [1A, 1A, 2E, LD], neutrals_beaten: 2}
  - id: "700a3c21"
    theme: block
    difficulty: 820
    line: [choose expand, pass, collect, choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [orcs, humans]
      territories: [long-reach, iron-coast]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, build]
        ending: true
        neutrals: []
        seats:
          - {food: 4, ore: 1, mana: 2, tower: 5, magic: 4, meeples: [1A, 1A, 2A, 2C], neutrals_beaten: 3}
          - {food: 2, tower: 6, magic: 4, meeples: [1B, 1C, 2B], neutrals_beaten: 2}
  - id: e74d48e3
    theme: block
    difficulty: 820
    line: [choose build, pass, collect, choose expand, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [shapeshifters, satyrs]
      territories: [mirror-lake, raven-tor]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: []
        seats:
          - {food: 2, ore: 5, mana: 5, tower: 5, magic: 4, meeples: [1C, 2D, 2D, LE], neutrals_beaten: 2}
          - {ore: 4, tower: 5, magic: 5, meeples: [1A, 2B, LA], lying: [2B], neutrals_beaten: 3}
  - id: "55a5ab35"
    theme: ground
    difficulty: 830
    line: [choose patrol, quest 2B LB, pay ore=2, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [valkyries, dwarves]
      territories: [high-seat, wolf-fjord]
      lost_kingdom: twin-bays
      start:
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: [LB, LC]
        seats:
          - {food: 1, ore: 7, tower: 3, magic: 3, meeples: [1D, 1D, 2B, LA], neutrals_beaten: 2}
          - food: 4
            ore: 1
            mana: 9
            tower: 6
            magic: 4
            meeples: [1E, 1E, 2C, 2C]
            lying: [1E, 1E]
            neutrals_beaten: 1
  - id: "9fa85d02"
    theme: following
    difficulty: 840
    line: [choose build, build, collect, choose patrol, patrol 1C 1E, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [humans, undead]
      territories: [old-harbour, gull-point]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 5, ore: 2, mana: 4, magic: 5, meeples: [2D]}
          - {food: 8, mana: 2, meeples: [1C, 1C, LB], neutrals_beaten: 1}
  - id: "3c2a6b87"
    theme: following
    difficulty: 850
    line: [choose research, research, collect, gain mana=1, choose build, build, build]
    position: |
      rules: rulebook
      factions: [lizardfolk, dwarves]
      territories: [broken-pass, greenmarch]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {ore: 6, mana: 6, tower: 3, magic: 4, meeples: [1A, 1C, 2A, 2A, 2C, 2E, 2E], neutrals_beaten: 1}
          - food: 1
            ore: 8
            mana: 2
            tower: 5
            magic: 3
            meeples: [1D, LA, LA]
            lying: [1D]
            neutrals_beaten: 2
  - id: a141a553
    theme: block
    difficulty: 860
    line: [choose research, pass, collect, choose build, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dark-elves, satyrs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest, expand]
        ending: true
        neutrals: []
        seats:
          - {food: 4, ore: 1, mana: 3, tower: 3, magic: 4, meeples: [2C, LB, LC, LE], neutrals_beaten: 3}
          - food: 9
            ore: 1
            mana: 1
            tower: 4
            magic: 5
            meeples: [1C, 2B, LA, LD]
            lying: [1C]
            neutrals_beaten: 2
  - id: e17644fe
    theme: following
    difficulty: 860
    line: [choose research, research, collect, choose build, build, build]
    position: |
      rules: rulebook
      factions: [goblins, valkyries]
      territories: [raven-tor, elder-shore]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest, expand]
        ending: true
        neutrals: []
        seats:
          - food: 3
            ore: 6
            mana: 9
            tower: 3
            magic: 4
            meeples: [1A, 1A, 1B, 1B, 1E, 2A, 2A]
            lying: [1B, 1B, 2A, 2A]
            neutrals_beaten: 4
          - {food: 6, ore: 5, mana: 1, tower: 3, magic: 4, meeples: [1C, 2B, 2C, LD, LE], neutrals_beaten: 1}
  - id: "0b1a4fdb"
    theme: following
    difficulty: 870
    line: [choose build, build, collect, choose expand, expand 2A, expand 1B]
    position: |
      rules: rulebook
      factions: [constructs, merfolk]
      territories: [greenmarch, gull-point]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LC, LD]
        seats:
          - {food: 6, ore: 2, mana: 2, tower: 2, magic: 1, meeples: [2A, 2B, 2D, LA, LE], neutrals_beaten: 2}
          - {food: 6, ore: 7, tower: 1, magic: 5, meeples: [1B, 1D, LB], neutrals_beaten: 1}
  - id: "93d9f6e5"
    theme: following
    difficulty: 870
    line: [choose expand, expand 2E, collect, choose build, build, build]
    position: |
      rules: rulebook
      factions: [satyrs, halflings]
      territories: [broken-pass, iron-coast]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LE]
        seats:
          - {food: 6, ore: 6, mana: 1, tower: 1, magic: 5, meeples: [2B, 2B, LB, LB], neutrals_beaten: 1}
          - {food: 8, ore: 3, mana: 2, tower: 1, magic: 3, meeples: [2E, LC, LC], neutrals_beaten: 3}
  - id: bfa48eb3
    theme: following
    difficulty: 870
    line: [choose expand, pass, collect, gain mana=1, choose patrol, patrol LA LC, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dark-elves, satyrs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - ore: 6
            mana: 4
            tower: 3
            magic: 5
            meeples: [2D, 2D, LA, LA]
            lying: [2D, 2D]
            neutrals_beaten: 3
          - food: 3
            ore: 2
            mana: 5
            tower: 3
            magic: 4
            meeples: [1A, 1C, 1D, 2A, 2A, 2E]
            lying: [1C]
            neutrals_beaten: 2
  - id: cdbb8479
    theme: following
    difficulty: 870
    line: [choose research, research, collect, gain mana=2, choose build, build, build]
    position: |
      rules: rulebook
      factions: [merfolk, elves]
      territories: [crown-heath, elder-shore]
      lost_kingdom: greenmarch
      start:
        markers: [patrol, quest, expand]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 7
            mana: 6
            tower: 4
            magic: 4
            meeples: [1D, 2C, 2E, LA, LC, LC]
            neutrals_beaten: 2
          - ore: 9
            mana: 2
            tower: 5
            magic: 4
            meeples: [1E, 1E, 2A, 2A, LD, LE, LE]
            lying: [1E, 1E, 2A, 2A]
            neutrals_beaten: 3
  - id: "24a54d23"
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose patrol, patrol 1B 1A, collect]
    position: |
      rules: rulebook
      factions: [constructs, dwarves]
      territories: [gull-point, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, expand]
        ending: true
        neutrals: []
        seats:
          - {food: 3, ore: 1, tower: 3, magic: 5, meeples: [1B, 1C, 1C, 2C, LC, LE], neutrals_beaten: 3}
          - {food: 5, ore: 7, mana: 1, tower: 5, magic: 5, meeples: [1E, 1E, 2B, 2B], neutrals_beaten: 2}
  - id: "75bf2538"
    theme: block
    difficulty: 880
    line: [choose build, pass, collect, choose expand, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [dark-elves, satyrs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: []
        seats:
          - {food: 1, tower: 1, magic: 5, meeples: [2A, LA, LB], neutrals_beaten: 3}
          - ore: 1
            mana: 2
            tower: 3
            magic: 4
            meeples: [1C, 2B, 2C, LE, LE]
            lying: [1C]
            neutrals_beaten: 2
  - id: "262917ed"
    theme: block
    difficulty: 890
    line: [choose build, pass, collect, build, choose expand, expand 1A, collect, collect]
    position: |
      rules: rulebook
      factions: [elves, valkyries, orcs]
      territories: [iron-coast, wolf-fjord, amber-vale]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {mana: 2, tower: 3, magic: 5, meeples: [1B, 1C, 1E, 2E]}
          - {food: 9, ore: 4, mana: 4, tower: 4, magic: 5, meeples: [1A, 2D]}
          - {food: 1, ore: 9, mana: 5, tower: 2, magic: 4, meeples: [3B, 3B, 3C]}
  - id: "53cb6a62"
    theme: following
    difficulty: 920
    line: [choose build, build, collect, choose expand, expand 1C, expand 1A]
    position: |
      rules: rulebook
      factions: [goblins, lizardfolk]
      territories: [gull-point, twin-bays]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 7, ore: 4, mana: 6, tower: 1, magic: 1, meeples: [1A, LA, LB, LD, LD], neutrals_beaten: 3}
          - {food: 6, mana: 4, tower: 3, magic: 5, meeples: [1C, 1D, LE], neutrals_beaten: 1}
  - id: b12a1b2c
    theme: block
    difficulty: 920
    line: [choose build, build, collect, gain mana=1, choose expand, expand LE, expand 1B]
    position: |
      rules: rulebook
      factions: [lizardfolk, shapeshifters]
      territories: [elder-shore, high-seat]
      lost_kingdom: broken-pass
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 2
            mana: 3
            tower: 3
            magic: 5
            meeples: [2E, 2E, LE]
            lying: [2E, 2E]
            neutrals_beaten: 4
          - {food: 5, ore: 9, mana: 9, tower: 1, magic: 3, meeples: [1B, 2D, LA, LB], neutrals_beaten: 1}
  - id: ac22fb22
    theme: block
    difficulty: 1000
    line: [choose build, build, collect, gain mana=1, choose expand, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [valkyries, merfolk]
      territories: [twin-bays, elder-shore]
      lost_kingdom: wolf-fjord
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 3
            mana: 2
            tower: 2
            magic: 1
            meeples: [2A, 2D, LA, LB, LE, LE]
            lying: [2A]
            neutrals_beaten: 3
          - {food: 1, ore: 5, mana: 1, tower: 5, magic: 5, meeples: [1A, 1E], neutrals_beaten: 2}
  - id: "4ace4a34"
    theme: block
    difficulty: 1030
    line: [choose build, pass, collect, gain mana=1, choose patrol, patrol LE LB, patrol LC LA]
    position: |
      rules: rulebook
      factions: [lizardfolk, undead]
      territories: [raven-tor, old-harbour]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LD]
        seats:
          - food: 9
            ore: 4
            mana: 5
            tower: 5
            magic: 4
            meeples: [1D, 2D, 2D, LC, LC]
            lying: [2D, 2D]
            neutrals_beaten: 2
          - food: 5
            ore: 3
            mana: 8
            tower: 4
            magic: 5
            meeples: [1B, 1B, 2A, LE, LE]
            lying: [1B, 1B]
            tokens: 8
            neutrals_beaten: 2
  - id: "0c38cfb8"
    theme: block
    difficulty: 1050
    line: [choose patrol, patrol LA LD, pay mana=1, patrol LE LC, choose trade, trade mana=1 for food, build]
    position: |
      rules: rulebook
      factions: [dwarves, undead]
      territories: [amber-vale, broken-pass]
      lost_kingdom: raven-tor
      start:
        markers: [quest, research, expand]
        ending: true
        neutrals: [LB, LD]
        seats:
          - {food: 3, ore: 7, mana: 9, tower: 4, magic: 4, meeples: [1B, 1E, 2D, LA], lying: [2D]}
          - {food: 3, mana: 1, magic: 5, meeples: [1A, 1A, LE, LE], tokens: 10, neutrals_beaten: 3}
