# The words of the window: menus, the table and the war.
title.name: Tiny Epic Kingdoms
title.strap: An unofficial fan edition
title.credit: A game by Scott Almes, published by Gamelyn Games. This edition is not theirs.
title.continue: Continue
title.new: New game
title.campaign: Campaign
title.lessons: Learn to play
title.puzzles: Puzzles
title.daily: Daily game
title.daily_streak: Daily game · streak {number}
title.saves: Saved games
title.statistics: Statistics
title.manual: Rules
title.settings: Settings
title.mods: Mods
title.about: About
title.menu: Menu
title.quit: Quit
title.offer_words: Seven short lessons teach the whole game in about ten minutes.
title.offer_yes: Teach me

button.ok: OK
button.cancel: Cancel
button.close: Close (Esc)
button.continue: Continue
button.next: Next
button.save: Save
button.folder: Open the folder
button.result: Result
button.pass: Pass
button.pass_on: Pass…
button.stay: Stay and die
button.instead: "{action} instead"
button.target: Strike
button.pair: Take both
button.single: Take one
button.betray: Betray…
button.loyal: Stay loyal

dialog.no_more: There is no more.
dialog.bad_file: This game cannot be opened
dialog.bad_mod: A mod was skipped
dialog.bad_settings: Some of your settings could not be read
dialog.cannot_deal: This game cannot be dealt
warning.save: The game could not be saved ({cause}).
warning.settings: Your settings could not be saved ({cause}).
warning.delete: The game could not be deleted ({cause}).
warning.export: The game could not be exported ({cause}).
warning.install: The mod could not be installed ({cause}).
warning.too_quick: Too quick, so not counted.
warning.folder: The folder could not be opened ({cause}).
warning.copy: The result could not be copied ({cause}).
crash.title: Something went wrong
crash.saved: Your game is safe, and Continue resumes it.
crash.report: "A report that replays the error is in: {path}"

level.person: Person
level.random: Random
level.easy: Easy
level.normal: Normal
level.hard: Hard

new.player: Player
new.about.easy: A bot that makes mistakes
new.about.normal: A bot that plays solidly
new.about.hard: A bot that plans and bluffs
new.add: Add a seat
new.remove: Remove this seat
new.fewest: A game needs at least {number} seats.
new.random: Random
new.random_words: A faction is drawn for this seat when the game starts. Click it to read all the factions and pick one.
new.lost_kingdom: Lost Kingdom
new.lost_kingdom_tip: A third card, held by neutrals, for two seats to fight over. There are no alliances.
new.practice: "Practice: undo anything"
new.practice_tip: Undo may cross revealed bids and other people's moves. The game is left out of your statistics.
new.start: Start
new.about.random: A bot that moves at random
new.bot: Bot
new.colour: Pick a colour
new.colour_swap: If another seat has that colour, the two swap.
new.drafted: Draft
new.forbid_standoff: No standoffs
new.forbid_standoff_tip: Once every seat has collected in a row, the next must choose an action if it can. It keeps the game moving.
new.options: More options…

opponent.pick: Pick an opponent
opponent.standing: "{style} · rating {number}"
opponent.favourite: "Favourite faction: {faction}"
opponent.leads: Leads the {faction}
opponent.seated: This rival has another seat already.

options.title: More options
options.drawn_starter: Draw who starts
options.drawn_starter_tip: Play goes round in the order listed. Switch this off to have the first seat start.
options.founding_only: Only the founding four
options.founding_only_tip: Factions are drawn from the four that are as in the box. A fifth seat needs one of the others.
options.draft: Draft the factions
options.draft_tip: A few factions are drawn, and the seats that have none pick in turn. The last to play picks first.
options.no_hints: No hints
options.no_hints_tip: The coach says nothing until the game is over.
options.rated: Rated
options.rated_tip: It moves your rating. There are no hints, and no undo once a rival has answered.
options.territories: Territories
options.pick_territory: Pick a territory
options.chosen.drawn_starter: First seat starts
options.chosen.founding_only: Founding four
options.chosen.draft: Draft
options.chosen.no_hints: No hints
options.chosen.practice: Practice
options.chosen.rated: Rated
options.chosen.territories: Chosen territories

draft.title: Draft
draft.picker: "{name}, pick a faction"
draft.order: "{name} starts the game. The last to play picks first."
draft.taken: "{name} has taken this faction."
draft.unfinished: Everyone needs a faction first.
draft.undo: Undo a pick
draft.no_undo: No person has picked yet.
draft.done: Everyone has a faction

factions.pick: Pick a faction
faction.published: A founding faction, as in the box.
faction.designed: Designed for this edition; not the published card.
faction.locked: Research magic {number} to gain it.
faction.lent: "{thing} ({faction})"
faction.borrows: Borrows {thing}.
manual.factions: Factions

pause.title: Paused
pause.resume: Resume
pause.save: Save or export…
pause.export: Export for a friend
pause.replay: Replay
pause.seats: Seats and phones…
pause.restart: Restart
pause.restart_words: The same seats and cards start again from the first move. This game stays under Saved games.
pause.restart_rated: The same seats and cards start again from the first move. This game counts as a loss, and is not kept.
pause.home: Main menu
pause.kept: The game saves itself after every move.
pause.sealed: The sealed bid is not saved, and must be made again if you leave now.
pause.lesson_kept: You can leave, and resume this lesson later.

seats.own_work: In this game you play your own seat to the end.
seats.title: Seats and phones
seats.words: A bot can play for someone who has to leave, and hand the seat back later.
seats.to_bot: Hand to a bot…
seats.to_person: Hand to a person

saves.unfinished: Unfinished games
saves.named: Named saves
saves.finished: Past games
saves.none: Nothing here yet. You can also drop a game file on the window.
saves.open: Open
saves.delete: Delete
saves.delete_warning: This save will be gone for good.
saves.damaged: Damaged
saves.turn: Turn {number}
saves.ending: Turn {number}; the end is triggered
saves.name: A name for this save
saves.unnamed: Saved game
saves.saved: Saved
saves.saved_words: You will find “{name}” under Saved games.

export.done: Exported
export.done_words: "A friend can drop this file on the window, to replay the game or play on:\n{name}\n\nIt is in {path}"


credits.version: tek, version {version}
credits.game: The board game is by Scott Almes, and is published by Gamelyn Games. If you enjoy this edition, do play the real thing.
credits.edition: This is an unofficial fan project, which they have neither made nor endorsed. Its code, words, pictures and sounds are its own. The Chinese was translated by an AI model.
credits.licences: Licences
credits.licences_note: The first is that of this edition. The others are of the libraries and fonts that it uses.
saves.resigned: "{name} resigned"
under_way.title: A game is under way
under_way.words: You began this earlier and have not finished it. Starting again discards that try.
under_way.loss: It will count as a loss.
under_way.file_words: This file is a save of a game that you have not finished. Resume that game, or open the file as a copy that counts for nothing.
under_way.resume: Resume
under_way.afresh: Start again
under_way.file: Open a copy

settings.language: Language
settings.speed: Speed of play
settings.text_size: Text size
settings.sound_volume: Sounds
settings.music_volume: Music
settings.muted: Mute
settings.table_talk: Rivals speak
settings.reduced_motion: Reduced motion
settings.fullscreen: Fullscreen
settings.keys: "Tab and the arrow keys move, Enter picks, Esc goes back.\n1 to 6 actions · C collect · S seal a bid · Z undo · Y redo · H hint\nL chronicle · M mute · F1 rules · F11 fullscreen"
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
statistics.rating: Rating
statistics.factions: Factions
statistics.tables: Rules and opponents
statistics.people: People
statistics.note: Campaigns, lessons, practice games and copies do not count.
statistics.factions_note: One star for a win without help, two against Normal or a rival of {second}+, and three against Hard or {third}+.
statistics.tables_note: A game counts under its strongest plain bot, and as it went for the best of the people at the screen.
statistics.people_note: People are told apart by the names that they type.
statistics.only_in_totals: "{number} games from an earlier version are known only as totals."
statistics.only_in_totals.one: One game from an earlier version is known only in the totals.
statistics.seats: "{number} seats"
statistics.nameless: No name
statistics.no_pairs: When people share the screen, their results against each other appear here.
statistics.met: "{number} games together"
statistics.met.one: One game together
statistics.met_tied: "{number} games together, {ties} tied"
statistics.met_tied.one: One game together, tied
rating.title: Your rating
rating.none: You have not finished a rated game yet.
rating.provisional: Still a rough guess, after {number} rated games.
rating.provisional.one: Still a rough guess, after one rated game.
rating.settled: "After {number} rated games.\nYour highest is {best}."
rating.scale: This is a scale of this game's bots, not of people. Against a rival with your rating, you should win half your games.
rating.no_graph: Play a Fair match, and your rating will be drawn here beside the rivals'.

lessons.start: Start
lessons.resume: Resume
lessons.done: Done
lessons.step: "{title} · {number} of {most}"
lessons.complete: Lesson complete
lessons.next: Next lesson
lessons.next_words: "Well done. Next: {title}."
lessons.all_done: You know enough to play; the table explains the rest as it comes. Press H for a hint.
lessons.manual: Read the rules
lessons.play: Play a game

daily.title: Daily game · {date}
daily.today: Today · {date}
daily.par: "Par, set by {name}"
daily.finding_par: "{name} is setting par…"
daily.par_tip: "{name} plays your seat three times, and par is the middle score."
daily.score: Your score
daily.first_try: Your first try is the one that counts. Reach par without hints.
daily.under_way: Your first try is under way.
daily.missed: This day has passed, but you can still practise it.
daily.won: You won it with {number} points.
daily.lost: You lost it with {number} points.
daily.at_par: You matched par.
daily.over_par: You beat par by {number}.
daily.under_par: You were {number} short of par.
daily.par_about: Par is what a strong rival scores in your seat. It counts only without hints.
daily.par_helped: Par is {number}, but not with hints
daily.par_card: "Reach par: {number} points"
daily.share_helped: with hints
daily.helped: Par does not count with hints.
daily.lead: You lead the {faction}, under the {rules} rules.
daily.play: Play
daily.practise: Practise
daily.copy: Copy result
daily.copied: Copied
daily.nothing_to_copy: There is no result for this day.
daily.wait_for_par: The game begins as soon as par is set.
daily.share_won: Tiny Epic Kingdoms daily {date} · won, scoring {number} (par {par}) · streak {streak}
daily.share_lost: Tiny Epic Kingdoms daily {date} · lost, scoring {number} (par {par}) · streak {streak}
daily.streak: "Streak: {number} days"
daily.streak.one: "Streak: 1 day"
daily.longest: "Longest: {number} days"
daily.longest.one: "Longest: 1 day"
weekday.1: Mon
weekday.2: Tue
weekday.3: Wed
weekday.4: Thu
weekday.5: Fri
weekday.6: Sat
weekday.7: Sun
month.1: January {year}
month.2: February {year}
month.3: March {year}
month.4: April {year}
month.5: May {year}
month.6: June {year}
month.7: July {year}
month.8: August {year}
month.9: September {year}
month.10: October {year}
month.11: November {year}
month.12: December {year}
campaign.begin: To battle
campaign.again: Fight again
campaign.map: To the map
campaign.other: Next campaign
campaign.rules: "{rules} rules"
campaign.closed: "To come this far, first win {titles}."
campaign.or: " or "
campaign.win: Win the battle
campaign.needs_win: A star is yours only if you win the battle, and a feat's only without hints. Each may come from a different try.
campaign.helped: "{feat}\nNo star with hints."
campaign.in_vain: "{feat}\nDone, but no star this time."
campaign.practice: No stars in this game
campaign.practice_tip: Practice earns no stars, and nor does a copy.
campaign.lesson: "This battle brings new rules. The lesson “{title}” teaches them in a couple of minutes."
campaign.faulty: A campaign could not be read

tool.undo: Undo (Z)
tool.redo: Redo (Y)
tool.hint: Hint (H)
tool.manual: Rules and factions (F1)
tool.mute: Sound on or off (M)
tool.menu: Menu (Esc)
undo.nothing: You have made no move to take back.
undo.no_redo: There is nothing to redo.
undo.resigned: A resigned game is over.
undo.sealed: A sealed bid cannot be taken back.
undo.final: The result of a rated or daily game stands.
undo.revealed: Bids have been revealed since your last move. Only a practice game can undo that.
undo.other_person: The move before was another person's. Only a practice game can undo that.
hint.switched_off: This game is played without hints.
hint.thinking: The coach is thinking…
walkover.words: You win the war for {region} for nothing, whatever {rival} bids.
walkover.brief: You win the war for {region} for nothing.
walkover.take: Win it
walkover.other: Other bids…
hint.plan: The plan
hint.move: "{move}."

counter.food: food
counter.ore: ore
counter.mana: mana
counter.magic: magic

table.actions: Actions
table.tower: Tower
table.log: Chronicle
table.log_tip: Click to read the whole chronicle, or to replay the game (L).
table.markers: "{number} of {most} markers placed"
table.markers_tip: An action with a marker is closed to everyone. When all {most} are placed, they are taken off.
table.short: "{number} short"
table.pass_only: pass only
table.can_follow: can follow
table.none_follow: none follow
table.clear_card: Act, and {name} gets the clear card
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
table.rival: "{name} (a bot)"
table.chooser: It is {name}'s turn to choose the action. The others follow.
table.read_faction: "{name}. Its faction card is on the right; click to keep it there."
table.faction: "{name} · magic {number} of 5"
table.stand_up: Standing up takes a Patrol. Click to choose that, and again to stand.
table.nothing_to_lose: It has nothing that it could lose.
table.pick_up: Click or drag this meeple to move it.
table.allies: "{name} and {other} are allies"
table.war_tip: A war is being fought for {regions}.
table.ending: "Last round: {number} markers to go"
table.ending.one: "Last round: the next marker ends it"
table.last_turn: The last turn of the game
table.ending_tip: The end is triggered. The game is over after the turn in which all {most} markers are on the action card.
table.wait: Wait for your turn.
table.read_first: Read the lesson at the top first.
table.not_in_lesson: Not during a lesson.
table.by_ability: "{thing}: {deed}"
refusal.lesson: The lesson asks for something else. See the top of the table.

log.round: Round {number}
log.set_up: Set-up
log.when: Round {round}, turn {turn}
log.war.strength: "{name} beats {other} in {region}, {mine} to {theirs}."
log.war.tie: "{name} beats {other} in {region} on a tie, {mine} all."
log.war.peace: "{name} beats {other}, who offered peace, in {region}."
log.war.truce: "{name} holds {region} against {other}: both offered peace."
log.war.allied: "{name} and {other} make peace in {region}, and ally."
log.war.fled: "{name} pulls {number} meeples back to {regions}."
log.war.fled.one: "{name} flees to {regions}."
log.war.died: "{name} loses {number} meeples."
log.war.died.one: "{name} loses a meeple."

gist.patrol: Move next door
gist.quest: Move anywhere
gist.quest_away: To another card
gist.quest_borders: Border to border
gist.expand_later: Add a meeple
gist.build: Tower {number} for {price}
gist.research: Magic {number} for {price}
gist.expand: Meeple {number} for {price}
gist.trade: Swap resources
gist.complete: Complete
gist.free: nothing
about.patrol: Move one meeple to an adjacent region.
about.quest: Move one meeple far away.
about.quest_away: It must go to another card.
about.quest_borders: "It starts and ends on a border: a region whose tag has a compass."
about.stand: Or stand up a meeple that is lying down.
about.build: Raise your tower a level. High levels score the most.
about.research: Raise your magic a level, for a point and a new ability.
about.expand: Add a meeple beside a lone one of yours, for a point. Spread them out to collect more.
about.trade: Give any amount of one resource, and take as much of another.
about.collect: Take one resource from each region where you have a meeple. It places no marker.
about.collect_following: Instead of following, take what each of your regions yields.
about.lone_meeple: With only one meeple, take {number} more of your choice.
about.passing: Place a marker without performing the action, to close it.
about.betray: End an alliance, and fight for the regions that you share. Your turn then goes on.
about.betray_by_moving: Enter your ally's region as an enemy. The winner takes every region that you share.

region.name: "{region} · {terrain}"
region.yields.food: Yields food.
region.yields.ore: Yields ore.
region.yields.mana: Yields mana.
region.yields.any: Yields a resource of your choice.
region.yields.nothing: Yields nothing.
region.opened: Only an ability lets a meeple enter.
region.closed: Nobody can enter.
region.lies_down: A meeple that enters lies down, and needs a Patrol to stand up.
region.only_lying_collect: It collects here only while it lies.
region.leave_before_scoring: Meeples here leave before scoring, and count for nothing.
region.no_points: Meeples here score no point.
region.points: Scores {alone} points, or {shared} each if shared.
region.coast: On the coast.
region.border: "A border: a Quest may start or end here."
region.inland: "Not a border: no Quest starts or ends here."
lost.defended: Your opponent defends its neutrals.
lost.priced: A neutral's region costs a strength of {number}.
lost.no_neutrals: No neutrals are left.
lost.points: "Points: {region} for each region that you hold"
lost.points_neutrals: "Points: {region} a region held, {number} a neutral beaten"

deed.collect: Collected {amounts}
deed.collect.nothing: Collected nothing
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
outlook.no_harvest: Your regions will yield nothing.
outlook.war: Starts a war with {name}! You can field up to {mine}, and they up to {theirs}.
outlook.conquer: You must pay a strength of {number} to take it.
outlook.ending: This triggers the end of the game.
outlook.over: This ends the game.
outlook.last_marker: "The game ends with this turn. If the rest of it changes nothing:"
outlook.wins: "{name} wins with {number} points."
outlook.shared: "{name} share the win, with {number} points each."
outlook.clear_card: This fills the action card. {name} gets the clear one.
outlook.followers: "{name} could follow."
outlook.no_followers: Nobody could follow.
outlook.standoff: If everyone goes on collecting, {name} will have to act.

deeds.house_rules: "House rules: {words}"
deeds.about: "Deeds: do them in your turn, before you act."
deeds.none: "Deeds: you have learnt none."
deeds.meeple: a meeple
deeds.spent: Spent
deeds.spent.turn: You have done this already this turn.
deeds.spent.round: You have done this already. It returns when the action card is cleared.
deeds.spent.game: You have done this already, and it can be done only once in a game.

prompt.title.take: "{name}: fill your town"
prompt.title.settle: "{name}: settle"
prompt.title.turn: "{name}: your turn"
prompt.title.action: "{name}: {action}"
prompt.title.follow: "{name}: follow {action}, or collect"
prompt.title.bonus: "{name}: an extra {action}"
prompt.title.gain: "{name}: your choice"
prompt.title.discard: "{name}: choose your loss"
prompt.title.retreat: "{name}: retreat?"
prompt.title.target: "{name}: choose a target"
prompt.title.place: "{name}: start again"
prompt.title.conquer: "{name}: conquest"
prompt.brief_follow: Follow {action}?
prompt.take: Pick any {number} resources to start with.
prompt.settle: Pick a region of your own card for your meeples.
prompt.turn: Choose an action, or collect.
prompt.standoff_ahead: "Choose an action, or collect: then {name} will have to act."
prompt.last_marker: The next marker ends the game. Each move shows who would win.
prompt.last_marker_alone: The next marker ends the game.
prompt.last_move: "{move}, and the game ends."
prompt.turn_following: Choose an action. Everyone else then follows it or collects.
prompt.passing: Pick an action to put your marker on. You will not perform it.
prompt.gain: Pick {number} resources.
prompt.discard: Pick {number} resources to lose.
prompt.discard.one: Pick a resource to lose.
prompt.gain.one: Pick a resource.
prompt.conquer: Pay a strength of {number}.
prompt.place: Pick any empty region for a new meeple.
prompt.place_nearest: You have no meeple left. Pick a lit region to start again in.
prompt.pick_retreat: Pick a glowing meeple to save for {price}. Any that stay die.
prompt.retreat: Pay {price} to step to a lit region, or stay and die.
prompt.pick_meeple: Pick one of your glowing meeples.
prompt.pick_region: Pick a lit region to move to.
prompt.pick_region_or_war: Pick a lit region. Crossed swords start a war.
prompt.move_or_stand: Pick a meeple to move, or one that is lying down to stand it up.
prompt.deed: Pick the lit region where you give up a meeple.
prompt.target: Pick the rival to strike. Each choice shows what that rival would lose.
prompt.stand: Pick the lit region to stand your meeple up.
prompt.expand: Pick a lit region for your new meeple.
prompt.trade: Pick what to give and what to take.
prompt.build: Raise your tower a level.
prompt.research: Raise your magic a level.
prompt.thinking: "{name} is thinking…"
prompt.forced: "{name} has no choice: {move}."
prompt.said_ahead: "{name} has answered ahead."
prompt.up_next: "{name} decides next."
ahead.collect: I collect
ahead.follow: I follow
ahead.collect_tip: "Say it ahead for {name}, who then collects without taking the screen. It holds for this turn, and {name} is asked if things change."
ahead.follow_tip: "Say it ahead for {name}, who then follows without taking the screen. It holds for this turn, and {name} is asked if things change or there is a choice to make."
ahead.take_back: "{name} has said this for this turn. Click again to take it back."
ahead.changed: Things have changed since you spoke.
prompt.bidding: "{name} is picking a hand…"
prompt.at_war: A war is on, and {name} decides next.
prompt.roaming: "Pick a lit region: along an arrow is a Patrol, any other a Quest."

tray.take: Your town
tray.gain: Your choice
tray.discard: Your loss
tray.pay: Conquest
tray.trade: Trade
tray.take.confirm: Take
tray.gain.confirm: Take
tray.discard.confirm: Discard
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
tray.suggested: "Suggested: {amounts}"
tray.suggested_tip: Take this sound start with one click, or pick your own above.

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
war.for_retreat: A retreat costs {price}
war.worth_and_retreat: Worth {number}; retreat {price}
war.no_abilities: No abilities that bear on a war.
war.more_abilities: and {number} more
war.utmost: Could field at most
war.strength: Strength
war.strength_limited: Strength, up to {number}
war.strength_tip: Pick a strength, and get the hand that has it for the fewest resources.
war.weakest: No hand is weaker.
war.strongest: No hand of yours is stronger.
war.sure: Sure win
war.sure_tip: "Just enough to be sure: the cheapest hand that wins whatever they bid."
war.sure_boost_tip: It wins whatever they bid, so long as you add to it after the reveal if you are asked.
war.sure_refusal: No hand of yours beats all that they could field.
war.all_in: All in
war.all_in_tip: Your strongest hand, less anything that would add nothing to it.
war.all_in_refusal: You have nothing to bid.
war.no_such_hand: Out of reach
war.peace: Peace
war.empty_hand: Empty hand
war.offer_peace: Offer peace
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
war.pick: Pick a strength, or each resource. Then seal the bid.
war.pick_or_peace: Pick a strength, or each resource, or offer peace. Then seal the bid.
war.seal: Seal the bid
war.seal_peace: Seal peace
war.seal_tip: Seal it, for good (S)
war.peek: See the table
war.peeking: The war waits for you.
war.return: Back to the war
war.suspense: The seals are broken…
war.allied: Both stay, and both collect in full from the region.
war.may_retreat: The loser may yet retreat.
war.boost: Add {amounts}
war.altered_boost: After the reveal you may add {amounts}, for +{number} strength in this war.
war.concede: Add nothing
war.boost_words: You are losing. Add {amounts} to reach a strength of {number} and win.
war.odds.bid: "Wins {wins}% of wars\nThe coach picks it {share}%"
war.odds.peace: "Met by peace {wins}%\nThe coach picks it {share}%"
war.stakes.retreat: One may pay to retreat.
war.stakes.retreat_each: Each may pay to retreat instead.
war.suggested: Suggested bids
war.suggested_tip: Click to pick this bid. The coach varies its bids, so that nobody can read it.
part.boost: Added after the reveal

curtain.bid: Pass the screen to {name}
curtain.bid_words: "Everyone else, look away while {name} picks a secret bid."
curtain.bid_button: I am {name}
curtain.reveal: Both bids are sealed
curtain.reveal_words: Everyone may look now.
curtain.reveal_button: Reveal

result.turns: The game lasted {number} turns.
result.crown: You have won the crowns of {name}.
result.crown.one: You have won {name}'s crown.
result.helped_win: You had help, so it earns no crown or faction star.
result.helped: You had help.
result.unfinished: The game is not over; {name} is to move.
result.rematch: Rematch
result.rematch_tip: The same seats, colours and factions on new cards. Someone else is drawn to start.
result.retry: Try again
result.review: Coach's review
result.turns.one: The game lasted one turn.

tool.first: To the start (Home)
tool.left: One move back (left arrow)
tool.play: Play or pause (P)
tool.right: One move on (right arrow)
tool.last: To the end (End)

