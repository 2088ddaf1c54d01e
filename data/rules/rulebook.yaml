name: Full
summary: As in the box. Everyone follows each action or collects; adds retreat, ruins, capitals and a fifth seat.
based_on: original

max_seats: 5
terrains:
  plains: {yields: food}
  mountain: {yields: ore}
  forest: {yields: mana}
  crags: {closed: true}
  ruins: {yields: any, lies_down: true, only_lying_collect: true, meeples_score: false, leave_before_scoring: true}
  capital: {points_alone: 2, points_shared: 1}

following: true
skip_a_seat_from: 5
lone_meeple_bonus: 1

region_all_meeples: 2
quest_leaves_card: true
quest_between_borders: true

hand_limit: 11
empty_hand: with_strength
retreat: true
retreating: each
betrayal: by_moving
start_again: nearest
two_seats_ally: false

neutrals: priced
lost_kingdom_peace: true
points_per_neutral: 1

tie_breaks: [meeples, tower, magic, resources]
