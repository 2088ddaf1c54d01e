"""How much a server or a guest takes from the other. Each limit is far above real use, and is in docs/network.md."""

from tek.files.limits import MOST_BYTES, MOST_MOD_BYTES

MOST_GUEST_BYTES = 16_000  # in one message from a guest
MOST_HOST_BYTES = MOST_BYTES + MOST_MOD_BYTES  # in one from a host, which may hold a game or its crests
MOST_UNSENT_BYTES = 2 * MOST_HOST_BYTES  # that wait for a guest who does not read
MESSAGES_A_SECOND = 20  # from one guest. A move that is played does not count, so a bot may be as quick as it likes.
MESSAGES_AT_ONCE = 100
BYTES_A_SECOND = 2 * MOST_GUEST_BYTES  # and at once, on any connection. Past that it is cut, and they go unread.

MOST_CONNECTIONS = 4_000
MOST_STRANGERS = 500  # connections that have shown no invite. Past that, the oldest is dropped.
STRANGER_SECONDS = 10  # in which to show one
MOST_TABLES = 10_000
MOST_WATCHERS = 50  # of one table
MOST_IN_A_CHAIR = 4  # devices with one invite. Past that, the oldest is dropped.
MOST_KNOCKERS = 8  # at one table
MOST_EARLIER_GAMES = 20  # of one table, whose ends a guest who was away can still be shown
UNPLAYED_DAYS = 30  # after which a table with no game under way is closed

LONGEST_NAME = 40
MOST_CARDS = 12  # factions, or crests, in one message
MOST_HOSTS_NEARBY = 50
