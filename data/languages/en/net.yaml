# Why a table cannot be reached, or will not do as it was asked. None has a slot, since a host sends only the key.
net.unreachable: The host does not answer. Check that its table is open, and that the link is whole.
net.certificate: The host's certificate cannot be trusted.
net.catching_up: Catching up with the table…
net.not_connected: You are not connected just now.
net.host_left: The host has left. The table will be here when it returns.
net.moved_on: The game has gone on in another window.
net.busy: The host has too many connections just now.
net.too_fast: The host was sent too much at once.
net.bad_invite: This invite does not work. Ask the host for a new one.
net.members_link: This link is for opening tables. Paste it into the game's window.
net.reissued: The host has replaced this invite with a new one.
net.given_back: Your seat is back at the shared screen.
net.elsewhere: This seat is open on too many devices.
net.closed: This table has been closed.
net.turned_away: The host did not let you in.
net.table_full: There is no room at this table.
net.too_many_tables: The host has as many tables as it can keep.
net.update_guest: The host has a later version of the game. Update yours to join.
net.update_host: The host has an earlier version of the game. Ask them to update it.
net.rewound: The host has gone back to an earlier point in the game, perhaps from a backup.
net.disagree: The host's game does not follow your rules. Check that you both have the latest version.
net.bad_cards: The host's cards or pictures cannot be used.
net.bad_host: The host sent something that makes no sense.
net.bad_message: The host could not understand what it was sent.
net.host_error: Something went wrong at the host. It has a report, and the game is kept.
net.refused: The host does not allow that.
net.not_now: That cannot be done now.
net.only_owner: Only whoever opened the table can do that.
net.no_chair: That needs a seat at the table, and a watcher has none.
net.unknown_cards: The host does not have those rules, cards or rivals.
net.cannot_deal: That game cannot be dealt.
net.no_port: No port is free on which to host.
