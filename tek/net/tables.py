"""Opening a table, finding it again in the record, and closing those that nobody has come back to."""

import asyncio
import datetime
from dataclasses import replace
from uuid import uuid4

from tek.content.record import COLOURS, LEVELS, About
from tek.files.errors import BadFile
from tek.files.library import installed
from tek.game import Game
from tek.host.host import Host
from tek.net import limits
from tek.net.cards import clean_name
from tek.net.invites import new_secret, new_table_id
from tek.net.messages import Refused
from tek.net.stored import HostedTable
from tek.net.table import Table, Venue
from tek.seating.line_up import LineUp, line_up_of
from tek.seating.standings import Standing

_SWEEP_PAUSE = 0.01  # seconds between two tables, so that the others do not notice


def open_on_screen(venue: Venue, line_up: LineUp) -> Table:
    return Table(venue, new_table_id(), _new_table(venue, _checked(venue, line_up), on_screen=True))


def open_for_member(venue: Venue, line_up: LineUp) -> Table:
    """A secret is for one chair, so the member has the first that is no guest's, and every other is a guest's."""
    line_up = _checked(venue, line_up)
    people = sorted((chair for chair in line_up.chairs if not chair.bot), key=lambda chair: chair.guest)
    if not people:
        raise Refused("net.no_chair")
    for chair in line_up.chairs:
        chair.guest = True
    stored = _new_table(venue, line_up, on_screen=False)
    stored.owner = people[0].colour
    return Table(venue, new_table_id(), stored)


def open_for_file(venue: Venue, game: Game) -> Table:
    """The game is an ordinary one from here on, whatever its file said it was for. One that was begun is a copy."""
    was = game.about
    game.about = About(
        id=uuid4().hex,
        practice=was.practice,
        no_hints=True,
        resigned=was.resigned,
        left=was.left,
        stopped=was.stopped,
        copy=game.length > 0,
    )
    table = Table(venue, new_table_id(), _new_table(venue, line_up_of(game, has_guests=True), on_screen=False))
    table.begin(game)
    return table


def adopt(venue: Venue, host: Host, standings: tuple[Standing, ...]) -> Table:
    """A table round a game that is being played at the screen."""
    stored = _new_table(venue, line_up_of(host.game, has_guests=False), on_screen=True)
    stored.game = host.game.about.id
    stored.standings = standings
    return Table(venue, new_table_id(), stored, host)


def _new_table(venue: Venue, line_up: LineUp, on_screen: bool) -> HostedTable:
    if venue.record.progress.count(HostedTable) >= limits.MOST_TABLES:
        raise Refused("net.too_many_tables")
    secrets = {chair.colour: new_secret() for chair in line_up.chairs}
    return HostedTable(line_up=line_up, secrets=secrets, watch_secret=new_secret(), on_screen=on_screen)


def _checked(venue: Venue, line_up: LineUp) -> LineUp:
    """A copy that can be dealt from this machine's cards. Raises `Refused`."""
    library = installed()
    chairs = [replace(chair, name="" if chair.bot else clean_name(chair.name)) for chair in line_up.chairs]
    line_up = replace(line_up, chairs=chairs, rated=False)
    if not 2 <= len(chairs) <= len(COLOURS) or len({chair.colour for chair in chairs}) != len(chairs):
        raise Refused("net.cannot_deal")
    for chair in chairs:
        is_known_bot = chair.bot in (None, *LEVELS) or chair.bot in library.rivals
        has_known_cards = chair.faction in ("", *library.factions) and chair.territory in ("", *library.territories)
        if not is_known_bot or not has_known_cards or line_up.rules not in library.rules:
            raise Refused("net.unknown_cards")
    try:
        line_up.deal(library, venue.rng)
    except ValueError:
        raise Refused("net.cannot_deal") from None
    return line_up


# ---- Finding


def stored_table(venue: Venue, table_id: str) -> HostedTable:
    """Raises `Refused`."""
    if table := venue.in_use.get(table_id):
        return table.stored
    try:
        stored = venue.record.progress.find(HostedTable, table_id)
    except BadFile:
        raise Refused("net.host_error") from None
    if stored is None:
        raise Refused("net.bad_invite")
    return stored


def find(venue: Venue, table_id: str, secret: str | None = None) -> Table:
    """Raises `Refused`. The secret is tried first, so that no stranger can make the server replay a game."""
    stored = stored_table(venue, table_id)
    if secret is not None:
        stored.holder_of(secret)
    try:
        return venue.in_use.get(table_id) or Table(venue, table_id, stored)
    except BadFile:
        raise Refused("net.host_error") from None


async def sweep(venue: Venue, takes_up: bool) -> None:
    """Close the tables that have long had no game. With `takes_up`, let the bots and timers of the others go on."""
    oldest = (datetime.date.today() - datetime.timedelta(days=limits.UNPLAYED_DAYS)).isoformat()
    for table_id in venue.record.progress.keys(HostedTable):
        await asyncio.sleep(_SWEEP_PAUSE)
        if table_id in venue.in_use:
            continue
        try:
            stored = stored_table(venue, table_id)
            if stored.unplayed_since and stored.unplayed_since < oldest and not stored.is_moving:
                find(venue, table_id).close()
            elif stored.is_moving and takes_up:
                find(venue, table_id)
        except Refused as refused:
            if refused.phrase == "net.closed":
                venue.record.progress.delete(HostedTable, table_id)
