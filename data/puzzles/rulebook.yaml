# Written by tools/puzzles/mine.py and tools/puzzles/prove.py. Any puzzle may be deleted.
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
  - id: "4771a06c"
    theme: ability
    difficulty: 560
    line: [choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [halflings, undead]
      territories: [high-seat, amber-vale]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 4, ore: 2, mana: 1, tower: 2, magic: 4, meeples: [1D, LC, LC], neutrals_beaten: 3}
          - food: 6
            ore: 3
            mana: 4
            tower: 3
            magic: 5
            meeples: [1A, 1B, 1E, 2E, 2E]
            lying: [1E]
            tokens: 10
            neutrals_beaten: 2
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
  - id: "20c7afe8"
    theme: ground
    difficulty: 690
    line: [choose patrol, patrol 1A LC, pay ore=2, collect]
    position: |
      rules: rulebook
      factions: [constructs, humans]
      territories: [broken-pass, sunken-court]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - ore: 4
            tower: 3
            magic: 4
            meeples: [1A, 1A, 2A, 2A, 2E, 2E, LB]
            lying: [2A, 2A]
            neutrals_beaten: 1
          - food: 4
            ore: 4
            mana: 5
            tower: 1
            magic: 4
            meeples: [1B, 1C, 1C, 2C, 2C, LD]
            neutrals_beaten: 2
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
  - id: a504ada2
    theme: ground
    difficulty: 700
    line: [choose patrol, patrol LA LC, pay ore=1, collect]
    position: |
      rules: rulebook
      factions: [constructs, goblins]
      territories: [old-harbour, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - food: 2
            ore: 6
            tower: 1
            magic: 5
            meeples: [1D, 1D, 1E, 2E, LA]
            lying: [1D, 1D]
            neutrals_beaten: 1
          - {food: 5, ore: 1, mana: 2, tower: 3, magic: 4, meeples: [2A, 2A, 2C, 2C, 2D], neutrals_beaten: 3}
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
  - id: "163feb27"
    theme: ground
    difficulty: 770
    line: [choose patrol, patrol LA LC, pay mana=1, patrol LB LE]
    position: |
      rules: rulebook
      factions: [satyrs, dark-elves]
      territories: [elder-shore, broken-pass]
      lost_kingdom: old-harbour
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {ore: 1, mana: 5, tower: 2, magic: 4, meeples: [1C, LA, LA], neutrals_beaten: 3}
          - food: 5
            ore: 5
            mana: 1
            tower: 4
            magic: 5
            meeples: [2D, LB, LD, LD]
            lying: [2D, LD, LD]
            neutrals_beaten: 1
  - id: b778270a
    theme: sure_war
    difficulty: 780
    line: [choose patrol, patrol LA LD, bid ore=2 mana=2, bid mana=2, collect, gain mana=1]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [satyrs, goblins]
      territories: [high-seat, elder-shore]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 4, mana: 2, tower: 3, magic: 5, meeples: [1D, 2A, LC, LD], lying: [2A], neutrals_beaten: 3}
          - food: 2
            ore: 2
            mana: 4
            tower: 1
            magic: 3
            meeples: [2B, 2D, LA, LA, LB, LE]
            neutrals_beaten: 2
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
  - id: "78870a87"
    theme: ground
    difficulty: 790
    line: [choose patrol, patrol 1E 1D, collect, choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [humans, constructs]
      territories: [elder-shore, amber-vale]
      lost_kingdom: thorn-hollow
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LE]
        seats:
          - {food: 3, ore: 2, mana: 2, tower: 1, magic: 5, meeples: [1C, 2C, 2C]}
          - {ore: 1, tower: 1, magic: 5, meeples: [1A, 1A, 1E, 1E], lying: [1A, 1A], neutrals_beaten: 2}
  - id: e39978f6
    theme: tie_break
    difficulty: 790
    line: [choose expand, expand LD, patrol LD LA, collect, gain mana=2]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [lizardfolk, centaurs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 5
            ore: 2
            mana: 1
            tower: 3
            magic: 5
            meeples: [1C, 2D, 2D, LB, LE]
            lying: [1C, 2D, 2D]
            neutrals_beaten: 3
          - {food: 4, ore: 4, tower: 1, magic: 4, meeples: [1E, 2E, LD], neutrals_beaten: 2}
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
  - id: e133aca0
    theme: ground
    difficulty: 800
    line:
      - choose patrol
      - patrol LC LE
      - patrol LD LC
      - bid ore=5
      - bid ore=3 mana=2
      - choose build
      - pass
      - collect
    position: |
      rules: rulebook
      factions: [satyrs, lizardfolk]
      territories: [gull-point, long-reach]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 5, tower: 4, magic: 5, meeples: [1C, 1D, LD, LD], neutrals_beaten: 3}
          - {food: 2, ore: 3, mana: 2, tower: 5, magic: 4, meeples: [2C, LA, LA, LC, LC], neutrals_beaten: 2}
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
  - id: "7fa17c31"
    theme: sure_war
    difficulty: 820
    line: [choose patrol, patrol 1B 1E, bid ore=4 mana=2, bid mana=3, patrol 1C 1E, peace, bid ore=1 mana=2]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [constructs, goblins]
      territories: [old-harbour, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 3
            mana: 3
            tower: 3
            magic: 5
            meeples: [1C, 1C, 1D, 1D, 1E, 2B]
            lying: [1D, 1D]
            neutrals_beaten: 2
          - food: 1
            ore: 5
            mana: 4
            tower: 2
            magic: 4
            meeples: [1B, 2A, 2A, 2C, LD, LD]
            neutrals_beaten: 3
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
  - id: "2a487153"
    theme: counting
    difficulty: 830
    line: [choose expand, expand LC, collect, choose patrol, patrol 2B 2E, patrol 2A LD]
    position: |
      rules: rulebook
      factions: [humans, constructs]
      territories: [greenmarch, old-harbour]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 6, tower: 1, magic: 2, meeples: [1B, 1C, 2B, 2B, LE, LE], neutrals_beaten: 3}
          - {food: 3, tower: 2, magic: 5, meeples: [2A, LC], neutrals_beaten: 2}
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
  - id: "7d3f403f"
    theme: following
    difficulty: 830
    line: [choose expand, pass, collect, gain mana=1, choose build, build, collect]
    position: |
      rules: rulebook
      factions: [orcs, lizardfolk]
      territories: [greenmarch, thorn-hollow]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LD]
        seats:
          - food: 3
            ore: 4
            mana: 1
            tower: 1
            magic: 5
            meeples: [2A, 2B, 2C, 2C, LE]
            lying: [2C, 2C]
            neutrals_beaten: 2
          - {food: 2, tower: 3, magic: 4, meeples: [1C, 1C, LA, LA], neutrals_beaten: 1}
  - id: "084ebab5"
    theme: tie_break
    difficulty: 840
    line: [choose expand, expand 1B, collect, choose build, build, collect]
    position: |
      rules: rulebook
      factions: [undead, orcs]
      territories: [wolf-fjord, long-reach]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 3, ore: 1, mana: 4, magic: 5, meeples: [1A, 1C, 2C], tokens: 7}
          - {food: 4, ore: 1, tower: 2, magic: 3, meeples: [1B, LB], neutrals_beaten: 1}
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
  - id: "94445346"
    theme: block
    difficulty: 850
    line: [choose expand, pass, expand 2D, choose build, build, collect]
    position: |
      rules: rulebook
      factions: [dwarves, centaurs]
      territories: [crown-heath, wolf-fjord]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LE]
        seats:
          - {food: 3, mana: 2, magic: 2, meeples: [1C, 1C, LD], neutrals_beaten: 1}
          - {food: 4, ore: 2, mana: 1, magic: 5, meeples: [1E, 2D], lying: [1E], neutrals_beaten: 1}
  - id: cad06bde
    theme: ground
    difficulty: 850
    line: [choose patrol, patrol LB LC, pay mana=1, patrol 2D 2E, choose build, build, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [goblins, centaurs]
      territories: [wolf-fjord, twin-bays]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 4, ore: 4, mana: 5, tower: 1, magic: 5, meeples: [1C, 1C, 2D, 2E]}
          - food: 2
            ore: 1
            mana: 1
            tower: 1
            magic: 4
            meeples: [1A, 1A, LB, LE]
            lying: [LE]
            neutrals_beaten: 4
  - id: "5abdbeee"
    theme: sure_war
    difficulty: 860
    line: [choose patrol, patrol LB LD, bid ore=5, bid ore=4, collect]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [lizardfolk, centaurs]
      territories: [thorn-hollow, old-harbour]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 7
            mana: 1
            tower: 3
            magic: 5
            meeples: [1C, 2D, 2D, LB, LB]
            lying: [1C, 2D, 2D]
            neutrals_beaten: 3
          - {food: 1, ore: 4, tower: 2, magic: 4, meeples: [2E, LD, LE], neutrals_beaten: 2}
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
  - id: cb046f63
    theme: following
    difficulty: 870
    line: [choose expand, expand 1C, patrol 1C 1A, collect, gain mana=1, choose build, build, build]
    position: |
      rules: rulebook
      factions: [centaurs, elves]
      territories: [high-seat, sunken-court]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 6, ore: 2, tower: 1, magic: 5, meeples: [1C, 2C, 2C], neutrals_beaten: 2}
          - ore: 2
            mana: 6
            tower: 1
            magic: 2
            meeples: [2A, LB, LB, LD, LD]
            lying: [2A]
            neutrals_beaten: 3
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
  - id: "29bfe65e"
    theme: block
    difficulty: 890
    line:
      - choose patrol
      - quest LC 2E
      - patrol 2C 2E
      - bid ore=4 mana=2
      - bid ore=2 mana=3
      - choose build
      - pass
      - collect
      - gain mana=2
    position: |
      rules: rulebook
      factions: [valkyries, lizardfolk]
      territories: [raven-tor, old-harbour]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LE]
        seats:
          - food: 3
            ore: 2
            mana: 3
            tower: 1
            magic: 3
            meeples: [1B, 1B, 1D, 2D, LC]
            lying: [1B, 1B, 2D]
            neutrals_beaten: 3
          - {ore: 4, mana: 2, tower: 2, magic: 5, meeples: [2C, 2C]}
  - id: abac8d18
    theme: block
    difficulty: 900
    line: [choose patrol, patrol LC LA, patrol 1A 1D, choose build, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [lizardfolk, merfolk]
      territories: [long-reach, twin-bays]
      lost_kingdom: raven-tor
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LD]
        seats:
          - {food: 3, tower: 2, magic: 3, meeples: [1E, 2E, LB, LC], lying: [LB], neutrals_beaten: 3}
          - {ore: 2, mana: 5, tower: 2, magic: 5, meeples: [1A, LE], neutrals_beaten: 1}
  - id: bb66952e
    theme: following
    difficulty: 900
    line: [choose expand, expand 2B, collect, choose build, build, build]
    position: |
      rules: rulebook
      factions: [undead, goblins]
      territories: [twin-bays, gull-point]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 3, mana: 1, tower: 1, magic: 3, meeples: [2B, 2E], tokens: 7, neutrals_beaten: 1}
          - {ore: 2, mana: 4, tower: 1, magic: 5, meeples: [1D, 2A]}
  - id: d8f301f6
    theme: tie_break
    difficulty: 900
    line: [choose expand, expand 1A, collect, choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [iron-coast, twin-bays]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC, LD]
        seats:
          - food: 7
            ore: 1
            mana: 1
            tower: 3
            magic: 2
            meeples: [1A, 1C, 1C, 1E, 2B, 2D]
            neutrals_beaten: 2
          - {food: 1, ore: 1, tower: 4, magic: 5, meeples: [1B, 2E, 2E], neutrals_beaten: 1}
  - id: "7d957609"
    theme: block
    difficulty: 910
    line: [choose patrol, patrol LC LE, pay nothing, collect, choose expand, expand 1B, collect]
    position: |
      rules: rulebook
      factions: [centaurs, valkyries]
      territories: [greenmarch, gull-point]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LE]
        seats:
          - {food: 2, ore: 4, tower: 3, magic: 5, meeples: [2D, 2D, LC], neutrals_beaten: 2}
          - {food: 7, mana: 3, tower: 2, magic: 5, meeples: [1B, 2B, LD], neutrals_beaten: 2}
  - id: a02d2323
    theme: tie_break
    difficulty: 910
    line: [choose expand, expand LA, collect, choose patrol, patrol LD LE, collect]
    position: |
      rules: rulebook
      factions: [dwarves, elves]
      territories: [broken-pass, sunken-court]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB]
        seats:
          - {food: 6, ore: 3, mana: 4, tower: 5, magic: 5, meeples: [LD, LD], neutrals_beaten: 2}
          - {food: 4, mana: 2, tower: 4, magic: 4, meeples: [2D, 2E, LA, LC, LC], neutrals_beaten: 2}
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
  - id: b0d39003
    theme: counting
    difficulty: 920
    line: [choose build, build, collect, choose patrol, patrol 2C 2A, patrol LC LD]
    position: |
      rules: rulebook
      factions: [undead, constructs]
      territories: [elder-shore, old-harbour]
      lost_kingdom: high-seat
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LE]
        seats:
          - food: 3
            ore: 3
            mana: 6
            tower: 1
            magic: 3
            meeples: [2D, 2D, LC, LC]
            lying: [2D, 2D]
            tokens: 7
            neutrals_beaten: 2
          - {food: 5, mana: 1, tower: 1, magic: 5, meeples: [2C, 2C], neutrals_beaten: 2}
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
  - id: bcf0ec21
    theme: following
    difficulty: 920
    line: [choose build, build, collect, gain mana=1, choose expand, expand 2A, expand 2B]
    position: |
      rules: rulebook
      factions: [humans, constructs]
      territories: [elder-shore, amber-vale]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 4, ore: 5, tower: 2, magic: 4, meeples: [2B, 2C, 2E], neutrals_beaten: 1}
          - {food: 4, ore: 1, tower: 3, magic: 5, meeples: [1A, 1A, 2A], lying: [1A, 1A], neutrals_beaten: 2}
  - id: bdef29cc
    theme: block
    difficulty: 920
    line:
      - choose expand
      - pass
      - collect
      - choose patrol
      - patrol 1D LD
      - bid ore=1 mana=2
      - bid ore=1 mana=4
      - retreat LD LE
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [constructs, shapeshifters]
      territories: [iron-coast, crown-heath]
      lost_kingdom: raven-tor
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB]
        seats:
          - ore: 1
            mana: 4
            tower: 3
            magic: 3
            meeples: [2C, 2E, 2E, LC, LD]
            lying: [2E, 2E]
            neutrals_beaten: 1
          - {food: 3, mana: 1, tower: 1, magic: 5, meeples: [1C, 1D, LE], neutrals_beaten: 2}
  - id: "173aea0d"
    theme: following
    difficulty: 930
    line: [choose expand, expand 1C, collect, choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [shapeshifters, dwarves]
      territories: [iron-coast, long-reach]
      lost_kingdom: gull-point
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 4, tower: 3, magic: 5, meeples: [1C]}
          - {food: 2, ore: 2, mana: 4, tower: 2, magic: 4, meeples: [2A, LA], neutrals_beaten: 1}
  - id: "5b40054c"
    theme: tie_break
    difficulty: 930
    line: [choose expand, expand LD, collect, choose build, build, build]
    position: |
      rules: rulebook
      factions: [undead, humans]
      territories: [mirror-lake, elder-shore]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LE]
        seats:
          - {food: 2, ore: 2, mana: 1, tower: 2, magic: 5, meeples: [1A, 1D, LC], tokens: 8, neutrals_beaten: 3}
          - {food: 6, ore: 2, mana: 3, tower: 1, magic: 4, meeples: [2B, 2D, LD], neutrals_beaten: 1}
  - id: "7fccc711"
    theme: tie_break
    difficulty: 950
    line:
      - choose build
      - build
      - collect
      - gain mana=2
      - choose patrol
      - patrol 1E 1D
      - patrol 2A LB
      - bid ore=2 mana=3
      - bid ore=2 mana=3
    position: |
      rules: rulebook
      factions: [dark-elves, lizardfolk]
      territories: [high-seat, raven-tor]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {food: 2, ore: 5, mana: 3, tower: 2, magic: 4, meeples: [2A, 2E, 2E], neutrals_beaten: 1}
          - food: 6
            ore: 2
            tower: 2
            magic: 5
            meeples: [1E, 1E, 2B, 2B, LB]
            lying: [1E, 2B, 2B]
            neutrals_beaten: 1
  - id: "3fcf8f33"
    theme: sure_war
    difficulty: 960
    line:
      - choose patrol
      - patrol 2C 2E
      - bid ore=1 mana=2
      - bid ore=2
      - retreat 2E 2B
      - expand 2C
      - collect
      - gain mana=1
      - choose expand
      - expand 2B
      - collect
    position: |
      rules: rulebook
      factions: [undead, constructs]
      territories: [sunken-court, amber-vale]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 2, ore: 1, mana: 3, magic: 5, meeples: [2C, 2C], tokens: 8}
          - {food: 8, ore: 2, tower: 1, magic: 4, meeples: [1A, 1A, 2E], lying: [1A, 1A], neutrals_beaten: 1}
  - id: "0c8543c6"
    theme: counting
    difficulty: 970
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose expand
      - expand 1D
      - collect
      - choose build
      - build
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [constructs, lizardfolk]
      territories: [thorn-hollow, greenmarch]
      lost_kingdom: old-harbour
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LD]
        seats:
          - {magic: 5, meeples: [1A, 1E, 1E, LB, LB], neutrals_beaten: 2}
          - food: 6
            ore: 1
            mana: 1
            tower: 3
            magic: 4
            meeples: [1C, 1D, 2A, 2E, LA]
            lying: [1C]
            neutrals_beaten: 2
  - id: "7d3fc430"
    theme: block
    difficulty: 970
    line: [choose patrol, patrol LD LC, pay ore=1, patrol LA LB, choose build, build, build]
    position: |
      rules: rulebook
      factions: [humans, goblins]
      territories: [sunken-court, raven-tor]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 3, ore: 2, mana: 3, magic: 5, meeples: [1A, 1D, LD], lying: [1A], neutrals_beaten: 2}
          - {food: 2, ore: 3, mana: 2, tower: 2, magic: 2, meeples: [2D, 2E, LA, LA], neutrals_beaten: 1}
  - id: "5a83205a"
    theme: counting
    difficulty: 980
    line: [choose expand, pass, collect, gain mana=1, choose patrol, patrol LB LC, collect]
    position: |
      rules: rulebook
      factions: [constructs, dark-elves]
      territories: [iron-coast, mirror-lake]
      lost_kingdom: sunken-court
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {tower: 1, magic: 5, meeples: [1A, 1C, 2E, LE]}
          - {food: 3, ore: 3, tower: 1, magic: 3, meeples: [2D, LA, LB], lying: [LA], neutrals_beaten: 5}
  - id: "741a3801"
    theme: block
    difficulty: 980
    line: [choose expand, expand 2D, collect, choose patrol, patrol 1B 1D, patrol 2D LA, pay mana=2]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [halflings, constructs]
      territories: [high-seat, long-reach]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC]
        seats:
          - {food: 4, mana: 2, tower: 1, magic: 2, meeples: [1B, 2A, 2E, LE], neutrals_beaten: 2}
          - {ore: 3, mana: 3, tower: 2, magic: 5, meeples: [2D]}
  - id: a4495c40
    theme: counting
    difficulty: 980
    line: [choose expand, expand LD, expand 2A, choose patrol, patrol 1A LA, patrol LD LC]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [dark-elves, undead]
      territories: [mirror-lake, broken-pass]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB]
        seats:
          - {food: 5, ore: 1, mana: 4, tower: 4, magic: 4, meeples: [1A, 1A, 2A, 2E], neutrals_beaten: 1}
          - food: 5
            ore: 1
            mana: 2
            tower: 3
            magic: 5
            meeples: [2C, 2D, 2D, LD]
            lying: [2D, 2D]
            tokens: 5
            neutrals_beaten: 3
  - id: be058526
    theme: counting
    difficulty: 980
    line:
      - choose expand
      - expand LC
      - collect
      - gain mana=1
      - choose patrol
      - patrol 2B 2D
      - patrol LC LB
      - pay mana=1
    key_moves: 2
    position: |
      rules: rulebook
      factions: [undead, lizardfolk]
      territories: [broken-pass, high-seat]
      lost_kingdom: elder-shore
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LE]
        seats:
          - food: 4
            ore: 3
            mana: 2
            tower: 2
            magic: 5
            meeples: [2E, 2E, LC]
            lying: [2E, 2E]
            tokens: 5
            neutrals_beaten: 1
          - food: 1
            ore: 2
            mana: 1
            tower: 1
            magic: 2
            meeples: [1A, 1A, 1D, 2B, LD]
            lying: [1D]
            neutrals_beaten: 1
  - id: "1b70f4ae"
    theme: counting
    difficulty: 990
    line: [choose build, build, collect, choose patrol, patrol 2B 2D, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [merfolk, satyrs]
      territories: [greenmarch, high-seat]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 4, ore: 1, mana: 1, magic: 5, meeples: [2C, LA, LD, LD], neutrals_beaten: 2}
          - {ore: 2, mana: 4, tower: 2, magic: 2, meeples: [1A, 1E, 1E, 2B, LE], neutrals_beaten: 2}
  - id: "95021adf"
    theme: block
    difficulty: 990
    line: [choose expand, pass, collect, gain mana=2, choose build, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [merfolk, centaurs]
      territories: [crown-heath, greenmarch]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LE]
        seats:
          - {food: 2, ore: 4, mana: 2, tower: 2, magic: 5, meeples: [1A, 1B, 1C]}
          - food: 3
            mana: 2
            tower: 2
            magic: 5
            meeples: [1E, 1E, LB, LD]
            lying: [1E, 1E, LD]
            neutrals_beaten: 2
  - id: "1cf97015"
    theme: block
    difficulty: 1000
    line: [choose build, build, collect, choose patrol, patrol 2C 2E, patrol LC LB, pay mana=1]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [valkyries, lizardfolk]
      territories: [raven-tor, old-harbour]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LE]
        seats:
          - food: 3
            ore: 2
            mana: 3
            tower: 1
            magic: 3
            meeples: [1B, 1B, 1D, 2D, LC]
            lying: [1B, 1B, 2D]
            neutrals_beaten: 3
          - {food: 1, ore: 2, mana: 4, tower: 2, magic: 5, meeples: [2C, 2C]}
  - id: "357b7a32"
    theme: following
    difficulty: 1000
    line: [choose build, pass, collect, gain mana=1, choose patrol, patrol 1B 1A, collect]
    position: |
      rules: rulebook
      factions: [valkyries, dark-elves]
      territories: [amber-vale, long-reach]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LD, LE]
        seats:
          - {food: 5, mana: 3, magic: 5, meeples: [1B], neutrals_beaten: 1}
          - {food: 3, mana: 1, tower: 1, magic: 1, meeples: [LA, LC], neutrals_beaten: 1}
  - id: "4067ffae"
    theme: following
    difficulty: 1000
    line:
      - choose build
      - build
      - collect
      - gain mana=1
      - choose patrol
      - patrol 1B LE
      - patrol LA LB
      - bid mana=2
      - bid ore=2 mana=6
      - retreat LB LC
    position: |
      rules: rulebook
      factions: [dark-elves, goblins]
      territories: [long-reach, raven-tor]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 1
            mana: 3
            tower: 3
            magic: 5
            meeples: [1B, 2B, LB]
            lying: [2B]
            neutrals_beaten: 2
          - {food: 5, ore: 1, mana: 2, magic: 3, meeples: [2C, LA, LA, LD, LD], neutrals_beaten: 3}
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
  - id: ccf07ef6
    theme: block
    difficulty: 1000
    line: [choose build, build, collect, gain mana=1, choose patrol, stand 2E, patrol LD LB, pay mana=2]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [undead, lizardfolk]
      territories: [broken-pass, high-seat]
      lost_kingdom: elder-shore
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 2, ore: 1, tower: 2, magic: 5, meeples: [1B, 2A, 2D, 2E, 2E], lying: [2E, 2E], tokens: 6}
          - {food: 4, ore: 5, mana: 3, tower: 1, magic: 3, meeples: [1A, LD, LD], neutrals_beaten: 1}
  - id: "55aaae25"
    theme: ground
    difficulty: 1010
    line:
      - choose patrol
      - patrol LE LD
      - pay mana=1
      - patrol 2A 2D
      - bid ore=2 mana=3
      - bid ore=2 mana=5
      - choose expand
      - expand LB
      - collect
    position: |
      rules: rulebook
      factions: [undead, lizardfolk]
      territories: [broken-pass, high-seat]
      lost_kingdom: elder-shore
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LD]
        seats:
          - food: 2
            ore: 2
            mana: 2
            tower: 3
            magic: 5
            meeples: [1C, 1C, 2A, LB]
            tokens: 8
            neutrals_beaten: 1
          - {food: 2, ore: 2, mana: 6, tower: 1, magic: 2, meeples: [2C, 2D, LC, LE], neutrals_beaten: 2}
  - id: "5952f7b9"
    theme: following
    difficulty: 1020
    line:
      - choose research
      - pass
      - collect
      - choose build
      - build
      - collect
      - choose trade
      - trade mana=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [shapeshifters, dwarves]
      territories: [iron-coast, long-reach]
      lost_kingdom: gull-point
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {mana: 2, tower: 3, magic: 5, meeples: [1C, 2C]}
          - {food: 4, ore: 5, mana: 2, tower: 2, magic: 3, meeples: [2D, LB], neutrals_beaten: 1}
  - id: a1d93ad1
    theme: following
    difficulty: 1020
    line:
      - choose build
      - pass
      - collect
      - choose research
      - research
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [mirror-lake, iron-coast]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {ore: 2, tower: 2, magic: 5, meeples: [2D, 2D, LE, LE], neutrals_beaten: 3}
          - {food: 3, ore: 3, mana: 4, tower: 4, magic: 4, meeples: [1A, 1A, 1B, 2B], neutrals_beaten: 2}
  - id: f1905caf
    theme: ground
    difficulty: 1020
    line: [choose patrol, patrol 2C 2E, collect, choose build, pass, collect, gain mana=1]
    position: |
      rules: rulebook
      factions: [undead, merfolk]
      territories: [thorn-hollow, elder-shore]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - {food: 2, mana: 4, tower: 3, magic: 4, meeples: [2D, LC, LD], tokens: 10, neutrals_beaten: 4}
          - {food: 2, ore: 1, mana: 2, tower: 5, magic: 5, meeples: [1D, 2C, 2C, 2E], neutrals_beaten: 1}
  - id: "158065f8"
    theme: block
    difficulty: 1030
    line: [choose expand, pass, collect, gain mana=1, choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [satyrs, centaurs]
      territories: [mirror-lake, iron-coast]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 5, ore: 1, mana: 1, magic: 2, meeples: [1B, 1B, 1E, 1E, 2E, LA], neutrals_beaten: 2}
          - {food: 1, mana: 3, tower: 2, magic: 5, meeples: [2C], neutrals_beaten: 2}
  - id: ad6314aa
    theme: block
    difficulty: 1030
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose build
      - pass
      - collect
      - choose expand
      - pass
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [dark-elves, elves]
      territories: [amber-vale, raven-tor]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - food: 4
            mana: 4
            tower: 5
            magic: 4
            meeples: [2A, 2A, 2B, 2B, LB]
            lying: [2B, 2B]
            neutrals_beaten: 4
          - {ore: 2, mana: 1, tower: 6, magic: 3, meeples: [1B, 1C, 1E, LD]}
  - id: bf8735d7
    theme: block
    difficulty: 1030
    line: [choose expand, pass, collect, gain mana=1, choose patrol, patrol 2A 2E, patrol 1A 1C]
    position: |
      rules: rulebook
      factions: [humans, centaurs]
      territories: [crown-heath, old-harbour]
      lost_kingdom: broken-pass
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 1
            ore: 5
            mana: 3
            tower: 3
            magic: 4
            meeples: [1A, 1B, LB, LD]
            lying: [LD]
            neutrals_beaten: 3
          - food: 4
            ore: 5
            mana: 2
            tower: 4
            magic: 5
            meeples: [1E, 1E, 2A, 2C]
            lying: [1E, 1E]
            neutrals_beaten: 2
  - id: cff09ba8
    theme: sure_war
    difficulty: 1030
    line:
      - choose patrol
      - patrol 2C 2E
      - bid ore=2 mana=3
      - bid mana=2
      - collect
      - gain mana=1
      - choose build
      - build
      - collect
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [elder-shore, greenmarch]
      lost_kingdom: thorn-hollow
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 1, ore: 2, mana: 3, meeples: [1D, 2C, 2C, LE, LE], neutrals_beaten: 1}
          - {mana: 2, magic: 5, meeples: [1C, 2E]}
  - id: e1d4118f
    theme: sure_war
    difficulty: 1030
    line:
      - choose patrol
      - patrol LA LD
      - bid ore=3 mana=2
      - bid ore=3
      - patrol LC LD
      - peace
      - bid ore=4
      - choose build
      - pass
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [constructs, shapeshifters]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: high-seat
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - ore: 4
            mana: 2
            tower: 4
            magic: 5
            meeples: [1A, LA, LE, LE]
            lying: [LE, LE]
            neutrals_beaten: 3
          - {food: 1, ore: 3, tower: 3, magic: 4, meeples: [1C, 1C, LC, LD], neutrals_beaten: 2}
  - id: "0e91787b"
    theme: block
    difficulty: 1040
    line: [choose patrol, patrol LB LA, pay nothing, patrol LE LB, choose build, build, build]
    position: |
      rules: rulebook
      factions: [goblins, valkyries]
      territories: [sunken-court, broken-pass]
      lost_kingdom: greenmarch
      start:
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LA]
        seats:
          - food: 1
            ore: 3
            mana: 5
            tower: 2
            magic: 4
            meeples: [2A, 2A, 2B, 2B, 2D, 2D, LB]
            lying: [2D, 2D]
            neutrals_beaten: 1
          - {ore: 3, mana: 5, tower: 2, magic: 3, meeples: [1A, LD, LE, LE], lying: [1A], neutrals_beaten: 3}
  - id: "1bf25be9"
    theme: block
    difficulty: 1040
    line:
      - choose expand
      - pass
      - collect
      - gain mana=1
      - choose build
      - pass
      - collect
      - choose research
      - research
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [dwarves, merfolk]
      territories: [gull-point, long-reach]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 1, mana: 3, tower: 1, magic: 4, meeples: [1D, 2B, LD, LD], neutrals_beaten: 1}
          - {food: 3, mana: 7, tower: 2, magic: 5, meeples: [1C, 1C, 1E]}
  - id: "43878d93"
    theme: block
    difficulty: 1040
    line:
      - choose expand
      - pass
      - collect
      - choose build
      - pass
      - collect
      - gain mana=1
      - choose research
      - pass
      - collect
    position: |
      rules: rulebook
      factions: [orcs, halflings]
      territories: [elder-shore, raven-tor]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 5, ore: 1, mana: 2, tower: 2, magic: 5, meeples: [1E, 2C, LA, LA, LE], neutrals_beaten: 2}
          - {food: 1, tower: 4, magic: 4, meeples: [1D, 2B, 2B, LC], lying: [2B, 2B], neutrals_beaten: 3}
  - id: cbfb168f
    theme: sure_war
    difficulty: 1040
    line:
      - choose patrol
      - patrol LA LB
      - bid ore=3 mana=1
      - bid ore=2 mana=1
      - collect
      - gain mana=1
      - choose expand
      - expand 2E
      - collect
    position: |
      rules: rulebook
      factions: [humans, merfolk]
      territories: [amber-vale, long-reach]
      lost_kingdom: gull-point
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LD, LE]
        seats:
          - {food: 4, ore: 3, mana: 1, tower: 2, magic: 2, meeples: [1E, 2C, LA, LC, LC], neutrals_beaten: 2}
          - {food: 3, ore: 2, mana: 1, tower: 2, magic: 5, meeples: [1B, 1B, 2E, LB], neutrals_beaten: 1}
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
  - id: "58e5a264"
    theme: tie_break
    difficulty: 1050
    line:
      - choose expand
      - pass
      - collect
      - choose research
      - research
      - collect
      - choose trade
      - trade mana=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [halflings, undead]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {tower: 2, magic: 5, meeples: [1E, 2C, LC, LD], neutrals_beaten: 3}
          - {food: 2, mana: 6, tower: 4, magic: 4, meeples: [2B, LE, LE], tokens: 10, neutrals_beaten: 2}
  - id: "6bfe1430"
    theme: sure_war
    difficulty: 1050
    line: [choose patrol, patrol 1C LA, bid mana=3, bid ore=3, patrol 1B 1E, choose build, pass, build]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [dark-elves, lizardfolk]
      territories: [old-harbour, twin-bays]
      lost_kingdom: gull-point
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LC, LE]
        seats:
          - {food: 8, ore: 2, mana: 2, tower: 1, magic: 5, meeples: [1C, LD], neutrals_beaten: 2}
          - {food: 3, ore: 3, tower: 3, magic: 4, meeples: [1B, 2A, 2A, 2D, LA]}
  - id: ae08d485
    theme: counting
    difficulty: 1060
    line: [choose expand, pass, collect, choose build, build, collect, choose research, research, collect]
    position: |
      rules: rulebook
      factions: [humans, merfolk]
      territories: [amber-vale, long-reach]
      lost_kingdom: gull-point
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB, LE]
        seats:
          - {food: 1, ore: 1, mana: 1, tower: 3, magic: 1, meeples: [2A, LA, LC], neutrals_beaten: 3}
          - {ore: 3, mana: 4, tower: 2, magic: 5, meeples: [1B, 2B, LD]}
  - id: d4a3699c
    theme: counting
    difficulty: 1060
    line: [choose research, pass, collect, choose expand, expand 1C, collect, choose build, build, collect]
    position: |
      rules: rulebook
      factions: [satyrs, lizardfolk]
      territories: [gull-point, long-reach]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 7, ore: 1, mana: 3, tower: 3, magic: 5, meeples: [1C, 1D, LE, LE], neutrals_beaten: 3}
          - {ore: 4, mana: 2, tower: 4, magic: 4, meeples: [1B, 1E, LC, LD], neutrals_beaten: 2}
  - id: "26562fd7"
    theme: tie_break
    difficulty: 1070
    line: [choose expand, expand LE, collect, gain mana=1, choose patrol, patrol LA LB, patrol LE LC]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [elves, undead]
      territories: [broken-pass, sunken-court]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 1
            tower: 3
            magic: 3
            meeples: [1C, 2A, 2A, 2B, LE]
            lying: [2A, 2A]
            neutrals_beaten: 4
          - food: 4
            ore: 2
            mana: 2
            tower: 4
            magic: 5
            meeples: [1D, 1D, LA, LA]
            lying: [1D, 1D]
            tokens: 13
            neutrals_beaten: 1
  - id: "37994a27"
    theme: ability
    difficulty: 1070
    line: [choose expand, expand LD, stand 1E, collect, choose patrol, patrol 2B 2C, collect, gain mana=1]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [centaurs, satyrs]
      territories: [high-seat, twin-bays]
      lost_kingdom: elder-shore
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 7
            ore: 1
            mana: 2
            tower: 1
            magic: 5
            meeples: [1E, 2D, LA, LD]
            lying: [1E, LA]
            neutrals_beaten: 2
          - {ore: 3, mana: 2, tower: 3, magic: 4, meeples: [2B, 2B, LB], neutrals_beaten: 3}
  - id: "48a36584"
    theme: sure_war
    difficulty: 1070
    line:
      - choose patrol
      - patrol LE LC
      - bid ore=1 mana=3
      - bid food=1
      - collect
      - gain mana=1
      - choose build
      - pass
      - collect
      - gain mana=2
    position: |
      rules: rulebook
      factions: [goblins, orcs]
      territories: [crown-heath, long-reach]
      lost_kingdom: raven-tor
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: []
        seats:
          - food: 4
            ore: 1
            mana: 3
            tower: 2
            magic: 3
            meeples: [1E, LB, LE]
            lying: [1E, LB]
            neutrals_beaten: 4
          - {food: 1, tower: 1, magic: 5, meeples: [LA, LC], neutrals_beaten: 1}
  - id: "708839d7"
    theme: tie_break
    difficulty: 1070
    line: [choose expand, expand LC, collect, choose patrol, patrol LA LB, pay mana=1, patrol 1B 1D]
    position: |
      rules: rulebook
      factions: [constructs, dark-elves]
      territories: [elder-shore, mirror-lake]
      lost_kingdom: gull-point
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LB, LE]
        seats:
          - {ore: 5, mana: 1, tower: 2, magic: 5, meeples: [1B, 2C, LC], neutrals_beaten: 1}
          - {food: 1, mana: 4, tower: 1, magic: 5, meeples: [LA, LA, LD, LD], neutrals_beaten: 2}
  - id: "78c7bd34"
    theme: ground
    difficulty: 1070
    line: [choose patrol, patrol LA LC, pay mana=1, collect, gain mana=1, choose build, build, build]
    position: |
      rules: rulebook
      factions: [elves, merfolk]
      territories: [iron-coast, gull-point]
      lost_kingdom: old-harbour
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LC]
        seats:
          - food: 1
            ore: 4
            mana: 1
            tower: 2
            magic: 3
            meeples: [1C, 1C, LA, LD, LD]
            lying: [LD, LD]
            neutrals_beaten: 3
          - {ore: 8, tower: 3, magic: 5, meeples: [1B, 1E], neutrals_beaten: 1}
  - id: b5befc50
    theme: following
    difficulty: 1070
    line:
      - choose research
      - pass
      - collect
      - choose build
      - build
      - collect
      - gain mana=1
      - choose trade
      - trade mana=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [dark-elves, goblins]
      territories: [long-reach, raven-tor]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - food: 1
            mana: 2
            tower: 2
            magic: 5
            meeples: [2B, 2B, 2E, LC]
            lying: [2B, 2B]
            neutrals_beaten: 2
          - {food: 5, ore: 4, tower: 1, magic: 1, meeples: [1D, 1E, 2C, 2C, 2D], neutrals_beaten: 3}
  - id: "4178d4b6"
    theme: block
    difficulty: 1080
    line:
      - choose research
      - research
      - collect
      - gain mana=1
      - choose patrol
      - patrol 2A LA
      - patrol LB LC
      - pay ore=1
    position: |
      rules: rulebook
      factions: [constructs, humans]
      territories: [gull-point, broken-pass]
      lost_kingdom: old-harbour
      start:
        to_move: 2
        markers: [quest, build, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 1, mana: 3, tower: 6, magic: 4, meeples: [1D, 2A, 2B, 2D], lying: [2D], neutrals_beaten: 2}
          - ore: 1
            mana: 5
            tower: 5
            magic: 4
            meeples: [1E, 2E, 2E, LB, LD, LD]
            lying: [LD, LD]
            neutrals_beaten: 2
  - id: e245a8cf
    theme: sure_war
    difficulty: 1090
    line: [choose patrol, patrol 1E 1C, bid ore=2 mana=2, bid ore=5, collect, choose build, pass, collect]
    position: |
      rules: rulebook
      factions: [lizardfolk, centaurs]
      territories: [mirror-lake, gull-point]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, expand, trade]
        ending: true
        neutrals: []
        seats:
          - food: 2
            ore: 6
            mana: 2
            tower: 3
            magic: 4
            meeples: [1E, 2B, 2B, 2C, 2D, 2E, 2E]
            neutrals_beaten: 2
          - {ore: 5, tower: 3, magic: 4, meeples: [1C, LC, LD, LE], neutrals_beaten: 3}
  - id: dc074b12
    theme: tie_break
    difficulty: 1100
    line: [choose expand, expand LB, stand 2E, collect, choose build, pass, build]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [centaurs, undead]
      territories: [mirror-lake, crown-heath]
      lost_kingdom: gull-point
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LD, LE]
        seats:
          - food: 7
            ore: 3
            tower: 1
            magic: 4
            meeples: [2C, 2E, 2E, LB]
            lying: [2E, 2E]
            neutrals_beaten: 1
          - {food: 2, mana: 2, tower: 3, magic: 5, meeples: [1A, LC], tokens: 5, neutrals_beaten: 1}
  - id: e51840f9
    theme: following
    difficulty: 1100
    line:
      - choose expand
      - expand LB
      - collect
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [elves, merfolk]
      territories: [iron-coast, gull-point]
      lost_kingdom: old-harbour
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {food: 3, ore: 1, mana: 4, magic: 2, meeples: [1E, 2A, LA], neutrals_beaten: 1}
          - {food: 4, ore: 1, magic: 5, meeples: [LB], neutrals_beaten: 1}
  - id: "3a736e61"
    theme: counting
    difficulty: 1110
    line:
      - choose build
      - build
      - collect
      - gain mana=1
      - choose research
      - research
      - collect
      - gain mana=1
      - choose expand
      - expand 1C
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [halflings, constructs]
      territories: [high-seat, long-reach]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 4, mana: 4, magic: 1, meeples: [1B, 1B, 1E, 2C, LA], lying: [1E], neutrals_beaten: 1}
          - {food: 4, ore: 2, tower: 1, magic: 5, meeples: [1C]}
  - id: ffac19e7
    theme: tie_break
    difficulty: 1110
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose build
      - build
      - collect
      - choose expand
      - expand LE
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [constructs, shapeshifters]
      territories: [iron-coast, crown-heath]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB]
        seats:
          - food: 3
            ore: 3
            tower: 3
            magic: 3
            meeples: [2C, 2E, 2E, LD, LD]
            lying: [2E, 2E]
            neutrals_beaten: 1
          - {food: 2, ore: 1, tower: 1, magic: 5, meeples: [1D, 1D, LE], neutrals_beaten: 2}
  - id: a80a4399
    theme: block
    difficulty: 1120
    line: [choose research, pass, collect, choose build, build, collect, choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [undead, goblins]
      territories: [twin-bays, gull-point]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {ore: 2, mana: 4, tower: 1, magic: 4, meeples: [1B, 2A], tokens: 8, neutrals_beaten: 2}
          - {food: 1, ore: 1, mana: 2, tower: 2, magic: 5, meeples: [2D, 2D]}
  - id: bd5b0bd9
    theme: block
    difficulty: 1120
    line:
      - choose expand
      - pass
      - collect
      - gain mana=1
      - choose build
      - pass
      - collect
      - choose research
      - pass
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [dark-elves, elves]
      territories: [amber-vale, raven-tor]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - food: 3
            ore: 2
            mana: 3
            tower: 4
            magic: 5
            meeples: [1B, 2B, 2B, LC]
            lying: [2B, 2B]
            neutrals_beaten: 4
          - {food: 3, mana: 1, tower: 5, magic: 3, meeples: [1D, 2C, 2E, LD]}
  - id: e7024bea
    theme: block
    difficulty: 1130
    line: [choose expand, pass, collect, choose build, build, collect, choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [undead, humans]
      territories: [mirror-lake, elder-shore]
      lost_kingdom: high-seat
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - {food: 1, ore: 2, mana: 2, tower: 2, magic: 5, meeples: [1A, LB, LC], tokens: 9, neutrals_beaten: 3}
          - {food: 3, ore: 1, mana: 4, tower: 1, magic: 4, meeples: [2D, LA, LD], neutrals_beaten: 1}
  - id: f91746c3
    theme: ability
    difficulty: 1130
    line:
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - build
      - choose research
      - pass
      - collect
    position: |
      rules: rulebook
      factions: [dwarves, goblins]
      territories: [wolf-fjord, old-harbour]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 5, ore: 1, mana: 2, magic: 5, meeples: [1C, LA], neutrals_beaten: 2}
          - {food: 4, tower: 2, magic: 2, meeples: [1A, 1B, 1E, 2B, LD, LD], neutrals_beaten: 1}
  - id: "7593496b"
    theme: block
    difficulty: 1150
    line:
      - choose build
      - build
      - collect
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose expand
      - expand 1A
      - collect
    position: |
      rules: rulebook
      factions: [elves, valkyries]
      territories: [long-reach, elder-shore]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {ore: 1, mana: 2, tower: 3, magic: 4, meeples: [1D, 1E, LB, LB], neutrals_beaten: 1}
          - food: 5
            ore: 4
            mana: 3
            tower: 2
            magic: 5
            meeples: [1A, 2A, 2D, 2E]
            lying: [2A]
            neutrals_beaten: 1
  - id: "72ae1597"
    theme: tie_break
    difficulty: 1160
    line: [choose expand, pass, collect, choose patrol, patrol 1C 1E, patrol LB LC, pay ore=4]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [satyrs, valkyries]
      territories: [old-harbour, sunken-court]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 1, ore: 4, tower: 1, magic: 3, meeples: [1B, 1B, 2A, LB], lying: [2A], neutrals_beaten: 1}
          - {ore: 3, mana: 7, tower: 1, magic: 5, meeples: [1C, 1C]}
  - id: "4ace4a34"
    theme: block
    difficulty: 1180
    line: [choose build, pass, collect, gain mana=1, choose patrol, patrol LE LB, patrol LC LA]
    key_moves: 2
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
  - id: "3058d0cb"
    theme: trade
    difficulty: 1190
    line:
      - choose research
      - trade food=2 for ore
      - collect
      - choose build
      - build
      - build
      - choose expand
      - pass
      - collect
    position: |
      rules: rulebook
      factions: [undead, humans]
      territories: [mirror-lake, elder-shore]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - food: 1
            ore: 9
            mana: 3
            tower: 3
            magic: 5
            meeples: [1A, 1B, 1B, LC]
            tokens: 8
            neutrals_beaten: 3
          - {food: 2, ore: 1, mana: 1, tower: 3, magic: 4, meeples: [1C, 1C, LB, LD, LD], neutrals_beaten: 1}
  - id: "393773c6"
    theme: counting
    difficulty: 1190
    line:
      - choose research
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain mana=2
      - choose expand
      - expand LC
      - patrol LC LA
      - pay mana=1
      - collect
    position: |
      rules: rulebook
      factions: [merfolk, centaurs]
      territories: [crown-heath, greenmarch]
      lost_kingdom: broken-pass
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LE]
        seats:
          - {food: 1, ore: 4, tower: 4, magic: 5, meeples: [1C, 1C, 2A]}
          - food: 5
            ore: 3
            tower: 3
            magic: 5
            meeples: [1E, 1E, LC, LD, LD]
            lying: [1E, 1E, LD, LD]
            neutrals_beaten: 3
  - id: "4e584f55"
    theme: block
    difficulty: 1190
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose expand
      - expand 1C
      - collect
      - gain ore=1
      - choose build
      - build
      - collect
      - gain mana=1
    key_moves: 2
    position: |
      rules: rulebook
      factions: [halflings, constructs]
      territories: [high-seat, long-reach]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - food: 7
            ore: 1
            mana: 2
            tower: 2
            magic: 2
            meeples: [1C, 1E, 2A, LB]
            lying: [1E]
            neutrals_beaten: 1
          - {ore: 1, tower: 2, magic: 5, meeples: [1A]}
  - id: "557b606e"
    theme: ground
    difficulty: 1190
    line: [choose patrol, patrol LC LA, pay ore=1, collect, gain mana=1, choose build, build, collect]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [humans, undead]
      territories: [high-seat, greenmarch]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA]
        seats:
          - {food: 4, ore: 1, mana: 1, tower: 1, magic: 4, meeples: [1D, 1D, 2E, LC, LC], neutrals_beaten: 2}
          - ore: 4
            tower: 3
            magic: 5
            meeples: [1C, 1E, 1E, 2A, 2C, 2D]
            lying: [1E, 1E]
            tokens: 15
            neutrals_beaten: 2
  - id: b801052c
    theme: block
    difficulty: 1190
    line:
      - choose patrol
      - patrol LE LD
      - pay ore=1
      - patrol LC LD
      - bid ore=3 mana=1
      - bid ore=3 mana=1
      - choose build
      - pass
      - collect
      - gain mana=1
    key_moves: 2
    position: |
      rules: rulebook
      factions: [lizardfolk, dark-elves]
      territories: [broken-pass, sunken-court]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LD]
        seats:
          - food: 3
            ore: 4
            mana: 1
            tower: 2
            magic: 3
            meeples: [1C, 1D, 2D, 2D, LE]
            lying: [1D]
            neutrals_beaten: 2
          - {ore: 3, mana: 1, tower: 1, magic: 5, meeples: [2A, LC, LC], lying: [2A], neutrals_beaten: 2}
  - id: d4de17da
    theme: block
    difficulty: 1200
    line: [choose expand, expand LB, expand LC, choose build, pass, collect, choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [valkyries, centaurs]
      territories: [mirror-lake, old-harbour]
      lost_kingdom: high-seat
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LD, LE]
        seats:
          - {food: 5, ore: 1, mana: 2, magic: 5, meeples: [1A, 1A, LB], neutrals_beaten: 1}
          - {food: 6, mana: 1, magic: 4, meeples: [1E, 1E, LC], neutrals_beaten: 2}
  - id: f0b45072
    theme: block
    difficulty: 1200
    line: [choose build, build, collect, choose research, pass, research, choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [iron-coast, twin-bays]
      lost_kingdom: broken-pass
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LD, LE]
        seats:
          - {food: 3, ore: 2, mana: 3, tower: 1, magic: 2, meeples: [1B, 1B, 1C, 1E, LB], neutrals_beaten: 2}
          - {tower: 2, magic: 5, meeples: [1D, 2A, LA]}
  - id: "092ac6bb"
    theme: tie_break
    difficulty: 1210
    line:
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - choose research
      - research
      - collect
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [elder-shore, greenmarch]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LD]
        seats:
          - {food: 4, ore: 4, tower: 1, magic: 3, meeples: [2B, 2C, 2C, 2D, 2D, LA], neutrals_beaten: 1}
          - {mana: 4, tower: 2, magic: 5, meeples: [1B, LB], neutrals_beaten: 2}
  - id: "457c0593"
    theme: tie_break
    difficulty: 1210
    line: [choose expand, expand 1A, collect, choose build, pass, build, choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [undead, orcs]
      territories: [broken-pass, old-harbour]
      lost_kingdom: gull-point
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB]
        seats:
          - food: 4
            ore: 5
            tower: 2
            magic: 4
            meeples: [1A, 2D]
            lying: [2D]
            tokens: 16
            neutrals_beaten: 3
          - {food: 2, mana: 2, tower: 1, magic: 5, meeples: [2B, LC], neutrals_beaten: 1}
  - id: "6b23d12d"
    theme: block
    difficulty: 1210
    line: [choose build, build, collect, choose research, pass, collect, choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [centaurs, lizardfolk]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 2, ore: 1, mana: 3, tower: 1, magic: 5, meeples: [1C, 1E, 2A]}
          - {food: 1, ore: 4, mana: 7, tower: 1, magic: 3, meeples: [1B, 2D, 2D], neutrals_beaten: 1}
  - id: f3c57c55
    theme: block
    difficulty: 1210
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose build
      - build
      - collect
      - choose expand
      - expand 1C
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [shapeshifters, goblins]
      territories: [elder-shore, broken-pass]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC]
        seats:
          - ore: 5
            mana: 3
            tower: 2
            magic: 4
            meeples: [1A, 1A, 1E, 1E, 2B, 2B, LE]
            lying: [1A, 1A]
            neutrals_beaten: 2
          - {food: 4, ore: 3, mana: 1, tower: 4, magic: 4, meeples: [1C, 2C, LB], neutrals_beaten: 2}
  - id: "187522b9"
    theme: trade
    difficulty: 1220
    line:
      - choose trade
      - trade ore=2 for mana
      - collect
      - choose build
      - build
      - collect
      - gain mana=1
      - choose research
      - research
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [dwarves, elves]
      territories: [broken-pass, sunken-court]
      lost_kingdom: raven-tor
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB]
        seats:
          - {ore: 2, mana: 1, tower: 6, magic: 4, meeples: [1B, 1B, 1D, LD], lying: [1D], neutrals_beaten: 2}
          - {food: 3, ore: 2, mana: 5, tower: 5, magic: 3, meeples: [2D, 2E, LA, LC], neutrals_beaten: 2}
  - id: "4220aeeb"
    theme: tie_break
    difficulty: 1220
    line: [choose expand, expand 2C, collect, choose build, build, build, choose research, research, collect]
    position: |
      rules: rulebook
      factions: [orcs, lizardfolk]
      territories: [crown-heath, broken-pass]
      lost_kingdom: thorn-hollow
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 2, magic: 5, meeples: [1A, 1B]}
          - {food: 4, ore: 4, mana: 4, tower: 1, magic: 1, meeples: [1D, 1D, 2C]}
  - id: "3f62706e"
    theme: block
    difficulty: 1250
    line:
      - choose research
      - pass
      - research
      - choose build
      - pass
      - build
      - choose expand
      - pass
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [shapeshifters, centaurs]
      territories: [thorn-hollow, high-seat]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 4, mana: 4, tower: 3, magic: 5, meeples: [1C, 1C], lying: [1C]}
          - {ore: 1, mana: 5, tower: 1, magic: 4, meeples: [1B, 1D, 1D, 2E, 2E], lying: [2E, 2E]}
  - id: "854bba2a"
    theme: block
    difficulty: 1250
    line: [choose build, pass, collect, choose research, pass, research, choose expand, pass, collect]
    position: |
      rules: rulebook
      factions: [satyrs, shapeshifters]
      territories: [high-seat, elder-shore]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {ore: 2, mana: 8, tower: 2, magic: 4, meeples: [1D, 2E, LA, LC], neutrals_beaten: 2}
          - {food: 3, ore: 1, mana: 2, tower: 2, magic: 5, meeples: [LB, LB, LD, LE], neutrals_beaten: 3}
  - id: "92494f76"
    theme: block
    difficulty: 1250
    line: [choose research, pass, collect, choose build, pass, build, choose expand, pass, expand 1A]
    position: |
      rules: rulebook
      factions: [dark-elves, undead]
      territories: [mirror-lake, broken-pass]
      lost_kingdom: raven-tor
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LD]
        seats:
          - {food: 4, ore: 1, mana: 3, tower: 2, magic: 4, meeples: [1A, 1E, 2C, LA], neutrals_beaten: 2}
          - ore: 5
            mana: 3
            tower: 3
            magic: 5
            meeples: [2D, LB, LE]
            lying: [2D, LB]
            tokens: 7
            neutrals_beaten: 2
  - id: b5271f2f
    theme: following
    difficulty: 1260
    line:
      - choose research
      - pass
      - collect
      - choose build
      - build
      - collect
      - gain food=1
      - choose expand
      - expand 1C
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [lizardfolk, orcs]
      territories: [amber-vale, thorn-hollow]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - food: 3
            ore: 1
            mana: 3
            tower: 2
            magic: 5
            meeples: [1C, 2C, 2C, 2E]
            lying: [2C, 2C]
            neutrals_beaten: 2
          - {food: 2, ore: 5, mana: 3, tower: 1, magic: 3, meeples: [1A, 1E, LA, LA], neutrals_beaten: 2}
  - id: b6fdeba8
    theme: trade
    difficulty: 1260
    line:
      - choose trade
      - trade mana=4 for food
      - collect
      - choose expand
      - pass
      - expand 1B
      - choose research
      - pass
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [centaurs, halflings]
      territories: [gull-point, greenmarch]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 2, ore: 1, mana: 4, tower: 3, magic: 5, meeples: [1B, 1D, 1D, 2A, LD], neutrals_beaten: 2}
          - food: 2
            ore: 4
            mana: 1
            tower: 3
            magic: 4
            meeples: [1A, 1C, 2E, 2E, LB, LB]
            neutrals_beaten: 3
  - id: f3a4a784
    theme: block
    difficulty: 1260
    line: [choose build, pass, collect, choose patrol, patrol 2D 2C, collect, gain mana=1]
    key_moves: 2
    position: |
      rules: rulebook
      factions: [centaurs, humans]
      territories: [twin-bays, raven-tor]
      lost_kingdom: thorn-hollow
      start:
        to_move: 2
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 3, ore: 3, mana: 3, tower: 3, magic: 4, meeples: [1D, 2D, 2D], neutrals_beaten: 2}
          - ore: 2
            mana: 4
            tower: 2
            magic: 2
            meeples: [2A, 2A, 2B, 2B, 2E, 2E, LA]
            lying: [2B, 2B]
            neutrals_beaten: 2
  - id: "1a68f75b"
    theme: block
    difficulty: 1270
    line:
      - choose research
      - pass
      - collect
      - choose build
      - build
      - collect
      - gain food=1
      - choose expand
      - expand 2C
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [undead, satyrs]
      territories: [long-reach, twin-bays]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {mana: 3, tower: 1, magic: 4, meeples: [1B, 1C, 1C, 1D, 2E], tokens: 8, neutrals_beaten: 3}
          - food: 5
            mana: 4
            tower: 2
            magic: 5
            meeples: [2C, LA, LA, LE, LE]
            lying: [LE, LE]
            neutrals_beaten: 2
  - id: f3a512b7
    theme: trade
    difficulty: 1290
    line:
      - choose trade
      - trade ore=1 for food
      - collect
      - choose build
      - build
      - build
      - choose expand
      - expand 1D
      - collect
    position: |
      rules: rulebook
      factions: [shapeshifters, dwarves]
      territories: [iron-coast, long-reach]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LC, LD]
        seats:
          - {ore: 2, mana: 1, tower: 1, magic: 5, meeples: [2C, 2E]}
          - {food: 2, ore: 1, magic: 3, meeples: [1D, LE], neutrals_beaten: 2}
  - id: f53d0120
    theme: following
    difficulty: 1290
    line:
      - choose research
      - pass
      - collect
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
    position: |
      rules: rulebook
      factions: [halflings, elves]
      territories: [long-reach, wolf-fjord]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 2, tower: 2, magic: 5, meeples: [1E, 1E, 2C, 2C, 2D], neutrals_beaten: 2}
          - {food: 4, ore: 1, mana: 3, tower: 3, magic: 3, meeples: [1D, 2B, LD], neutrals_beaten: 3}
  - id: "1f9ef495"
    theme: block
    difficulty: 1300
    line:
      - choose build
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain mana=1
      - choose expand
      - expand 1B
      - collect
    position: |
      rules: rulebook
      factions: [satyrs, shapeshifters]
      territories: [high-seat, elder-shore]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {ore: 2, mana: 3, tower: 2, magic: 4, meeples: [1A, 1D, 2B, 2D], neutrals_beaten: 2}
          - {food: 6, mana: 4, tower: 2, magic: 5, meeples: [1B, 1E, LA, LE], lying: [1E], neutrals_beaten: 3}
  - id: "717c0392"
    theme: block
    difficulty: 1310
    line:
      - choose research
      - pass
      - collect
      - gain mana=1
      - choose trade
      - trade ore=1 for food
      - collect
      - choose expand
      - expand 1B
      - collect
      - gain mana=1
    position: |
      rules: rulebook
      factions: [orcs, valkyries]
      territories: [thorn-hollow, gull-point]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 2, mana: 2, tower: 2, magic: 2, meeples: [1C, 2A, LC, LD], lying: [1C], neutrals_beaten: 4}
          - {food: 4, ore: 1, tower: 3, magic: 5, meeples: [1B, LA], neutrals_beaten: 1}
  - id: f76a022c
    theme: trade
    difficulty: 1310
    line:
      - choose trade
      - trade ore=4 for mana
      - collect
      - gain food=1
      - choose research
      - research
      - research
      - choose build
      - pass
      - collect
      - gain mana=1
    key_moves: 2
    position: |
      rules: rulebook
      factions: [dark-elves, elves]
      territories: [amber-vale, raven-tor]
      lost_kingdom: high-seat
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LE]
        seats:
          - food: 5
            mana: 5
            tower: 5
            magic: 4
            meeples: [2A, 2A, 2B, 2B, LB]
            lying: [2B, 2B]
            neutrals_beaten: 4
          - {ore: 4, tower: 6, magic: 3, meeples: [1B, 1C, 1E, LD]}
  - id: "8b7ef5f5"
    theme: trade
    difficulty: 1320
    line:
      - choose trade
      - trade food=2 for ore
      - collect
      - choose expand
      - pass
      - expand 1D
      - choose build
      - build
      - build
    position: |
      rules: rulebook
      factions: [centaurs, lizardfolk]
      territories: [twin-bays, high-seat]
      lost_kingdom: crown-heath
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC]
        seats:
          - {ore: 3, mana: 3, magic: 5, meeples: [1E, 2B, LA], neutrals_beaten: 2}
          - {food: 7, tower: 1, magic: 3, meeples: [1D, LB, LB, LE], lying: [LE], neutrals_beaten: 2}
  - id: "02006c7d"
    theme: trade
    difficulty: 1330
    line:
      - choose trade
      - trade mana=2 for ore
      - collect
      - choose expand
      - expand 1D
      - expand LD
      - choose build
      - build
      - collect
    position: |
      rules: rulebook
      factions: [goblins, orcs]
      territories: [amber-vale, wolf-fjord]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC]
        seats:
          - {food: 2, mana: 1, tower: 2, magic: 5, meeples: [1D, LE], neutrals_beaten: 1}
          - {food: 4, ore: 2, mana: 2, tower: 3, magic: 2, meeples: [1A, 1A, LD], neutrals_beaten: 1}
  - id: dc252350
    theme: counting
    difficulty: 1330
    line:
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain mana=1
      - choose expand
      - expand 1E
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [orcs, lizardfolk]
      territories: [greenmarch, thorn-hollow]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB, LD]
        seats:
          - food: 6
            ore: 2
            mana: 2
            tower: 1
            magic: 5
            meeples: [1E, 2A, 2C, 2E]
            lying: [2C]
            neutrals_beaten: 2
          - {food: 1, ore: 1, tower: 2, magic: 4, meeples: [1A, 1A, 1B, 1C, 1D], neutrals_beaten: 1}
  - id: "1b84460a"
    theme: trade
    difficulty: 1340
    line:
      - choose trade
      - trade mana=4 for food
      - collect
      - choose build
      - build
      - build
      - choose expand
      - expand 1C
      - collect
    position: |
      rules: rulebook
      factions: [orcs, halflings]
      territories: [elder-shore, raven-tor]
      lost_kingdom: wolf-fjord
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 1, ore: 5, mana: 4, tower: 2, magic: 5, meeples: [1B, 1B, 1C, LE], neutrals_beaten: 2}
          - {food: 4, ore: 1, mana: 2, tower: 4, magic: 3, meeples: [2B, LC, LC, LD], neutrals_beaten: 3}
  - id: "4e539801"
    theme: trade
    difficulty: 1340
    line:
      - choose trade
      - trade mana=5 for ore
      - collect
      - choose build
      - build
      - build
      - choose research
      - pass
      - collect
    position: |
      rules: rulebook
      factions: [constructs, shapeshifters]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: high-seat
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - food: 6
            mana: 5
            tower: 4
            magic: 5
            meeples: [1A, 1B, 2E, 2E, LE]
            lying: [LE]
            neutrals_beaten: 3
          - {ore: 4, tower: 1, magic: 5, meeples: [2B, 2D, LA, LD], neutrals_beaten: 2}
  - id: "5fd72990"
    theme: trade
    difficulty: 1350
    line:
      - choose trade
      - trade mana=4 for food
      - collect
      - choose expand
      - pass
      - expand LA
      - choose build
      - build
      - build
    position: |
      rules: rulebook
      factions: [centaurs, goblins]
      territories: [raven-tor, twin-bays]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - food: 3
            ore: 6
            mana: 4
            tower: 4
            magic: 5
            meeples: [1E, 1E, LA, LC, LD, LD]
            neutrals_beaten: 1
          - {ore: 4, mana: 4, tower: 5, magic: 4, meeples: [1A, 1A, 2B, LB, LB], neutrals_beaten: 4}
  - id: d0cca0f7
    theme: block
    difficulty: 1350
    line: [choose build, pass, collect, choose expand, pass, expand 1E, choose research, pass, collect]
    position: |
      rules: rulebook
      factions: [constructs, halflings]
      territories: [mirror-lake, twin-bays]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - food: 5
            ore: 3
            mana: 3
            tower: 4
            magic: 5
            meeples: [1B, 1B, 1E, 2E, LD, LD]
            neutrals_beaten: 3
          - {ore: 4, mana: 1, tower: 5, magic: 5, meeples: [2B, 2D, LA, LC, LE], neutrals_beaten: 2}
  - id: f499b975
    theme: block
    difficulty: 1350
    line: [choose expand, pass, collect, choose build, build, build, choose research, research, collect]
    position: |
      rules: rulebook
      factions: [goblins, orcs]
      territories: [amber-vale, wolf-fjord]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 1, ore: 3, mana: 1, tower: 1, magic: 5, meeples: [2A, 2D]}
          - {food: 3, ore: 7, mana: 3, tower: 1, magic: 2, meeples: [1C, 1C, 1D], neutrals_beaten: 1}
  - id: e29cb765
    theme: following
    difficulty: 1370
    line:
      - choose research
      - research
      - collect
      - choose expand
      - expand 1D
      - collect
      - choose build
      - build
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [goblins, orcs]
      territories: [amber-vale, wolf-fjord]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC]
        seats:
          - {food: 2, ore: 2, mana: 4, tower: 2, magic: 5, meeples: [1D, LE], neutrals_beaten: 1}
          - {food: 4, ore: 3, mana: 4, tower: 3, magic: 2, meeples: [1A, 1A, LD], neutrals_beaten: 1}
  - id: "94ce1d32"
    theme: trade
    difficulty: 1380
    line:
      - choose trade
      - trade ore=2 for mana
      - collect
      - choose build
      - build
      - collect
      - gain mana=1
      - choose research
      - research
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [undead, orcs]
      territories: [broken-pass, old-harbour]
      lost_kingdom: gull-point
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB]
        seats:
          - food: 1
            ore: 3
            mana: 1
            tower: 2
            magic: 4
            meeples: [1E, 2D, LD]
            lying: [2D]
            tokens: 15
            neutrals_beaten: 3
          - {food: 3, ore: 3, mana: 6, tower: 1, magic: 5, meeples: [1A, LC], neutrals_beaten: 1}
  - id: b95c4374
    theme: counting
    difficulty: 1400
    line:
      - choose expand
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain ore=1
      - choose build
      - build
      - collect
    key_moves: 3
    position: |
      rules: rulebook
      factions: [dwarves, goblins]
      territories: [wolf-fjord, old-harbour]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 1, ore: 1, tower: 3, magic: 5, meeples: [2A], neutrals_beaten: 2}
          - {food: 3, ore: 2, mana: 3, tower: 2, magic: 2, meeples: [1A, 1A, 1B, 1E, 2E], neutrals_beaten: 1}
  - id: f9813dff
    theme: counting
    difficulty: 1400
    line:
      - choose build
      - build
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - choose research
      - research
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [undead, goblins]
      territories: [twin-bays, gull-point]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LD, LE]
        seats:
          - {ore: 3, mana: 5, tower: 1, magic: 4, meeples: [2A, 2C, LC], tokens: 9, neutrals_beaten: 3}
          - {food: 1, mana: 3, tower: 4, magic: 5, meeples: [1B, 1B, 2E]}
  - id: a71651ee
    theme: counting
    difficulty: 1420
    line:
      - choose research
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain ore=2
      - choose build
      - build
      - build
    key_moves: 3
    position: |
      rules: rulebook
      factions: [dwarves, orcs]
      territories: [broken-pass, greenmarch]
      lost_kingdom: crown-heath
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - food: 1
            ore: 3
            tower: 5
            magic: 5
            meeples: [1D, 1D, LE, LE]
            lying: [1D, LE, LE]
            neutrals_beaten: 2
          - {food: 4, ore: 4, tower: 3, magic: 3, meeples: [1C, 2B, LC], neutrals_beaten: 3}
  - id: "1f1d036d"
    theme: trade
    difficulty: 1490
    line:
      - choose trade
      - trade mana=5 for food
      - collect
      - gain mana=1
      - choose build
      - build
      - build
      - choose research
      - research
      - collect
      - gain mana=1
    key_moves: 2
    position: |
      rules: rulebook
      factions: [shapeshifters, constructs]
      territories: [elder-shore, greenmarch]
      lost_kingdom: thorn-hollow
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 2, mana: 7, tower: 1, magic: 1, meeples: [2A, 2A, 2C, 2D, 2E]}
          - {food: 1, ore: 2, magic: 5, meeples: [1C]}
  - id: c1677d19
    theme: ground
    difficulty: 1490
    line:
      - choose patrol
      - patrol LB LC
      - pay ore=1
      - patrol LA LB
      - bid ore=3 mana=2
      - bid mana=2
      - choose research
      - pass
      - collect
      - gain mana=1
    key_moves: 3
    position: |
      rules: rulebook
      factions: [constructs, humans]
      territories: [gull-point, broken-pass]
      lost_kingdom: old-harbour
      start:
        to_move: 2
        markers: [quest, build, trade]
        ending: true
        neutrals: [LC]
        seats:
          - ore: 3
            mana: 2
            tower: 5
            magic: 4
            meeples: [2B, 2D, 2D, LA, LA]
            lying: [2D, 2D]
            neutrals_beaten: 2
          - food: 3
            ore: 2
            mana: 2
            tower: 5
            magic: 4
            meeples: [1C, 1C, LB, LB, LD, LD]
            lying: [LD, LD]
            neutrals_beaten: 2
  - id: d591261d
    theme: block
    difficulty: 1490
    line:
      - choose build
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain mana=1
      - choose research
      - research
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [goblins, orcs]
      territories: [crown-heath, long-reach]
      lost_kingdom: raven-tor
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: []
        seats:
          - {food: 1, mana: 3, tower: 2, magic: 2, meeples: [LB, LC, LC], lying: [LB], neutrals_beaten: 4}
          - {food: 1, ore: 1, tower: 1, magic: 5, meeples: [2E, LD], neutrals_beaten: 1}
  - id: "22bb5714"
    theme: block
    difficulty: 1520
    line:
      - choose build
      - pass
      - collect
      - choose trade
      - trade ore=1 for food
      - collect
      - gain mana=1
      - choose expand
      - expand 1C
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [orcs, valkyries]
      territories: [elder-shore, broken-pass]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {ore: 3, mana: 3, tower: 3, magic: 5, meeples: [2A, LB], neutrals_beaten: 1}
          - food: 6
            ore: 1
            mana: 1
            tower: 1
            magic: 4
            meeples: [1C, 1E, 1E, 2B, 2D]
            lying: [2D]
            neutrals_beaten: 2
  - id: c7b05bd7
    theme: trade
    difficulty: 1520
    line:
      - choose trade
      - trade ore=4 for mana
      - collect
      - choose build
      - build
      - collect
      - choose expand
      - expand LA
      - patrol LA LE
      - bid ore=1 mana=5
      - bid mana=2
      - collect
    key_moves: 2
    position: |
      rules: rulebook
      factions: [lizardfolk, centaurs]
      territories: [mirror-lake, gull-point]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LC]
        seats:
          - {food: 2, ore: 3, tower: 3, magic: 5, meeples: [2B, 2B, 2D, 2E, LE], neutrals_beaten: 2}
          - {food: 4, ore: 4, tower: 2, magic: 4, meeples: [1A, 1B, 1E, LA, LD], neutrals_beaten: 2}
  - id: "0eeda879"
    theme: block
    difficulty: 1580
    line:
      - choose research
      - pass
      - collect
      - choose trade
      - trade mana=2 for food
      - collect
      - gain ore=1
      - choose build
      - build
      - collect
    key_moves: 3
    position: |
      rules: rulebook
      factions: [valkyries, dark-elves]
      territories: [amber-vale, long-reach]
      lost_kingdom: raven-tor
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB, LD, LE]
        seats:
          - {food: 7, magic: 5, meeples: [1B], neutrals_beaten: 1}
          - {mana: 1, tower: 1, magic: 1, meeples: [LA, LC], neutrals_beaten: 1}
