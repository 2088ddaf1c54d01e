"""A game as plain data: how it began, who plays it, and what they chose. A game file holds exactly this."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, get_args

from tek.rules.model.bounds import Positive, Range, SeatNumber
from tek.rules.model.effect import Condition
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.model.setup import Setup

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)  # weakest first
Colour = Literal["white", "blue", "violet", "black", "orange"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Translated = dict[str, str]  # the same words in each language, by its code


@dataclass(frozen=True)
class Player:
    """Who sits in a seat."""

    name: str = ""  # with none, the seat goes by its colour
    bot: str | None = None  # a level, or a rival's id
    colour: Colour | None = None  # with none, see `colours_of`
    deputy: str | None = None  # the bot that plays for a person meanwhile. The seat and its result stay theirs.

    @property
    def playing_bot(self) -> str | None:
        return self.bot or self.deputy


def colours_of(players: Sequence[Player]) -> list[Colour]:
    """Each seat's colour. Those that picked none take the colours that are left, in order."""
    picked = {player.colour for player in players}
    left = (colour for colour in COLOURS if colour not in picked)
    return [player.colour or next(left) for player in players]


@dataclass(frozen=True)
class Call:
    """A call for peace. It binds nobody, so it is no move."""

    after: int  # how many moves had been played
    seat: SeatNumber


@dataclass(frozen=True, kw_only=True)
class Beat:
    """One step of a lesson: something to read, a move to make, or both. A rival's move plays itself."""

    say: Translated = field(default_factory=dict)
    play: str = ""
    point: tuple[str, ...] = ()  # the parts of the table to light up

    @property
    def caller(self) -> int | None:
        """The seat that calls for peace, if `play` is "call 2" rather than a move."""
        call = re.fullmatch(r"\s*call\s+([1-9])\s*", self.play.lower())
        return int(call[1]) if call else None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A scripted game that teaches."""

    id: str
    title: Translated
    summary: Translated
    beats: tuple[Beat, ...]


@dataclass(frozen=True, kw_only=True)
class Feat:
    """Something to do on the way to winning a battle, for a star."""

    text: Translated
    conditions: tuple[Condition, ...] = field(default=(), metadata={"key": "if"})
    at_end: bool = False  # they must hold when the game is over, and not just after some move
    ability: Annotated[int, Range(0, MAGIC_LEVELS)] | None = None  # the level to be used; 0 is the house rules
    times: Positive = 1  # in how many moves it must be used


@dataclass(frozen=True, kw_only=True)
class Battle:
    """One game of a campaign."""

    id: str = ""  # "campaign/battle", given when the campaign is read
    title: Translated
    story: Translated = field(default_factory=dict)
    twist: Translated = field(default_factory=dict)  # how it differs from an ordinary game
    feats: tuple[Feat, ...] = ()

    @property
    def stars(self) -> int:
        """How many it offers: one for the win, and one for each feat."""
        return 1 + len(self.feats)


@dataclass(frozen=True, kw_only=True)
class Heading:
    """What a game's file may say it is for. None of it bears on the rules."""

    id: str = ""  # the same in every save of one game, so that it is counted once
    name: str = ""  # of a named save
    practice: bool = False
    no_hints: bool = False
    settled: int = 0  # how many of the first moves undo may no longer take back
    rated: bool = False  # whether its result moves the player's rating
    resigned: SeatNumber | None = None  # the seat that ended the game by giving it up
    left: tuple[SeatNumber, ...] = ()  # those that gave it up while it went on
    stopped: bool = False  # it was scored before its end, by agreement
    daily: str = ""  # the date, if it is a daily game
    lesson: Lesson | None = None
    battle: Battle | None = None


@dataclass(frozen=True, kw_only=True)
class About(Heading):
    """The heading, and what no file can claim. `tek.modes.mode_of` says what follows from it all."""

    copy: bool = False  # it came from a file, and counts for nothing
    helped: bool = False  # there was a hint, or a seat changed hands
    online: bool = False  # someone played from another machine
    own_seat: int = 0  # a guest's, in a game that another machine hosts
    guests: tuple[int, ...] = ()  # their seats, in a game that this machine hosts
    puzzle: str = ""  # its id


@dataclass(frozen=True)
class GameRecord:
    """All that is needed to play a game again to where it stands."""

    setup: Setup
    players: tuple[Player, ...]
    moves: tuple[str, ...] = ()
    calls: tuple[Call, ...] = ()
    about: About = field(default_factory=About)


class Change(NamedTuple):
    """One numbered step in the life of a game, as its host hands it on to be stored."""

    number: int  # one more than the last
    kept: int  # how many of the earlier moves stand
    moves: tuple[str, ...]  # those that follow them
    table: str  # what the host needs back, besides the game, to take it up again


class Superseded(Exception):
    """A change was not stored, because another window has played on in that game."""
