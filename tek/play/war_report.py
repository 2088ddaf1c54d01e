"""What everyone may know of a war."""

from dataclasses import dataclass, field

from tek.game import Game
from tek.rules.model.events import Event
from tek.rules.model.moves import BOOST
from tek.rules.model.state import State
from tek.rules.phases import turn


@dataclass
class Report:
    """The latest war, from events alone, so it holds nothing that is sealed."""

    callers: list[int] = field(default_factory=list)
    sealed: list[int] = field(default_factory=list)
    reveals: dict[int, Event] = field(default_factory=dict)
    boosts: dict[int, Event] = field(default_factory=dict)
    outcome: list[Event] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game) -> "Report":
        report = cls()
        for event in (event for played in game.history() for event in played.events):
            if event.kind == "war":
                report = cls()
            elif event.kind in ("call", "seal"):
                (report.callers if event.kind == "call" else report.sealed).append(event.seat)
            elif event.kind in ("reveal", "boost"):
                (report.reveals if event.kind == "reveal" else report.boosts)[event.seat] = event
            elif event.kind in ("victory", "alliance", "death"):
                report.outcome.append(event)
        return report

    def strength(self, seat: int) -> int:
        return self.boosts.get(seat, self.reveals[seat]).number

    @property
    def allied(self) -> bool:
        return any(event.kind == "alliance" for event in self.outcome)

    @property
    def winner(self) -> int | None:
        return next((event.seat for event in self.outcome if event.kind == "victory"), None)


def boost_on_offer(state: State) -> Event:
    """What a boost would add, as the event that it would cause."""
    trial = turn.preview(state, BOOST)
    return next(event for event in trial.events if event.kind == "boost")
