name: Harsh
based_on: rulebook
town_limit: 7
retreat: false
