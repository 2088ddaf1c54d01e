# Hosting, joining, phones and the timer, in the window.
title.together: Play together
together.link: A friend's link
together.join: Join
together.paste: Paste and join
together.bad_link: That is not a whole invite. Copy all of the link that you were sent.
together.looking: Looking for tables on this network…
together.host: Host a table
together.a_table: A table
together.nearby: "Nearby · {rules} · free seats: {number}"
together.knock: Knock
together.go: Go to the table
together.your_move: Your move
together.your_move_with: Your move against {names}
together.their_move: Waiting for the others
together.unreachable: The host cannot be reached
together.hosted: You are the host
together.server: A server of which you are a member
together.open: Open a table
together.forget: Leave for good
together.forget_words: Your link to this table, and your copy of its unfinished game, are deleted.
together.close_words: The table closes, and all its links stop working. Its game stays under Saved games.
together.offline: No connection
together.lost: The connection to the host is lost.
together.trying: Trying again…
together.retry: Try again
together.play_on: Play on alone…
together.play_on_yes: Play on against bots
together.play_on_words: Bots take the other seats in your own copy of the game. You leave this table for good.
together.wait: Keep waiting
together.away: Waiting for {name}, who is away.
together.is_away: "{name} is away."
together.absent: "Away: {names}."
together.host_gone: The host has left.
together.table_gone: This game's table has been left. Host a new one under Play together.
together.goes_on: The game goes on meanwhile.
together.no_restart: Others play at this table. To begin again, stop and score, and then have a rematch.
together.early: You may answer now.

new.guest: Guest
new.guest_name: Name (optional)
new.invite: Invite
lobby.knocking: You have knocked. Waiting for the host to let you in…
lobby.rules: "Rules: {rules}."
lobby.hints: Hints are allowed.
lobby.no_hints: Hints are off.
lobby.invite: Each guest scans their own code, or opens its link.
lobby.full: Everyone is here.
lobby.wait: The host starts the game.
lobby.start_now: Start without them
lobby.start_now_tip: Their links go on working, and the game waits when it is their move.
lobby.leave: Leave the table?
lobby.leave_words: If you keep it, its links go on working, and you find it again under Play together.
lobby.keep: Keep it
lobby.close: Close it

chair.at_screen: At this screen
chair.on_phone: On a phone
chair.away: Away
chair.deputy: A bot stands in
chair.resigned: Resigned
chair.scan: Scan to play on a phone
chair.phones: Play on phones
chair.take_back: Back to this screen
chair.take_back_words: "{name} plays at this screen again, and the phone's link stops working."
invite.copy: Copy the link
invite.again: New link
invite.again_tip: The old link stops working.
invite.again_words: "{name} loses the seat until they open the new link. It is for a new phone, or a link that went astray."
invite.nearby: The links work on this Wi-Fi only.
invite.no_network: This computer is on no network, so the links work only on it.
invite.unencrypted: The links are not encrypted.
watchers.button: Watchers…
watchers.title: Watchers
watchers.words: "Whoever has this link sees the game, but no sealed bid, and cannot play. Watching now: {number}."
address.button: Public address…
address.title: Public address
address.words: Friends elsewhere need a tunnel, a proxy or a private network that leads to port {port} of this computer. Type its address, and the links use it. Leave it empty to play on this Wi-Fi.
address.bad: An address begins with http:// or https://, and has no spaces.
knock.title: A knock at the door
knock.someone: Someone
knock.words: "{name} asks to join."
knock.which: "{name} asks to join. In which seat?"
knock.let_in: Let in
knock.watch: Let watch
knock.turn_away: Turn away

seats.scan: Whoever scans a code takes that seat, and the code disappears.
seats.stand_in: Let a bot play
seats.hand_back: Hand it back
tool.seats: Seats and phones (P)
timer.button: "Timer: {time}"
timer.title: Turn timer
timer.words: When someone's time runs out, a bot makes that one move. No time runs while two people take turns to bid at this screen.
timer.ran_out: "{name} ran out of time, so a bot made that move."
timer.off: "Off"
timer.seconds: "{number} s"
request.declined: The table plays on.
ahead.own_tip: Answer now, so that nobody waits for you. It holds for this turn, and you are asked if things change or there is a choice to make.
result.standings: Standings
