name: Simple
summary: Each seat takes its own turn, choosing an action or collecting. The simpler game, for 2 to 4.

min_seats: 2
max_seats: 4
meeples: 7
start_meeples: 2
start_resources: 6
town_limit: 9
markers: 5
terrains:
  plains: {yields: food}
  mountain: {yields: ore}
  forest: {yields: mana}
prices:
  build: {resource: ore}
  research: {resource: mana}
  expand: {resource: food}
  retreat: {resource: food}  # here only an ability allows one

following: false
skip_a_seat_from: 0
lone_meeple_bonus: 0
forbid_standoff: false

region_own_meeples: 2
region_all_meeples: 4
quest_leaves_card: false
quest_between_borders: false

worth: {food: 0, ore: 1, mana: 2}
hand_limit: 0
empty_hand: always
retreat: false
retreating: one
betrayal: declared
start_again: anywhere
two_seats_ally: true

neutrals: defended
lost_kingdom_peace: false
points_per_lost_region: 1
points_per_neutral: 0

points_per_meeple: 1
points_per_magic: 1
tower_points: [0, 1, 2, 3, 5, 7, 10]
ending_magic: 5
tie_breaks: [tower, meeples]
