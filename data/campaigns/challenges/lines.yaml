# Every seat's moves in games that earn each battle's stars. Written by tools/measure/campaign.py.
night-shift:
  - choose trade, build
treasury:
  - choose research, trade ore=2 for mana
close-the-door:
  - choose build, build, collect, choose research, research
one-last-blow:
  - choose quest, quest 1A 1E, bid food=3 mana=1, bid mana=2
fair-weather-friend:
  - betray 2, bid ore=1 mana=2, bid nothing, choose build, build
the-empty-throne:
  - choose quest, quest 1D 2C, quest 2B 1B, bid ore=5, bid ore=5
gold-rush:
  - take mana=6, settle 1B, take mana=6, settle 2D, choose quest, quest 1B 1A, choose patrol, patrol 2D 2C, choose
    research, research, collect, collect, choose trade, trade food=1 for mana, collect, collect, collect, collect,
    choose expand, expand 1B, choose quest, quest 2C 1B, bid mana=8, bid nothing, choose research, trade mana=2 for
    food, choose patrol, patrol 1B 1C, choose expand, expand 1A, collect, collect, choose trade, trade ore=1 for mana,
    choose quest, quest 1A 2D, bid mana=4, bid mana=3, choose expand, expand 1C, choose patrol, patrol 1A 1B, collect,
    collect, choose build, build, collect, collect, choose research, research, choose quest, quest 1C LB, bid ore=1, bid
    mana=1, choose research, research, choose patrol, patrol 1C 1D, choose trade, trade food=1 for ore, collect, choose
    build, build, collect, choose quest, quest 1B LC, bid ore=1, bid nothing, choose expand, expand 1D, choose patrol,
    patrol 2D 2A, collect, collect, choose trade, trade food=1 for mana, collect, choose research, research, choose
    quest, quest 2A LE, bid mana=1, bid nothing, choose patrol, patrol 1D 1C, collect, collect, choose research,
    research, collect, choose trade, trade mana=1 for ore, choose build, build, choose build, build, choose quest, quest
    1C LC, bid nothing, bid nothing, collect, collect, choose trade, trade food=1 for mana, collect, collect, choose
    patrol, patrol 1D 1C, collect, choose expand, expand 1C, choose expand, expand LE, choose quest, quest 1C LA, bid
    mana=2, bid mana=2, choose patrol, patrol LE LC, bid mana=1, bid nothing, collect, choose trade, trade mana=2 for
    ore, collect, choose build, build, choose trade, trade food=1 for mana, collect, collect, choose research, trade
    food=1 for mana, choose build, build, collect, collect, choose patrol, patrol LC LA, bid mana=1, bid nothing, choose
    quest, quest 1C LC, choose research, research, collect, collect, choose trade, trade ore=1 for mana, collect,
    collect, choose expand, expand LA, collect, choose patrol, patrol LA LD, bid mana=1, bid mana=3, collect, choose
    quest, quest LA 1A
short-days:
  - take mana=6, settle 1B, take ore=5 mana=1, settle 2D, take food=6, settle 3A, choose patrol, patrol 1B 1A, choose
    build, build, choose trade, trade food=3 for mana, collect, choose build, build, choose quest, quest 3A 1A, peace,
    bid mana=3, collect, collect, choose expand, expand 3A, collect, choose build, build, choose patrol, patrol 3A 3C,
    choose expand, expand 1B, collect, collect, collect, choose patrol, patrol 2D 2A, choose quest, quest 3C 2A, peace,
    peace, choose research, research, collect, collect, choose quest, quest 1B 2D, bid mana=3, peace, collect, choose
    patrol, patrol 2A 2D, peace, peace, collect, betray 3, choose build, build, choose build, build, choose research,
    research, collect, collect, collect, choose quest, quest 2A 1C, choose research, research, choose trade, trade
    food=3 for ore, collect, collect, collect, choose quest, quest 1C 1E, choose build, build, choose research,
    research, collect, collect, choose trade, trade ore=6 for mana, collect, choose research, research, choose trade,
    trade food=1 for ore, collect, collect, betray 3, bid mana=4, bid nothing, choose build, build, choose build, build,
    choose research, research, choose trade, trade ore=2 for mana, collect, choose build, build, choose research,
    research, collect, collect, collect, choose quest, quest 1E 1C, collect, collect, choose research, research, choose
    build, build, choose trade, trade food=4 for ore, collect, collect, choose quest, quest 1A 1E, collect, choose
    expand, expand 3A, choose build, build, collect, collect, choose research, research, collect, collect, choose build,
    build, collect, choose quest, quest 3A 1B, peace, peace
late-start:
  - choose quest, quest 1A 2A, bid mana=2, bid ore=2, choose patrol, patrol 2D 2E, choose expand, expand 2A, collect,
    collect, choose trade, trade food=1 for mana, collect, collect, choose build, build, collect, collect, choose trade,
    trade food=2 for mana, choose patrol, patrol 2A 2B, choose quest, quest 2E 1B, bid mana=6, bid mana=2, choose build,
    build, collect, collect, choose research, research, choose quest, quest 2A 1B, bid ore=1, bid nothing, collect,
    collect, choose patrol, patrol 2C 2E, choose trade, trade mana=3 for ore, choose expand, expand 2E, collect,
    collect, choose research, research, collect, collect, choose research, research, choose trade, trade mana=3 for
    food, choose patrol, patrol 2E 2D, choose quest, quest 1B 2E, bid mana=1, bid nothing, collect, choose expand,
    expand 2B, choose quest, quest 2D 1C, choose patrol, patrol 2B 2A, choose build, build, collect, collect, choose
    research, research, collect, collect, choose trade, trade ore=2 for food, choose research, research, choose expand,
    expand 1C, choose trade, trade ore=4 for mana, choose quest, quest 1C LA, bid nothing, bid mana=1, choose patrol,
    patrol 2B 2C, choose patrol, patrol 1C 1E, choose research, research, collect, collect, choose trade, trade ore=2
    for food, choose quest, quest 2C LC, bid ore=1, bid nothing, choose expand, expand 1E, choose quest, quest 2A LA,
    bid ore=1, bid nothing, collect, collect, choose patrol, patrol 1E 1C, collect, collect, choose expand, expand LA,
    choose build, build, choose research, research
last-of-the-line:
  - choose research, pass, collect, collect, choose build, build, collect, collect, gain food=1, choose expand, expand
    3D, collect, gain mana=1, collect, choose trade, pass, collect, collect, choose quest, quest 2B 3A, peace, bid
    ore=1, retreat 3A 3C, collect, collect, gain food=1, choose quest, quest 3D 1E, collect, gain ore=1, collect, gain
    ore=1, choose research, research, research, research, choose build, build, collect, collect, gain mana=1, choose
    patrol, patrol 1E 1D, collect, gain mana=1, collect, gain mana=1, choose trade, trade food=2 for mana, collect, gain
    food=1, collect, choose build, build, build, build, choose research, research, research, research, choose quest,
    quest 1A 2E, collect, gain food=1, collect, choose expand, expand 2A, expand 3A, collect, gain mana=1, choose trade,
    trade ore=6 for food, collect, gain mana=1, collect, gain ore=1, choose expand, expand 2E, collect, gain ore=1,
    expand 3D, choose build, build, build, collect, choose quest, quest 3A 1E, collect, quest 2A 1E, bid ore=1 mana=5,
    bid mana=6, choose trade, pass, collect, gain mana=1, collect, choose patrol, patrol 1E 1D, bid ore=2 mana=1, peace,
    collect, patrol 2E 2C, bid mana=1, bid ore=1 mana=2, pass, choose quest, quest 3D 2A, bid mana=2, peace, collect,
    gain mana=1, collect, gain mana=1, choose build, pass, collect, gain ore=1, collect, choose research, research,
    collect, collect, gain ore=1, choose patrol, patrol 2A 2C, bid ore=6 mana=2, bid mana=3, collect, gain food=1,
    collect, gain ore=1, choose trade, trade food=1 ore=1 for mana, collect, gain mana=1, collect, choose build, build,
    collect, collect, gain mana=1, choose research, research, research, collect, gain mana=1, choose trade, pass,
    collect, gain mana=1, trade food=2 for mana, choose expand, pass, expand 3B, expand 2E, choose patrol, patrol 3D 3C,
    bid mana=4, bid ore=3, collect, collect, gain food=1
occupied:
  - choose quest, quest 1D 1C, bid nothing, peace, betray 3, collect, collect, choose trade, trade food=7 for mana,
    choose research, research, collect, collect, collect, choose patrol, patrol 3A 3B, choose build, build, choose
    research, research, collect, choose patrol, patrol 1C 1B, bid mana=2, peace, collect, choose quest, quest 3C 2C,
    peace, peace, collect, collect, collect, choose trade, trade mana=2 for ore, collect, collect, collect, choose
    build, build, choose expand, expand 3B, collect, choose trade, trade food=5 for mana, collect, choose research,
    research, collect, choose quest, quest 3B 1C, collect, collect, choose build, build, choose trade, trade food=5 for
    ore, choose research, research, collect, choose build, build, collect, collect, collect, choose expand, expand 2A,
    collect, collect, collect, choose quest, quest 3B 1E, choose build, build, collect, choose research, research,
    choose trade, trade food=2 for ore, choose patrol, patrol 2A 2D, choose expand, expand 1C, choose build, build,
    choose quest, quest 2C 1B, bid mana=6, peace, choose research, research, collect, collect, choose patrol, patrol 1C
    1B, choose trade, trade mana=1 for food, collect, choose build, build, choose research, research, betray 3, bid
    mana=1, bid nothing, choose patrol, patrol 2A 2C, bid mana=1, peace, choose trade, trade food=2 for ore, choose
    quest, quest 1A 2A, choose build, build, collect, collect, collect, choose research, research, choose expand, expand
    2A, choose trade, trade mana=1 for ore, collect, collect, collect, choose quest, quest 1C 3B, collect, choose
    research, research, choose build, build, choose quest, quest 2A 2C, bid mana=3, peace, choose patrol, patrol 2D 2A,
    bid ore=1, bid nothing, choose trade, trade mana=1 for ore
the-high-crown:
  - choose patrol, patrol 2B 2C, patrol 3A 3C, patrol 4B 4E, patrol 1A 1D, choose expand, expand 3C, expand 4B, expand
    1A, expand 2B, choose quest, quest 4B 2A, quest 1A 3E, collect, quest 3C 1B, choose research, research, collect,
    research, research, choose build, build, collect, collect, collect, choose research, research, collect, collect,
    research, choose quest, quest 2A 3A, bid ore=1 mana=1, peace, collect, quest 2B 1E, quest 1B 3E, peace, peace,
    choose patrol, patrol 3E 3D, collect, collect, collect, choose trade, trade ore=2 for mana, collect, collect,
    collect, choose expand, expand 3C, expand 4E, expand 3D, collect, choose quest, quest 4E 1B, collect, collect, quest
    3C 1E, bid mana=3, bid ore=5, choose research, research, research, collect, research, choose patrol, patrol 2B 2A,
    collect, patrol 4B 4A, patrol 3D 3A, bid ore=1 mana=2, bid mana=2, choose build, build, collect, build, collect,
    choose trade, trade ore=2 for mana, collect, collect, collect, choose research, research, collect, research,
    collect, choose build, build, collect, build, collect, choose trade, trade food=4 ore=3 for mana, collect, collect,
    collect, choose patrol, patrol 4A 4C, collect, collect, collect, choose quest, quest 3A 4E, bid mana=3, bid ore=2
    mana=2, collect, quest 1E 4E, collect, choose research, research, research, collect, research, choose patrol, patrol
    3C 3D war, bid ore=1, bid nothing, retreat 3D 3A, collect, collect, collect, choose build, build, collect, collect,
    build, choose quest, quest 1A 4E, bid mana=4, peace, retreat 4E 4B, collect, collect, collect, choose expand, pass,
    collect, collect, expand 4E, choose build, build, build, collect, collect, choose research, research, collect,
    research, collect, choose quest, quest 4E 1E, collect, collect, collect, choose patrol, patrol 2A 2B, collect,
    collect, collect, choose expand, expand 3D, collect, collect, collect, choose quest, quest 1B 4E, bid mana=5, peace,
    pass, quest 3A 4E, bid mana=2, peace, collect, quest 3E 4E, peace, bid mana=4, retreat 4E 4B, choose trade, trade
    food=1 for mana, trade ore=1 for mana, collect, collect, gain ore=1, choose patrol, patrol 2B 2C, collect, collect,
    gain mana=1, collect, choose build, build, build, collect, build, choose expand, pass, expand 4E, collect, collect,
    choose build, build, collect, collect, collect, gain mana=1, choose research, research, collect, research, research,
    choose trade, trade food=4 ore=4 for mana, collect, gain food=1, collect, collect, choose expand, pass, collect,
    collect, collect, choose patrol, patrol 1D 1A, collect, patrol 4B 4A, collect, gain food=1
