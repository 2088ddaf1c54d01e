"""The messages that only a socket needs. A guest's first has the protocol's number, and each of a host's is counted.

To those of `messages.py` they add how a connection begins, the heartbeat, and cards as text.
"""

import hashlib
import hmac
import json
from dataclasses import dataclass, field
from typing import Any

from tek.game import Game
from tek.host.messages import Refusal, Update
from tek.net.messages import FromVisitor, Goodbye, Lobby
from tek.seating.line_up import LineUp

# It rises when one version could not play with the last: new rules, a new file format, or a change in a message.
PROTOCOL = 1

SOCKET_PATH = "/socket"

# ---- A guest's first message


@dataclass(frozen=True)
class Hello:
    """Come to a table. All but this one are answered once, and the socket is closed."""

    table: str
    secret: str = field(repr=False)
    name: str = ""  # for a chair that has none
    unfinished: str = ""  # the deal whose end the guest has not seen. The table may have gone on to a rematch.


@dataclass(frozen=True)
class Peek:
    """Is it my move? It is asked unbidden, of whoever has the host's address today, so it carries no secret."""

    table: str
    token: str  # see `peek_token`


@dataclass(frozen=True)
class Open:
    """A member opens a table, and takes its first chair that is no guest's."""

    secret: str = field(repr=False)
    line_up: LineUp


@dataclass(frozen=True)
class Probe:
    """Which tables have room? `key` is announced on the local network only, so nobody further off can ask."""

    key: str


@dataclass(frozen=True)
class Knock:
    key: str
    table: str
    name: str


@dataclass(frozen=True)
class Challenge:
    """Is my table here now? The host must show that it knows the secret, before it is sent it."""

    table: str
    nonce: str


Opening = Hello | Peek | Open | Probe | Knock | Challenge


@dataclass(frozen=True)
class Ping:
    """From a guest that has heard nothing for a while."""


FromGuest = FromVisitor | Ping

# ---- From a host


@dataclass(frozen=True)
class Outlook:
    is_my_move: bool
    is_finished: bool


@dataclass(frozen=True)
class Invited:
    """The answer to `Open`, or to a `Knock` that is let in."""

    table: str
    secret: str = field(repr=False)


@dataclass(frozen=True)
class OpenTable:
    id: str
    names: tuple[str, ...]  # of the people who have a chair
    rules: str
    rules_name: str
    free: int  # chairs


@dataclass(frozen=True)
class Listing:
    tables: tuple[OpenTable, ...]


@dataclass(frozen=True)
class Proofs:
    """One for each of the table's secrets."""

    proofs: tuple[str, ...]


Answer = Outlook | Invited | Listing | Proofs | Goodbye


@dataclass(frozen=True)
class CardTexts:
    """`Cards`, with each faction as a mod's file would give it."""

    factions: dict[str, str]
    crests: dict[str, bytes]
    words: dict[str, dict[str, str]]


@dataclass(frozen=True)
class DealText:
    """`Deal`, as a game file with no moves."""

    id: str
    text: str
    seat: int  # the guest's, or 0 for a watcher


@dataclass(frozen=True)
class Beat:
    """The answer to a `Ping`. Its count shows that a message was lost, and its digest that the games differ."""

    digest: str


FromHost = Lobby | CardTexts | DealText | Beat | Refusal | Goodbye  # and an update, as its `changes`


def changes(last: Update | None, update: Update) -> dict[str, Any]:
    """An update is sent as its moves, and the other fields in which it differs from the last on that socket."""
    if last is None:
        return {"type": "Update", **update._asdict()}
    rows = zip(Update._fields, update, last, strict=True)
    changed = {name: new for name, new, old in rows if new is not old and new != old}
    return {"type": "Update", **changed, "moves": update.moves}


def digest(game: Game) -> str:
    position = json.dumps([game.length, game.position()], sort_keys=True)
    return hashlib.sha256(position.encode()).hexdigest()[:16]


def proof(secret: str, nonce: str, base: str) -> str:
    """It names the address that was reached, so a stranger cannot pass on the real host's as its own."""
    return hmac.new(secret.encode(), f"{nonce} {base}".encode(), "sha256").hexdigest()


def peek_token(secret: str) -> str:
    return proof(secret, "peek", "")
