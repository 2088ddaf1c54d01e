# Written by tools/puzzles/mine.py and tools/puzzles/prove.py. Any puzzle may be deleted.
puzzles:
  - id: f9a4b694
    theme: timing
    difficulty: 490
    line: [choose patrol, patrol 1D 1B]
    position: |
      rules: original
      factions: [constructs, dwarves]
      territories: [long-reach, amber-vale]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, tower: 3, magic: 5, meeples: [1D]}
          - {food: 2, ore: 6, mana: 5, tower: 3, magic: 2, meeples: [1C, 1C, 2C, 2E]}
  - id: afbcc9a6
    theme: ground
    difficulty: 500
    line: [choose patrol, patrol LB LE]
    position: |
      rules: original
      factions: [undead, centaurs]
      territories: [gull-point, twin-bays]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LC, LD]
        seats:
          - {ore: 2, mana: 6, tower: 5, magic: 3, meeples: [1C, 1D], tokens: 2}
          - {food: 1, ore: 5, mana: 1, tower: 3, magic: 5, meeples: [LB, LB], neutrals_beaten: 2}
  - id: dbfcff58
    theme: ground
    difficulty: 500
    line: [choose patrol, patrol 1B 1E]
    position: |
      rules: original
      factions: [merfolk, halflings]
      territories: [gull-point, greenmarch]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 2, ore: 1, mana: 3, tower: 4, magic: 5, meeples: [1A, 1A, 1B, 1B]}
          - {food: 3, ore: 7, mana: 9, tower: 4, magic: 4, meeples: [1C, 1D, 2D, LC], neutrals_beaten: 1}
  - id: "09c2896a"
    theme: timing
    difficulty: 510
    line: [collect, collect, choose expand, expand 1B]
    position: |
      rules: original
      factions: [humans, undead]
      territories: [amber-vale, iron-coast]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, ore: 1, mana: 2, tower: 3, magic: 5, meeples: [1B, 1D]}
          - {food: 3, ore: 3, mana: 5, tower: 3, magic: 4, meeples: [2B, 2C, 2C, 2E], tokens: 5}
  - id: f2d451f2
    theme: sure_war
    difficulty: 510
    line: [choose patrol, patrol 1C 1B, bid ore=2 mana=2, bid ore=3]
    position: |
      rules: original
      factions: [constructs, dwarves]
      territories: [long-reach, amber-vale]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 3, tower: 3, magic: 5, meeples: [1B, 2A]}
          - {food: 6, ore: 1, mana: 2, tower: 4, magic: 3, meeples: [1C, 1C]}
  - id: "1aea5ef2"
    theme: counting
    difficulty: 520
    line: [choose build, build]
    position: |
      rules: original
      factions: [humans, elves]
      territories: [iron-coast, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 3, ore: 5, mana: 2, tower: 3, magic: 5, meeples: [LC, LC], neutrals_beaten: 1}
          - {ore: 2, mana: 4, tower: 5, magic: 2, meeples: [1B, 2B, 2B]}
  - id: bcec15e1
    theme: timing
    difficulty: 520
    line: [choose patrol, patrol 1B 1C]
    position: |
      rules: original
      factions: [shapeshifters, merfolk]
      territories: [mirror-lake, wolf-fjord]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 1, mana: 4, tower: 1, magic: 5, meeples: [1A, 1A, 1B, 1B]}
          - {food: 9, ore: 9, mana: 8, tower: 3, magic: 4, meeples: [1D, 1D, 1E]}
  - id: d30e25c6
    theme: timing
    difficulty: 520
    line: [choose build, build]
    position: |
      rules: original
      factions: [elves, centaurs]
      territories: [twin-bays, gull-point]
      lost_kingdom: greenmarch
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {mana: 3, tower: 2, magic: 5, meeples: [1C, 1C]}
          - {food: 3, ore: 7, mana: 3, tower: 2, magic: 4, meeples: [1B, 1D, 2C]}
  - id: beacc142
    theme: timing
    difficulty: 530
    line: [choose patrol, patrol 1C 1E]
    position: |
      rules: original
      factions: [halflings, satyrs, orcs]
      territories: [long-reach, gull-point, greenmarch]
      lost_kingdom: null
      start:
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 4, mana: 2, tower: 4, magic: 5, meeples: [1C, 1C]}
          - {ore: 9, mana: 9, tower: 3, magic: 4, meeples: [1B, 1B, 2A, 2A, 2B]}
          - {food: 5, ore: 5, tower: 4, magic: 4, meeples: [1A, 1A, 3B]}
  - id: "01c6ab77"
    theme: ability
    difficulty: 540
    line: [choose build, build]
    position: |
      rules: original
      factions: [constructs, elves]
      territories: [amber-vale, twin-bays]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, tower: 1, magic: 5, meeples: [1C, 1C, 1D]}
          - {ore: 4, mana: 9, tower: 5, magic: 3, meeples: [1E]}
  - id: "09a80a65"
    theme: ability
    difficulty: 540
    line: [choose build, build]
    position: |
      rules: original
      factions: [constructs, shapeshifters]
      territories: [iron-coast, wolf-fjord]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 1, mana: 2, tower: 3, magic: 1, meeples: [1B, 1C, 2E, LA], neutrals_beaten: 1}
          - {food: 1, ore: 2, magic: 5, meeples: [1A, 1A]}
  - id: "312885df"
    theme: tie_break
    difficulty: 550
    line: [choose build, build]
    position: |
      rules: original
      factions: [goblins, humans]
      territories: [wolf-fjord, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 8, tower: 4, magic: 5, meeples: [2E]}
          - {food: 9, ore: 3, mana: 9, tower: 4, magic: 3, meeples: [1D, 1E, 1E, 2A, 2B]}
  - id: ca7eb025
    theme: tie_break
    difficulty: 550
    line: [choose build, build]
    position: |
      rules: original
      factions: [lizardfolk, halflings]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, expand, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 3, mana: 9, tower: 4, magic: 3, meeples: [1D, 1D, 1E, 2A, 2B, 2B, 2E]}
          - {food: 5, mana: 6, tower: 4, magic: 4, meeples: [1C, 1C, LA], neutrals_beaten: 1}
  - id: "39edb7a5"
    theme: sure_war
    difficulty: 560
    line: [choose patrol, patrol 2C 2D, bid ore=4 mana=8, bid food=9 ore=1 mana=2]
    position: |
      rules: original
      factions: [humans, halflings]
      territories: [long-reach, twin-bays]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 4, mana: 9, tower: 5, magic: 4, meeples: [2B, 2C, 2C]}
          - {food: 9, ore: 1, mana: 1, tower: 4, magic: 5, meeples: [1A, 1D, 2D, 2D, 2E]}
  - id: "3ddbbd9d"
    theme: sure_war
    difficulty: 570
    line: [choose patrol, patrol 2E 2C, bid ore=5 mana=2, bid ore=2 mana=2, expand 2C]
    position: |
      rules: original
      factions: [undead, lizardfolk]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: twin-bays
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 5, mana: 2, tower: 2, magic: 5, meeples: [2E, 2E], tokens: 3}
          - {food: 4, ore: 2, mana: 2, tower: 3, magic: 4, meeples: [1A, 1C, 1E, 2C]}
  - id: bc548752
    theme: timing
    difficulty: 570
    line: [choose patrol, patrol 1D 1A]
    position: |
      rules: original
      factions: [shapeshifters, halflings]
      territories: [long-reach, gull-point]
      lost_kingdom: amber-vale
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 2, ore: 2, mana: 1, tower: 4, magic: 5, meeples: [1D, 1D]}
          - {food: 9, ore: 2, mana: 4, tower: 3, magic: 3, meeples: [1B, 1C, 1E, 2D, LC], neutrals_beaten: 1}
  - id: ea3c763e
    theme: timing
    difficulty: 570
    line: [choose patrol, patrol 1B 1E]
    position: |
      rules: original
      factions: [halflings, dark-elves]
      territories: [gull-point, mirror-lake]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 5, mana: 1, tower: 5, magic: 3, meeples: [1B, 1B]}
          - {food: 8, mana: 6, tower: 2, magic: 5, meeples: [1A, 1D, 2A, 2B]}
  - id: "3a3166ed"
    theme: ability
    difficulty: 580
    line: [choose expand, expand 2B, patrol 2B 2E]
    position: |
      rules: original
      factions: [centaurs, dwarves]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, ore: 1, mana: 2, tower: 4, magic: 5, meeples: [2B, 2C, 2C]}
          - {ore: 1, mana: 7, tower: 4, magic: 4, meeples: [1A, 1A, 1C, 1E, 2A, 2D]}
  - id: "46ea4fb4"
    theme: ability
    difficulty: 580
    line: [choose expand, expand 2C]
    position: |
      rules: original
      factions: [valkyries, dark-elves]
      territories: [twin-bays, wolf-fjord]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LB, LC, LE]
        seats:
          - {food: 5, ore: 2, mana: 9, tower: 5, magic: 4, meeples: [1A, 1A, 2A, LA, LD], neutrals_beaten: 2}
          - {food: 7, tower: 5, magic: 5, meeples: [1B, 1B, 2C, 2E, 2E]}
  - id: "4e277364"
    theme: sure_war
    difficulty: 580
    line: [choose patrol, patrol 1C 1B, bid mana=6, bid ore=2 mana=1]
    position: |
      rules: original
      factions: [shapeshifters, undead]
      territories: [wolf-fjord, iron-coast]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - food: 1
            mana: 6
            tower: 4
            magic: 4
            meeples: [1A, 1C, 1C, 1E, 1E, LC]
            tokens: 7
            neutrals_beaten: 1
          - {food: 1, ore: 2, mana: 1, tower: 5, magic: 5, meeples: [1B, 1B, 2B], tokens: 4}
  - id: "0e3d3587"
    theme: sure_war
    difficulty: 600
    line: [choose patrol, patrol 1E LD, bid ore=2 mana=1, bid ore=4]
    position: |
      rules: original
      factions: [constructs, elves]
      territories: [amber-vale, twin-bays]
      lost_kingdom: long-reach
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 1, ore: 2, mana: 1, tower: 3, magic: 5, meeples: [1B, 1E]}
          - {food: 6, ore: 4, tower: 5, magic: 4, meeples: [1A, LD], neutrals_beaten: 1}
  - id: "19af87ef"
    theme: timing
    difficulty: 600
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [shapeshifters, halflings]
      territories: [long-reach, gull-point]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, mana: 3, tower: 4, magic: 5, meeples: [1C]}
          - {food: 5, ore: 3, mana: 6, tower: 3, magic: 2, meeples: [1A, 1B, 1E, 1E, 2D, 2D]}
  - id: "2bf775ee"
    theme: sure_war
    difficulty: 600
    line: [choose patrol, patrol 2A 2B, bid ore=9 mana=4, bid ore=2 mana=2]
    position: |
      rules: original
      factions: [centaurs, satyrs]
      territories: [wolf-fjord, gull-point]
      lost_kingdom: iron-coast
      start:
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 9, mana: 4, tower: 3, magic: 4, meeples: [1A, 1A, 1B, 1B, 1C, 2A]}
          - {food: 9, ore: 2, mana: 2, tower: 4, magic: 5, meeples: [2B, 2B, 2C, 2D]}
  - id: "3c673fe8"
    theme: tie_break
    difficulty: 600
    line: [choose build, build]
    position: |
      rules: original
      factions: [merfolk, halflings]
      territories: [gull-point, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 3, ore: 2, mana: 1, tower: 3, magic: 5, meeples: [1E, 2E]}
          - {food: 9, ore: 9, mana: 6, tower: 2, magic: 3, meeples: [1B, 1C, 2C, 2D], neutrals_beaten: 1}
  - id: "59a5221c"
    theme: sure_war
    difficulty: 600
    line: [choose patrol, patrol 2B 2A, bid ore=4 mana=8, bid nothing, retreat 2A 2B]
    position: |
      rules: original
      factions: [goblins, valkyries]
      territories: [twin-bays, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 5, ore: 4, mana: 8, tower: 4, magic: 4, meeples: [2B, 2E, LB], neutrals_beaten: 1}
          - {tower: 4, magic: 5, meeples: [1C, 2A, 2A]}
  - id: "7153bd03"
    theme: tie_break
    difficulty: 600
    line: [choose build, build]
    position: |
      rules: original
      factions: [undead, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 9, ore: 7, tower: 3, magic: 5, meeples: [1B, 1D], tokens: 2}
          - food: 8
            ore: 6
            mana: 1
            tower: 2
            magic: 1
            meeples: [1C, 2C, 2C, 2D, 2E, LA]
            neutrals_beaten: 1
  - id: "7d44e611"
    theme: sure_war
    difficulty: 600
    line: [choose patrol, patrol 1E 1C, bid mana=5, bid mana=4]
    position: |
      rules: original
      factions: [goblins, humans]
      territories: [long-reach, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LE]
        seats:
          - {food: 1, mana: 4, tower: 3, magic: 3, meeples: [1C, 1C, LC, LC, LD, LD], neutrals_beaten: 2}
          - {food: 2, mana: 5, tower: 3, magic: 5, meeples: [1E, 2A, 2A, 2D, 2E]}
  - id: "80d4f9b8"
    theme: tie_break
    difficulty: 600
    line: [choose build, build]
    position: |
      rules: original
      factions: [constructs, shapeshifters]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 9, ore: 9, mana: 8, tower: 1, magic: 2, meeples: [1A, 1B, 1E, 2C]}
          - {food: 3, tower: 2, magic: 5, meeples: [2E]}
  - id: "9117bc69"
    theme: sure_war
    difficulty: 600
    line: [choose patrol, patrol 1C 1A, bid ore=2 mana=3, bid ore=2]
    position: |
      rules: original
      factions: [centaurs, satyrs]
      territories: [wolf-fjord, gull-point]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 9, ore: 2, tower: 4, magic: 5, meeples: [1A, LB], neutrals_beaten: 1}
          - {food: 3, ore: 2, mana: 3, tower: 3, magic: 4, meeples: [1C, 2B, 2B, 2C, 2D, 2D]}
  - id: a39d4bd6
    theme: timing
    difficulty: 600
    line: [collect, collect, choose expand, expand 1A]
    position: |
      rules: original
      factions: [dwarves, satyrs]
      territories: [twin-bays, greenmarch]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 1, ore: 6, mana: 2, tower: 5, magic: 5, meeples: [LB]}
          - food: 6
            ore: 6
            mana: 9
            tower: 4
            magic: 4
            meeples: [1A, 1E, 1E, 2A, 2C, 2C]
            neutrals_beaten: 1
  - id: ec16d7d6
    theme: tie_break
    difficulty: 600
    line: [choose build, build]
    position: |
      rules: original
      factions: [satyrs, dwarves]
      territories: [gull-point, twin-bays]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 9, mana: 3, tower: 3, magic: 5, meeples: [1E, 2E]}
          - {food: 7, ore: 4, mana: 9, tower: 2, magic: 2, meeples: [1B, 1D, 2B, 2B, 2C, 2D]}
  - id: "3d77f660"
    theme: ground
    difficulty: 610
    line: [choose patrol, patrol 1B 1A]
    position: |
      rules: original
      factions: [merfolk, dwarves, undead]
      territories: [gull-point, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, expand, trade]
        ending: true
        seats:
          - {ore: 9, mana: 2, tower: 2, magic: 4, meeples: [2A, 2C, 2C, 2E, 2E, 3E, 3E]}
          - {food: 9, ore: 5, mana: 2, tower: 5, magic: 4, meeples: [1B, 1B]}
          - {food: 9, ore: 7, mana: 9, tower: 4, magic: 3, meeples: [1D, 1E, 2B, 2B, 3A], tokens: 2}
  - id: "77a7cac4"
    theme: trade
    difficulty: 610
    line: [choose trade, trade ore=1 for mana]
    position: |
      rules: original
      factions: [elves, orcs]
      territories: [iron-coast, greenmarch]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [patrol, quest, research, expand]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 5, mana: 3, tower: 2, magic: 5, meeples: [1A, 1A, 1C, 2A]}
          - {ore: 1, mana: 2, tower: 4, magic: 4, meeples: [2E, 2E]}
  - id: d97368d0
    theme: sure_war
    difficulty: 610
    line: [choose patrol, patrol LC LA, bid mana=7, bid ore=3 mana=3]
    position: |
      rules: original
      factions: [dark-elves, humans]
      territories: [amber-vale, long-reach]
      lost_kingdom: wolf-fjord
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LB, LD]
        seats:
          - {food: 4, mana: 7, tower: 5, magic: 5, meeples: [1B, LC, LC, LE, LE], neutrals_beaten: 2}
          - food: 9
            ore: 3
            mana: 3
            tower: 6
            magic: 4
            meeples: [1A, 2A, 2B, 2E, 2E, LA]
            neutrals_beaten: 1
  - id: "05c74a33"
    theme: sure_war
    difficulty: 620
    line: [choose patrol, patrol 1B 1C, bid ore=2 mana=3, bid mana=1, expand 1C]
    position: |
      rules: original
      factions: [shapeshifters, undead]
      territories: [wolf-fjord, iron-coast]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, mana: 1, tower: 4, magic: 5, meeples: [1A, 1C, 1D, 1E, 1E], tokens: 6}
          - {food: 6, ore: 2, mana: 3, tower: 5, magic: 4, meeples: [1B, 2B, 2B, 2C], tokens: 3}
  - id: "09c53cb9"
    theme: sure_war
    difficulty: 620
    line: [choose patrol, patrol 2B 2A, bid food=1 ore=2, bid ore=2]
    position: |
      rules: original
      factions: [satyrs, orcs, dark-elves]
      territories: [iron-coast, greenmarch, mirror-lake]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 6, ore: 6, mana: 8, tower: 3, magic: 3, meeples: [1B, 1C, 1D, 3B]}
          - {food: 1, ore: 2, tower: 4, magic: 3, meeples: [2B, 3C, 3C]}
          - {ore: 2, tower: 3, magic: 5, meeples: [1E, 2A, 2A]}
  - id: b20b96ce
    theme: sure_war
    difficulty: 620
    line: [choose patrol, patrol 1D 1E, bid ore=2 mana=3, bid mana=1]
    position: |
      rules: original
      factions: [lizardfolk, halflings]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, build, expand, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 2, mana: 1, tower: 3, magic: 4, meeples: [1E, 2A, 2A, 2B, 2D, 2E, LB], neutrals_beaten: 1}
          - {ore: 2, mana: 3, tower: 5, magic: 4, meeples: [1A, 1A, 1D]}
  - id: c153be52
    theme: sure_war
    difficulty: 620
    line: [choose patrol, patrol 1C 1B, bid ore=6 mana=8, bid mana=5, expand 1B]
    position: |
      rules: original
      factions: [humans, undead]
      territories: [amber-vale, greenmarch]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 1, mana: 5, tower: 6, magic: 4, meeples: [1B, LB], neutrals_beaten: 1}
          - {food: 5, ore: 6, mana: 8, tower: 5, magic: 4, meeples: [1C, 1C, 1D, 1D, 2A], tokens: 12}
  - id: ec80dc82
    theme: timing
    difficulty: 620
    line: [collect, collect, choose expand, expand 2B]
    position: |
      rules: original
      factions: [dark-elves, humans]
      territories: [amber-vale, long-reach]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest, build, trade]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 9, mana: 3, tower: 5, magic: 4, meeples: [1A, 1A, 1D, 1D, 2C, 2C]}
          - {food: 2, tower: 6, magic: 4, meeples: [2B, 2E], neutrals_beaten: 1}
  - id: "392f0f61"
    theme: ground
    difficulty: 630
    line: [choose patrol, patrol 2D 2A]
    position: |
      rules: original
      factions: [humans, constructs, orcs]
      territories: [greenmarch, twin-bays, gull-point]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 3, ore: 5, mana: 9, tower: 4, magic: 4, meeples: [1A, 1C, 1C, 2B, 2C, 3D]}
          - {food: 5, ore: 3, tower: 4, magic: 5, meeples: [1D, 2D, 2E, 3A]}
          - {food: 2, ore: 2, mana: 5, tower: 5, magic: 4, meeples: [3B, 3B, 3C, 3C]}
  - id: "8b51c785"
    theme: sure_war
    difficulty: 630
    line: [choose patrol, patrol LA LC, bid ore=9 mana=9, bid ore=1]
    position: |
      rules: original
      factions: [humans, merfolk]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LB, LD, LE]
        seats:
          - {food: 5, ore: 1, tower: 6, magic: 4, meeples: [2B, LC], neutrals_beaten: 1}
          - {food: 5, ore: 9, mana: 9, tower: 5, magic: 3, meeples: [1A, 1D, 2A, 2E, LA], neutrals_beaten: 1}
  - id: "15ed4616"
    theme: timing
    difficulty: 640
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [dark-elves, orcs]
      territories: [iron-coast, amber-vale]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LD]
        seats:
          - {mana: 8, tower: 4, magic: 5, meeples: [1E, 2B]}
          - {food: 7, ore: 3, mana: 9, tower: 3, magic: 4, meeples: [2C, 2C, 2E, LE], neutrals_beaten: 2}
  - id: "22e911ec"
    theme: tie_break
    difficulty: 640
    line: [choose build, build]
    position: |
      rules: original
      factions: [halflings, lizardfolk, undead]
      territories: [gull-point, mirror-lake, iron-coast]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        seats:
          - {food: 6, ore: 3, mana: 7, tower: 2, magic: 4, meeples: [1C, 2A, 2C]}
          - {food: 9, ore: 3, mana: 4, tower: 3, magic: 5, meeples: [2E, 2E]}
          - {food: 5, ore: 8, mana: 2, tower: 4, magic: 1, meeples: [1B, 2B], tokens: 3}
  - id: "2bb5d6f5"
    theme: timing
    difficulty: 640
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [dark-elves, orcs]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LE]
        seats:
          - {food: 8, ore: 3, tower: 3, magic: 5, meeples: [1B, LD], neutrals_beaten: 2}
          - {food: 2, ore: 1, mana: 4, tower: 3, magic: 3, meeples: [1A, 1A, 2A, 2A, LC], neutrals_beaten: 1}
  - id: "64583689"
    theme: sure_war
    difficulty: 640
    line: [choose patrol, patrol 1D 1E, bid ore=5 mana=4, bid mana=1]
    position: |
      rules: original
      factions: [satyrs, orcs, dark-elves]
      territories: [iron-coast, greenmarch, mirror-lake]
      lost_kingdom: null
      start:
        markers: [quest, build, research, trade]
        ending: true
        seats:
          - {food: 3, ore: 5, mana: 4, tower: 4, magic: 3, meeples: [1D, 3C, 3D]}
          - {mana: 1, tower: 4, magic: 3, meeples: [1E, 2B, 2C]}
          - {mana: 4, tower: 3, magic: 5, meeples: [1B]}
  - id: "663a9800"
    theme: timing
    difficulty: 640
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [halflings, lizardfolk]
      territories: [greenmarch, amber-vale]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD]
        seats:
          - {ore: 1, mana: 4, tower: 5, magic: 5, meeples: [1A, 1A, LB, LB, LE], neutrals_beaten: 2}
          - {food: 9, ore: 5, mana: 7, tower: 5, magic: 4, meeples: [1B, 1B, 1E, 2A, 2A, 2C]}
  - id: "680ad7c5"
    theme: sure_war
    difficulty: 640
    line: [choose patrol, patrol 2A 2B, bid ore=3, bid ore=2]
    position: |
      rules: original
      factions: [orcs, dwarves, constructs]
      territories: [long-reach, greenmarch, gull-point]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {ore: 3, mana: 1, tower: 3, magic: 2, meeples: [1A, 1A, 1D]}
          - {ore: 2, tower: 4, magic: 3, meeples: [1B, 2A]}
          - {food: 5, ore: 2, tower: 1, magic: 5, meeples: [2B, 3B, 3D]}
  - id: "89452b66"
    theme: sure_war
    difficulty: 640
    line: [choose patrol, patrol 1B 1A, bid ore=2 mana=6, bid nothing]
    position: |
      rules: original
      factions: [elves, halflings]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, tower: 4, magic: 5, meeples: [1A, 1A, 1D, 2D]}
          - {food: 2, ore: 2, mana: 6, tower: 4, magic: 4, meeples: [1B, 1E, 1E]}
  - id: "797c8870"
    theme: timing
    difficulty: 650
    line: [collect, collect, choose research, research]
    position: |
      rules: original
      factions: [goblins, humans]
      territories: [wolf-fjord, long-reach]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, build, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 5, mana: 4, tower: 6, magic: 4, meeples: [2E, 2E]}
          - food: 5
            ore: 3
            mana: 4
            tower: 4
            magic: 4
            meeples: [1C, 1D, 1D, 2A, 2C, LA]
            neutrals_beaten: 1
  - id: a33a33e2
    theme: sure_war
    difficulty: 650
    line: [choose patrol, patrol 1B 1A, bid ore=1 mana=5, bid mana=4]
    position: |
      rules: original
      factions: [goblins, humans]
      territories: [long-reach, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [quest, build, research, expand]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 1, ore: 1, mana: 5, tower: 3, magic: 3, meeples: [1B, 1C, 1C, LD], neutrals_beaten: 1}
          - {food: 5, mana: 4, tower: 2, magic: 5, meeples: [1A, 1A, 2A, 2A]}
  - id: "190a1ab4"
    theme: sure_war
    difficulty: 660
    line: [choose patrol, patrol 1B 1C, bid ore=5, bid ore=2, retreat 1C 1A]
    position: |
      rules: original
      factions: [satyrs, humans, valkyries]
      territories: [greenmarch, iron-coast, gull-point]
      lost_kingdom: null
      start:
        markers: [quest, build, expand, trade]
        ending: true
        seats:
          - {food: 2, ore: 5, tower: 5, magic: 5, meeples: [1B, 2B, 2C]}
          - {food: 7, ore: 8, mana: 9, tower: 5, magic: 4, meeples: [3E, 3E]}
          - {food: 2, ore: 2, tower: 5, magic: 3, meeples: [1C, 1C, 1D, 3C, 3C, 3D]}
  - id: "1d1f7e66"
    theme: timing
    difficulty: 660
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [elves, valkyries]
      territories: [iron-coast, mirror-lake]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {ore: 2, mana: 2, tower: 5, magic: 5, meeples: [1B, 1D, LE], neutrals_beaten: 1}
          - {food: 9, ore: 5, mana: 7, tower: 5, magic: 4, meeples: [2A, 2C, 2E]}
  - id: "47599425"
    theme: timing
    difficulty: 660
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [lizardfolk, dwarves]
      territories: [gull-point, twin-bays]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 5, mana: 2, tower: 5, magic: 4, meeples: [1E, 2A, 2E]}
          - {ore: 1, mana: 5, tower: 5, magic: 5, meeples: [1D, 2C, 2C]}
  - id: b1eabded
    theme: sure_war
    difficulty: 660
    line: [choose patrol, patrol 1E 1C, bid ore=4 mana=7, bid food=1 mana=3]
    position: |
      rules: original
      factions: [lizardfolk, halflings]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [quest, build, research, expand]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {ore: 4, mana: 8, tower: 3, magic: 3, meeples: [1E, 1E, 2A, 2B, 2B, 2C, LA], neutrals_beaten: 1}
          - {food: 1, mana: 2, tower: 5, magic: 5, meeples: [1A, 1C]}
  - id: "05d1f58a"
    theme: timing
    difficulty: 670
    line: [collect, collect, gain food=1, choose build, build]
    position: |
      rules: original
      factions: [valkyries, merfolk]
      territories: [twin-bays, mirror-lake]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 9, ore: 3, mana: 8, tower: 3, magic: 4, meeples: [1A, 2A, 2C, LC], neutrals_beaten: 1}
          - {food: 2, mana: 4, tower: 4, magic: 5, meeples: [1C, 1E]}
  - id: "06aed8ba"
    theme: sure_war
    difficulty: 670
    line: [choose patrol, patrol 1B 1A, bid ore=6 mana=2, bid food=1]
    position: |
      rules: original
      factions: [halflings, satyrs, orcs]
      territories: [long-reach, gull-point, greenmarch]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, expand, trade]
        ending: true
        seats:
          - {food: 1, ore: 6, mana: 5, tower: 4, magic: 3, meeples: [1C, 1D]}
          - {ore: 6, mana: 2, tower: 3, magic: 5, meeples: [1B, 2A, 2A, 2B, 2D]}
          - {food: 1, tower: 5, magic: 4, meeples: [1A, 3B, 3B]}
  - id: "1d92b4d8"
    theme: timing
    difficulty: 670
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [goblins, valkyries]
      territories: [twin-bays, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LD, LE]
        seats:
          - {food: 9, ore: 5, mana: 9, tower: 5, magic: 4, meeples: [1A, 1C, 1D, 2D], neutrals_beaten: 1}
          - {food: 5, ore: 5, tower: 5, magic: 5, meeples: [2A, 2A, LC, LC], neutrals_beaten: 1}
  - id: "648069e1"
    theme: sure_war
    difficulty: 670
    line: [choose patrol, patrol 1A 1B, bid ore=9 mana=4, bid ore=2 mana=1]
    position: |
      rules: original
      factions: [merfolk, centaurs]
      territories: [mirror-lake, wolf-fjord]
      lost_kingdom: gull-point
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 9, mana: 4, tower: 3, magic: 4, meeples: [1A, 2B, 2D]}
          - {food: 9, ore: 2, mana: 1, tower: 3, magic: 5, meeples: [1B, 2C, 2E]}
  - id: f2d7fc56
    theme: sure_war
    difficulty: 670
    line: [choose patrol, patrol 1C 1E, bid food=2 ore=4 mana=5, bid ore=1 mana=1]
    position: |
      rules: original
      factions: [orcs, constructs]
      territories: [iron-coast, long-reach]
      lost_kingdom: twin-bays
      start:
        markers: [quest, build, research, expand]
        ending: true
        neutrals: [LB, LC, LD]
        seats:
          - food: 2
            ore: 4
            mana: 5
            tower: 5
            magic: 4
            meeples: [1C, 1C, 2C, 2C, 2D, LE]
            neutrals_beaten: 1
          - {ore: 1, mana: 1, tower: 5, magic: 5, meeples: [1E, 1E, LA, LA], neutrals_beaten: 1}
  - id: "11f1363b"
    theme: sure_war
    difficulty: 680
    line: [choose patrol, patrol 1E 1B, bid ore=6 mana=9, bid ore=8 mana=2]
    position: |
      rules: original
      factions: [undead, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 8, mana: 2, tower: 3, magic: 5, meeples: [1A, 1B], tokens: 1}
          - {food: 3, ore: 6, mana: 9, tower: 3, magic: 1, meeples: [1E, 1E, 2B, 2C, 2C, 2D]}
  - id: c234c645
    theme: sure_war
    difficulty: 680
    line: [choose patrol, patrol 2B 2E, bid ore=3 mana=4, bid mana=2]
    position: |
      rules: original
      factions: [undead, lizardfolk]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, mana: 2, tower: 2, magic: 5, meeples: [2D, 2D, 2E], tokens: 4}
          - {ore: 3, mana: 4, tower: 3, magic: 4, meeples: [1B, 1C, 2B]}
  - id: "258b1589"
    theme: sure_war
    difficulty: 690
    line: [betray 2, bid ore=1 mana=2, bid ore=5, choose trade, trade ore=1 for food]
    position: |
      rules: original
      factions: [orcs, dwarves, constructs]
      territories: [long-reach, greenmarch, gull-point]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, build, research]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 3, ore: 1, tower: 4, magic: 2, meeples: [1A, 3E]}
          - {ore: 5, tower: 4, magic: 4, meeples: [1E, 3B]}
          - {food: 1, ore: 1, mana: 2, tower: 2, magic: 5, meeples: [2A, 2A, 3B, 3D]}
  - id: "1faa59b0"
    theme: sure_war
    difficulty: 700
    line: [choose patrol, patrol 1C 1E, bid ore=2 mana=5, bid food=3 mana=4]
    position: |
      rules: original
      factions: [elves, halflings]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: greenmarch
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, mana: 6, tower: 4, magic: 4, meeples: [1C, 2A, 2A]}
          - {food: 3, mana: 3, tower: 4, magic: 5, meeples: [1A, 1E, 1E]}
  - id: "20e48028"
    theme: sure_war
    difficulty: 700
    line: [choose patrol, patrol 1A 1B, bid ore=1 mana=9, bid ore=8 mana=4]
    position: |
      rules: original
      factions: [halflings, lizardfolk]
      territories: [greenmarch, amber-vale]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LC, LD]
        seats:
          - {ore: 1, mana: 9, tower: 5, magic: 4, meeples: [1A, 1A, LB, LB, LE, LE], neutrals_beaten: 2}
          - {food: 2, ore: 8, mana: 4, tower: 5, magic: 5, meeples: [1B, 1B, 1E, 2A, 2A, 2B, 2D]}
  - id: "65beb804"
    theme: sure_war
    difficulty: 710
    line: [choose patrol, patrol 2A 2B, bid ore=1 mana=4, bid ore=2 mana=3]
    position: |
      rules: original
      factions: [satyrs, constructs, lizardfolk]
      territories: [twin-bays, mirror-lake, amber-vale]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, expand]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 3, ore: 6, mana: 9, tower: 4, magic: 4, meeples: [1C, 3D]}
          - {food: 2, ore: 1, mana: 4, tower: 2, magic: 5, meeples: [2A, 2D, 2D, 3B]}
          - {food: 7, ore: 2, mana: 3, tower: 5, magic: 2, meeples: [1C, 2B, 2B, 2C, 3D]}
  - id: bf8b21ed
    theme: sure_war
    difficulty: 710
    line: [choose patrol, patrol 1D 1E, bid food=1 ore=3 mana=1, bid food=5 ore=2]
    position: |
      rules: original
      factions: [halflings, satyrs, orcs]
      territories: [long-reach, gull-point, greenmarch]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 5, ore: 1, tower: 5, magic: 5, meeples: [1C, 1E]}
          - {food: 7, ore: 8, mana: 9, tower: 4, magic: 4, meeples: [2A, 2B, 2D, 2D, 2E]}
          - {food: 1, ore: 4, mana: 1, tower: 5, magic: 4, meeples: [1D, 3E, 3E]}
  - id: "35ad513f"
    theme: timing
    difficulty: 720
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [undead, halflings]
      territories: [long-reach, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 3, mana: 2, tower: 3, magic: 5, meeples: [1B, 1B, 1C, 1E, 2B], tokens: 5}
          - {food: 3, ore: 1, mana: 7, tower: 4, magic: 4, meeples: [2C, LC], neutrals_beaten: 1}
  - id: "510bd3d6"
    theme: sure_war
    difficulty: 720
    line: [choose patrol, patrol 1E 1D, bid ore=9 mana=9, bid ore=5 mana=9]
    position: |
      rules: original
      factions: [satyrs, halflings, merfolk]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, build, research, expand]
        ending: true
        seats:
          - {food: 7, ore: 9, mana: 6, tower: 3, magic: 5, meeples: [1A, 2A, 3A, 3A]}
          - {food: 2, ore: 5, mana: 9, tower: 4, magic: 2, meeples: [1D, 1D, 2B, 2C, 2D, 2E]}
          - {food: 9, ore: 9, mana: 9, tower: 4, magic: 4, meeples: [1E, 3D, 3E, 3E]}
  - id: "9b9d4bd6"
    theme: sure_war
    difficulty: 720
    line: [choose patrol, patrol 1C 1B, bid ore=5 mana=4, bid ore=8 mana=2]
    position: |
      rules: original
      factions: [goblins, merfolk, centaurs]
      territories: [twin-bays, greenmarch, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, build, research, expand]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 8, ore: 8, mana: 2, tower: 5, magic: 3, meeples: [1B, 2A, 2A]}
          - {food: 9, ore: 8, mana: 9, tower: 3, magic: 3, meeples: [1C, 2D, 2E]}
          - {food: 9, ore: 5, mana: 4, tower: 3, magic: 5, meeples: [1C, 1C, 3B, 3D]}
  - id: ceb792ed
    theme: sure_war
    difficulty: 720
    line: [choose patrol, patrol 2D 2A, bid ore=3 mana=3, bid ore=2 mana=1]
    position: |
      rules: original
      factions: [lizardfolk, goblins, merfolk]
      territories: [iron-coast, gull-point, twin-bays]
      lost_kingdom: null
      start:
        markers: [quest, research, expand, trade]
        ending: true
        seats:
          - {food: 9, ore: 3, mana: 3, tower: 5, magic: 4, meeples: [2D, 3D]}
          - {food: 4, ore: 2, mana: 1, tower: 3, magic: 5, meeples: [1D, 1D, 2A, 2A, 2B]}
          - {food: 5, ore: 9, mana: 9, tower: 4, magic: 4, meeples: [3A, 3C, 3C, 3E]}
  - id: d973cdc6
    theme: sure_war
    difficulty: 720
    line: [choose patrol, patrol 1E 1B, bid ore=5 mana=9, bid ore=2]
    position: |
      rules: original
      factions: [dwarves, merfolk, constructs]
      territories: [wolf-fjord, mirror-lake, twin-bays]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, expand]
        ending: true
        seats:
          - {food: 4, ore: 9, mana: 5, tower: 3, magic: 3, meeples: [1D, 2B, 2B]}
          - {food: 1, ore: 5, mana: 9, tower: 4, magic: 1, meeples: [1E, 2A, 2C, 2C, 3D]}
          - {food: 8, ore: 2, tower: 2, magic: 5, meeples: [1B, 3B, 3B]}
  - id: f943737a
    theme: timing
    difficulty: 720
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [constructs, lizardfolk]
      territories: [amber-vale, twin-bays]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 1, mana: 2, tower: 1, magic: 5, meeples: [1B, 1B, 2A]}
          - {food: 5, ore: 3, mana: 8, tower: 3, magic: 2, meeples: [1C, 2C, 2C, 2E]}
  - id: "5750c2a4"
    theme: sure_war
    difficulty: 730
    line: [betray 3, bid ore=4 mana=2, bid ore=1 mana=1, choose patrol, patrol 1B 1A]
    position: |
      rules: original
      factions: [centaurs, undead, dwarves]
      territories: [gull-point, wolf-fjord, long-reach]
      lost_kingdom: null
      start:
        markers: [quest, build, expand, trade]
        ending: true
        alliances: [[1, 3], [2, 3]]
        seats:
          - {food: 9, ore: 4, mana: 2, tower: 5, magic: 4, meeples: [1B, 1C, 1E, 1E, 2C, 3A]}
          - {food: 5, mana: 9, tower: 5, magic: 4, meeples: [1D, 2A], tokens: 3}
          - {food: 1, ore: 1, mana: 1, tower: 6, magic: 4, meeples: [1E, 1E, 2A, 2A]}
  - id: "902eca9f"
    theme: ability
    difficulty: 730
    line: [choose expand, expand 1C, patrol 1C 1E, bid ore=1 mana=3, bid ore=1 mana=1]
    key_moves: 2
    position: |
      rules: original
      factions: [centaurs, merfolk]
      territories: [twin-bays, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 1, mana: 3, tower: 2, magic: 5, meeples: [1C]}
          - {food: 6, ore: 1, mana: 1, tower: 3, magic: 4, meeples: [1E, 1E, 2B], neutrals_beaten: 1}
  - id: "9f8de289"
    theme: sure_war
    difficulty: 730
    line: [choose patrol, patrol 1C 1E, bid ore=5 mana=2, bid ore=3]
    position: |
      rules: original
      factions: [constructs, lizardfolk]
      territories: [amber-vale, twin-bays]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 3, tower: 1, magic: 5, meeples: [1D, 1E]}
          - {food: 6, ore: 5, mana: 2, tower: 3, magic: 1, meeples: [1C, 2A, 2C, 2C]}
  - id: ea3fba3d
    theme: sure_war
    difficulty: 730
    line: [betray 2, bid ore=6 mana=3, bid ore=7, choose patrol, patrol 1A 1B]
    position: |
      rules: original
      factions: [halflings, dwarves, goblins]
      territories: [long-reach, iron-coast, mirror-lake]
      lost_kingdom: null
      start:
        markers: [quest, build, research, trade]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {food: 4, ore: 6, mana: 3, tower: 4, magic: 5, meeples: [1A, 1B, 1C, 1D, 2B, 3C]}
          - {food: 8, ore: 7, tower: 6, magic: 4, meeples: [1D, 1E, 3D]}
          - {food: 6, ore: 6, mana: 6, tower: 4, magic: 3, meeples: [2C, 2D, 2D, 2E]}
  - id: "92f4be71"
    theme: timing
    difficulty: 740
    line: [collect, collect, choose build, build]
    position: |
      rules: original
      factions: [undead, halflings]
      territories: [long-reach, greenmarch]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 9, ore: 3, mana: 9, tower: 3, magic: 4, meeples: [1B, 1C, 1E], tokens: 5}
          - {ore: 2, mana: 1, tower: 4, magic: 5, meeples: [2B, 2D]}
  - id: a3d513c5
    theme: sure_war
    difficulty: 740
    line: [choose patrol, patrol 1E 1B, bid ore=9 mana=4, bid mana=5]
    position: |
      rules: original
      factions: [merfolk, halflings]
      territories: [gull-point, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {mana: 5, tower: 4, magic: 4, meeples: [1A, 1B, 1B, 2A]}
          - {food: 2, ore: 9, mana: 4, tower: 2, magic: 5, meeples: [1C, 1E, 2D, LC], neutrals_beaten: 1}
  - id: ae381e43
    theme: tie_break
    difficulty: 740
    line: [choose build, build]
    position: |
      rules: original
      factions: [valkyries, satyrs]
      territories: [greenmarch, long-reach]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 6, ore: 3, mana: 6, tower: 2, magic: 5, meeples: [1E, 1E, 2B, 2C]}
          - {food: 1, ore: 9, mana: 9, tower: 2, magic: 4, meeples: [1A, 1B, 1B, LB, LB], neutrals_beaten: 1}
  - id: ed9bb17a
    theme: ground
    difficulty: 740
    line: [choose patrol, patrol 1E 1B]
    position: |
      rules: original
      factions: [dark-elves, orcs]
      territories: [iron-coast, amber-vale]
      lost_kingdom: twin-bays
      start:
        markers: [quest, research, expand, trade]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {mana: 5, tower: 4, magic: 5, meeples: [1E, 1E]}
          - {food: 2, ore: 7, mana: 6, tower: 3, magic: 4, meeples: [2B, 2D, 2D, 2E, LC], neutrals_beaten: 1}
  - id: ab995a40
    theme: trade
    difficulty: 760
    line: [choose trade, trade ore=2 for food, collect, choose expand, expand 1A]
    position: |
      rules: original
      factions: [dwarves, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: greenmarch
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {ore: 2, tower: 5, magic: 5, meeples: [1A]}
          - {food: 4, mana: 7, tower: 4, magic: 3, meeples: [1B, 1C, 2A, 2C, LC], neutrals_beaten: 1}
  - id: c1537f1b
    theme: trade
    difficulty: 760
    line: [choose trade, trade mana=2 for food, collect, choose expand, expand 2B]
    position: |
      rules: original
      factions: [dwarves, satyrs]
      territories: [twin-bays, greenmarch]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {mana: 2, tower: 5, magic: 5, meeples: [2B]}
          - food: 6
            ore: 1
            mana: 5
            tower: 3
            magic: 4
            meeples: [1B, 1D, 1E, 2C, 2C, LB]
            neutrals_beaten: 1
  - id: f396c20f
    theme: block
    difficulty: 760
    line: [choose build, build, collect, choose research, research]
    position: |
      rules: original
      factions: [undead, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: long-reach
      start:
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 6, mana: 8, tower: 3, magic: 4, meeples: [1C], tokens: 2}
          - {food: 2, ore: 4, mana: 1, tower: 2, magic: 1, meeples: [1D, 1E, 2C, 2C, 2D, 2D, 2E]}
  - id: "5ea2683e"
    theme: timing
    difficulty: 770
    line: [collect, collect, choose research, research]
    position: |
      rules: original
      factions: [humans, elves]
      territories: [iron-coast, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, build, trade]
        ending: true
        neutrals: [LA, LD, LE]
        seats:
          - {food: 7, ore: 4, mana: 6, tower: 5, magic: 4, meeples: [LB, LB, LC], neutrals_beaten: 2}
          - {ore: 3, mana: 3, tower: 6, magic: 3, meeples: [1A, 2B, 2D, 2D]}
  - id: "4c61afce"
    theme: block
    difficulty: 780
    line: [choose patrol, patrol 1D 1A, collect, choose build, build]
    position: |
      rules: original
      factions: [valkyries, dwarves]
      territories: [twin-bays, mirror-lake]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 2, mana: 3, tower: 3, magic: 5, meeples: [1B, 1E, 2E, 2E]}
          - {food: 3, ore: 3, mana: 1, tower: 4, magic: 3, meeples: [1D, 1D, 2C]}
  - id: "06002e29"
    theme: sure_war
    difficulty: 790
    line: [choose patrol, patrol 1C 1B, bid ore=1 mana=2, bid nothing]
    position: |
      rules: original
      factions: [elves, centaurs]
      territories: [twin-bays, gull-point]
      lost_kingdom: greenmarch
      start:
        markers: [quest, build, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 1, mana: 2, tower: 2, magic: 4, meeples: [1A, 1C]}
          - {food: 8, tower: 2, magic: 5, meeples: [1B, 2C]}
  - id: "8eae764a"
    theme: sure_war
    difficulty: 790
    line: [choose patrol, patrol 3A 3B, bid ore=3 mana=8, bid ore=9 mana=2]
    position: |
      rules: original
      factions: [satyrs, halflings, merfolk]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        markers: [quest, build, research, expand]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 7, ore: 3, mana: 8, tower: 5, magic: 4, meeples: [2A, 2A, 3A]}
          - {food: 9, ore: 9, mana: 4, tower: 4, magic: 4, meeples: [1B, 1D, 2D, 2E, 3D]}
          - {food: 4, ore: 9, mana: 2, tower: 4, magic: 5, meeples: [3B, 3D, 3E, 3E]}
  - id: "26b9aa66"
    theme: sure_war
    difficulty: 800
    line: [choose patrol, patrol 3C 3E, bid ore=9 mana=9, bid ore=9]
    position: |
      rules: original
      factions: [dwarves, goblins, halflings]
      territories: [mirror-lake, amber-vale, twin-bays]
      lost_kingdom: null
      start:
        markers: [quest, build, research, expand]
        ending: true
        seats:
          - {ore: 9, mana: 9, tower: 5, magic: 3, meeples: [1B, 1B, 3A, 3C]}
          - {food: 9, ore: 9, tower: 4, magic: 5, meeples: [2B, 2B, 2E, 3E]}
          - {food: 7, ore: 4, mana: 9, tower: 3, magic: 4, meeples: [1A, 1A, 1C, 1D, 3B]}
  - id: "4e264cee"
    theme: trade
    difficulty: 800
    line: [choose trade, trade mana=1 for food, collect, choose expand, expand LD]
    position: |
      rules: original
      factions: [undead, satyrs]
      territories: [wolf-fjord, gull-point]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 3, mana: 1, tower: 3, magic: 5, meeples: [1D, 1D, LD], tokens: 9, neutrals_beaten: 1}
          - {food: 2, mana: 2, tower: 5, magic: 4, meeples: [1A, 2D]}
  - id: "61839761"
    theme: block
    difficulty: 800
    line: [choose build, build, choose expand, expand 1B]
    position: |
      rules: original
      factions: [constructs, lizardfolk]
      territories: [amber-vale, twin-bays]
      lost_kingdom: mirror-lake
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, mana: 3, tower: 1, magic: 5, meeples: [2E]}
          - {food: 5, ore: 4, mana: 7, tower: 1, magic: 2, meeples: [1B, 2A, 2A, 2C]}
  - id: "66e6c6df"
    theme: sure_war
    difficulty: 800
    line: [choose patrol, patrol 1D 1E, bid ore=6 mana=5, bid ore=1]
    position: |
      rules: original
      factions: [dwarves, merfolk, constructs]
      territories: [wolf-fjord, mirror-lake, twin-bays]
      lost_kingdom: null
      start:
        markers: [quest, build, research, expand]
        ending: true
        seats:
          - {food: 4, ore: 6, mana: 5, tower: 4, magic: 3, meeples: [1D, 1D]}
          - {food: 8, ore: 3, mana: 3, tower: 4, magic: 1, meeples: [1A, 2C, 2D]}
          - {food: 6, ore: 1, tower: 1, magic: 5, meeples: [1B, 1E, 3B]}
  - id: "773e5810"
    theme: trade
    difficulty: 800
    line: [choose trade, trade mana=2 for ore, collect, choose build, build]
    position: |
      rules: original
      factions: [orcs, halflings]
      territories: [wolf-fjord, iron-coast]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, mana: 2, tower: 3, magic: 5, meeples: [1C, 1D, 1D, 2B]}
          - {food: 2, ore: 2, tower: 4, magic: 4, meeples: [1A, 1B]}
  - id: "08c06bf4"
    theme: sure_war
    difficulty: 810
    line: [betray 1, bid ore=4 mana=3, bid ore=1 mana=3, choose trade, trade food=1 for ore]
    position: |
      rules: original
      factions: [dwarves, undead, shapeshifters]
      territories: [gull-point, amber-vale, long-reach]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research, expand]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 4, ore: 1, mana: 3, tower: 4, magic: 5, meeples: [1D, 3E, 3E]}
          - {food: 2, ore: 7, mana: 4, tower: 3, magic: 4, meeples: [2B, 2B, 2C, 2C, 2E], tokens: 1}
          - {food: 1, ore: 4, mana: 3, tower: 4, magic: 4, meeples: [1D, 1D, 3B, 3B], tokens: 2}
  - id: "83d90463"
    theme: sure_war
    difficulty: 810
    line: [betray 2, bid ore=4 mana=4, bid ore=5, choose trade, trade food=1 for ore]
    position: |
      rules: original
      factions: [satyrs, constructs, lizardfolk]
      territories: [twin-bays, mirror-lake, amber-vale]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research, expand]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 4, ore: 3, mana: 3, tower: 3, magic: 4, meeples: [1D, 1D, 1E]}
          - {food: 4, ore: 5, tower: 2, magic: 5, meeples: [2A, 2B, 2C, 2E, 3C]}
          - {food: 9, ore: 4, mana: 4, tower: 5, magic: 2, meeples: [1A, 2C, 3B, 3E]}
  - id: b2561be2
    theme: block
    difficulty: 810
    line: [choose build, build, choose expand, expand 1A]
    position: |
      rules: original
      factions: [humans, elves]
      territories: [iron-coast, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 8, mana: 2, tower: 3, magic: 5, meeples: [1D, 1E, 2A]}
          - {food: 1, ore: 4, mana: 4, tower: 5, magic: 3, meeples: [1A]}
  - id: "55f79684"
    theme: trade
    difficulty: 820
    line: [choose trade, trade food=5 for mana, collect, choose research, research]
    position: |
      rules: original
      factions: [shapeshifters, undead]
      territories: [long-reach, greenmarch]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, expand]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 5, tower: 5, magic: 4, meeples: [1D, 1E, LA], tokens: 5, neutrals_beaten: 1}
          - {food: 4, ore: 1, mana: 4, tower: 3, magic: 4, meeples: [1A, 1C, 2A, 2B, 2D, 2E, 2E], tokens: 5}
  - id: "1a19592c"
    theme: block
    difficulty: 830
    line: [choose expand, expand 1C, collect, choose patrol, patrol 1C 1B]
    position: |
      rules: original
      factions: [constructs, elves]
      territories: [amber-vale, twin-bays]
      lost_kingdom: long-reach
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 4, tower: 2, magic: 5, meeples: [1C, 1E, 1E]}
          - {food: 4, ore: 3, mana: 2, tower: 5, magic: 4, meeples: [1A]}
  - id: ae6d6835
    theme: block
    difficulty: 830
    line: [choose build, build, choose expand, expand 2B]
    position: |
      rules: original
      factions: [halflings, dark-elves]
      territories: [gull-point, mirror-lake]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 7, ore: 2, tower: 5, magic: 3, meeples: [2B]}
          - {food: 5, ore: 8, tower: 2, magic: 5, meeples: [1C, 1D, 2A, 2D]}
  - id: "25598336"
    theme: sure_war
    difficulty: 840
    line: [betray 3, bid ore=3 mana=4, bid ore=2 mana=2, choose expand, expand 1E]
    position: |
      rules: original
      factions: [dwarves, merfolk, constructs]
      territories: [wolf-fjord, mirror-lake, twin-bays]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 8, ore: 3, mana: 4, tower: 5, magic: 4, meeples: [1E, 3B]}
          - {food: 3, ore: 7, mana: 8, tower: 4, magic: 4, meeples: [1B, 2C, 2D]}
          - {food: 2, ore: 2, mana: 2, tower: 4, magic: 5, meeples: [1D, 3B, 3E]}
  - id: "7ab80911"
    theme: trade
    difficulty: 840
    line: [choose trade, trade mana=3 for food, collect, choose expand, expand 1B]
    position: |
      rules: original
      factions: [dwarves, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {ore: 4, tower: 5, magic: 5, meeples: [1A]}
          - {food: 2, ore: 2, mana: 3, tower: 4, magic: 3, meeples: [1B, 1C, 2A, LB, LB], neutrals_beaten: 1}
  - id: "9476c3b8"
    theme: block
    difficulty: 840
    line: [choose build, build, collect, choose research, research]
    position: |
      rules: original
      factions: [humans, merfolk]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LB, LD, LE]
        seats:
          - {food: 9, ore: 7, mana: 8, tower: 5, magic: 4, meeples: [1D, LC], neutrals_beaten: 1}
          - food: 4
            ore: 9
            mana: 9
            tower: 5
            magic: 2
            meeples: [1B, 1E, 1E, 2A, 2C, 2D, 2D]
            neutrals_beaten: 1
  - id: fb880f32
    theme: block
    difficulty: 840
    line: [choose build, build, choose patrol, patrol LB LA, bid ore=6 mana=1, bid ore=6 mana=9]
    position: |
      rules: original
      factions: [undead, goblins]
      territories: [twin-bays, amber-vale]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [quest, expand, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - food: 2
            ore: 6
            mana: 1
            tower: 3
            magic: 4
            meeples: [1B, 1C, LB, LB]
            tokens: 2
            neutrals_beaten: 1
          - {food: 2, ore: 9, mana: 9, tower: 2, magic: 2, meeples: [1E, 1E, 2C, 2D, 2D, 2E, 2E]}
  - id: a355df90
    theme: sure_war
    difficulty: 850
    line: [choose patrol, patrol 1D 1C, bid mana=7, bid ore=4 mana=2]
    position: |
      rules: original
      factions: [satyrs, constructs, lizardfolk]
      territories: [twin-bays, mirror-lake, amber-vale]
      lost_kingdom: null
      start:
        markers: [quest, build, research, trade]
        ending: true
        seats:
          - {food: 5, mana: 7, tower: 4, magic: 4, meeples: [1D, 2B]}
          - {food: 5, ore: 4, tower: 3, magic: 5, meeples: [2A, 3B, 3B]}
          - {food: 7, ore: 4, mana: 2, tower: 4, magic: 2, meeples: [1A, 1C, 1C, 2D, 3D]}
  - id: b99863a1
    theme: block
    difficulty: 850
    line: [choose research, research, collect, choose expand, expand 2B]
    position: |
      rules: original
      factions: [satyrs, humans, valkyries]
      territories: [greenmarch, iron-coast, gull-point]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, build]
        ending: true
        seats:
          - {food: 2, ore: 4, mana: 9, tower: 6, magic: 3, meeples: [1A, 1B]}
          - {food: 7, ore: 9, mana: 6, tower: 5, magic: 4, meeples: [2B, 3B, 3D]}
          - {food: 9, ore: 5, mana: 9, tower: 5, magic: 2, meeples: [1C, 1D, 2C, 2E, 2E, 3C]}
  - id: c0161423
    theme: sure_war
    difficulty: 850
    line: [betray 3, bid ore=4 mana=8, bid mana=2, choose expand, expand 1B]
    position: |
      rules: original
      factions: [merfolk, dwarves, undead]
      territories: [gull-point, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, build, trade]
        ending: true
        alliances: [[2, 3]]
        seats:
          - {food: 8, ore: 3, mana: 9, tower: 4, magic: 4, meeples: [1A, 3E]}
          - {food: 9, ore: 4, mana: 8, tower: 5, magic: 3, meeples: [1B, 1D]}
          - {mana: 2, tower: 3, magic: 4, meeples: [1C, 1D, 1E, 2B, 2B, 2E, 3A], tokens: 5}
  - id: d1c46272
    theme: block
    difficulty: 850
    line: [choose build, build, choose expand, expand 3A]
    position: |
      rules: original
      factions: [lizardfolk, goblins, merfolk]
      territories: [iron-coast, gull-point, twin-bays]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        seats:
          - {food: 9, ore: 4, mana: 1, tower: 5, magic: 4, meeples: [3D]}
          - {food: 9, ore: 9, mana: 6, tower: 3, magic: 5, meeples: [2A, 2A, 2B, 2D]}
          - {food: 9, ore: 5, mana: 9, tower: 4, magic: 4, meeples: [3A, 3B, 3C, 3E]}
  - id: d938a31d
    theme: block
    difficulty: 850
    line: [choose build, build, collect, choose trade, trade mana=1 for food]
    position: |
      rules: original
      factions: [undead, halflings]
      territories: [long-reach, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 6, mana: 1, tower: 3, magic: 4, meeples: [1A, 1B, 1D, 1E, 1E], tokens: 5}
          - {food: 5, ore: 1, mana: 2, tower: 4, magic: 5, meeples: [2A]}
  - id: dabf44ae
    theme: block
    difficulty: 850
    line: [choose build, build, choose expand, expand 1A]
    position: |
      rules: original
      factions: [goblins, humans]
      territories: [wolf-fjord, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 7, ore: 9, tower: 4, magic: 5, meeples: [1D, 2E]}
          - {food: 9, ore: 9, mana: 6, tower: 4, magic: 3, meeples: [1A, 1E, 1E, 2A, 2B]}
  - id: "0e412ce7"
    theme: block
    difficulty: 860
    line: [choose build, build, choose research, research]
    position: |
      rules: original
      factions: [dwarves, halflings, humans]
      territories: [amber-vale, mirror-lake, long-reach]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, expand]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 1, ore: 6, mana: 9, tower: 5, magic: 4, meeples: [1B, 1E, 3D]}
          - {food: 5, ore: 7, mana: 9, tower: 4, magic: 4, meeples: [2A, 2A, 2B, 2E, 3A, 3A, 3C]}
          - {food: 6, ore: 9, mana: 5, tower: 5, magic: 4, meeples: [1C, 2C, 3B, 3E]}
  - id: "186be2aa"
    theme: block
    difficulty: 860
    line: [choose build, build, choose expand, expand 1A]
    position: |
      rules: original
      factions: [elves, goblins, humans]
      territories: [mirror-lake, amber-vale, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 6, ore: 9, mana: 7, tower: 3, magic: 4, meeples: [1A, 1B, 2A, 3A, 3A, 3E]}
          - {food: 9, ore: 2, mana: 7, tower: 5, magic: 3, meeples: [2B, 2B]}
          - {food: 1, ore: 5, mana: 1, tower: 4, magic: 5, meeples: [3C, 3D, 3D]}
  - id: "34c799ab"
    theme: block
    difficulty: 860
    line: [choose build, build, choose expand, expand 1D]
    position: |
      rules: original
      factions: [halflings, lizardfolk, undead]
      territories: [gull-point, mirror-lake, iron-coast]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 9, ore: 9, mana: 4, tower: 1, magic: 5, meeples: [1E, 2A, 3E]}
          - {food: 9, ore: 8, mana: 6, tower: 3, magic: 3, meeples: [1D, 2E, 2E]}
          - {food: 4, ore: 3, mana: 3, tower: 4, meeples: [1B, 2B, 2B]}
  - id: "410ec0a7"
    theme: block
    difficulty: 860
    line: [choose build, build, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [elves, centaurs]
      territories: [twin-bays, gull-point]
      lost_kingdom: greenmarch
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, mana: 2, tower: 1, magic: 5, meeples: [1C, 1D, 1E]}
          - {food: 2, ore: 5, mana: 7, tower: 3, magic: 4, meeples: [2C, 2D]}
  - id: "6471abc1"
    theme: block
    difficulty: 860
    line: [choose build, build, collect, choose expand, expand 1A]
    position: |
      rules: original
      factions: [dwarves, merfolk, constructs]
      territories: [wolf-fjord, mirror-lake, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 2, ore: 6, mana: 7, tower: 4, magic: 3, meeples: [1D, 1E, 3C]}
          - {food: 6, ore: 8, mana: 9, tower: 3, magic: 1, meeples: [1A, 1C, 2A, 2A]}
          - {food: 4, ore: 3, tower: 2, magic: 5, meeples: [2C, 3B, 3B]}
  - id: "71cc0700"
    theme: block
    difficulty: 860
    line: [choose build, build, collect, choose expand, expand 3A]
    position: |
      rules: original
      factions: [goblins, elves, humans]
      territories: [amber-vale, twin-bays, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 3, mana: 9, tower: 3, magic: 3, meeples: [1A, 1A, 2C, 2C, 2E, 3E]}
          - {food: 4, mana: 6, tower: 5, magic: 4, meeples: [3A]}
          - {food: 2, ore: 5, tower: 4, magic: 5, meeples: [1E, 3B]}
  - id: "8f53c3f0"
    theme: block
    difficulty: 860
    line: [choose build, build, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [satyrs, dwarves]
      territories: [gull-point, twin-bays]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {ore: 9, mana: 1, tower: 3, magic: 5, meeples: [1B]}
          - {food: 9, ore: 9, mana: 2, tower: 1, magic: 2, meeples: [1C, 1D, 2A, 2B, LA], neutrals_beaten: 1}
  - id: "9fc34bd9"
    theme: block
    difficulty: 860
    line: [choose build, build, collect, choose patrol, patrol 2B 2E]
    position: |
      rules: original
      factions: [constructs, dwarves]
      territories: [long-reach, amber-vale]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, expand]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 7, mana: 3, tower: 3, magic: 5, meeples: [2B]}
          - {ore: 9, mana: 3, tower: 3, magic: 3, meeples: [2A, 2A, 2C, 2C]}
  - id: da45e72b
    theme: block
    difficulty: 860
    line: [choose build, build, choose expand, expand 3C]
    position: |
      rules: original
      factions: [undead, merfolk, lizardfolk]
      territories: [long-reach, iron-coast, mirror-lake]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 6, ore: 1, mana: 5, tower: 3, magic: 4, meeples: [1B, 1C, 3A, 3A], tokens: 6}
          - {food: 9, ore: 9, mana: 4, tower: 3, magic: 5, meeples: [1A, 1D, 2B, 2E]}
          - {food: 4, ore: 9, mana: 5, tower: 5, magic: 2, meeples: [3B, 3B, 3C]}
  - id: "0e292a72"
    theme: block
    difficulty: 870
    line: [choose build, build, choose expand, expand 1C]
    position: |
      rules: original
      factions: [satyrs, humans, valkyries]
      territories: [greenmarch, iron-coast, gull-point]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 8, ore: 6, mana: 7, tower: 5, magic: 3, meeples: [1A, 2D]}
          - {food: 9, ore: 7, mana: 4, tower: 4, magic: 5, meeples: [3B, 3D]}
          - {food: 9, ore: 6, mana: 7, tower: 4, magic: 2, meeples: [1C, 1D, 2C, 2E, 3C, 3C]}
  - id: "3e54bbf2"
    theme: timing
    difficulty: 870
    line: [collect, collect, choose build, build]
    key_moves: 2
    position: |
      rules: original
      factions: [dark-elves, shapeshifters]
      territories: [greenmarch, mirror-lake]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {mana: 7, tower: 3, magic: 5, meeples: [1A]}
          - {food: 5, ore: 2, mana: 7, tower: 2, magic: 4, meeples: [1B, 1C], neutrals_beaten: 1}
  - id: "4f34c979"
    theme: block
    difficulty: 870
    line: [choose build, build, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [valkyries, satyrs]
      territories: [greenmarch, long-reach]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 5, mana: 4, tower: 1, magic: 5, meeples: [2C, 2C, 2D]}
          - {food: 4, ore: 4, mana: 7, tower: 2, magic: 3, meeples: [1C, 1D, 1D]}
  - id: "618486c4"
    theme: sure_war
    difficulty: 870
    line: [betray 1, bid ore=9 mana=8, bid mana=3, choose expand, expand 1A]
    position: |
      rules: original
      factions: [lizardfolk, goblins, dark-elves]
      territories: [twin-bays, amber-vale, iron-coast]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, build, research]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {food: 6, mana: 3, tower: 4, magic: 3, meeples: [2B, 2C, 2E, 3B, 3B]}
          - {food: 9, ore: 9, mana: 8, tower: 5, magic: 2, meeples: [1A, 2B]}
          - {food: 5, ore: 5, mana: 1, tower: 3, magic: 5, meeples: [3C, 3E, 3E]}
  - id: "8bd8de75"
    theme: timing
    difficulty: 870
    line: [collect, collect, choose build, build]
    key_moves: 2
    position: |
      rules: original
      factions: [valkyries, satyrs]
      territories: [greenmarch, long-reach]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LC, LE]
        seats:
          - {food: 9, ore: 2, tower: 2, magic: 5, meeples: [2E, LD], neutrals_beaten: 1}
          - {food: 3, ore: 2, mana: 2, tower: 2, magic: 4, meeples: [1D, 1D, 2D, LA], neutrals_beaten: 2}
  - id: babb2311
    theme: block
    difficulty: 870
    line: [choose research, research, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [lizardfolk, goblins, dark-elves]
      territories: [twin-bays, amber-vale, iron-coast]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, build]
        ending: true
        seats:
          - {food: 9, ore: 7, mana: 9, tower: 3, magic: 4, meeples: [1C, 2C, 2C, 2D, 2E, 3B]}
          - {food: 9, ore: 1, mana: 5, tower: 6, magic: 3, meeples: [2A]}
          - {food: 3, ore: 4, mana: 4, tower: 4, magic: 4, meeples: [1A, 1E, 1E, 3C]}
  - id: eb0eb096
    theme: timing
    difficulty: 870
    line: [collect, collect, choose build, build]
    key_moves: 2
    position: |
      rules: original
      factions: [lizardfolk, satyrs]
      territories: [amber-vale, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD]
        seats:
          - {food: 2, ore: 2, tower: 2, magic: 3, meeples: [1C, 1C, 2C, LE], neutrals_beaten: 1}
          - {food: 3, ore: 2, mana: 9, tower: 2, magic: 5, meeples: [2A, 2B]}
  - id: f52953bc
    theme: block
    difficulty: 870
    line: [choose build, build, collect, choose expand, expand 2B]
    position: |
      rules: original
      factions: [merfolk, halflings]
      territories: [gull-point, greenmarch]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 1, ore: 4, tower: 3, magic: 5, meeples: [1C, 1D, 2E]}
          - {food: 7, ore: 3, mana: 6, tower: 2, magic: 4, meeples: [2A, 2A, 2B, LC], neutrals_beaten: 1}
  - id: "11fedebf"
    theme: block
    difficulty: 880
    line: [choose build, build, choose expand, expand 2E]
    position: |
      rules: original
      factions: [satyrs, elves, shapeshifters]
      territories: [wolf-fjord, greenmarch, gull-point]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 7, tower: 5, magic: 4, meeples: [3B]}
          - {food: 1, ore: 6, tower: 3, magic: 5, meeples: [1D, 1E, 1E, 2B, 3C]}
          - {food: 3, ore: 2, mana: 5, tower: 5, magic: 4, meeples: [2E, 3E]}
  - id: "53c19a82"
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [dwarves, elves, constructs]
      territories: [greenmarch, twin-bays, mirror-lake]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {ore: 9, mana: 5, tower: 5, magic: 4, meeples: [2B]}
          - {food: 1, ore: 5, mana: 3, tower: 4, magic: 3, meeples: [1A, 1B, 1B, 2D, 2E, 2E]}
          - {food: 9, ore: 9, mana: 1, tower: 3, magic: 5, meeples: [1C, 1E, 1E, 3A, 3E]}
  - id: "69192f28"
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose expand, expand 1D]
    position: |
      rules: original
      factions: [humans, centaurs, valkyries]
      territories: [gull-point, long-reach, mirror-lake]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 3, ore: 6, mana: 5, tower: 4, magic: 4, meeples: [1D, 1E]}
          - {food: 7, ore: 9, tower: 1, magic: 5, meeples: [2A, 2D, 2E, 2E]}
          - {food: 2, ore: 8, mana: 9, tower: 4, magic: 1, meeples: [1A, 1A, 1B, 1B]}
  - id: a3a93293
    theme: block
    difficulty: 880
    line: [choose build, build, choose trade, trade ore=1 for food]
    position: |
      rules: original
      factions: [orcs, halflings, undead]
      territories: [wolf-fjord, gull-point, greenmarch]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {ore: 9, mana: 9, tower: 5, magic: 3, meeples: [1D]}
          - {food: 9, ore: 1, mana: 4, tower: 3, magic: 4, meeples: [3C, 3D]}
          - {food: 6, ore: 9, tower: 2, magic: 5, meeples: [1A, 1E, 2D, 2D], tokens: 4}
  - id: ab31cf7f
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose expand, expand 2A]
    position: |
      rules: original
      factions: [constructs, satyrs, elves]
      territories: [amber-vale, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        markers: [quest, research, trade]
        ending: true
        seats:
          - {food: 9, ore: 9, mana: 2, tower: 2, magic: 5, meeples: [1A, 1C, 3B]}
          - {food: 3, ore: 9, mana: 9, tower: 3, magic: 3, meeples: [1D, 1D, 1E, 2C, 2D]}
          - {food: 8, ore: 8, mana: 8, tower: 4, magic: 2, meeples: [2A]}
  - id: ae76c390
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose expand, expand 1B]
    position: |
      rules: original
      factions: [undead, lizardfolk]
      territories: [wolf-fjord, greenmarch]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {ore: 3, mana: 3, tower: 1, magic: 5, meeples: [1D, 2D], tokens: 3}
          - {food: 7, ore: 3, mana: 2, tower: 1, magic: 2, meeples: [1B, 1E, 2B, LC], neutrals_beaten: 1}
  - id: cd3303e0
    theme: block
    difficulty: 880
    line: [choose build, build, collect, choose expand, expand 2B]
    position: |
      rules: original
      factions: [valkyries, satyrs]
      territories: [greenmarch, long-reach]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, ore: 5, mana: 3, tower: 1, magic: 5, meeples: [2B, 2E]}
          - {food: 3, ore: 4, mana: 9, tower: 2, magic: 2, meeples: [1A, 1B, 1D, 1D]}
  - id: edb4b9f2
    theme: block
    difficulty: 880
    line: [choose expand, expand 2A, collect, choose trade, trade ore=1 for food]
    position: |
      rules: original
      factions: [lizardfolk, halflings]
      territories: [iron-coast, greenmarch]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 9, ore: 1, mana: 6, tower: 3, magic: 4, meeples: [1B, 1E, 2B, 2E, 2E]}
          - {food: 2, ore: 1, tower: 4, magic: 5, meeples: [2A]}
  - id: ee745c3e
    theme: sure_war
    difficulty: 880
    line: [betray 3, bid ore=7 mana=6, bid ore=1 mana=2, choose expand, expand 1B]
    position: |
      rules: original
      factions: [humans, centaurs, valkyries]
      territories: [gull-point, long-reach, mirror-lake]
      lost_kingdom: null
      start:
        markers: [patrol, quest, build, research]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 4, ore: 7, mana: 6, tower: 4, magic: 4, meeples: [1B, 1D]}
          - {food: 6, ore: 9, mana: 1, tower: 1, magic: 5, meeples: [2A, 2B, 2D]}
          - {food: 3, ore: 1, mana: 2, tower: 5, magic: 1, meeples: [1B, 1B, 1C, 2C]}
  - id: f7727ad8
    theme: block
    difficulty: 880
    line: [choose build, build, choose expand, expand 1D]
    position: |
      rules: original
      factions: [humans, lizardfolk, dwarves]
      territories: [gull-point, iron-coast, amber-vale]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 5, ore: 9, mana: 4, tower: 3, magic: 5, meeples: [2D, 2E]}
          - {food: 8, ore: 7, mana: 9, tower: 4, magic: 3, meeples: [1D, 3B, 3C]}
          - {food: 3, ore: 9, mana: 9, tower: 4, magic: 2, meeples: [1A, 1A, 1C, 1E, 3E]}
  - id: "3b0df46e"
    theme: block
    difficulty: 890
    line: [choose build, build, collect, choose expand, expand 1B, patrol 1B 1C]
    position: |
      rules: original
      factions: [elves, centaurs]
      territories: [twin-bays, gull-point]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 7, mana: 4, tower: 2, magic: 5, meeples: [1D, 1D]}
          - {food: 5, ore: 9, mana: 8, tower: 2, magic: 3, meeples: [1B, 1E, 2C, 2E]}
  - id: "4b745271"
    theme: block
    difficulty: 890
    line: [choose build, build, choose expand, expand 2A]
    position: |
      rules: original
      factions: [dwarves, undead, shapeshifters]
      territories: [gull-point, amber-vale, long-reach]
      lost_kingdom: null
      start:
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 6, ore: 4, tower: 3, magic: 5, meeples: [1B, 3B, 3E]}
          - {food: 9, ore: 8, mana: 7, tower: 4, magic: 2, meeples: [2A, 2C, 2E, 2E]}
          - {food: 4, ore: 6, mana: 7, tower: 3, magic: 3, meeples: [1D, 2D, 3A], tokens: 1}
  - id: "5659bdd3"
    theme: sure_war
    difficulty: 890
    line: [choose patrol, patrol 1D 1E, bid ore=5 mana=6, bid nothing]
    position: |
      rules: original
      factions: [satyrs, halflings, merfolk]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        seats:
          - {food: 1, ore: 5, mana: 6, tower: 4, magic: 4, meeples: [1A, 2A, 2A, 3A]}
          - {food: 9, ore: 5, mana: 6, tower: 4, magic: 3, meeples: [1D, 2C, 2D, 2E, 2E]}
          - {food: 5, tower: 4, magic: 5, meeples: [1B, 1E, 1E, 3D]}
  - id: "86f0de06"
    theme: block
    difficulty: 890
    line: [choose build, build, choose expand, expand 1A]
    position: |
      rules: original
      factions: [undead, dwarves, constructs]
      territories: [greenmarch, long-reach, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, research, trade]
        ending: true
        seats:
          - {food: 7, ore: 6, mana: 9, tower: 5, magic: 1, meeples: [1A, 3C, 3C], tokens: 3}
          - {food: 5, ore: 9, mana: 8, tower: 3, magic: 3, meeples: [1D, 2A]}
          - {food: 7, ore: 5, mana: 3, tower: 1, magic: 5, meeples: [1B, 2B, 3D, 3E]}
  - id: "88a06c4e"
    theme: sure_war
    difficulty: 890
    line: [choose patrol, patrol 1D 1E, bid ore=3 mana=9, bid ore=3 mana=2]
    position: |
      rules: original
      factions: [constructs, satyrs, elves]
      territories: [amber-vale, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        seats:
          - {food: 6, ore: 3, mana: 2, tower: 3, magic: 5, meeples: [1A, 1E, 1E, 3B]}
          - {food: 9, ore: 3, mana: 9, tower: 4, magic: 3, meeples: [1D, 2C, 3A, 3D]}
          - {food: 6, ore: 6, mana: 8, tower: 4, magic: 2, meeples: [1B, 1B]}
  - id: d1a99a46
    theme: block
    difficulty: 890
    line: [choose build, build, choose patrol, patrol 3D 3A, bid ore=7 mana=5, bid ore=4 mana=4]
    position: |
      rules: original
      factions: [lizardfolk, goblins, merfolk]
      territories: [iron-coast, gull-point, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, research, trade]
        ending: true
        seats:
          - {food: 9, ore: 7, mana: 5, tower: 5, magic: 4, meeples: [3D, 3D]}
          - {food: 9, ore: 5, mana: 9, tower: 3, magic: 4, meeples: [1D, 1D, 2B, 2C, 2C, 2D]}
          - {food: 6, ore: 9, mana: 4, tower: 4, magic: 5, meeples: [3A, 3B, 3E]}
  - id: ff77c0be
    theme: block
    difficulty: 890
    line: [choose expand, expand 2B, collect, choose build, build]
    position: |
      rules: original
      factions: [undead, dwarves, constructs]
      territories: [greenmarch, long-reach, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 5, mana: 2, tower: 4, magic: 1, meeples: [1A, 3B, 3C, 3D], tokens: 5}
          - {food: 8, ore: 9, mana: 9, tower: 3, magic: 2, meeples: [1D, 2A, 2A]}
          - {food: 5, ore: 7, mana: 4, tower: 2, magic: 5, meeples: [2B]}
  - id: "1f7e5b4b"
    theme: block
    difficulty: 900
    line: [choose build, build, choose expand, expand 2E]
    position: |
      rules: original
      factions: [constructs, shapeshifters]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 7, ore: 9, tower: 1, magic: 2, meeples: [1A, 1B, 1B, 2C, 2D]}
          - {ore: 4, tower: 2, magic: 5, meeples: [2E]}
  - id: "77c2a003"
    theme: block
    difficulty: 900
    line: [choose build, build, choose expand, expand 3E]
    position: |
      rules: original
      factions: [elves, lizardfolk, centaurs]
      territories: [iron-coast, gull-point, twin-bays]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [quest, research, trade]
        ending: true
        seats:
          - {ore: 3, mana: 3, tower: 5, magic: 4, meeples: [3E]}
          - {ore: 5, mana: 3, tower: 5, magic: 3, meeples: [2C, 2E]}
          - {food: 9, ore: 9, mana: 4, tower: 1, magic: 5, meeples: [1B, 1E, 2B, 3A, 3B, 3D]}
  - id: a6f38567
    theme: block
    difficulty: 900
    line: [choose build, build, choose expand, expand 1A]
    position: |
      rules: original
      factions: [humans, halflings]
      territories: [long-reach, twin-bays]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 8, ore: 5, mana: 1, tower: 4, magic: 5, meeples: [2C]}
          - {food: 9, ore: 3, mana: 3, tower: 3, magic: 3, meeples: [1A, 1B, 1C, 1E, 2B, 2E]}
  - id: b1d72b0d
    theme: timing
    difficulty: 900
    line: [collect, collect, gain mana=1, choose build, build]
    key_moves: 2
    position: |
      rules: original
      factions: [centaurs, merfolk]
      territories: [twin-bays, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research, trade]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 2, mana: 1, tower: 2, magic: 4, meeples: [1A, 1B, 1C, 1D]}
          - {food: 2, ore: 1, tower: 3, magic: 5, meeples: [2A, 2B], neutrals_beaten: 1}
  - id: b528f8fb
    theme: trade
    difficulty: 900
    line: [choose trade, trade mana=3 for ore, collect, gain mana=1, choose build, build]
    position: |
      rules: original
      factions: [goblins, merfolk]
      territories: [twin-bays, gull-point]
      lost_kingdom: wolf-fjord
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 2, mana: 3, tower: 4, magic: 2, meeples: [1A, 1A]}
          - {food: 3, ore: 2, mana: 2, tower: 2, magic: 5, meeples: [1B, 2A, 2C]}
  - id: e8bdb945
    theme: counting
    difficulty: 900
    line: [choose build, build, collect, choose expand, expand 1A, patrol 1A 1C]
    position: |
      rules: original
      factions: [centaurs, satyrs]
      territories: [wolf-fjord, gull-point]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 9, ore: 5, tower: 2, magic: 5, meeples: [1A, 1B, 2A]}
          - {food: 4, ore: 5, mana: 5, tower: 3, magic: 2, meeples: [2B, 2B, 2C, 2C, 2D, 2E]}
  - id: "73cce20f"
    theme: timing
    difficulty: 910
    line: [collect, choose build, build, choose expand, expand 1B]
    position: |
      rules: original
      factions: [merfolk, centaurs]
      territories: [gull-point, greenmarch]
      lost_kingdom: mirror-lake
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 4, mana: 1, tower: 5, magic: 5, meeples: [1B]}
          - {food: 3, ore: 9, mana: 9, tower: 3, magic: 4, meeples: [1C, 1C, 1D, 2B, 2D]}
  - id: c20bd187
    theme: block
    difficulty: 910
    line: [choose build, build, choose research, pass]
    position: |
      rules: original
      factions: [constructs, satyrs, dark-elves]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        markers: [patrol, quest, trade]
        ending: true
        seats:
          - {food: 6, ore: 8, mana: 9, tower: 3, magic: 4, meeples: [1B, 1C, 1C, 2A, 2A, 2C]}
          - {ore: 9, tower: 5, magic: 5, meeples: [1D]}
          - {food: 5, mana: 2, tower: 5, magic: 4, meeples: [3A]}
  - id: "0812cbd4"
    theme: block
    difficulty: 920
    line: [choose research, research, collect, collect, gain mana=1, choose expand, expand 3E]
    position: |
      rules: original
      factions: [merfolk, dwarves, undead]
      territories: [gull-point, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, build]
        ending: true
        seats:
          - {food: 3, ore: 9, mana: 9, tower: 2, magic: 4, meeples: [1A, 1C, 2D, 2D, 3B, 3D]}
          - {food: 9, mana: 6, tower: 6, magic: 3, meeples: [3E]}
          - {food: 4, ore: 3, mana: 5, tower: 3, magic: 4, meeples: [1B, 1E, 2B, 2B, 3A, 3A], tokens: 3}
  - id: "01b331fb"
    theme: sure_war
    difficulty: 930
    line: [betray 1, bid ore=4 mana=8, bid ore=1 mana=2, choose expand, expand 1D]
    position: |
      rules: original
      factions: [constructs, satyrs, elves]
      territories: [amber-vale, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, build, research, trade]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {ore: 1, mana: 2, tower: 3, magic: 5, meeples: [1A, 1A, 1B, 2D, 3B]}
          - {food: 9, ore: 4, mana: 8, tower: 4, magic: 4, meeples: [1D, 1E, 2C, 2D]}
          - {food: 7, ore: 8, mana: 7, tower: 4, magic: 2, meeples: [2E]}
  - id: cccb06ae
    theme: sure_war
    difficulty: 930
    line: [betray 2, bid ore=1 mana=4, bid ore=9, choose expand, expand 1A]
    position: |
      rules: original
      factions: [constructs, satyrs, elves]
      territories: [amber-vale, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        markers: [quest, build, research, trade]
        ending: true
        alliances: [[1, 2]]
        seats:
          - {food: 6, ore: 1, mana: 4, tower: 4, magic: 4, meeples: [1A, 3D]}
          - {food: 9, ore: 9, tower: 3, magic: 5, meeples: [1A, 1D, 1E, 2D]}
          - {food: 5, ore: 7, mana: 9, tower: 4, magic: 2, meeples: [2E, 2E]}
  - id: f78aae42
    theme: block
    difficulty: 930
    line: [choose build, build, collect, collect, choose patrol, patrol 1E 1B]
    position: |
      rules: original
      factions: [dwarves, goblins, halflings]
      territories: [mirror-lake, amber-vale, twin-bays]
      lost_kingdom: null
      start:
        markers: [quest, research, expand]
        ending: true
        seats:
          - {food: 5, ore: 9, mana: 7, tower: 5, magic: 4, meeples: [1E, 3A, 3C]}
          - {food: 7, ore: 9, mana: 4, tower: 4, magic: 5, meeples: [2B, 2D, 2E, 2E, 3E]}
          - {food: 2, ore: 2, mana: 7, tower: 3, magic: 4, meeples: [1A, 1A, 1C, 1D, 3B, 3B]}
  - id: "8845706a"
    theme: block
    difficulty: 940
    line: [choose build, build, collect, choose trade, trade mana=1 for food]
    position: |
      rules: original
      factions: [lizardfolk, dwarves]
      territories: [gull-point, twin-bays]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 6, mana: 5, tower: 5, magic: 5, meeples: [1C, 2E, 2E]}
          - {food: 3, ore: 4, mana: 9, tower: 4, magic: 4, meeples: [1A, 2A, 2C, 2D, 2D]}
  - id: "3830b4bc"
    theme: counting
    difficulty: 950
    line: [choose expand, expand 2A, choose patrol, patrol 1D 1A, bid ore=5 mana=4, bid nothing]
    key_moves: 2
    position: |
      rules: original
      factions: [humans, undead]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 5, mana: 3, tower: 1, magic: 5, meeples: [1A, 2A]}
          - {food: 3, ore: 5, mana: 4, tower: 5, meeples: [1D, 1E]}
  - id: feb4246b
    theme: sure_war
    difficulty: 950
    line: [betray 3, bid mana=4, bid ore=2 mana=1, pass, choose expand, expand 1D]
    key_moves: 2
    position: |
      rules: original
      factions: [centaurs, undead, dwarves]
      territories: [gull-point, wolf-fjord, long-reach]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research, trade]
        ending: true
        alliances: [[1, 3], [2, 3]]
        seats:
          - {food: 9, ore: 9, mana: 4, tower: 4, magic: 4, meeples: [1B, 1C, 1E, 1E, 2C, 3A]}
          - {food: 4, mana: 4, tower: 5, magic: 5, meeples: [1D, 2A], tokens: 3}
          - {food: 5, ore: 2, mana: 1, tower: 6, magic: 4, meeples: [1C, 2A, 2A]}
  - id: b3192a63
    theme: block
    difficulty: 960
    line: [choose build, build, choose research, research]
    position: |
      rules: original
      factions: [satyrs, elves, shapeshifters]
      territories: [wolf-fjord, greenmarch, gull-point]
      lost_kingdom: null
      start:
        markers: [patrol, quest, expand]
        ending: true
        seats:
          - {food: 2, ore: 9, mana: 5, tower: 4, magic: 4, meeples: [1B, 1B, 3D]}
          - {food: 9, ore: 9, mana: 9, tower: 3, magic: 4, meeples: [1A, 1C, 1E, 1E, 2E, 3C]}
          - {food: 2, ore: 8, mana: 4, tower: 4, magic: 5, meeples: [1D, 2A]}
  - id: "1feda582"
    theme: block
    difficulty: 970
    line: [choose build, build, collect, choose expand, expand 1D]
    position: |
      rules: original
      factions: [undead, dwarves, halflings]
      territories: [mirror-lake, amber-vale, twin-bays]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [patrol, quest, research]
        ending: true
        seats:
          - {food: 9, ore: 5, mana: 5, tower: 5, magic: 4, meeples: [1B, 1B, 1D, 2E], tokens: 5}
          - {food: 5, ore: 7, mana: 4, tower: 5, magic: 4, meeples: [1E, 1E]}
          - {food: 9, ore: 9, tower: 3, magic: 5, meeples: [1A, 1C, 2C, 3B, 3B, 3E]}
  - id: "38e9beea"
    theme: block
    difficulty: 970
    line: [choose build, build, choose research, research]
    position: |
      rules: original
      factions: [merfolk, dwarves, undead]
      territories: [gull-point, long-reach, wolf-fjord]
      lost_kingdom: null
      start:
        markers: [quest, expand, trade]
        ending: true
        seats:
          - {food: 3, ore: 6, mana: 9, tower: 3, magic: 4, meeples: [1A, 1C, 2C, 2C, 2E, 2E]}
          - {food: 9, ore: 8, mana: 6, tower: 5, magic: 3, meeples: [3D]}
          - {ore: 4, mana: 1, tower: 3, magic: 4, meeples: [1D, 1D, 1E, 1E, 2B, 2B, 3A], tokens: 3}
  - id: bb3206e3
    theme: block
    difficulty: 970
    line: [choose build, build, collect, choose trade, trade ore=3 for food]
    position: |
      rules: original
      factions: [halflings, dwarves, goblins]
      territories: [long-reach, iron-coast, mirror-lake]
      lost_kingdom: null
      start:
        to_move: 2
        markers: [quest, research, expand]
        ending: true
        seats:
          - {ore: 9, mana: 1, tower: 4, magic: 5, meeples: [1A, 1D, 2A, 2B, 3C, 3C]}
          - {food: 3, ore: 9, mana: 2, tower: 5, magic: 4, meeples: [1C, 3D, 3D]}
          - {food: 6, ore: 6, mana: 9, tower: 5, magic: 3, meeples: [2C, 2D, 2D, 2E]}
  - id: "799878b2"
    theme: block
    difficulty: 980
    line: [choose build, build, collect, collect, choose trade, trade mana=1 for food]
    position: |
      rules: original
      factions: [satyrs, elves, shapeshifters]
      territories: [wolf-fjord, greenmarch, gull-point]
      lost_kingdom: null
      start:
        to_move: 3
        markers: [patrol, quest, expand]
        ending: true
        seats:
          - {food: 2, ore: 6, mana: 4, tower: 4, magic: 5, meeples: [3D, 3D]}
          - {ore: 5, mana: 4, tower: 3, magic: 4, meeples: [1A, 1C, 1C, 1E, 2E, 3C, 3C]}
          - {mana: 7, tower: 4, magic: 4, meeples: [2D, 3A, 3A]}
  - id: c8c596f1
    theme: sure_war
    difficulty: 990
    line: [betray 3, bid ore=5 mana=7, bid ore=6, choose patrol, patrol 1A 1B]
    key_moves: 2
    position: |
      rules: original
      factions: [satyrs, halflings, merfolk]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        markers: [quest, build, research, expand]
        ending: true
        alliances: [[1, 3]]
        seats:
          - {food: 1, ore: 5, mana: 7, tower: 4, magic: 4, meeples: [1A, 1A, 2A, 2A, 3A]}
          - {food: 9, ore: 5, mana: 8, tower: 4, magic: 3, meeples: [1D, 2C, 2D, 2E, 3B]}
          - {food: 6, ore: 6, tower: 4, magic: 5, meeples: [1A, 3D, 3E, 3E]}
  - id: cea329aa
    theme: block
    difficulty: 990
    line: [choose research, research, collect, choose build, build]
    position: |
      rules: original
      factions: [merfolk, centaurs]
      territories: [mirror-lake, wolf-fjord]
      lost_kingdom: gull-point
      start:
        markers: [patrol, quest, expand]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 6, mana: 6, tower: 5, magic: 4, meeples: [2C, 2D, 2D]}
          - food: 2
            ore: 2
            mana: 9
            tower: 3
            magic: 4
            meeples: [1A, 1A, 1B, 1C, 1E, 2E, LA]
            neutrals_beaten: 1
  - id: "9b58f0a7"
    theme: block
    difficulty: 1000
    line: [choose build, build, collect, choose trade, trade ore=1 for food]
    position: |
      rules: original
      factions: [humans, undead]
      territories: [amber-vale, iron-coast]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 5, mana: 2, tower: 2, magic: 5, meeples: [1B, 1B, 1D, 1D]}
          - {food: 3, ore: 6, mana: 9, tower: 3, magic: 4, meeples: [1C, 1C, 2A, 2E], tokens: 3}
  - id: "1430089a"
    theme: ability
    difficulty: 1010
    line:
      - choose expand
      - expand 2B
      - patrol 2B 2A
      - bid ore=5 mana=1
      - bid ore=5 mana=2
      - collect
      - choose patrol
      - patrol 2A 2B
    key_moves: 2
    position: |
      rules: original
      factions: [dark-elves, centaurs]
      territories: [greenmarch, long-reach]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {ore: 5, mana: 2, tower: 2, magic: 3, meeples: [1A, 1C, 2A, 2A]}
          - {food: 4, ore: 5, mana: 1, tower: 1, magic: 5, meeples: [2B]}
  - id: "18b1c111"
    theme: sure_war
    difficulty: 1050
    line: [choose patrol, patrol 1C 1E, bid ore=4, bid ore=3, collect, choose expand, expand 1E]
    position: |
      rules: original
      factions: [shapeshifters, dwarves]
      territories: [gull-point, mirror-lake]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 7, ore: 3, tower: 4, magic: 5, meeples: [1B, 1B, 1E, 2A, 2A], neutrals_beaten: 1}
          - {food: 6, ore: 3, tower: 5, magic: 4, meeples: [1C, 2B]}
  - id: fcf8ff1e
    theme: sure_war
    difficulty: 1050
    line: [choose patrol, patrol 2E 2D, bid ore=3 mana=9, bid ore=3 mana=2, collect, choose expand, expand 1C]
    position: |
      rules: original
      factions: [undead, elves]
      territories: [mirror-lake, gull-point]
      lost_kingdom: amber-vale
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, ore: 3, mana: 2, tower: 3, magic: 5, meeples: [2C, 2C, 2D], tokens: 4}
          - {food: 5, ore: 3, mana: 9, tower: 4, magic: 3, meeples: [1C, 2E]}
  - id: "6a8343d7"
    theme: timing
    difficulty: 1060
    line: [collect, choose build, build, choose trade, build]
    position: |
      rules: original
      factions: [dwarves, satyrs]
      territories: [twin-bays, greenmarch]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest, research]
        ending: true
        neutrals: [LA, LC, LD, LE]
        seats:
          - {food: 4, ore: 3, mana: 1, tower: 4, magic: 4, meeples: [1D, LB], neutrals_beaten: 1}
          - {food: 9, ore: 9, mana: 2, tower: 2, magic: 5, meeples: [1A, 1A, 2B, 2C, 2C]}
  - id: "0176e11f"
    theme: sure_war
    difficulty: 1070
    line:
      - choose patrol
      - patrol 1D 1E pair
      - bid ore=1 mana=4
      - bid ore=3 mana=2
      - collect
      - choose expand
      - expand 1A
    position: |
      rules: original
      factions: [undead, goblins]
      territories: [wolf-fjord, long-reach]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, ore: 3, mana: 2, tower: 4, magic: 5, meeples: [1E, 2B, 2B], tokens: 3}
          - {food: 8, ore: 1, mana: 4, tower: 4, magic: 3, meeples: [1A, 1D, 1D, 2A]}
  - id: "78f81a2d"
    theme: block
    difficulty: 1120
    line:
      - choose build
      - build
      - collect
      - choose expand
      - expand 1A
      - collect
      - choose trade
      - trade ore=1 for food
    position: |
      rules: original
      factions: [constructs, undead]
      territories: [mirror-lake, iron-coast]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 6, ore: 3, tower: 1, magic: 5, meeples: [1A, 1E, 2B, 2B]}
          - {food: 5, ore: 5, tower: 4, magic: 3, meeples: [1D], tokens: 4}
  - id: c66ca098
    theme: block
    difficulty: 1120
    line: [choose build, build, collect, choose expand, expand 1A, choose research, research]
    position: |
      rules: original
      factions: [elves, halflings]
      territories: [mirror-lake, wolf-fjord]
      lost_kingdom: twin-bays
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 8, ore: 2, mana: 1, tower: 2, magic: 5, meeples: [1A, 1C, 1E]}
          - {food: 2, ore: 3, mana: 7, tower: 4, magic: 3, meeples: [2B]}
  - id: ee3d48b6
    theme: block
    difficulty: 1130
    line:
      - choose build
      - build
      - collect
      - choose expand
      - expand 2A
      - collect
      - choose trade
      - trade ore=1 for food
    position: |
      rules: original
      factions: [dwarves, orcs]
      territories: [long-reach, gull-point]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 4, mana: 3, tower: 4, magic: 3, meeples: [1B, 2E]}
          - {food: 8, ore: 3, mana: 2, tower: 1, magic: 5, meeples: [1C, 1C, 2A, 2B, 2D]}
  - id: dc9d0851
    theme: block
    difficulty: 1140
    line: [choose expand, expand 1C, collect, choose build, build, collect, choose patrol, patrol 1C 1A]
    position: |
      rules: original
      factions: [constructs, lizardfolk]
      territories: [amber-vale, twin-bays]
      lost_kingdom: mirror-lake
      start:
        to_move: 2
        markers: [quest, research]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 1, mana: 2, tower: 1, magic: 5, meeples: [2E]}
          - {food: 5, ore: 8, mana: 1, tower: 1, magic: 2, meeples: [1C, 2A, 2A]}
  - id: "1072cd59"
    theme: block
    difficulty: 1150
    line: [choose build, build, collect, choose expand, expand 1E, choose trade, trade food=1 for ore]
    position: |
      rules: original
      factions: [elves, halflings]
      territories: [greenmarch, twin-bays]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 8, mana: 2, tower: 1, magic: 5, meeples: [2B, 2B]}
          - {food: 6, ore: 2, tower: 2, magic: 3, meeples: [1E, 2D]}
  - id: "50deb54a"
    theme: timing
    difficulty: 1150
    line: [collect, choose build, build, choose patrol, patrol 1E 1C, bid ore=1 mana=7, bid ore=5 mana=3]
    key_moves: 2
    position: |
      rules: original
      factions: [satyrs, constructs]
      territories: [gull-point, iron-coast]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [quest, research, trade]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 1, ore: 9, mana: 3, tower: 3, magic: 5, meeples: [1C, 2D]}
          - {food: 9, mana: 5, tower: 3, magic: 4, meeples: [1E, 1E, 2B, 2B, 2E]}
  - id: a2655298
    theme: block
    difficulty: 1150
    line: [choose build, build, choose expand, expand 2A, collect, choose patrol, patrol 1B 1A]
    position: |
      rules: original
      factions: [dwarves, undead, shapeshifters]
      territories: [gull-point, amber-vale, long-reach]
      lost_kingdom: null
      start:
        markers: [quest, research]
        ending: true
        seats:
          - {food: 8, ore: 7, tower: 2, magic: 5, meeples: [1B, 1B]}
          - {food: 9, ore: 9, mana: 7, tower: 2, magic: 1, meeples: [2A, 2C, 2E, 2E]}
          - {ore: 9, mana: 7, tower: 3, magic: 2, meeples: [1D, 3B, 3D], tokens: 1}
  - id: "9decf09e"
    theme: trade
    difficulty: 1170
    line: [choose research, trade mana=3 for ore, choose expand, expand 1C, choose build, build]
    position: |
      rules: original
      factions: [humans, undead]
      territories: [long-reach, greenmarch]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LD, LE]
        seats:
          - {food: 1, ore: 2, mana: 3, tower: 5, magic: 5, meeples: [2A]}
          - food: 7
            mana: 5
            tower: 3
            magic: 4
            meeples: [1C, 1D, 2C, 2D, LA, LC]
            tokens: 5
            neutrals_beaten: 3
  - id: "6b0a87bd"
    theme: block
    difficulty: 1180
    line:
      - choose research
      - research
      - collect
      - choose expand
      - expand 2A
      - collect
      - choose trade
      - trade food=1 for ore
    position: |
      rules: original
      factions: [humans, undead]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 2, ore: 5, mana: 2, tower: 2, magic: 5, meeples: [1C, 1D]}
          - {food: 4, mana: 2, tower: 5, magic: 1, meeples: [2A]}
  - id: "04eb8b8b"
    theme: trade
    difficulty: 1190
    line: [choose trade, trade mana=3 for food, collect, choose build, build, choose expand, expand 1E]
    position: |
      rules: original
      factions: [undead, halflings]
      territories: [gull-point, amber-vale]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 4, ore: 4, tower: 4, magic: 4, meeples: [1E, 2D], tokens: 7}
          - {food: 1, ore: 3, mana: 3, tower: 3, magic: 5, meeples: [1A, 2C]}
  - id: a0407c50
    theme: trade
    difficulty: 1190
    line: [choose trade, trade food=1 for ore, choose research, research, choose build, build]
    position: |
      rules: original
      factions: [constructs, undead]
      territories: [iron-coast, gull-point]
      lost_kingdom: wolf-fjord
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LD, LE]
        seats:
          - {ore: 9, tower: 3, magic: 4, meeples: [1A, 1A, 1D]}
          - {food: 4, ore: 3, tower: 3, magic: 5, meeples: [1E, LB], tokens: 6, neutrals_beaten: 2}
  - id: cde4d78c
    theme: trade
    difficulty: 1190
    line:
      - choose trade
      - trade food=2 for ore
      - collect
      - choose research
      - trade mana=1 for ore
      - choose expand
      - expand 2D
    position: |
      rules: original
      factions: [humans, dark-elves]
      territories: [gull-point, iron-coast]
      lost_kingdom: long-reach
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LE]
        seats:
          - {food: 2, mana: 2, tower: 3, magic: 5, meeples: [1A, 1C, LC, LC, LD], neutrals_beaten: 2}
          - {food: 4, ore: 2, mana: 7, tower: 5, magic: 4, meeples: [2B, 2B, 2D]}
  - id: "648283d4"
    theme: block
    difficulty: 1200
    line: [choose build, build, choose trade, trade ore=1 for food, choose research, research]
    position: |
      rules: original
      factions: [constructs, satyrs, dark-elves]
      territories: [iron-coast, gull-point, amber-vale]
      lost_kingdom: null
      start:
        markers: [patrol, quest]
        ending: true
        seats:
          - {food: 6, ore: 8, mana: 9, tower: 3, magic: 4, meeples: [1B, 1C, 1C, 2A, 2A, 2C]}
          - {ore: 9, tower: 5, magic: 5, meeples: [1D]}
          - {food: 1, mana: 7, tower: 5, magic: 4, meeples: [3A]}
  - id: "06308ef2"
    theme: block
    difficulty: 1250
    line:
      - choose expand
      - expand 1D
      - collect
      - choose build
      - build
      - collect
      - choose trade
      - trade mana=1 for food
    position: |
      rules: original
      factions: [elves, dark-elves]
      territories: [amber-vale, mirror-lake]
      lost_kingdom: iron-coast
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LC, LD]
        seats:
          - {food: 1, ore: 1, mana: 6, tower: 4, magic: 3, meeples: [1D]}
          - {food: 3, ore: 3, mana: 4, tower: 3, magic: 5, meeples: [2C, LE], neutrals_beaten: 2}
  - id: "9b325db7"
    theme: block
    difficulty: 1250
    line:
      - choose expand
      - expand 1C
      - collect
      - choose build
      - build
      - collect
      - choose trade
      - trade mana=1 for food
    key_moves: 2
    position: |
      rules: original
      factions: [halflings, valkyries]
      territories: [greenmarch, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 3, ore: 2, mana: 1, tower: 2, magic: 5, meeples: [1C]}
          - {food: 5, ore: 3, tower: 3, magic: 3, meeples: [1D, 2B, 2D]}
  - id: "093d7b25"
    theme: trade
    difficulty: 1260
    line:
      - choose trade
      - trade food=4 for ore
      - collect
      - choose build
      - build
      - collect
      - choose research
      - research
    position: |
      rules: original
      factions: [halflings, elves]
      territories: [long-reach, amber-vale]
      lost_kingdom: greenmarch
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 1, ore: 3, mana: 8, tower: 5, magic: 4, meeples: [1A, 1A, 1B, 1B, 1D, 2B, 2C]}
          - {food: 4, ore: 1, mana: 6, tower: 5, magic: 4, meeples: [2A, 2D, 2D, 2E, 2E], neutrals_beaten: 1}
  - id: d83a100b
    theme: block
    difficulty: 1270
    line: [choose research, research, collect, choose build, build, choose expand, expand 1E]
    position: |
      rules: original
      factions: [humans, orcs]
      territories: [long-reach, iron-coast]
      lost_kingdom: twin-bays
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 2, ore: 5, tower: 5, magic: 5, meeples: [1E, 2E]}
          - {food: 6, ore: 9, mana: 5, tower: 4, magic: 3, meeples: [1A, 1A, LD, LD], neutrals_beaten: 1}
  - id: "2f61cc02"
    theme: trade
    difficulty: 1280
    line: [choose trade, trade mana=2 for food, choose research, research, choose build, build]
    position: |
      rules: original
      factions: [halflings, valkyries]
      territories: [greenmarch, long-reach]
      lost_kingdom: amber-vale
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LE]
        seats:
          - {food: 1, ore: 5, mana: 2, tower: 3, magic: 5, meeples: [1A, 1C]}
          - {food: 9, mana: 4, tower: 3, magic: 3, meeples: [1D, 2A, 2A, 2E, LD], neutrals_beaten: 1}
  - id: "756aee0b"
    theme: timing
    difficulty: 1280
    line:
      - collect
      - choose trade
      - trade food=3 for mana
      - choose build
      - build
      - collect
      - choose research
      - research
    position: |
      rules: original
      factions: [constructs, elves]
      territories: [iron-coast, long-reach]
      lost_kingdom: wolf-fjord
      start:
        markers: [patrol, quest]
        ending: true
        neutrals: [LB, LC, LD, LE]
        seats:
          - {ore: 1, mana: 3, tower: 2, meeples: [1A, 1C, 1D, LA], neutrals_beaten: 1}
          - {food: 9, mana: 1, tower: 1, magic: 5, meeples: [2A, 2A]}
  - id: e20bc287
    theme: trade
    difficulty: 1280
    line:
      - choose trade
      - trade food=4 for ore
      - collect
      - choose build
      - build
      - choose research
      - trade food=3 for ore
    position: |
      rules: original
      factions: [humans, constructs]
      territories: [mirror-lake, gull-point]
      lost_kingdom: long-reach
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LD, LE]
        seats:
          - {food: 2, ore: 1, mana: 5, tower: 4, magic: 5, meeples: [1A, 1E], neutrals_beaten: 1}
          - {food: 4, ore: 1, mana: 3, tower: 4, magic: 2, meeples: [1C, 1C, 2B, 2B, 2D]}
  - id: "6e293e1a"
    theme: block
    difficulty: 1290
    line: [choose expand, expand 1E, collect, choose build, build, choose trade, trade ore=2 for mana]
    position: |
      rules: original
      factions: [elves, halflings]
      territories: [greenmarch, twin-bays]
      lost_kingdom: gull-point
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats:
          - {food: 5, tower: 2, magic: 5, meeples: [1A, 1B, 1B, 2A]}
          - {food: 7, mana: 2, tower: 4, magic: 3, meeples: [1E]}
  - id: "466e7ec1"
    theme: trade
    difficulty: 1350
    line:
      - choose trade
      - trade food=2 for mana
      - collect
      - choose research
      - research
      - collect
      - choose expand
      - expand 2A
    key_moves: 2
    position: |
      rules: original
      factions: [humans, undead]
      territories: [gull-point, mirror-lake]
      lost_kingdom: iron-coast
      start:
        to_move: 2
        markers: [patrol, quest]
        ending: true
        neutrals: [LA, LB, LC, LD, LE]
        seats: [{ore: 5, tower: 2, magic: 5, meeples: [1C, 1D]}, {food: 4, tower: 5, magic: 1, meeples: [2A]}]
