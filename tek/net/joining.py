"""What `tek join` does with no window."""

import asyncio
import secrets
import time
from contextlib import closing

from tek.bots.arena.entrants import entrant
from tek.bots.base import Bot
from tek.bots.registry import LEVEL_SECONDS
from tek.game import Game
from tek.host import messages
from tek.host.messages import Act, Command, Update
from tek.host.position import deciding_view
from tek.net.dialling import may_pass, peek
from tek.net.guest import FIRST_SECONDS, Guest
from tek.net.invites import Invite
from tek.net.messages import Pick, Refused
from tek.net.network import Network
from tek.net.place import GameLink
from tek.profile.record import Record
from tek.workers.worker import Worker


def check_invite(invite: Invite) -> None:
    """Raises `Refused` if it leads nowhere, so that no window need open to say so."""

    async def keep_asking() -> None:
        given_up_at = time.monotonic() + FIRST_SECONDS
        while True:
            try:
                await peek(invite, given_up_at - time.monotonic())
                return
            except Refused as refused:
                if not may_pass(refused.phrase) or given_up_at - time.monotonic() < 1:
                    raise
            await asyncio.sleep(0.25)

    if not invite.is_members:  # the window asks what table to open with it
        asyncio.run(keep_asking())


def play_as_bot(invite: Invite, bot_name: str) -> Game:
    """The game at its end. Raises `Refused`, or `ValueError` for a fault of the bot's. It is in nobody's record."""
    bot = entrant(bot_name, secrets.randbits(32), LEVEL_SECONDS)
    with closing(Worker()) as worker, closing(Network(Record(), worker)) as network:
        guest = network.join(invite, bot_name.rpartition(":")[2])
        return network.loop.run_until_complete(BotSeat(guest, bot, bot_name).play())


class BotSeat:
    """A bot in a guest's chair. It thinks in another thread, so that the heartbeat goes on."""

    def __init__(self, guest: Guest, bot: Bot, name: str) -> None:
        self._guest = guest
        self._bot = bot
        self._name = name
        self._news = asyncio.Event()
        self._update: Update | None = None
        self._tag = 0
        self._ending: Game | None = None
        guest.on_change = self._hear

    def _hear(self) -> None:
        """The end is caught at once, since a rematch may follow in the same breath."""
        self._news.set()
        link = self._guest.link
        for message in link.receive() if link else ():
            if isinstance(message, Update):
                self._update = message
            if self._update and self._update.status.finished and self._guest.copy:
                self._ending = self._ending or self._guest.copy.game

    async def play(self) -> Game:
        guest = self._guest
        while True:
            await self._news.wait()
            self._news.clear()
            if guest.lobby and not guest.lobby.own:
                raise Refused("net.no_chair")
            if self._ending and guest.copy and guest.copy.seat:
                return self._ending
            if guest.has_ended:
                raise Refused(guest.trouble)
            if guest.lobby and guest.lobby.stage == "draft":
                await self._pick()
            elif guest.is_connected and guest.link and guest.copy and self._update and not guest.link.is_pending:
                await self._act(guest.link, guest.copy.game, guest.copy.seat, self._update)

    async def _pick(self) -> None:
        lobby = self._guest.lobby
        if lobby and lobby.picker in lobby.own and self._guest.is_connected:
            picked = {chair.faction for chair in lobby.chairs}
            self._guest.order(Pick(next(faction for faction in lobby.offered if faction not in picked)))

    async def _act(self, link: GameLink, game: Game, seat: int, update: Update) -> None:
        request = update.status.request
        command: Command
        if request and seat in request.waiting:
            command = messages.Vote(agrees=True)
        elif request or not update.own.questions or update.status.listening:
            return
        else:
            command = await asyncio.to_thread(self._decide, game.copy(), seat, seat in update.own.callers)
        self._tag += 1
        link.send(Act(seat, update.question, command, self._tag))

    def _decide(self, game: Game, seat: int, may_call: bool) -> Command:
        if may_call and self._bot.calls_for_peace(game.copy(), seat):
            return messages.CallForPeace()
        view = deciding_view(game, seat)
        move = self._bot.choose(view.copy())
        try:
            view.play(move)
        except ValueError as error:
            raise ValueError(f"the bot '{self._name}' made an illegal move: {error}") from None
        return messages.Play((str(view.last_move),))
