"""Which rated games are under way, and how far each has got.

A save can be copied, so it cannot vouch for itself. This list is what makes every copy of a game unrated at once, and
what tells the latest save from an earlier one.
"""

from dataclasses import dataclass, field
from typing import Annotated

from tek.content.record import About
from tek.game import Game
from tek.profile.history.finished import fingerprint
from tek.profile.progress import Progress
from tek.rules.model.bounds import Range


@dataclass(frozen=True)
class Mark:
    """The moves of a rated game that can no longer be taken back."""

    length: Annotated[int, Range(0, 1_000_000)]
    fingerprint: str  # of those moves, and of who plays each seat


@dataclass
class RatedGames:
    """What the file holds: a mark for each rated game that is under way, by the game's id."""

    marks: dict[str, Mark] = field(default_factory=dict)


class RatedList:
    """The stored list. Each method that changes it raises `OSError`."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def holds(self, about: About) -> bool:
        """Whether this is a save, of any age, of a game that is still rated."""
        return about.rated and about.id in self._marks()

    def is_latest(self, game: Game) -> bool:
        """Whether the game is still rated, and has every move that a rival has answered."""
        mark = self._marks().get(game.about.id)
        return game.about.rated and mark is not None and _mark(game, mark.length) == mark

    def add(self, game: Game) -> None:
        with self._progress.changing(RatedGames) as stored:
            stored.marks[game.about.id] = _mark(game, answered_length(game))

    def follow(self, game: Game) -> None:
        """Move a game's mark on, if a rival has answered since it was made. A finished game leaves the list."""
        mark = self._marks().get(game.about.id)
        if game.is_finished:
            self.remove(game.about)
        elif mark and answered_length(game) > mark.length:
            self.add(game)

    def remove(self, about: About) -> None:
        if about.id in self._marks():
            with self._progress.changing(RatedGames) as stored:
                stored.marks.pop(about.id, None)

    def _marks(self) -> dict[str, Mark]:
        return self._progress.load(RatedGames).marks


def answered_length(game: Game) -> int:
    """How many moves the rivals have answered. A war is answered at once, by a call for peace or by silence."""
    if game.state.war:
        return game.length - 1 if game.sealed else game.length  # no save holds a sealed bid
    movers = [game.players[played.seat - 1] for played in game.history()]
    return max((length for length, player in enumerate(movers, 1) if player.bot), default=0)


def _mark(game: Game, length: int) -> Mark:
    moves = game.record().moves[:length]
    bots = [player.bot or "" for player in game.players]
    return Mark(len(moves), fingerprint("\n".join([*bots, *moves])))
