"""How a client reaches its host."""

from collections.abc import Iterable
from typing import Protocol

from tek.host.host import Host
from tek.host.messages import Act, Message


class Link(Protocol):
    """No method may block."""

    def send(self, act: Act) -> None: ...

    def receive(self) -> list[Message]:
        """All that has come since the last call."""

    def drive(self, may_move: bool) -> None:
        """Time has passed. `may_move` if the client is ready to be shown another move."""

    def hold(self) -> None:
        """The client has paused."""

    def close(self) -> None: ...


class LocalLink:
    """To a host in this process. Its bots keep to the client's pace, unless people elsewhere are playing too."""

    def __init__(self, host: Host, seats: Iterable[int] | None = None) -> None:
        """By default it owns the table, and has every seat."""
        self.host = host
        self._inbox: list[Message] = []
        every_seat = range(1, len(host.game.players) + 1)
        self.connection = host.join(every_seat if seats is None else seats, self._inbox.append, is_owner=seats is None)

    def send(self, act: Act) -> None:
        self.host.act(self.connection, act)

    def receive(self) -> list[Message]:
        messages = self._inbox.copy()
        self._inbox.clear()
        return messages

    def drive(self, may_move: bool) -> None:
        self.host.step(may_move)

    def hold(self) -> None:
        if not self.host.game.about.online:
            self.host.pause()

    def close(self) -> None:
        self.host.leave(self.connection)
        self.hold()
