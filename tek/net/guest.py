"""A guest's connection. Whatever goes wrong has one cure: connect again, be sent the whole table, and resend."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from websockets.asyncio.server import broadcast

from tek.content.record import COLOURS
from tek.files.cards.packs import Pack
from tek.files.errors import BadFile
from tek.game import Game
from tek.host.messages import STALE, Act, Play, Refusal, Update
from tek.net import cards, protocol, wire
from tek.net.copies import BAD_HOST, REWOUND, Copy
from tek.net.dialling import UNREACHABLE, Socket, dial, known_phrase, may_pass
from tek.net.discovery import Lookout, find_again
from tek.net.invites import Invite, may_move, parse
from tek.net.messages import Goodbye, Lobby, Order, Refused
from tek.net.place import GameLink, Place
from tek.net.stored import JoinedTable
from tek.profile.record import Record

TICK = 0.5  # seconds. Silence is counted in ticks, so that a window that was held up blames nobody.
PING_TICKS = 3  # of silence, or of waiting for an answer
DEAD_TICKS = 14
FIRST_SECONDS = 6.0  # after which a host that has never answered is given up
_FIRST_WAIT = 0.1  # seconds before trying again, which doubles
_LONGEST_WAIT = 2.0
_SEARCH_SECONDS = 4.0
_CATCHING_UP = "net.catching_up"
_OWN_TAG = -1  # of a bid that is sent again with no client waiting for the answer
_FOR_GOOD = ("net.bad_invite", "net.closed", "net.reissued", "net.given_back")


class _OutOfStepError(Exception):
    """A message was lost or repeated."""


class Guest(Place):
    """A place at another program's table."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        record: Record,
        way_in: Invite | Callable[[], Awaitable[Invite]],
        name: str = "",
        nearby: Callable[[], list[str]] = list,
        joined: JoinedTable | None = None,
    ) -> None:
        """`way_in` may get the invite, by knocking or by opening a table. `nearby` gives the adapters on which to look
        for a host that has moved, and `joined` is what the record has of an earlier visit."""
        super().__init__()
        self.invite = way_in if isinstance(way_in, Invite) else None
        self.copy: Copy | None = None
        self._loop = loop
        self._record = record
        self._way_in = way_in
        self._name = name
        self._nearby = nearby
        self._joined = joined or JoinedTable()
        self._was_reached = joined is not None
        self._socket: Socket | None = None
        self._count = 0
        self._last_update: Update | None = None  # as it was sent, on this socket
        self._host_cards = Pack()
        self._linked: Copy | None = None  # the copy that `link` belongs to
        self._waited_ticks = 0
        self._sealed_bid: Act | None = None
        self._searching: asyncio.Task[None] | None = None
        self._task = loop.create_task(self._stay())

    # ---- What the window may do

    @property
    def game_id(self) -> str:
        """That of the guest's copy in the record, if it has one."""
        return self._joined.game

    def order(self, order: Order) -> None:
        """It is not sent again, since the lobby shows whether it was carried out."""
        if self.is_connected:
            self._write(order)
        else:
            self._refusals.append("net.not_connected")
            self._note_change()

    def retry(self) -> None:
        """After it has ended. If the host has gone back to an earlier position, so does the guest."""
        if not self._task.done():
            return
        if self.trouble == REWOUND and self.copy:
            self._record.games.discard(self.copy.id)
            self.copy = None
        self.trouble = ""
        self.has_ended = False
        self._task = self._loop.create_task(self._stay())
        self._note_change()

    def close(self) -> None:
        self._task.cancel()
        self.is_connected = False
        self.has_ended = True
        if self.lobby and self.lobby.stage == "finished":
            self.forget()

    def forget(self) -> None:
        """Take the invite out of the record."""
        if invite := parse(self._joined.invite):
            self._record.progress.delete(JoinedTable, key_of(invite))

    # ---- Staying connected

    async def _stay(self) -> None:
        try:
            if self.invite is None and not isinstance(self._way_in, Invite):
                self.invite = await self._way_in()
            await self._come_back()
        except Refused as refused:
            self.trouble = refused.phrase
            if refused.phrase in _FOR_GOOD and not self._has_game_under_way:
                self.forget()
        self.has_ended = True
        self._note_change()

    @property
    def _has_game_under_way(self) -> bool:
        return self._record.games.is_under_way(self._joined.game)

    async def _come_back(self) -> None:
        """Again and again, until it is refused for good."""
        given_up_at = time.monotonic() + FIRST_SECONDS
        wait = _FIRST_WAIT
        try:
            while True:
                assert self.invite, "it has been let in"
                began = time.monotonic()
                tried = self.invite
                await self._try_once(tried, None if self._was_reached else given_up_at)
                if self.trouble != _CATCHING_UP and not may_pass(self.trouble) and not await self._has_moved(tried):
                    raise Refused(self.trouble)
                if self._searching is None and may_move(self.invite.base):
                    self._searching = asyncio.create_task(self._search(self.invite))
                wait = _FIRST_WAIT if time.monotonic() - began > _LONGEST_WAIT else min(2 * wait, _LONGEST_WAIT)
                pause = wait * random.uniform(0.5, 1)
                if not self._was_reached and time.monotonic() + pause >= given_up_at:
                    raise Refused(self.trouble)
                await asyncio.sleep(pause)
        finally:
            self._stop_searching()

    async def _has_moved(self, tried: Invite) -> bool:
        """An invite that has worked is unknown where it led, so another host may have that address or port now."""
        if self.trouble == "net.bad_invite" and self._was_reached and may_move(tried.base):
            self.trouble = UNREACHABLE
            self._searching = self._searching or asyncio.create_task(self._search(tried))
            await asyncio.wait([self._searching], timeout=_SEARCH_SECONDS)
            if self.invite != tried:
                return True
            self.trouble = "net.bad_invite"
        return False

    async def _search(self, invite: Invite) -> None:
        self.invite = invite._replace(base=await find_again(Lookout(self._nearby), invite))
        self._searching = None

    def _stop_searching(self) -> None:
        if self._searching:
            self._searching.cancel()
            self._searching = None

    async def _try_once(self, invite: Invite, given_up_at: float | None) -> None:
        """Returns when the socket is lost, with the reason as `trouble`."""
        unfinished = self._joined.deal if self._has_game_under_way or self._is_playing else ""
        hello = protocol.Hello(invite.table, invite.secret, self._name, unfinished)
        patience = None if given_up_at is None else given_up_at - time.monotonic()
        try:
            async with asyncio.timeout(patience) as waiting, dial(invite.base, hello) as socket:
                self._socket = socket
                self._count = 0
                self._last_update = None
                watching = self._loop.create_task(self._watch(socket))
                try:
                    while True:
                        frame = await socket.recv()
                        if waiting.when():
                            waiting.reschedule(None)
                        self._hear(wire.parse(frame))
                        self._note_change()
                finally:
                    watching.cancel()
        except _OutOfStepError:
            self.trouble = _CATCHING_UP
        except TimeoutError:
            self.trouble = UNREACHABLE
        except Refused as refused:
            self.trouble = refused.phrase
        finally:
            self._socket = None
            self.is_connected = False
        self._note_change()

    @property
    def _is_playing(self) -> bool:
        return self.copy is not None and not self.copy.game.is_finished

    async def _watch(self, socket: Socket) -> None:
        """The heartbeat."""
        while True:
            await asyncio.sleep(TICK)
            socket.quiet_ticks += 1
            self._waited_ticks = self._waited_ticks + 1 if self.link and self.link.is_pending else 0
            if socket.quiet_ticks >= DEAD_TICKS:
                socket.transport.abort()
            elif socket.quiet_ticks % PING_TICKS == 0:
                self._write(protocol.Ping())
            if self._waited_ticks > PING_TICKS:
                self._resend()

    def _write(self, message: object) -> None:
        if self._socket:
            broadcast([self._socket], wire.encode(message))

    def _send_act(self, act: Act) -> None:
        if isinstance(act.command, Play):
            self._sealed_bid = act
        if self._last_update:
            self._write(act)

    def _resend(self) -> None:
        self._waited_ticks = 0
        if self.link and self._last_update:
            for act in list(self.link.unanswered.values()):
                self._write(act)

    # ---- What the host says

    def _hear(self, fields: dict[str, Any]) -> None:
        self._count += 1
        if fields.get("type") != "Goodbye" and fields.get("count") != self._count:
            raise _OutOfStepError
        if fields.get("type") == "Update":
            self._take_update(fields)
            return
        match wire.read(protocol.FromHost, fields):
            case Lobby() as lobby:
                self._take_lobby(lobby)
            case protocol.CardTexts() as texts:
                self._take_cards(texts)
            case protocol.DealText() as deal:
                self._take_deal(deal)
            case protocol.Beat(digest):
                if digest and self.copy and self._last_update and digest != protocol.digest(self.copy.game):
                    raise Refused("net.disagree")
            case Refusal() as refusal:
                self._take_refusal(refusal)
            case Goodbye(phrase):
                raise Refused(known_phrase(phrase) or "net.refused")

    def _take_cards(self, texts: protocol.CardTexts) -> None:
        try:
            self._host_cards = cards.read_cards(texts)
        except BadFile:
            raise Refused("net.bad_cards") from None
        self._gather_library()

    def _gather_library(self) -> None:
        dealt = cards.pack_of(self.copy.game.setup) if self.copy else Pack()
        self.library = cards.with_host_cards(dealt, self._host_cards)

    def _take_deal(self, deal: protocol.DealText) -> None:
        self._last_update = None
        if self.copy is None or self.copy.deal != deal.id:
            self.copy = Copy(deal, self._record.games)
            self._sealed_bid = None
            self._gather_library()

    def _take_update(self, fields: dict[str, Any]) -> None:
        copy = self.copy
        if copy is None:
            raise Refused(BAD_HOST)
        is_first = self._last_update is None
        if self._last_update:
            sent = self._last_update._replace(**wire.read_fields(Update, fields))
        else:
            sent = wire.read(Update, fields)
        if is_first and (sent.kept or not sent.jumps):
            raise Refused(BAD_HOST)
        update = copy.take(sent)
        self._last_update = sent
        if self.link is None or self._linked is not copy:
            self._linked = copy
            self._replace_link(GameLink(Game(copy.game.setup, update.players, update.about), self._send_act))
            self._remember()
        assert self.link, "it has just been made"
        self.link.put(update._replace(tag=max(0, update.tag)))
        if is_first:
            self._take_up(self.link, update)

    def _take_up(self, link: GameLink, update: Update) -> None:
        """After a reconnection. A host that has restarted has lost any sealed bid, so that is sent again too."""
        bid = self._sealed_bid
        is_same_question = bid is not None and bid.question == update.question
        if bid and is_same_question and bid.seat in update.status.sealed and bid.tag in link.unanswered:
            link.put(update._replace(kept=update.kept + len(update.moves), moves=(), jumps=False, tag=bid.tag))
        elif bid and is_same_question and update.own.questions and bid.tag not in link.unanswered:
            self._write(bid._replace(tag=_OWN_TAG))
        self._resend()

    def _take_refusal(self, refusal: Refusal) -> None:
        """What was sent twice is refused the second time, which the player need not hear."""
        if (
            self._sealed_bid
            and self._sealed_bid.tag == refusal.tag
            and self.link
            and refusal.tag in self.link.unanswered
        ):
            self._sealed_bid = None
        if not refusal.tag or (self.link and refusal.tag in self.link.unanswered):
            self._pass_on(Refusal(known_phrase(refusal.phrase) or STALE, refusal.tag))

    def _take_lobby(self, lobby: Lobby) -> None:
        self.lobby = _checked_lobby(lobby, set(self.library.factions))
        self.is_connected = True
        self.trouble = ""
        self._was_reached = True
        self._stop_searching()
        self._remember()

    def _remember(self) -> None:
        """Keep the way back to a chair."""
        lobby = self.lobby
        copy = self.copy
        if self.invite is None or not (copy.seat if copy else lobby and lobby.own):
            return
        others = [chair for chair in lobby.chairs if chair.colour not in lobby.own] if lobby else []
        names = tuple(chair.name for chair in others if chair.name and not chair.bot) if lobby else self._joined.names
        joined = JoinedTable(str(self.invite), names, copy.deal if copy else "", copy.id if copy else "")
        if copy is None:
            joined = replace(joined, deal=self._joined.deal, game=self._joined.game)
        if joined != self._joined:
            self._joined = joined
            for key, earlier in self._record.progress.all(JoinedTable).items():
                if earlier.game and earlier.game == joined.game:  # its invite has been issued again
                    self._record.progress.delete(JoinedTable, key)
            self._record.progress.save(joined, key_of(self.invite))


def key_of(invite: Invite) -> str:
    """Of its row in the record. It stays the same when the host moves."""
    return f"{invite.table}-{protocol.proof(invite.secret, '', '')[:8]}"


def _checked_lobby(lobby: Lobby, factions: set[str]) -> Lobby:
    """Raises `Refused` if it names a chair or a card that is not there."""
    colours = {chair.colour for chair in lobby.chairs}
    named_colours = {*lobby.own, *[standing.colour for standing in lobby.standings], lobby.picker} - {None}
    named_factions = {*lobby.offered, *[chair.faction for chair in lobby.chairs]} - {""}
    invites = {lobby.watch_invite, *[chair.invite for chair in lobby.chairs]} - {""}
    is_sound = (
        2 <= len(colours) == len(lobby.chairs) <= len(COLOURS)
        and named_colours <= colours
        and named_factions <= factions
        and all(str(parse(invite)) == invite for invite in invites)
    )
    if not is_sound:
        raise Refused(BAD_HOST)
    return replace(
        lobby,
        rules_name=cards.clean_name(lobby.rules_name),
        chairs=tuple(
            replace(chair, name=cards.clean_name(chair.name), bot=cards.known_bot(chair.bot)) for chair in lobby.chairs
        ),
        knockers=tuple(knocker._replace(name=cards.clean_name(knocker.name)) for knocker in lobby.knockers),
    )
