# Every seat's moves in games that earn each battle's stars. Written by tools/measure/campaign.py.
turnip-war:
  - choose build, build, choose expand, expand 2E, choose quest, quest 1A 2E, bid mana=2, peace, collect, choose patrol,
    patrol 2E 2B, collect, collect, choose trade, trade mana=1 for food, choose patrol, patrol 2B 2A, choose expand,
    expand 2C, choose quest, quest 2A 1B, collect, choose build, build, collect, collect, choose trade, trade ore=1 for
    food, collect, choose patrol, patrol 2C 2E, choose build, build, choose expand, expand 2C, choose quest, quest 1B
    2C, bid mana=1, peace, collect, collect, choose trade, trade food=1 for ore, choose expand, expand 2C, collect,
    collect, choose build, build, choose quest, quest 2C 1B, collect, collect, choose trade, trade food=2 for ore,
    choose research, research, choose expand, expand 2E, choose trade, trade food=2 for mana, choose quest, quest 2E 1A,
    choose research, research, collect, collect, choose build, build, choose build, build, choose expand, expand 1A,
    choose quest, quest 1B 1A, bid mana=1, peace, collect, choose trade, trade food=1 for ore, collect, choose research,
    trade ore=2 for mana
hedge-and-pot:
  - choose build, build, collect, collect, choose research, research, choose trade, trade food=5 for ore, collect,
    collect, choose quest, quest 1A 2E, choose patrol, patrol 1B 1E, collect, choose build, build, collect, collect,
    choose expand, expand 2C, choose research, research, choose quest, quest 2C 1A, choose trade, trade food=1 for mana,
    collect, choose build, build, collect, choose research, research, choose trade, trade mana=2 for food, choose quest,
    quest 1D 2B, collect, collect, choose expand, expand 2A, choose build, build, choose research, research, choose
    trade, trade mana=2 for food, collect, choose expand, expand 2B, collect, choose patrol, patrol 1C 1E
squatters:
  - choose quest, quest 1C 2B, bid mana=1, peace, choose patrol, patrol 2C 2A, choose expand, expand 1E, collect,
    collect, choose build, build, choose research, research, collect, choose patrol, patrol 1E 1D, bid food=1 mana=1,
    peace, choose build, build, choose quest, quest 1D 1B, bid nothing, peace, collect, collect, choose trade, trade
    ore=1 for food, collect, collect, choose research, research, collect, choose build, build, collect, choose trade,
    trade ore=3 for mana, collect, collect, choose patrol, patrol 2A 2D, choose research, research, collect, choose
    quest, quest 2B 2A
high-scaffold:
  - collect, collect, choose trade, trade food=3 for mana, choose research, research, choose quest, quest 1F 1B,
    collect, choose build, build, collect, collect, choose patrol, patrol 2C 2D, choose patrol, patrol 1C 1D, collect,
    choose research, research, choose build, build, choose quest, quest 1D 1E, collect, collect, choose expand, expand
    2A, choose build, build, choose research, research, choose quest, quest 1B 2A, bid ore=3 mana=1, peace, choose
    trade, trade ore=3 for mana, collect, collect, choose patrol, patrol 1A 1D, collect, choose build, build, choose
    expand, expand 2D, choose trade, trade ore=4 for mana, choose quest, quest 2D 1C, collect, collect, choose research,
    research, choose build, build, choose research, research, collect, choose quest, quest 2A 1F, choose expand, expand
    2B, choose trade, trade ore=2 for mana
two-by-two:
  - choose quest, quest 1A 3C, peace, bid nothing, collect, collect, collect, choose build, build, choose research,
    research, choose expand, expand 1A, collect, collect, collect, choose trade, trade food=4 for mana, choose build,
    build, choose quest, quest 1A 3C, peace, peace, collect, collect, choose research, research, collect, collect,
    collect, choose patrol, patrol 2A 2D, collect, collect, choose trade, trade ore=1 for food, choose research,
    research, choose build, build, choose trade, trade mana=1 for food, choose quest, quest 3B 1C, collect, choose
    expand, expand 2D, collect, choose build, build, collect, choose expand, expand 3A, choose quest, quest 1A 2B,
    peace, bid ore=1 mana=7, collect, collect, choose research, research, collect, collect, collect, choose patrol,
    patrol 2D 2A, choose build, build, choose research, research, collect, betray 1, bid mana=1, bid ore=1, collect,
    choose expand, expand 1B, collect, collect, choose quest, quest 1B 1A pair, collect, choose patrol, patrol 3A 3D
  - choose quest, quest 1A 3C, peace, peace, choose build, build, choose patrol, patrol 3B 3E, collect, collect,
    collect, choose research, research, collect, collect, collect, choose expand, expand 2B, choose research, research,
    choose build, build, collect, collect, collect, choose patrol, patrol 2B 2D, collect, collect, collect, choose
    expand, expand 3A, collect, collect, collect, choose quest, quest 1C 2A, peace, bid food=3 ore=4 mana=8, collect,
    choose research, research, choose build, build, collect, choose quest, quest 3A 1C, choose expand, expand 1A,
    collect, collect, choose trade, trade mana=5 for ore, collect, choose build, build, collect, collect, collect,
    choose research, research, choose expand, expand 2B, collect, collect, choose trade, trade mana=6 for food, choose
    quest, quest 3C 2A, bid mana=1, bid food=6 ore=6 mana=3, choose build, build, collect, choose quest, quest 3A 2A,
    bid mana=3, bid food=1 ore=1 mana=2, collect, collect, collect, betray 3, choose expand, expand 3C, collect,
    collect, collect, choose trade, trade ore=1 for mana, choose patrol, patrol 3E 3C, peace, peace, choose build,
    build, collect, choose research, research, collect, choose quest, quest 2B 3E, collect, choose expand, expand 1B,
    collect, collect, choose patrol, patrol 3C 3A
midsummer-fair:
  - choose trade, trade food=2 for mana, collect, collect, choose quest, quest 2A 1A, peace, bid mana=2, choose
    research, trade mana=1 for ore, choose build, build, choose patrol, patrol 1B 1D, collect, choose trade, trade
    food=3 for mana, collect, choose build, build, choose research, research, choose quest, quest 1D 2B, bid ore=1
    mana=2, peace, choose expand, expand 2C, choose trade, trade mana=1 for ore, choose quest, quest 2C 1D, choose
    research, trade mana=1 for ore, collect, choose build, build, collect, collect, choose patrol, patrol 2C 2A,
    collect, choose build, build, choose quest, quest 1C 1D, bid ore=1 mana=2, peace, choose research, research, choose
    patrol, patrol 1D 1B, collect, choose trade, trade food=3 for ore, collect, choose build, build, choose expand,
    expand 2A, choose trade, trade mana=2 for ore, choose quest, quest 2A 1D, choose research, trade food=2 for mana,
    collect, choose build, build, collect, choose research, trade mana=3 for ore, choose expand, expand 1D, choose
    trade, trade food=2 for mana, choose quest, research
gatecrashers:
  - choose quest, quest 1B 2B, bid food=1 mana=1, bid nothing, collect, choose research, research, choose build, build,
    choose trade, trade ore=4 for mana, collect, choose patrol, patrol 2B 2C, bid food=1 mana=1, bid nothing, choose
    expand, expand 2A, choose quest, quest 1A LE, bid food=2, bid nothing, choose patrol, patrol 2A 2B, collect,
    collect, choose trade, trade ore=1 for mana, collect, collect, choose research, research, choose quest, quest 1C LB,
    bid food=2, bid nothing, choose expand, expand 2B, choose patrol, patrol 2C 2B, bid ore=1 mana=1, bid mana=1,
    collect, choose research, research, choose trade, trade ore=1 for food, choose quest, quest 2B LA, bid nothing, bid
    mana=1, boost, choose expand, expand 2A, collect, choose patrol, patrol 2A 2B, choose trade, trade food=2 for mana,
    collect, collect, collect, choose research, research
fast-friends:
  - collect, collect, choose quest, quest 3B 1C, choose patrol, patrol 1B 1C, choose build, build, collect, choose
    trade, trade food=4 for mana, collect, choose expand, expand 1C, choose research, research, collect, choose patrol,
    patrol 1C 1E, choose quest, quest 1A 3B, choose build, build, collect, collect, collect, choose trade, trade ore=3
    for food, choose patrol, patrol 1C 1D, choose quest, quest 2A 1E, peace, peace, choose expand, expand 3A, choose
    research, research, betray 3, bid mana=4, bid mana=3, collect, collect, collect, choose trade, trade food=4 for ore,
    choose expand, expand 1C, choose build, build, collect, choose patrol, patrol 3A 3D, choose quest, research, choose
    research, research
forgers-wood:
  - choose quest, quest 1C 2C, bid ore=1, peace, choose expand, expand 2B, choose patrol, patrol 2C 2B, bid ore=2
    mana=3, peace, choose build, build, collect, collect, choose trade, trade food=1 for mana, choose expand, expand 2A,
    collect, choose quest, quest 2A 1D, choose trade, trade food=2 for ore, collect, collect, choose build, build,
    choose patrol, patrol 1B 1D, bid mana=3, peace, choose research, research, choose expand, expand 2B, collect, choose
    build, build, collect, choose quest, quest 2B 2C, collect, collect, choose trade, trade ore=3 for mana, choose
    research, research, collect, collect, choose trade, trade ore=1 for mana, collect, collect, choose expand, expand
    2C, collect, choose build, build, collect, collect, choose quest, quest 2A 1B, choose research, research, collect,
    collect, choose expand, expand 1B, collect, choose patrol, patrol 1B 1E, choose build, build, collect, collect,
    choose quest, quest 1E 1C, choose research, research, choose build, build, choose patrol, patrol 1A 1B, bid mana=4,
    peace, choose expand, expand 1C, choose quest, quest 2C 2A
follow-the-herd:
  - choose trade, trade ore=2 for mana, collect, choose research, research, patrol 2C 2D, research, choose quest, quest
    1A 2B, bid mana=1, bid ore=2, retreat 2B 2C, collect, choose expand, expand 2D, patrol 2D 2B, bid ore=1, peace,
    retreat 2B 2E, collect, choose patrol, patrol 2E 2D, bid nothing, bid ore=1, collect, choose quest, quest 2B 1A,
    collect, choose patrol, patrol 2D 2A, bid mana=1, peace, patrol 2C 2D, choose expand, expand 1A, patrol 1A 1E,
    collect, choose trade, trade food=2 for mana, collect, choose build, pass, build, choose patrol, patrol 2E 2D, bid
    ore=1 mana=1, bid mana=1, collect, choose expand, expand 1E, pass, expand 2A, choose quest, quest 2A 1A, bid mana=3,
    bid mana=2, quest 1E 2A, bid ore=1, peace, choose trade, trade food=1 for mana, collect, choose research, pass,
    collect, choose quest, quest 2A 1A, bid mana=2, bid mana=1, retreat 1A 1D, collect, choose patrol, patrol 1D 1E, bid
    ore=1, peace, retreat 1E 1D, collect, choose trade, trade ore=1 for food, collect, choose build, pass, collect,
    choose expand, expand 1D, patrol 1D 1A, collect, choose patrol, patrol 1C 1D, bid mana=1, peace, collect, choose
    quest, quest 1A 2A, quest 1D 2A, bid nothing, peace, retreat 2A 2B, choose trade, pass, collect, choose expand,
    pass, collect, choose build, pass, collect, choose expand, expand 1A, patrol 1A 1D, collect, choose patrol, patrol
    2A 2B, bid mana=2, peace, collect, choose quest, quest 1D 2A, collect, choose research, research, collect, choose
    trade, trade ore=2 for mana, trade food=5 for mana, choose expand, expand 2B, expand 1A, choose quest, quest 1A 2D,
    peace, bid mana=4, retreat 2D 2C, collect, choose patrol, patrol 2B 2A, bid mana=4, peace, patrol 2C 2A, bid mana=3,
    peace, choose research, pass, collect, choose trade, trade food=1 for mana, collect, choose expand, expand 1A,
    patrol 1A 1D, collect, choose quest, quest 1E 2A, bid mana=1, peace, quest 1D 2A, peace, peace, choose trade, trade
    mana=1 for food, collect, choose research, research, collect, gain food=1, choose build, pass, collect
sea-of-grass:
  - choose expand, expand 1B, collect, choose build, build, collect, choose patrol, patrol 1B 1C, collect, choose quest,
    pass, collect, choose research, research, patrol 1D 1E, collect, choose build, build, collect, choose expand, expand
    1B, patrol 1B 1F, collect, choose patrol, patrol 2C 2E, collect, choose trade, trade ore=5 for mana, collect, choose
    research, research, research, choose expand, expand 1C, patrol 1B 1A, collect, choose build, build, collect, choose
    patrol, patrol 1A 1E, collect, choose trade, trade food=5 for ore, collect, choose research, research, patrol 1E 1F,
    research
rival-spires:
  - choose quest, quest 1B 2E, collect, choose patrol, patrol 2C 2E, bid ore=2 mana=2, peace, collect, choose build,
    build, collect, choose trade, trade food=1 for ore, collect, choose expand, expand 1A, collect, choose build, build,
    collect, choose patrol, patrol 1A 1B, collect, choose research, research, collect, choose quest, quest 1B 2A, bid
    ore=1 mana=3, bid ore=4 mana=1, collect, choose trade, trade food=2 for ore, collect, choose quest, quest 1A 2E, bid
    ore=2 mana=2, peace, pass, collect, gain ore=1, choose research, research, collect, choose build, build, collect,
    gain ore=1, choose expand, expand 2B, collect, choose trade, trade food=3 for ore, collect, choose quest, quest 2B
    1B, collect, choose build, build, collect, choose trade, trade mana=2 for ore, collect, choose research, research,
    collect, choose expand, expand 2B, collect, choose build, build, collect, choose research, research, collect, choose
    quest, quest 2A 1B, bid mana=1, peace, quest 2B 1E, choose trade, pass, collect, choose patrol, patrol 2E 2C, patrol
    2B 2E
under-the-hill:
  - choose build, build, collect, choose quest, quest 2B 1D, bid ore=1, bid mana=3, retreat 1D 1E, collect, choose
    patrol, patrol 1B 1A, collect, choose research, research, collect, gain mana=1, choose expand, expand 1B, collect,
    choose build, build, build, choose quest, quest 1B 2B, collect, choose research, research, collect, gain ore=1,
    choose trade, trade food=3 for ore, collect, choose expand, expand 1E, collect, gain food=1, choose build, build,
    collect, choose trade, trade food=6 for ore, collect, gain food=1, choose research, research, collect, choose quest,
    quest 1E 2E, collect, gain mana=1, choose expand, expand 1C, collect, choose build, build, build, choose research,
    research, collect, choose patrol, patrol 2A 2B, bid ore=2, bid nothing, collect, gain ore=1, choose expand, pass,
    collect, choose trade, trade food=2 for ore, collect, gain mana=1, choose build, build, build, choose trade, trade
    food=4 for ore, collect, gain ore=1, choose patrol, patrol 1D 1A, collect, choose research, research, research,
    choose quest, pass, quest 1E 2B
storm-pass:
  - choose build, build, collect, choose quest, quest 2B 1B, bid mana=2, peace, retreat 1B 1E, collect, choose patrol,
    patrol 1E 2B, collect, choose expand, expand 1B, collect, choose research, research, collect, choose quest, quest 2A
    1A, bid mana=2, bid ore=2, collect, choose trade, trade food=1 for ore, collect, choose patrol, quest 1B 2B, bid
    mana=1, peace, pass, collect, choose research, research, research, choose build, build, collect
winter-larder:
  - choose quest, quest 1D 2A, bid ore=1 mana=2, bid mana=1, retreat 2A 2B, collect, gain mana=1, choose patrol, patrol
    2C 2A, bid ore=1 mana=1, peace, retreat 2A 2C, collect, choose expand, expand 1B, collect, gain ore=1, choose build,
    build, collect, choose trade, trade food=3 for mana, collect, gain mana=1, choose patrol, patrol 2D 2C, bid mana=4,
    peace, collect, choose quest, quest 1B 2A, bid mana=1, bid ore=2, retreat 2A 2D, collect, gain mana=1, choose trade,
    trade food=4 for mana, trade mana=3 for food, choose research, pass, collect, gain food=1, choose expand, pass,
    collect, choose trade, trade food=5 for mana, collect, gain food=1, choose expand, expand 2C, collect, choose quest,
    quest 1B 2E, collect, gain ore=1, choose patrol, quest 2C 1D, collect, choose build, build, collect, gain food=1,
    choose trade, trade food=3 for ore, collect, choose build, build, build, choose expand, pass, collect, choose
    research, research, research, choose quest, quest 2C 1B, collect, choose patrol, patrol 2D 2A, bid ore=1 mana=2,
    peace, retreat 2A 2C, collect, gain food=1, choose trade, trade food=3 for mana, collect, choose build, build,
    collect, gain ore=1, choose quest, quest 1B 2A, bid ore=1, bid mana=2, collect, choose expand, pass, collect, gain
    ore=1, choose expand, expand 2C, collect, choose research, research, collect, gain food=1, choose patrol, quest 1D
    2A, bid mana=4, peace, pass, gain ore=1, collect, choose build, pass, collect, gain food=1, choose quest, quest 2C
    1E, bid mana=1, bid food=1, retreat 1E 1D, gain mana=1, collect
cliffs-of-song:
  - choose quest, quest 1C 2A, bid ore=3 mana=2, peace, collect, gain mana=1, choose trade, trade ore=2 for mana,
    collect, choose patrol, quest 1A 2B, peace, bid mana=6, retreat 2B 2A, collect, gain mana=1, choose build, pass,
    collect, choose research, research, collect, gain mana=1, choose quest, quest 2B 1C, collect, choose build, build,
    collect, gain mana=1, choose expand, expand 2B, collect, choose trade, trade ore=2 for mana, collect, gain mana=1,
    choose patrol, pass, collect, choose build, build, collect, gain ore=1, choose research, research, research, choose
    patrol, patrol 1E 1D, patrol 2B 2C, choose expand, expand 1C, collect, choose trade, trade mana=1 for ore, trade
    food=1 for mana
mirror-court:
  - choose quest, quest 1C 2D, bid ore=1 mana=3, peace, collect, gain ore=1, choose patrol, patrol 2B 2D, bid mana=1,
    peace, collect, gain mana=1, choose expand, expand 1E, collect, gain mana=1, choose build, build, collect, gain
    mana=1, choose trade, trade food=1 for ore, collect, gain ore=1, choose build, build, collect, gain mana=1, choose
    research, research, collect, gain ore=1, choose trade, trade mana=1 for food, collect, gain ore=1, choose expand,
    expand 1E, collect, gain ore=1, choose patrol, patrol 2C 2B, collect, gain mana=1, choose build, build, build,
    choose expand, expand 2D, collect, gain mana=1, choose research, research, collect, gain food=1, choose quest, quest
    2A 1B, bid mana=5, peace, quest 1E 2B, bid ore=4 mana=1, peace, choose trade, trade food=4 for ore, trade ore=1 for
    food
drowned-road:
  - choose quest, quest 1E 2B, bid ore=2 mana=2, bid mana=1, collect, choose patrol, patrol 2E 2B, bid ore=1, peace,
    retreat 2B 2E, collect, gain mana=1, choose trade, trade food=2 for ore, collect, choose expand, expand 2D, collect,
    gain mana=1, choose build, build, collect, choose research, research, collect, gain ore=1, choose quest, quest 1C
    2B, bid mana=3, bid nothing, collect, choose trade, trade food=5 for mana, collect, gain food=1, choose expand,
    expand 1D, collect, choose build, build, collect, gain food=1, choose research, research, research, choose build,
    pass, collect, gain mana=1, choose patrol, patrol 2B 2C, bid ore=1 mana=3, bid nothing, collect, choose trade, trade
    food=2 for mana, collect, gain ore=1, choose expand, expand 1D, collect
restless-dead:
  - choose quest, quest 1C 2B, bid mana=2, peace, collect, choose trade, trade food=2 ore=2 for mana, collect, choose
    patrol, patrol 1D 1E, bid nothing, bid mana=5, collect, choose build, pass, collect, choose research, research,
    collect, choose trade, trade food=2 ore=2 for mana, collect, choose patrol, patrol 2B 2E, bid ore=2 mana=3, bid
    mana=1, expand 2E, collect, choose build, build, build, choose quest, quest 1A 2D, collect, choose expand, pass,
    collect, choose trade, trade food=4 for mana, collect, choose build, build, collect, choose patrol, patrol 2E 2C,
    bid ore=2 mana=1, peace, collect, gain mana=1, choose expand, expand 1E, collect, choose research, pass, collect
twelfth-letter:
  - choose quest, quest 1C 2B, bid mana=1, bid ore=2 mana=4, collect, quest 3A 2C war, bid ore=2 mana=2, bid mana=1,
    retreat 2C 2D, choose patrol, patrol 2A 2C, peace, peace, collect, patrol 3D 3A war, bid mana=1, bid ore=1 mana=1,
    choose expand, pass, collect, collect, choose research, research, collect, collect, choose trade, trade food=2 for
    ore, collect, trade food=7 for mana, choose trade, trade food=4 for mana, collect, collect, choose build, build,
    build, collect, choose quest, quest 2C 3D, quest 3B 1A, peace, bid mana=5, collect, choose patrol, patrol 3D 3A,
    peace, peace, collect, patrol 2D 2C war, bid nothing, bid ore=3 mana=4, choose research, research, research, collect
