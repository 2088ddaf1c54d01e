"""A place at a table, as the window sees it. It is the same for the host's own screen and for a guest."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from tek.files.library import Library, installed
from tek.game import Game, resume
from tek.host.messages import STALE, Act, Message, Refusal, Update
from tek.net import visiting
from tek.net.messages import Deal, Goodbye, Lobby, Order, ToVisitor
from tek.net.table import Table, Visit


class GameLink:
    """A client's link to one game at the table. The table drives its own host, so this only carries messages."""

    def __init__(self, game: Game, send: Callable[[Act], object]) -> None:
        self.game = game  # before its first move
        self.unanswered: dict[int, Act] = {}  # by tag
        self._send = send
        self._inbox: list[Message] = []
        self._is_open = True

    @property
    def is_pending(self) -> bool:
        """Whether the host has yet to answer something that was sent."""
        return bool(self.unanswered)

    def send(self, act: Act) -> None:
        if self._is_open:
            self.unanswered[act.tag] = act
            self._send(act)

    def put(self, message: Message) -> None:
        self.unanswered.pop(message.tag, None)
        if self._is_open:
            self._inbox.append(message)

    def receive(self) -> list[Message]:
        messages, self._inbox = self._inbox, []
        return messages

    def drive(self, may_move: bool) -> None:
        pass

    def hold(self) -> None:
        pass

    def stop_sending(self) -> None:
        self._send = lambda act: self.put(Refusal(STALE, act.tag))

    def close(self) -> None:
        self._is_open = False


class Place(ABC):
    """No method blocks. All that it shows changes only while the network runs, or within a call of its own."""

    def __init__(self) -> None:
        self.lobby: Lobby | None = None
        self.link: GameLink | None = None  # a new one for each game
        self.library: Library = installed()  # with the host's cards, crests and translations
        self.is_connected = False
        self.trouble = ""  # the key of a phrase, while it is not connected and knows why
        self.has_ended = False  # it does not try again by itself
        self.changes = 0  # rises with any news
        self.on_change: Callable[[], object] = lambda: None
        self._refusals: list[str] = []

    @abstractmethod
    def order(self, order: Order) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Leave. The table goes on, and the way back to it stays in the record."""

    def refusals(self) -> list[str]:
        """Why orders were refused, since it was last asked."""
        refusals, self._refusals = self._refusals, []
        return refusals

    def _note_change(self) -> None:
        self.changes += 1
        self.on_change()

    def _pass_on(self, refusal: Refusal) -> None:
        if refusal.tag and self.link:
            self.link.put(refusal)
        else:
            self._refusals.append(refusal.phrase)

    def _replace_link(self, link: GameLink) -> None:
        """The old one keeps what it has been told, but sends nothing to the new game."""
        if self.link:
            self.link.stop_sending()
        self.link = link


class ScreenPlace(Place):
    """The screen of the window that hosts the table."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.is_connected = True
        self._visit = Visit(self._hear, is_screen=True)
        visiting.enter(table, self._visit)

    def order(self, order: Order) -> None:
        visiting.obey(self.table, self._visit, order)

    def close(self) -> None:
        """A table that never had anyone but this screen is closed, and its game is an ordinary one again."""
        table = self.table
        visiting.leave(table, self._visit)
        if table.is_open and not table.stored.is_shared and not table.visits:
            table.close()
        self.is_connected = False
        self.has_ended = True

    def _hear(self, message: ToVisitor) -> None:
        match message:
            case Lobby():
                self.lobby = message
            case Deal():
                self._replace_link(GameLink(resume(message.record), partial(visiting.obey, self.table, self._visit)))
            case Update() if self.link:
                self.link.put(message)
            case Refusal():
                self._pass_on(message)
            case Goodbye(phrase):
                self.trouble = phrase
                self.is_connected = False
                self.has_ended = True
        self._note_change()
