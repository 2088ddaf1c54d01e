# A game whose abilities use every part of the vocabulary that the table has to show.
rules: tides
rule_sets:
  tides:
    based_on: rulebook
    name: Tides
    region_all_meeples: 3
    summary: Any region has room for two more meeples, and anyone may pay 2 food for 1 mana.
    effects:
      - {effect: capacity, extra: 2}
      - {effect: gain, when: deed, price: {food: 2}, mana: 1}
factions:
  tidefolk:
    name: Tidefolk
    levels:
      - {name: Swimmers, text: Your meeples may enter water., effects: {effect: open, to: water}}
      - {name: Climbers, text: Your meeples may enter crags., effects: {effect: open, to: crags}}
      - name: Undertow
        text: You may retreat to any card.
        effects: {effect: reach, action: retreat, range: any_card}
      - name: Offering
        text: Once a round, give up a meeple for any 3 resources.
        effects: {effect: gain, when: deed, price: {meeple: true}, any: 3, once: round}
      - name: The Great Grey Flood of the North
        text: Once a game, pay 1 ore and 1 mana, and a rival of your choice loses 2 resources and a tower level.
        effects: {effect: harm, when: deed, price: {ore: 1, mana: 1}, target: chosen, any: 2, tower: 1, once: game}
seats:
  - {faction: tidefolk, territory: twin-bays}
  - {faction: tidefolk, territory: raven-tor}
  - {faction: valkyries, territory: iron-coast}
  - {faction: centaurs, territory: sunken-court}
start:
  seats:
    - {food: 6, ore: 2, mana: 2, magic: 5, meeples: [1A, 1A, 1A, 1B, 1Z]}
    - {food: 9, ore: 1, mana: 1, magic: 5, tower: 1, meeples: [2A, 2A, 1C, 1C]}
    - {food: 2, ore: 1, magic: 3, tower: 2, meeples: [3A, 3B]}
    - {food: 2, mana: 1, magic: 3, meeples: [4B, 4B]}
