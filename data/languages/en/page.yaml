# The words of the page for phones, and of an evening's games. Those named `page.*` with no slots are known to the page itself.
page.connected: Connected
page.connecting: Connecting…
page.offline: No connection. Trying again…
page.pending: Sending…
page.menu: Menu
page.close: Close
page.question: Your move
page.table: The table
page.kingdoms: Go to a kingdom
page.regions: Regions
page.show_maps: Show the maps
page.fold_maps: Fold the maps away
page.your_name: Your name
page.welcome: Take your seat
page.look_up: Look at the big screen!
page.awaited: is deciding
page.away: away
page.marked: has a marker
page.time_left: Time left
page.not_learnt: (not learnt yet)
page.whole_chronicle: Read it all
page.icon.food: food
page.icon.ore: ore
page.icon.mana: mana
page.icon.any: of your choice
page.icon.token: tokens
page.icon.magic: magic
page.icon.tower: tower

phone.confirm: Confirm
phone.back: Back
phone.more: "More: {thing}"
phone.fewer: "Less: {thing}"
phone.take_for: Take {thing}
phone.move_from: The meeple in {region}
phone.holders: "Meeples: {names}."
phone.lying: "{name} (lying down)"
phone.goal: This game has the {rules} rules, which are in the menu. The highest score wins.
phone.watching: You are watching
phone.waiting: Waiting for {names}…
phone.said: "Your answer: {move}"
phone.take_back: Change it
phone.sealed: Your bid is sealed
phone.boost: "{name}: add to your hand?"
phone.rematch_waits: The rematch waits for {names}.
phone.stand_in: Let a bot play for {name}
phone.deputy: A bot is playing for you.
phone.take_over: Play on myself
phone.undo: Undo my last move
phone.undone: A move has been taken back.
phone.timed_out: Your time ran out, so a bot made that move.
phone.resign: Resign
phone.give: Give {resource}
phone.give_back: Give the seat back to the screen
phone.give_back_words: You go on playing at the big screen, and this link stops working.
phone.gathering: The table is gathering
phone.gathering_words: "{rules} rules. The game begins when everyone is here."
phone.you: You
phone.here: Here
phone.expected: Not here yet
phone.at_screen: At the host's screen
phone.pick: Pick {faction}

evening.heading: "{game} · {verdict}"
evening.place: "{place}. {name} ({faction}): {number}"
evening.standings: Tonight's standings
evening.standing: Won {wins} of {games} · {number} points
evening.standing.one: Won {wins} of {games} · 1 point
evening.rematch_draft: Rematch with a draft
evening.wants_rematch: "Ready for a rematch: {names}."
