"""One table while it is in use: who is there, the host of its game, and what is stored of it. It has no socket.

`visiting` lets people come, go and give orders, and `next_game` deals.
"""

import asyncio
import datetime
import hashlib
import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from tek.content.record import Change, Colour, GameRecord, Superseded, colours_of
from tek.files.library import installed
from tek.game import Game
from tek.host.host import Host
from tek.host.rights import Connection
from tek.net import cards, protocol
from tek.net.invites import Invite
from tek.net.lobby import lobby_for
from tek.net.messages import Cards, Deal, Goodbye, Lobby, Refused, Stage, ToVisitor
from tek.net.stored import HostedTable, TableOfGame
from tek.profile.record import Record
from tek.profile.reports import write_report
from tek.seating.draft import Draft
from tek.seating.group import Chair
from tek.workers.worker import Worker

LINGER_SECONDS = 10.0  # that an idle table stays in memory, since whoever dropped is likely to be back
_CLOCK_STEP = 0.02  # seconds; on Windows a timer may go off this much early


@dataclass
class Venue:
    """What all the tables of one program share."""

    loop: asyncio.AbstractEventLoop
    record: Record
    worker: Worker
    rng: random.Random = field(default_factory=random.SystemRandom)
    base: str = ""  # how an invite begins
    port: int = 0
    in_use: dict[str, "Table"] = field(default_factory=dict)


@dataclass(eq=False)
class Visit:
    """The host's screen, someone in a chair, or a watcher."""

    deliver: Callable[[ToVisitor], object]
    colour: Colour | None = None
    is_screen: bool = False
    connection: Connection | None = None
    lobby: Lobby | None = None  # the last that it was sent


@dataclass(eq=False)
class Knocking:
    name: str
    answer: Callable[[protocol.Invited | Goodbye], object]


class Table:
    def __init__(self, venue: Venue, table_id: str, stored: HostedTable, host: Host | None = None) -> None:
        """Raises `Refused` if its game has been deleted."""
        self.venue = venue
        self.id = table_id
        self.stored = stored
        self.host: Host | None = None
        self.visits: list[Visit] = []
        self.knocks: dict[int, Knocking] = {}
        self.rematch_wishes: set[Colour] = set()
        self.last_knock = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._lingering: asyncio.TimerHandle | None = None
        self._digest: tuple[object, str] = (None, "")  # with the change that it was made for
        self._shown: object = None  # what the lobby last showed of the game
        if host or stored.game:
            self._seat_host(host or self._load_host(stored.game))
        venue.in_use[table_id] = self
        self.save()
        self.advance()

    # ---- How things stand

    @property
    def stage(self) -> Stage:
        if self.host:
            return "finished" if self.host.status.finished else "playing"
        return "draft" if self.stored.offered else "gathering"

    @property
    def chairs(self) -> list[Chair]:
        """Once there is a game, it says who sits where."""
        if self.host is None:
            return self.stored.line_up.chairs
        game = self.host.game
        guests = {chair.colour for chair in self.stored.line_up.chairs if chair.guest}
        seats = zip(colours_of(game.players), game.players, game.setup.factions, strict=True)
        return [Chair(colour, each.bot, each.name, card.id, guest=colour in guests) for colour, each, card in seats]

    def chair(self, colour: Colour) -> Chair:
        return next(chair for chair in self.chairs if chair.colour == colour)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if not chair.bot]

    @property
    def free_chairs(self) -> list[Colour]:
        return [chair.colour for chair in self.people if chair.guest and chair.colour not in self.stored.taken]

    @property
    def rules_name(self) -> str:
        rules = self.host.game.setup.rules if self.host else installed().rules.get(self.stored.line_up.rules)
        return rules.name if rules else ""

    def draft(self) -> Draft:
        return Draft(self.stored.line_up, installed(), self.venue.rng, self.stored.offered)

    @property
    def picker(self) -> Colour | None:
        picker = self.draft().picker if self.stage == "draft" else None
        return picker.colour if picker else None

    def chairs_of(self, visit: Visit) -> tuple[Colour, ...]:
        if visit.is_screen:
            return tuple(each.colour for each in self.people if not each.guest and each.colour not in self.stored.taken)
        return (visit.colour,) if visit.colour else ()

    def present(self) -> set[Colour]:
        return {colour for visit in self.visits for colour in self.chairs_of(visit)}

    def is_owner(self, visit: Visit) -> bool:
        return visit.is_screen or (visit.colour is not None and visit.colour == self.stored.owner)

    def may_pick(self, visit: Visit) -> bool:
        picker = self.picker
        is_left_to_owner = self.is_owner(visit) and picker not in self.present()
        return picker is not None and (picker in self.chairs_of(visit) or is_left_to_owner)

    def waits_for(self, colour: Colour | None) -> bool:
        if self.host is None:
            return colour is not None and colour == self.picker
        status = self.host.status
        asked = status.request.waiting if status.request else status.waiting
        return seat_of(self.host.game, colour) in asked

    def invite(self, colour: Colour | None) -> Invite:
        """With no colour, the watchers'."""
        return Invite(self.venue.base, self.id, self.stored.secrets[colour] if colour else self.stored.watch_secret)

    def chair_for(self, secret: str) -> Colour | None:
        """None for the watchers' secret. Raises `Refused` for any other that is no person's."""
        colour = self.stored.holder_of(secret)
        if colour and colour not in [chair.colour for chair in self.people]:
            raise Refused("net.bad_invite")
        return colour

    # ---- Visitors

    def add(self, visit: Visit) -> None:
        self.visits.append(visit)
        self._show_table(visit)

    def remove(self, visit: Visit) -> None:
        self.visits.remove(visit)
        if self.host and visit.connection:
            self.host.leave(visit.connection)

    def send_away(self, visits: Iterable[Visit], phrase: str) -> None:
        for visit in list(visits):
            self.remove(visit)
            visit.deliver(Goodbye(phrase))

    def _show_table(self, visit: Visit) -> None:
        visit.deliver(self.cards)
        if self.host:
            visit.deliver(self.deal)
            visit.connection = self.host.join(self._seats_of(visit), visit.deliver, self.is_owner(visit))

    def show_earlier_game(self, visit: Visit, game_id: str) -> None:
        with suppress(Refused):  # it has been deleted
            host = self._load_host(game_id)
            visit.deliver(cards.game_cards(installed(), host.game.setup))
            visit.deliver(_deal_of(host.game))
            visit.deliver(host.whole_update_for(Connection(frozenset(), visit.deliver, is_owner=False)))

    def show_everyone(self) -> None:
        """The cards on the table have changed."""
        for cached in ("cards", "deal", "deal_text"):
            vars(self).pop(cached, None)
        for visit in list(self.visits):
            self._show_table(visit)

    @cached_property
    def cards(self) -> Cards:
        if self.host:
            return cards.game_cards(installed(), self.host.game.setup)
        return cards.draft_cards(installed(), [*self.stored.offered, *[chair.faction for chair in self.chairs]])

    @cached_property
    def deal(self) -> Deal:
        assert self.host, "there is no game"
        return _deal_of(self.host.game)

    @cached_property
    def deal_text(self) -> str:
        return cards.deal_text(self.deal.record)

    @property
    def digest(self) -> str:
        """Of the position. Guests ask for it all the while that nobody moves."""
        if self.host is None:
            return ""
        change = (self.stored.game, self.host.number)
        if self._digest[0] != change:
            self._digest = (change, protocol.digest(self.host.game))
        return self._digest[1]

    # ---- The host

    def begin(self, game: Game) -> None:
        invited = {chair.colour for chair in self.stored.line_up.chairs if chair.guest and not chair.bot}
        guests = tuple(seat for seat, colour in enumerate(colours_of(game.players), 1) if colour in invited)
        game.about = replace(game.about, online=self.stored.is_shared, rated=False, guests=guests)
        self.venue.record.games.begin(game)
        self.stored.offered = ()
        self.stored.game = game.about.id
        self._seat_host(self._new_host(game))
        self.save()
        self.show_everyone()
        self.advance()

    def clear(self) -> None:
        """Take the game off the table."""
        if self.stored.on_screen and self.stored.game:
            self.venue.record.progress.delete(TableOfGame, self.stored.game)
        self.stored.game = ""
        self._unseat_host()

    def _load_host(self, game_id: str) -> Host:
        kept = self.venue.record.games.load(game_id)
        if kept is None:
            raise Refused("net.closed")
        return self._new_host(kept.game, kept.number, kept.table)

    def _new_host(self, game: Game, number: int = 0, table: str = "") -> Host:
        recall = self.venue.record.history.memories
        timer = self.stored.timer
        return Host(game, self.venue.worker, keep=self._keep, number=number, table=table, recall=recall, timer=timer)

    def _keep(self, game: Game, change: Change) -> None:
        """If another program has played on in this game, the visitors come back to the table as it has left it."""
        try:
            self.venue.record.games.keep(game, change)
        except Superseded:
            self.venue.loop.call_soon(self.drop, "net.moved_on")
            raise

    def _seat_host(self, host: Host) -> None:
        self.host = host
        host.wake = self._wake
        if self.stored.on_screen:
            self.venue.record.progress.save(TableOfGame(self.id), host.game.about.id)

    def _unseat_host(self) -> None:
        if self.host:
            self.host.pause()
        self.host = None
        self.rematch_wishes.clear()
        for visit in self.visits:
            visit.connection = None

    def _seats_of(self, visit: Visit) -> list[int]:
        return [seat_of(self.host.game, colour) for colour in self.chairs_of(visit)] if self.host else []

    def _wake(self) -> None:
        """From a bot's thread."""
        with suppress(RuntimeError):  # the loop has closed
            self.venue.loop.call_soon_threadsafe(self.guarded, self.advance)

    def advance(self) -> None:
        """Play all that needs no person, and see to whatever follows from it."""
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if host := self.host:
            host.advance()
            if host.deadline and (seconds := host.deadline - time.monotonic()) > 0:
                self._alarm = self.venue.loop.call_later(seconds + _CLOCK_STEP, self.guarded, self.advance)
            if self._shown != (host.game.players, host.status.finished):
                self._show_lobby()
        if not self.visits and self.is_open and not self._lingering:
            self._lingering = self.venue.loop.call_later(LINGER_SECONDS, self.put_away_if_idle)

    def refresh(self) -> None:
        """After anything but a move."""
        self._show_lobby()
        self.advance()

    def _show_lobby(self) -> None:
        self._shown = (self.host.game.players, self.host.status.finished) if self.host else None
        for visit in list(self.visits):
            seats = self._seats_of(visit)
            if self.host and visit.connection and visit.connection.seats != set(seats):
                self.host.reseat(visit.connection, seats)
            lobby = lobby_for(self, visit)
            if lobby != visit.lobby:
                visit.lobby = lobby
                visit.deliver(lobby)

    def guarded(self, work: Callable[..., object], *arguments: object) -> None:
        """An unexpected error at one table is reported, and stops no other."""
        try:
            work(*arguments)
        except Exception as error:
            with suppress(OSError):
                write_report(self.host.game if self.host else None, error)
            self.drop("net.host_error")

    # ---- Storing and ending

    @property
    def is_open(self) -> bool:
        return self.venue.in_use.get(self.id) is self

    def save(self, is_in_use: bool = True) -> None:
        stored = self.stored
        stored.port = self.venue.port or stored.port
        stored.is_moving = is_in_use and self.host is not None
        stored.unplayed_since = "" if self.stage == "playing" else datetime.date.today().isoformat()
        self.venue.record.progress.save(stored, self.id)

    def put_away_if_idle(self) -> None:
        if self._lingering:
            self._lingering.cancel()
            self._lingering = None
        if self.is_open and not self.visits and (self.host is None or self.host.is_idle):
            self.save(is_in_use=False)
            self.drop("net.host_left")

    def drop(self, phrase: str) -> None:
        """Out of memory. It stays in the record as it is."""
        if not self.is_open:
            return
        del self.venue.in_use[self.id]
        for timer in (self._alarm, self._lingering):
            if timer:
                timer.cancel()
        self._unseat_host()
        self.send_away(self.visits, phrase)
        while self.knocks:
            self.knocks.popitem()[1].answer(Goodbye(phrase))

    def close(self) -> None:
        self.clear()
        self.venue.record.progress.delete(HostedTable, self.id)
        self.drop("net.closed")


def seat_of(game: Game | GameRecord, colour: Colour | None) -> int:
    """0 for a watcher."""
    return colours_of(game.players).index(colour) + 1 if colour else 0


def deal_id(game_id: str) -> str:
    return hashlib.sha256(game_id.encode()).hexdigest()[:24]


def _deal_of(game: Game) -> Deal:
    return Deal(deal_id(game.about.id), GameRecord(game.setup, game.players, about=game.about))
