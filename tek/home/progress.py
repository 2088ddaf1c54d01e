"""Statistics, and how far the player has come with lessons, challenges and daily games."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple, get_args

from tek.files.folders import home_folder
from tek.game import Game
from tek.home import store
from tek.rules.model.bounds import Range
from tek.rules.model.record import Level
from tek.rules.phases import scoring

Points = Annotated[int, Range(-999_999, 999_999)]

_LEVELS: tuple[Level, ...] = get_args(Level)  # weakest first
_REMEMBERED = 5_000  # games; so the file stays far below the reader's limits


class Outcome(NamedTuple):
    won: bool
    score: Points


class Bookmark(NamedTuple):
    beat: int
    done: bool


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    best_score: Points = 0

    def after(self, outcome: Outcome) -> "Tally":
        return Tally(self.games + 1, self.wins + outcome.won, max(self.best_score, outcome.score))


@dataclass
class Progress:
    total: Tally = field(default_factory=Tally)
    factions: dict[str, Tally] = field(default_factory=dict)
    levels: dict[str, Tally] = field(default_factory=dict)
    lessons: dict[str, Bookmark] = field(default_factory=dict)
    challenges: tuple[str, ...] = ()  # those won
    dailies: dict[str, Outcome] = field(default_factory=dict)  # the best of each date
    counted: tuple[str, ...] = ()

    def overall(self) -> Tally:
        """Where several people play, a game counts as it went for the best of them."""
        return self.total

    def by_faction(self) -> dict[str, Tally]:
        """Each person's seat counts."""
        return dict(sorted(self.factions.items()))

    def by_level(self) -> dict[str, Tally]:
        """By the strongest bot at the table."""
        return {level: self.levels[level] for level in _LEVELS if level in self.levels}


def load_progress() -> Progress:
    return store.load(Progress, _path())[0]


def count_game(game: Game) -> None:
    """Does nothing unless a person has finished the game in earnest. Raises `OSError`."""
    about, outcomes = game.about, _outcomes(game)
    if game.to_move or about.practice or about.lesson or not outcomes:
        return
    best, identity = max(outcome for _, outcome in outcomes), _identity(game)
    with store.changing(Progress, _path()) as progress:
        if about.challenge and best.won:
            progress.challenges = tuple(sorted({*progress.challenges, about.challenge.id}))
        if identity in progress.counted:
            return
        progress.counted = (*progress.counted, identity)[-_REMEMBERED:]
        progress.total = progress.total.after(best)
        for faction, outcome in outcomes:
            progress.factions[faction] = progress.factions.get(faction, Tally()).after(outcome)
        if bots := [player.bot for player in game.players if player.bot and player.bot in _LEVELS]:
            level = max(bots, key=_LEVELS.index)
            progress.levels[level] = progress.levels.get(level, Tally()).after(best)
        if about.daily:
            progress.dailies[about.daily] = max(best, progress.dailies.get(about.daily, best))


def set_lesson(id: str, beat: int, done: bool) -> None:
    """Raises `OSError`."""
    with store.changing(Progress, _path()) as progress:
        progress.lessons[id] = Bookmark(beat, done)


def _outcomes(game: Game) -> list[tuple[str, Outcome]]:
    """Each person's faction, and how it fared."""
    winners = scoring.result(game.state).winners
    return [
        (seat.faction.id, Outcome(seat.number in winners, scoring.score(game.state, seat)))
        for seat, player in zip(game.state.seats, game.players, strict=True)
        if player.bot is None
    ]


def _identity(game: Game) -> str:
    """A game from a file typed by hand has no id, and is known by its moves."""
    text = game.about.id or "\n".join(game.record().moves)
    return hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def _path() -> Path:
    return home_folder() / "progress.yaml"
