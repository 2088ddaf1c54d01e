"""The server's end of one socket: a desktop guest's or a browser's, from its first message until it closes."""

import asyncio
import time
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast

from tek.files.library import installed
from tek.host.messages import Act, Play, Update
from tek.net import cards, limits, protocol, visiting, wire
from tek.net.messages import Cards, Deal, FromVisitor, Goodbye, Lobby, Refused, ToVisitor, require
from tek.net.pages import Pages
from tek.net.table import Table, Visit, seat_of


class Allowance:
    """How much more a socket may send just now."""

    def __init__(self, at_once: int, a_second: int) -> None:
        self._at_once = at_once
        self._a_second = a_second
        self._left = float(at_once)
        self._counted_at = time.monotonic()

    def spend(self, amount: int) -> bool:
        """Whether there was so much."""
        now = time.monotonic()
        self._left = min(self._at_once, self._left + (now - self._counted_at) * self._a_second) - amount
        self._counted_at = now
        return self._left >= 0

    def refund(self) -> None:
        self._left += 1


class Line(ABC):
    def __init__(self, socket: ServerConnection) -> None:
        self.socket = socket
        self._allowance = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self._seated: tuple[Table, Visit] | None = None
        self._closing: asyncio.Task[None] | None = None

    @abstractmethod
    def _tell(self, message: ToVisitor) -> None: ...

    @abstractmethod
    def _receive(self, frame: str | bytes) -> None:
        """Raises `ValueError`."""

    def write(self, text: str) -> None:
        """It never waits, so a guest who does not read holds nobody up, and is dropped."""
        broadcast([self.socket], text)
        if self.socket.transport.get_write_buffer_size() > limits.MOST_UNSENT_BYTES:
            self.socket.transport.abort()

    def deliver(self, message: ToVisitor) -> None:
        if self._closing is None:
            self._tell(message)
            if type(message) is Goodbye:
                self._closing = self.socket.loop.create_task(self.socket.close())

    async def visit(self, table: Table, secret: str, name: str = "", unfinished: str = "") -> None:
        """Until the socket closes. Raises `Refused`."""
        visit = Visit(self.deliver, table.chair_for(secret))
        self._seated = (table, visit)
        try:
            visiting.enter(table, visit, name, unfinished)
            async for frame in self.socket:
                require(self._allowance.spend(1), "net.too_fast")
                try:
                    self._receive(frame)
                except ValueError:
                    raise Refused("net.bad_message") from None
        finally:
            table.guarded(visiting.leave, table, visit)

    def _ask(self, command: FromVisitor) -> None:
        if self._seated is None:
            return
        table, visit = self._seated
        is_move = type(command) is Act and type(command.command) is Play
        host = table.host
        before = (host.game.length, host.status.sealed) if host else None
        table.guarded(visiting.obey, table, visit, command)
        if is_move and host and before != (host.game.length, host.status.sealed):
            self._allowance.refund()


class GuestLine(Line):
    """To another copy of this program."""

    def __init__(self, socket: ServerConnection) -> None:
        super().__init__(socket)
        self._count = 0
        self._last_update: Update | None = None

    def answer(self, message: object) -> None:
        self._send(wire.fields_of(message))

    def _send(self, fields: dict[str, Any]) -> None:
        self._count += 1
        fields["count"] = self._count
        self.write(wire.to_json(fields))

    def _tell(self, message: ToVisitor) -> None:
        if type(message) is Update:
            self._send_update(message)
        elif isinstance(message, Lobby):
            chairs = [
                replace(each, name=cards.named_rival(installed(), each.name, each.bot)) for each in message.chairs
            ]
            self.answer(replace(message, chairs=tuple(chairs)))
        elif isinstance(message, Cards):
            self.answer(cards.card_texts(message))
        elif isinstance(message, Deal):
            self._send_deal(message)
        else:
            self.answer(message)

    def _send_update(self, update: Update) -> None:
        fields = protocol.changes(self._last_update, update)
        self._last_update = update
        if players := fields.get("players"):
            fields["players"] = [
                replace(each, name=cards.named_rival(installed(), each.name, each.bot)) for each in players
            ]
        self._send(fields)

    def _send_deal(self, deal: Deal) -> None:
        assert self._seated, "only a table deals"
        table, visit = self._seated
        text = table.deal_text if table.host and deal is table.deal else cards.deal_text(deal.record)
        self._last_update = None
        self.answer(protocol.DealText(deal.id, text, seat_of(deal.record, visit.colour)))

    def _receive(self, frame: str | bytes) -> None:
        message = wire.read(protocol.FromGuest, wire.parse(frame))
        if type(message) is not protocol.Ping:
            self._ask(message)
        elif self._seated:
            self.answer(protocol.Beat(self._seated[0].digest))


class PageLine(Line):
    """To a browser. What it is sent and sends is its page's affair."""

    def __init__(self, socket: ServerConnection, pages: Pages) -> None:
        super().__init__(socket)
        self.page = pages.open(self.write, self._ask)

    def _tell(self, message: ToVisitor) -> None:
        self.page.tell(message)

    def _receive(self, frame: str | bytes) -> None:
        if not isinstance(frame, str):
            raise wire.BadMessage("text was expected")
        self.page.receive(frame)
