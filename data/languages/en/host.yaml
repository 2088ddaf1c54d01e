mode.copy: a copy, not counted
mode.practice: practice
mode.rated: rated
host.stale: The game has moved on since then.
host.superseded: This game has been played on in another window.
host.not_your_seat: That is not your seat.
host.not_now: That cannot be done now.
host.illegal: That move is not allowed.
host.only_host: Only the host can do that.
host.request_open: The table has yet to answer another request.
host.stop_alone: A game is stopped by agreement between people. Alone, you can resign.
host.nobody: Nobody at this screen is playing.
host.left: That seat has resigned.
request.title: Does everyone agree?
request.undo: "{name} asks to take back their last move, and all that followed."
request.stop: "{name} asks to stop here, and score the table as it stands."
request.agree: Agree
request.decline: Play on
request.waiting: Waiting for {names} to agree.
request.withdraw: Withdraw
stop.button: Stop and score now
stop.done: Stopped and scored by agreement.
resign.who: Who resigns?
resign.others: That seat takes the last place. If anyone is left to play on, a bot stands in for it.
