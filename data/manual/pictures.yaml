# The picture of each chapter of the manual, in order. `game` is a file in games/. `show` is a card at the side of the
# table (actions, tower or faction), or `cards` are territories, from the top. `pick_up` lifts a meeple in that region.
pictures:
  - {game: kingdom, cards: ["1"]}
  - {game: kingdom, show: actions}
  - {game: patrol, cards: ["1"], pick_up: 1C}
  - {game: attack, cards: ["2", "1"], pick_up: 1A}
  - {game: allies, cards: ["1"]}
  - {game: tower, show: tower}
  - {game: lost-kingdom, cards: [L]}
  - {game: following, show: actions}
  - {game: borders, cards: ["2", "1"], pick_up: 1B}
  - {game: retreat, cards: ["1"]}
  - {game: orcs, show: faction}
  - {game: goblins, show: faction}
