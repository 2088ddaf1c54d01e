# The words of the window: menus, the table and the war.
title.name: Tiny Epic Kingdoms
title.strap: An unofficial fan edition
title.credit: A game by Scott Almes, published by Gamelyn Games. This edition is not theirs.
title.continue: Continue
title.new: New game
title.lessons: Learn to play
title.challenges: Challenges
title.saves: Saved games
title.statistics: Statistics
title.manual: Rules
title.settings: Settings
title.quit: Quit
title.offer: New here?
title.offer_words: Seven short lessons teach the whole game in about ten minutes.
title.offer_yes: Teach me
title.offer_no: No, thanks

button.ok: OK
button.cancel: Cancel
button.close: Close (Esc)
button.continue: Continue
button.next: Next
button.save: Save
button.result: Result
button.pass: Pass
button.pass_on: Pass…
button.stay: Stay and die
button.instead: "{action} instead"
button.pair: Take both
button.single: Take one
button.betray: Betray…
button.loyal: Stay loyal

dialog.no_more: There is no more.
dialog.bad_file: This game cannot be opened
dialog.bad_mod: A mod was skipped
dialog.bad_settings: Your settings could not be read
dialog.cannot_deal: This game cannot be dealt
warning.autosave: The game could not be saved ({cause}). You can play on; each move tries again.
warning.save: The game could not be saved ({cause}).
warning.settings: Your settings could not be saved ({cause}).
warning.progress: Your progress could not be saved ({cause}).
warning.delete: The game could not be deleted ({cause}).
crash.title: Something went wrong
crash.saved: "Your game is safe, and Continue resumes it. It is saved in: {path}"
crash.report: "A report that replays the error is in: {path}"

level.person: Person
level.random: Random
level.easy: Easy
level.normal: Normal
level.hard: Hard

new.player: Player
new.numbered_player: Player {number}
new.about.easy: A bot that makes mistakes
new.about.normal: A bot that plays solidly
new.about.hard: A bot that plans and bluffs
new.add: Add a seat
new.remove: Remove this seat
new.fewest: A game needs at least {number} seats.
new.random: Random
new.random_words: A faction is drawn for this seat when the game starts. Click it to read all the factions and pick one.
new.drawn_order: Draw the order of seats
new.drawn_order_tip: Going first is an advantage. Switch this off to play in the order listed.
new.lost_kingdom: Lost Kingdom
new.lost_kingdom_tip: A third card, held by neutrals, for two seats to fight over. There are no alliances.
new.two_seats_only: The Lost Kingdom is for games of two seats.
new.practice: "Practice: undo anything"
new.practice_tip: Undo may cross revealed bids and other people's moves. The game is left out of your statistics.
new.start: Start
new.about.random: A bot that moves at random

factions.pick: Pick a faction
faction.published: A founding faction, as in the box.
faction.designed: Designed for this edition; not the published card.
faction.locked: Research magic {number} to gain it.
manual.factions: Factions

pause.title: Paused
pause.resume: Resume
pause.save: Save as…
pause.replay: Replay
pause.home: Main menu
pause.kept: The game saves itself after every move.
pause.lesson_kept: You can leave, and resume this lesson later.

saves.unfinished: Unfinished games
saves.named: Named saves
saves.finished: Past games
saves.none: Nothing here yet. You can also drop a game file on the window.
saves.open: Open
saves.delete: Delete
saves.delete_words: The game saved at {date} will be gone for good.
saves.damaged: Damaged
saves.turn: Turn {number}
saves.ending: Turn {number}; the end is triggered
saves.name: A name for this save
saves.unnamed: Saved game
saves.saved: Saved
saves.saved_words: You will find “{name}” under Saved games.

settings.language: Language
settings.speed: Speed of play
settings.text_size: Text size
settings.sound_volume: Sounds
settings.music_volume: Music
settings.muted: Mute
settings.reduced_motion: Reduced motion
settings.fullscreen: Fullscreen
settings.keys: "Tab and the arrow keys move, Enter picks, Esc goes back.\n1 to 6 actions · C collect · Z undo · Y redo · H hint\nL chronicle · M mute · F1 rules · F11 fullscreen"
speed.slow: Slow
speed.normal: Normal
speed.fast: Fast
speed.instant: Instant
text_size.normal: Normal
text_size.large: Large
text_size.largest: Largest

statistics.all: All games
statistics.against: Against {level}
statistics.won: Won {wins} of {number}
statistics.best: Best score {number}
statistics.none: Not played yet
statistics.note: A game counts under its strongest bot. Lessons and practice games do not count.

lessons.start: Start
lessons.resume: Resume
lessons.done: Done
lessons.step: "{title} · {number} of {most}"
lessons.complete: Lesson complete
lessons.next: Next lesson
lessons.next_words: "Well done. Next: {title}."
lessons.all_done: You know enough to play; the table explains the rest as it comes. Try Easy bots, and press H for a hint.

daily.title: Daily game · {date}
daily.words: The same deal for everyone today. You lead the {faction}; {number} seats, {rules} rules.
daily.won: You won it with {number} points.
daily.lost: Your best so far is {number} points.
challenge.begin: Begin
challenge.aim: Win the game to earn the trophy.
challenge.won: Challenge won!
challenge.next: Next challenge

tool.undo: Undo (Z)
tool.redo: Redo (Y)
tool.hint: Hint (H)
tool.manual: Rules and factions (F1)
tool.mute: Sound on or off (M)
tool.menu: Menu (Esc)
undo.nothing: You have made no move to take back.
undo.no_redo: There is nothing to redo.
undo.sealed: A sealed bid cannot be taken back.
undo.revealed: Bids have been revealed since your last move. Only a practice game can undo that.
undo.other_person: The move before was another person's. Only a practice game can undo that.
hint.thinking: The coach is thinking…
hint.move: "{move}."

counter.food: food
counter.ore: ore
counter.mana: mana
counter.magic: magic

table.actions: Actions
table.tower: Tower
table.log: Chronicle
table.log_tip: Click to read the whole chronicle (L).
table.markers: "{number} of {most} markers placed"
table.markers_tip: An action with a marker is closed to everyone. When all {most} are placed, they are taken off.
table.short: "{number} short"
table.only_pass: You may still choose it, and pass.
table.swap: Your ability lets you {action} instead.
table.tower_points: Points
table.tower_tip: Each level scores the points beside it. Reaching level {number} triggers the end.
table.not_begun: Not begun
table.points: pts
table.score: "If the game ended now:"
table.score_line: "{what}: {number}"
table.town: Food pays for meeples, ore for the tower, and mana for magic. A town holds {number} of each.
table.meeples: "{number} of {most} meeples are in play. The last one triggers the end."
table.tokens: "Tokens: {number}. This faction's abilities count them."
table.bot: "{name} ({level} bot)"
table.chooser: It is {name}'s turn to choose the action. The others follow.
table.read_faction: "{name}. Its faction card is on the right; click to keep it there."
table.faction: "{name} · magic {number} of 5"
table.pick_up: Click or drag this meeple to move it.
table.allies: "{name} and {other} are allies"
table.ending: "Last round: {number} markers to go"
table.ending.one: "Last round: the next marker ends it"
table.last_turn: The last turn of the game
table.ending_tip: The end is triggered. The game is over after the turn in which all {most} markers are on the action card.
table.wait: Wait for your turn.
table.read_first: Read the lesson at the top first.
table.not_in_lesson: Not during a lesson.
table.by_ability: "{thing}: {deed}"
refusal.lesson: The lesson asks for something else. See the top of the table.

gist.patrol: Move next door
gist.quest: Move anywhere
gist.quest_away: To another card
gist.build: Tower {number} for {price}
gist.research: Magic {number} for {price}
gist.expand: Meeple {number} for {price}
gist.trade: Swap resources
gist.complete: Complete
gist.free: nothing
about.patrol: Move one meeple to an adjacent region.
about.quest: Move one meeple far away.
about.build: Raise your tower a level. High levels score the most.
about.research: Raise your magic a level, for a point and a new ability.
about.expand: Add a meeple beside a lone one of yours, for a point. Spread them out to collect more.
about.trade: Give any amount of one resource, and take as much of another.
about.collect: Take one resource from each region where you have a meeple. It places no marker.
about.passing: Place a marker without performing the action, to close it.
about.betray: End an alliance, and fight for the regions that you share. Your turn then goes on.
about.betray_by_moving: Enter your ally's region as an enemy. The winner takes every region that you share.

region.name: "{region} · {terrain}"
region.yields.food: Yields food.
region.yields.ore: Yields ore.
region.yields.mana: Yields mana.
region.yields.any: Yields a resource of your choice.
region.yields.nothing: Yields nothing.
region.closed: Nobody can enter.
region.lies_down: A meeple that enters lies down, and needs a Patrol to stand up.
region.no_points: Meeples here score no point.
region.points: Scores {alone} points, or {shared} each if shared.
region.coast: On the coast.
lost.defended: Your opponent defends its neutrals.
lost.priced: A neutral's region costs a strength of {number}.
lost.points: "Points: {region} for each region that you hold"
lost.points_neutrals: "Points: {region} a region held, {number} a neutral beaten"

deed.collect: Collected {amounts}
deed.patrol: Patrolled {origin} to {region}
deed.quest: Quested {origin} to {region}
deed.stand: Stood up in {region}
deed.build: Built tower {thing}
deed.research: Learnt magic {thing}
deed.expand: Expanded in {region}
deed.trade: Traded {amounts} for {thing}
deed.pass: Passed
deed.settle: Settled in {region}
deed.retreat: Retreated to {region}

outlook.points: +{number} points
outlook.points.one: +1 point
outlook.points_lost: −{number} points
outlook.points_lost.one: −1 point
outlook.harvest: Your regions will yield {amounts}
outlook.war: Starts a war with {name}! You can field up to {mine}, and they up to {theirs}.
outlook.conquer: You must pay a strength of {number} to take it.
outlook.ending: This triggers the end of the game.
outlook.over: This ends the game.
outlook.last_marker: "This is the last marker: the game ends with this turn."

prompt.title.take: "{name}: fill your town"
prompt.title.settle: "{name}: settle"
prompt.title.turn: "{name}: your turn"
prompt.title.action: "{name}: {action}"
prompt.title.follow: "{name}: follow {action}, or collect"
prompt.title.bonus: "{name}: an extra {action}"
prompt.title.gain: "{name}: your choice"
prompt.title.retreat: "{name}: retreat?"
prompt.title.place: "{name}: start again"
prompt.title.conquer: "{name}: conquest"
prompt.take: Pick any {number} resources to start with, on the left.
prompt.settle: Pick a region of your own card for your meeples.
prompt.turn: Choose an action on the left, or collect.
prompt.turn_following: Choose an action. Everyone else then follows it or collects.
prompt.passing: Pick an action to put your marker on. You will not perform it.
prompt.gain: Pick {number} resources, on the left.
prompt.gain.one: Pick a resource, on the left.
prompt.conquer: Pay a strength of {number}, on the left.
prompt.place: Pick any empty region for a new meeple.
prompt.retreat: Pay {price} to step to a lit region, or stay and die.
prompt.pick_meeple: Pick one of your glowing meeples.
prompt.pick_region: Pick a lit region. Crossed swords start a war.
prompt.stand: Pick the lit region to stand your meeple up.
prompt.expand: Pick a lit region for your new meeple.
prompt.trade: Pick what to give and what to take, on the left.
prompt.build: Raise your tower a level.
prompt.research: Raise your magic a level.
prompt.thinking: "{name} is thinking…"
prompt.bidding: "{name} is picking a hand…"
prompt.at_war: A war is on, and {name} decides next.
prompt.roaming: "Pick a lit region: along an arrow is a Patrol, any other a Quest."

tray.take: Your town
tray.gain: Your choice
tray.pay: Conquest
tray.trade: Trade
tray.take.confirm: Take
tray.gain.confirm: Take
tray.pay.confirm: Pay
tray.trade.confirm: Trade
tray.give: Give
tray.take_for: Take
tray.pick_taken: Now pick what to take.
tray.none: None is picked.
tray.held: You have {number}.
tray.use.food: Pays for more meeples.
tray.use.ore: Builds your tower, and fights.
tray.use.mana: Pays for magic, and fights well.
tray.after: You will have {amounts}

betray.title: Betray an ally?
betray.war: Betraying {name} starts a war with no peace. The loser's meeples die in {regions}.
betray.no_war: You share no region with {name}, so the alliance just ends.

war.title.invasion: War for {region} · {terrain}
war.title.neutral: War for {region} · {terrain}
war.title.betrayal: Betrayal!
war.stakes.invasion: The loser's meeples in {regions} die.
war.stakes.neutral: The loser in {regions} dies. The defender fights for the neutral, and pays from its own town.
war.stakes.betrayal: There can be no peace. The loser's meeples die in {regions}.
war.attacker: Attacker · {faction}
war.defender: Defender · {faction}
war.worth: Worth {number} each
war.worthless: No use in war
war.no_abilities: No abilities that bear on a war.
war.utmost: Could field at most
war.strength: Strength
war.peace: Peace
war.empty_hand: Empty hand
war.offer_peace: Offer peace instead
war.offers_peace: Offers peace
war.peace_tip: Peace costs nothing, but loses to any hand, even an empty one.
war.peace_note: If both offer peace, you become allies and share the region. Against any hand, you lose.
war.truce_note: If both offer peace, the defender wins for free. Against any hand, you lose.
war.ties: A tie goes to {name}.
war.both_pay: Both hands are spent, the winner's too.
war.calls: Calls for peace!
war.record: Word kept {kept} of {number}
war.call: Call for peace (just talk)
war.call_tip: Say aloud that you want peace. It binds nobody, but bots remember who lied.
war.parley: Talk first, if you like. Each of you then bids in secret.
war.begin: Begin bidding
war.listening: Your rival is about to speak.
war.your_bid: "{name}: your secret bid"
war.pick: Pick a hand with + and −, then seal it.
war.pick_or_peace: Pick a hand with + and −, or offer peace. Then seal it.
war.seal: Seal the bid
war.peek: See the table
war.peeking: The war waits for you.
war.return: Back to the war
war.suspense: The seals are broken…
war.allied: Both stay, and both collect in full from the region.
war.may_retreat: The loser may yet retreat.
war.boost: Add {amounts}
war.concede: Accept defeat
war.boost_words: You are losing. Add {amounts} to reach a strength of {number} and win.
war.odds.bid: "Wins {wins}% of wars\nThe coach picks it {share}%"
war.odds.peace: "Met by peace {wins}%\nThe coach picks it {share}%"
war.stakes.retreat: One may pay to retreat.
war.suggested: Suggested bids
war.suggested_tip: Click to pick this bid. The coach varies its bids, so that nobody can read it.
part.boost: Added after the reveal

curtain.bid: Pass the screen to {name}
curtain.bid_words: "{other}, look away while {name} picks a secret bid."
curtain.bid_button: I am {name}
curtain.reveal: Both bids are sealed
curtain.reveal_words: Both of you may look now.
curtain.reveal_button: Reveal

result.turns: The game lasted {number} turns.
result.unfinished: The game is not over; {name} is to move.
result.rematch: Rematch
result.rematch_tip: The same factions on new cards. The next seat goes first.
result.retry: Try again
result.review: Coach's review
result.turns.one: The game lasted one turn.

replay.start: The start of the game.
replay.only_watching: This is a replay. Use “Play on from here” to take over.
replay.play_on: Play on from here
replay.play_on_tip: Starts a new practice game from this position. The game that you are watching stays as it is.
tool.first: To the start (Home)
tool.left: One move back (left arrow)
tool.play: Play or pause (P)
tool.right: One move on (right arrow)
tool.last: To the end (End)

review.working: The coach is going over the game…
review.chances: Chance of winning
review.click: Click the graph to open that moment.
review.mistakes: Your costliest moves
review.flawless: No costly moves found
review.cost: "Turn {turn}: cost {number}% of a win"
review.cost_at_set_up: "Set-up: cost {number}% of a win"
review.played: "You played: {move}"
review.better: "Better: {move}"
review.note: "Played here: {played}. Better: {better}."
