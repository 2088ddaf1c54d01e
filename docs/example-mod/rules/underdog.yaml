name: Underdog
summary: A loser may retreat, and a seat with one meeple collects 2 more resources of its choice.
based_on: original
lone_meeple_bonus: 2
retreat: true
