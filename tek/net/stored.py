"""What the record holds of tables and invites. None of it is exported. The names here are part of the stored format."""

from dataclasses import dataclass, field
from typing import Annotated

from tek.content.record import Colour
from tek.net.invites import is_same_secret
from tek.net.messages import require
from tek.profile.record import Record
from tek.rules.model.bounds import Range
from tek.seating.line_up import LineUp
from tek.seating.standings import Standing

Port = Annotated[int, Range(0, 65_535)]
Seconds = Annotated[int, Range(0, 2**31)]


@dataclass(kw_only=True)
class HostedTable:
    """By the table's id."""

    line_up: LineUp
    secrets: dict[Colour, str] = field(repr=False)
    watch_secret: str = field(repr=False)
    taken: tuple[Colour, ...] = ()  # the chairs whose invites have been used
    owner: Colour | None = None  # the chair of the member who opened it on a server
    on_screen: bool = False  # it was opened in this home folder's window, which owns it
    port: Port = 0  # the one that its invites name
    offered: tuple[str, ...] = ()  # during a draft
    game: str = ""  # the id of the one on the table
    earlier: tuple[str, ...] = ()  # those before it
    standings: tuple[Standing, ...] = ()  # over those
    timer: Seconds = 0  # of the last of them, for the next
    is_moving: bool = False  # a bot or a timer may have work, so a server that starts takes it up
    unplayed_since: str = ""  # the date, if no game is under way

    @property
    def all_secrets(self) -> list[str]:
        return [*self.secrets.values(), self.watch_secret]

    def holder_of(self, secret: str) -> Colour | None:
        """None for the watchers' secret. Raises `Refused` for one that is nobody's."""
        for colour, real in self.secrets.items():
            if is_same_secret(secret, real):
                return colour
        require(is_same_secret(secret, self.watch_secret), "net.bad_invite")
        return None

    @property
    def is_shared(self) -> bool:
        """Whether anyone but the screen has a chair."""
        return bool(self.taken) or any(chair.guest and not chair.bot for chair in self.line_up.chairs)


@dataclass
class TableOfGame:
    """By the id of a game that the window hosts."""

    table: str = ""


@dataclass
class JoinedTable:
    """By the table's id and a digest of the secret. It is kept while there is something to come back to."""

    invite: str = field(default="", repr=False)
    names: tuple[str, ...] = ()  # of the other people
    deal: str = ""
    game: str = ""  # the id of the guest's copy


@dataclass
class Club:
    """The secret of this home folder's server, and the members' links that the player has used on others."""

    secret: str = field(default="", repr=False)
    links: tuple[str, ...] = field(default=(), repr=False)  # the latest first

    def note(self, base: str, link: str) -> None:
        self.links = (link, *[earlier for earlier in self.links if not earlier.startswith(f"{base}/#")])


def has_joined(record: Record) -> bool:
    return record.progress.count(JoinedTable) > 0


def is_hosted(record: Record, game_id: str) -> bool:
    return record.progress.find(TableOfGame, game_id) is not None
