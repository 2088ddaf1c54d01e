"""The `progress.yaml` of format 1, which kept totals and no list of games. It is read, and never written again."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tek.files.folders import home_folder
from tek.files.yaml.nodes import Keys
from tek.profile import store
from tek.profile.bookmarks import Bookmark
from tek.profile.history.finished import FinishedGame, fingerprint
from tek.profile.history.tally import Outcome, Tally


@dataclass
class CarriedOver:
    """All that the player had done in format 1. Today's progress is added to it."""

    total: Tally = field(default_factory=Tally)
    factions: dict[str, Tally] = field(default_factory=dict)
    levels: dict[str, Tally] = field(default_factory=dict)
    lessons: dict[str, Bookmark] = field(default_factory=dict)
    challenges: tuple[str, ...] = ()  # those won
    dailies: dict[str, Outcome] = field(default_factory=dict)  # the best of each date
    counted: tuple[str, ...] = ()  # the fingerprint of the id of each game in the totals

    def not_counted(self, games: list[FinishedGame]) -> list[FinishedGame]:
        """The games that are not in these totals already."""
        counted = set(self.counted)
        if not counted:
            return games
        return [game for game in games if fingerprint(game.id) not in counted]

    def faults(self) -> Iterator[tuple[Keys, str]]:
        tallies: dict[Keys, Tally] = {("total",): self.total}
        tallies |= {("factions", faction): tally for faction, tally in self.factions.items()}
        tallies |= {("levels", level): tally for level, tally in self.levels.items()}
        for place, tally in tallies.items():
            if tally.wins > tally.games:
                yield place, f"there are more wins ({tally.wins:,}) than games ({tally.games:,})"


def load(report: store.ReportFault) -> CarriedOver:
    carried, error = store.load(CarriedOver, home_folder() / "progress.yaml")
    if error:
        report(error)
    return carried
