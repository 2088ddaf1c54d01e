"""All that passes between a host and a client. It is plain data, and a move in it is its notation."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tek.content.record import About, Call, Player, Translated
from tek.rules.model.moves import Move
from tek.rules.model.notation import parse

Proposal = Literal["undo", "stop"]

# ---- From a client


@dataclass(frozen=True)
class Play:
    """One move, or the choice of an action together with the move that performs it."""

    moves: tuple[str, ...]


@dataclass(frozen=True)
class SayAhead:
    """How the seat will answer when it may follow in this turn: "follow", a move, or nothing to take that back."""

    answer: str


@dataclass(frozen=True)
class CallForPeace:
    """Table talk before the bids."""


@dataclass(frozen=True)
class TakeHint:
    """The host allows it and notes the help. The client asks its own coach."""


@dataclass(frozen=True)
class ReadNote:
    """Go on from a note that asks for no move."""


@dataclass(frozen=True)
class Propose:
    """Undo the client's last decision, or stop and score now. The host asks whoever else has a say."""

    what: Proposal


@dataclass(frozen=True)
class Vote:
    """On the open request. Whoever made it may withdraw it by voting against."""

    agrees: bool


@dataclass(frozen=True)
class Redo:
    """Bring back what was just undone."""


@dataclass(frozen=True)
class Resign:
    """Take the last place. The game goes on if anyone is left to play it."""


@dataclass(frozen=True)
class HandOver:
    """From now on this bot plays a seat, or with none a person does."""

    target: int
    bot: str | None


@dataclass(frozen=True)
class Unrate:
    """For good."""


@dataclass(frozen=True)
class SetTimer:
    """After so long a bot makes a person's move. With 0 there is no timer."""

    seconds: int


Command = (
    Play | SayAhead | CallForPeace | TakeHint | ReadNote | Propose | Vote | Redo | Resign | HandOver | Unrate | SetTimer
)


class Act(NamedTuple):
    """A command from a seat, in answer to a question. The host answers with an `Update` or a `Refusal`."""

    seat: int
    question: int
    command: Command
    tag: int = 0  # the client's own number for it, which comes back in the answer


# ---- From the host


class Note(NamedTuple):
    """Words that take the place of the usual prompt."""

    title: Translated
    words: Translated
    number: int  # which note this is, from 1
    total: int
    pointed: tuple[str, ...]  # the parts of the table to light up
    caller: int | None  # the seat that is told to call for peace
    only_read: bool  # it asks for no move or call, so the player says when to go on


class Request(NamedTuple):
    """A proposal that waits for votes. No bot moves meanwhile, and it lapses if a person does."""

    what: Proposal
    seat: int
    waiting: tuple[int, ...]


class Status(NamedTuple):
    """What everyone may know of the table, besides the game."""

    waiting: tuple[int, ...] = ()  # the seats whose move is awaited
    sealed: tuple[int, ...] = ()  # those that have bid in this war
    listening: bool = False  # a bot has yet to say whether it calls for peace
    away: tuple[int, ...] = ()  # people with no client
    request: Request | None = None
    timer: int = 0  # seconds for a move
    note: Note | None = None
    finished: bool = False


class Question(NamedTuple):
    """A decision that a seat has to make now."""

    seat: int
    wanted: str = ""  # the only move that will do
    again: bool = False  # it was answered ahead, but things have changed

    @property
    def wanted_move(self) -> Move | None:
        return parse(self.wanted) if self.wanted else None


class Reasons(NamedTuple):
    """Why each command would be refused: a phrase's key, or nothing if it is allowed."""

    undo: str = ""
    redo: str = ""
    hint: str = ""
    resign: str = ""
    stop: str = ""
    hand_over: str = ""


class Own(NamedTuple):
    """What only one client is told."""

    seats: tuple[int, ...] = ()  # the people that it acts for
    questions: tuple[Question, ...] = ()
    callers: tuple[int, ...] = ()  # its seats that may call for peace
    ahead: tuple[tuple[int, str], ...] = ()  # its seats that may answer ahead, each with what it has said
    hinted: int = 0  # its seat that has been allowed a hint for this question
    why_not: Reasons = Reasons()


class Update(NamedTuple):
    """The table as one client may know it. Only the moves build on the last update, and none is a sealed bid."""

    number: int  # of the last stored change. It stays the same if only `status` or `own` differs.
    question: int  # an answer is stale once this has risen
    kept: int  # how many of the client's moves stand
    moves: tuple[str, ...]  # those that follow them
    calls: tuple[Call, ...]
    players: tuple[Player, ...]
    about: About
    status: Status
    own: Own
    by: int = 0  # the seat whose command brought it
    timed_out: int = 0  # the seat whose time ran out, so that a bot made this move
    jumps: bool = False  # it is not to be acted out: an undo, a redo, or the whole game for a client that joins
    seconds_left: float | None = None  # on the timer
    tag: int = 0  # of this client's command that it answers


class Refusal(NamedTuple):
    """Nothing has changed."""

    phrase: str
    tag: int


STALE = "host.stale"
SUPERSEDED = "host.superseded"

Message = Update | Refusal
