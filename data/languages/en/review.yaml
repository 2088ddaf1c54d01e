# Looking back at a game: the replay and the coach's review.
replay.start: The start of the game.
replay.set_up: Set-up
replay.turn: Turn {turn}
replay.turn_of: Turn {turn} of {last}
replay.only_watching: This is a replay. Use “Play on from here” to take over.
replay.play_on: Play on from here
replay.play_on_tip: Starts a new practice game from this position. The game that you are watching stays as it is.
replay.chances_tip: Each seat's chance of winning, as the coach sees it.
replay.sound: "{move}: the coach found nothing better."
replay.better: "Better: {move}. {name} fell from {before}% to {after}%."

review.working: The coach is going over the game…
review.story: The story
review.moves: Your moves
review.wars: Your wars
review.click: The graph shows each chance of winning. Click it to see the table.
review.up: "{when}: up from {before}% to {after}%"
review.down: "{when}: down from {before}% to {after}%"
review.accuracy: "Accuracy {percent}%: {sound} of the {number} choices that mattered kept your chances, or nearly. Bids are not counted."
review.accuracy.one: "Accuracy {percent}%, in the one choice that mattered."
review.flawless: The coach found no costly move.
review.best: "{when}: your best move"
review.next_best: Nothing else was as good. The next best was “{move}”.
review.played: "You played: {move}"
review.better: "Better: {move}"
review.explained: "{move}. {why}"
review.card_tip: See this moment on the table.
review.mistake_tip: Watch the better line on the table, and try this moment again.
review.line.played: What happened
review.line.better: The better line
review.line.war: The line stops at this war, which turns on the bids.
review.try_again: Try it again
review.try_again_tip: Starts a practice game just before this move. The game that you played stays as it is.

review.column.turn: Turn
review.column.war: War
review.column.mine: Your bid
review.column.theirs: Their bid
review.column.result: Result
review.attacked: You attacked {region} ({rival})
review.defended: "{rival} attacked {region}"
review.strength_of: Strength {number}, could field {most}
review.peace_of: Could field {most}
review.won: Won
review.lost: Lost
review.allied: Allied

# The kinds of mistake.
mistake.gift.advice: Before you move, look at what the next seat can then buy.
mistake.following.advice: Before you choose an action, look at who can follow it.
mistake.war.advice: Before you move or bid, compare what each side could field.
mistake.ground.advice: Put your meeples where they yield what you are saving up.
mistake.spending.advice: Before you spend or Trade, count what your next purchase needs.
mistake.points.advice: Take points while the action is open, before a marker closes it.
mistake.ending.advice: Near the end, count every score and every marker before you move.
mistake.gift: Leaving points to a rival
mistake.following: Letting a rival follow
mistake.war: Misjudging a war
mistake.ground: Standing on the wrong ground
mistake.spending: Spending at the wrong time
mistake.points: Passing up points
mistake.ending: Misplaying the ending

# Their page in the statistics.
statistics.accuracy: Accuracy
accuracy.meaning: of your choices kept your chances, in your last {number} games.
accuracy.meaning.one: of your choices kept your chances, in your last game.
accuracy.commonest: Commonest mistake
accuracy.times: "{kind}: {number} times"
accuracy.times.one: "{kind}: once"
accuracy.no_mistakes: No kind of mistake stands out.
accuracy.train: "Train it: {theme}"
accuracy.none: Finish a game, and the coach shows here how well you chose.
accuracy.note: Each dot is a game, and a hollow one had help. The line averages ten games.
accuracy.working: The coach is going over {number} more games…
accuracy.working.one: The coach is going over one more game…
