"""All that the window needs for playing with others. It opens no socket until the player hosts, joins or looks."""

import asyncio
import os
import socket
from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import uuid4

from tek.game import Game
from tek.host.host import Host
from tek.net import protocol, tables
from tek.net.addresses import EVERYWHERE, Adapters, addresses_of, is_local, system_adapters
from tek.net.dialling import ask, peek
from tek.net.discovery import Beacon, Lookout, Nearby, NearbyTable
from tek.net.guest import Guest, key_of
from tek.net.invites import Invite, as_base, base_at, parse
from tek.net.messages import Refused
from tek.net.pages import Pages
from tek.net.place import Place, ScreenPlace
from tek.net.server import Server, bind
from tek.net.stored import Club, HostedTable, JoinedTable, TableOfGame
from tek.net.table import Venue
from tek.profile.record import Record
from tek.seating.line_up import LineUp
from tek.seating.standings import Standing
from tek.workers.worker import STAND_IN, Worker

USUAL_PORT = 7435
_SPARE_PORTS = 10
_CLOSING_SECONDS = 1.5
_MOST_LISTED = 20  # tables of this window


class Joined(NamedTuple):
    """A chair at another program's table."""

    invite: Invite
    game: str  # the id of the guest's copy, once there is one
    names: tuple[str, ...]
    is_reachable: bool | None = None  # not known until its host has been asked
    is_my_move: bool = False
    is_finished: bool = False


class Hosted(NamedTuple):
    """A table of this window's, with a game under way or yet to be dealt."""

    id: str
    game: str
    names: tuple[str, ...]


class Network:
    """It belongs to one thread, and does its work only within `run`."""

    def __init__(
        self,
        record: Record,
        worker: Worker,
        pages: Callable[[], Pages] | None = None,
        public_url: str = "",
        *,
        address: str = "",
        port: int = USUAL_PORT,
        adapters: Adapters = system_adapters,
    ) -> None:
        """It listens and looks on every adapter, unless `address` or the variable TEK_LISTEN names one."""
        self.loop = asyncio.new_event_loop()
        self.server: Server | None = None
        self.record = record
        self._venue = Venue(self.loop, record, worker)
        self._make_pages = pages
        self._pages: Pages | None = None
        self._public_url = as_base(public_url) or ""
        self._address = address or os.environ.get("TEK_LISTEN") or EVERYWHERE
        self._port = port
        self._adapters = adapters
        self._outlooks: dict[Invite, protocol.Outlook | None] = {}
        self._chores: set[asyncio.Task[None]] = set()

    def run(self, seconds: float) -> None:
        """In place of the window's sleep."""
        self.loop.call_later(seconds, self.loop.stop)
        self.loop.run_forever()

    def close(self) -> None:
        """The tables stay in the record, and their guests wait for them."""
        if self.loop.is_closed():
            return
        self.run(0)
        if tasks := asyncio.all_tasks(self.loop):
            for task in self._chores:
                task.cancel()
            self.loop.run_until_complete(_wind_up(self._chores, tasks))
        self.loop.close()
        if self._pages:
            self._pages.close()

    def start(self, chore: Coroutine[Any, Any, None]) -> None:
        """It runs until it is done, or the network is closed."""
        task = self.loop.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    # ---- Hosting. Each raises `Refused`.

    def host(self, line_up: LineUp) -> ScreenPlace:
        self._listen()
        return ScreenPlace(tables.open_on_screen(self._venue, line_up))

    def adopt(self, host: Host, standings: Iterable[Standing] = ()) -> ScreenPlace:
        """Serve a game that is being played at this screen. `standings` are those over the games before it."""
        self._listen()
        return ScreenPlace(tables.adopt(self._venue, host, tuple(standings)))

    def reopen(self, table_id: str) -> ScreenPlace:
        self._listen(tables.stored_table(self._venue, table_id).port)
        return ScreenPlace(tables.find(self._venue, table_id))

    def close_table(self, table_id: str) -> None:
        """For good. It opens no socket."""
        with suppress(Refused):
            tables.find(self._venue, table_id).close()

    def hosted(self) -> list[Hosted]:
        """The last used first."""
        found = []
        for table_id in reversed(self.record.progress.keys(HostedTable)[-_MOST_LISTED:]):
            stored = tables.stored_table(self._venue, table_id)
            is_under_way = not stored.game or self.record.games.is_under_way(stored.game)
            if stored.on_screen and stored.is_shared and is_under_way:
                found.append(
                    Hosted(table_id, stored.game, tuple(each.name for each in stored.line_up.chairs if each.name))
                )
        return found

    def _listen(self, earlier_port: int = 0) -> None:
        """On the port that a table's invites name, if it can be had. A guest nearby finds any other by itself."""
        if self.server:
            return
        listening = self._bind(
            [earlier_port or self._port, *range(self._port, self._port and self._port + _SPARE_PORTS)]
        )
        self._pages = self._make_pages() if self._make_pages else None
        self.server = Server(
            self._venue, listening, pages=self._pages, public_url=self._public_url, adapters=self._adapters
        )
        self.start(self.server.run())

    def _bind(self, ports: list[int]) -> socket.socket:
        for port in ports:
            with suppress(OSError):
                return bind(self._address, port)
        raise Refused("net.no_port")

    def set_public_url(self, url: str) -> None:
        """Where a tunnel or a proxy leads to this window's port. With none, invites have the Wi-Fi's address."""
        self._public_url = as_base(url) or ""
        if self.server:
            self.server.public_url = self._public_url
            self.server.follow_address()

    @property
    def beacon(self) -> Beacon:
        """What the server announces."""
        assert self.server, "nothing is hosted"
        addresses = addresses_of(self.server.address, self._adapters)
        return Beacon(tuple(base_at(address, self.server.port) for address in addresses), self.server.key)

    # ---- Joining

    def join(self, invite: Invite, name: str = "") -> Guest:
        joined = self.record.progress.find(JoinedTable, key_of(invite))
        return Guest(self.loop, self.record, invite, name, self.local_addresses, joined)

    def open_at(self, members_link: Invite, line_up: LineUp) -> Guest:
        """A table on a server, with that server's cards."""

        async def open_table() -> Invite:
            invited = await ask(members_link.base, protocol.Open(members_link.secret, line_up), protocol.Invited)
            self.record.progress.change(Club, lambda club: club.note(members_link.base, str(members_link)))
            return _invite_from(members_link.base, invited)

        return Guest(self.loop, self.record, open_table, "", self.local_addresses)

    def members_links(self) -> list[Invite]:
        """Those that have been used, the latest first."""
        return [link for link in map(parse, self.record.progress.load(Club).links) if link]

    def look(self) -> Nearby:
        return Nearby(self.loop, Lookout(self.local_addresses), lambda: self.server.key if self.server else "")

    def knock(self, table: NearbyTable, name: str) -> Guest:
        """It has no lobby until it is let in."""

        async def be_let_in() -> Invite:
            invited = await ask(table.base, protocol.Knock(table.key, table.id, name), protocol.Invited, seconds=None)
            return _invite_from(table.base, invited)

        return Guest(self.loop, self.record, be_let_in, name, self.local_addresses)

    def local_addresses(self) -> list[str]:
        return [address for address in addresses_of(self._address, self._adapters) if is_local(address)]

    # ---- Coming back

    def resume(self, game_id: str) -> Place | None:
        """None if the game is played at this screen alone. Raises `Refused`."""
        if hosted := self.record.progress.find(TableOfGame, game_id):
            if tables.stored_table(self._venue, hosted.table).is_shared:
                return self.reopen(hosted.table)
            tables.find(self._venue, hosted.table).close()
        return next((self.join(joined.invite) for joined in self.joined() if joined.game == game_id), None)

    def joined(self) -> list[Joined]:
        """The last used first, each as its host last said that it stood."""
        found = []
        for stored in reversed(self.record.progress.all(JoinedTable).values()):
            if invite := parse(stored.invite):
                joined = Joined(invite, stored.game, stored.names)
                if outlook := self._outlooks.get(invite):
                    joined = Joined(*joined[:3], True, outlook.is_my_move, outlook.is_finished)
                elif invite in self._outlooks:
                    joined = joined._replace(is_reachable=False)
                found.append(joined)
        return found

    def ask_round(self, on_answer: Callable[[], object] = lambda: None) -> None:
        """Ask the host of each table that has been joined whether it is the player's move."""

        async def ask_host(invite: Invite) -> None:
            try:
                self._outlooks[invite] = await peek(invite)
            except Refused:
                self._outlooks[invite] = None
            on_answer()

        for joined in self.joined():
            self.start(ask_host(joined.invite))

    def forget(self, invite: Invite) -> None:
        """Give up a chair's invite, and the copy of its game unless that is finished."""
        joined = self.record.progress.load(JoinedTable, key_of(invite))
        if self.record.games.is_under_way(joined.game):
            self.record.games.discard(joined.game)
        self.record.progress.delete(JoinedTable, key_of(invite))

    def play_on(self, guest: Guest) -> Game | None:
        """Leave the table for good, with the guest's copy as a new game against bots. It has yet to be begun."""
        guest.close()
        kept = self.record.games.load(guest.game_id)
        if kept is None or guest.invite is None:
            return None
        self.forget(guest.invite)
        game = kept.game
        game.players = tuple(
            replace(player, deputy=None, bot=None if seat == game.about.own_seat else player.bot or STAND_IN)
            for seat, player in enumerate(game.players, 1)
        )
        game.about = replace(
            game.about, id=uuid4().hex, online=False, own_seat=0, helped=True, no_hints=False, settled=game.length
        )
        return game


def _invite_from(base: str, invited: protocol.Invited) -> Invite:
    invite = Invite(base, invited.table, invited.secret)
    if parse(str(invite)) != invite:
        raise Refused("net.bad_host")
    return invite


async def _wind_up(first: set[asyncio.Task[None]], others: set[asyncio.Task[object]]) -> None:
    """The server says goodbye before the tasks that carry its words are stopped."""
    if first:
        await asyncio.wait(first, timeout=_CLOSING_SECONDS)
    for task in others:
        task.cancel()
    await asyncio.wait(others, timeout=_CLOSING_SECONDS)
