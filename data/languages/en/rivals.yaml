# The rivals, and rated games. What each rival says is in its own file.
fair_match.title: Fair match
fair_match.first: Against {name} · {rules} rules
fair_match.next: Against {name} · {rules} rules · your rating is {number}
fair_match.tip: A rated game against a rival at your level. The rating is a scale of this game's bots, not of people.
duel.first: Your first game
duel.name: Your name
duel.other: Another rival…
duel.teach: Teach me first
duel.how_to_win: The highest score wins
duel.way.expand: "Each meeple\n{points} point"
duel.way.magic: "Each magic level\n{points} point"
duel.way.tower: "Your tower\nup to {points} points"
duel.ending: The last round begins when anyone reaches {meeples} meeples, magic {magic} or tower {tower}.
duel.first_terms: This game has the {rules} rules, with hints and undo.
duel.full: Ready for the Full rules?
duel.full_words: You have the hang of it. In the Full rules, as in the box, everyone may follow each action, so you never wait long. There are also retreats, ruins and capitals. One short lesson covers following.
duel.full_yes: Play them now
duel.full_later: Not yet

rivals.own_rating: Your rating is {number}. It is a scale of this game's bots, not of people.
rivals.crowns: The higher its rating, the stronger a rival plays. Beat one with no hints to win its crown.
rivals.levels: Plain bots
rivals.results: You have won {wins} and lost {losses}.
rivals.pacts: You kept {kept} of {number} pacts.
rivals.pacts.one: You kept {kept} of 1 pact.
rivals.friendly_tip: With hints and undo. Your rating stays as it is.

style.builder: Builder
style.builder.words: A builder, who digs ore and races up the tower.
style.scholar: Scholar
style.scholar.words: A scholar, who gathers mana and races for magic.
style.settler: Settler
style.settler.words: A settler, who fills the land with meeples.
style.warlord: Warlord
style.warlord.words: A warlord, who starts wars and wants no peace.
style.diplomat: Diplomat
style.diplomat.words: A diplomat, who makes allies and keeps them.
style.schemer: Schemer
style.schemer.words: A schemer, who makes allies and betrays them.

rated.cannot: A rated game has one person and the game's own rivals and rules, and is not for practice.
rated.title: This game is rated
rated.note: This game is rated.
rated.no_hints: A rated game has no hints.
rated.no_undo: A rated game has no undo once a rival has answered.
rated.no_practice: A rated game cannot be practised until it is over.
rated.no_hand_over: No seat of a rated game can change hands.
rated.offer: Make it unrated? It will then never move your rating.
rated.keep: Keep it rated
rated.unrate: Make it unrated
rated.scale: It is a scale of this game's bots, not of people.
rated.scale_rough: It is a scale of this game's bots, not of people. It moves in big steps until you have played more.

pause.resign: Resign
resign.title: Resign?
resign.words: The game ends now, and counts as a loss.
resign.rated: The game ends now. It counts as a loss, and your rating falls.
resign.play_on: Play on
resign.done: "{name} resigned."
