"""What everyone may know of a war."""

from dataclasses import dataclass, field

from tek.game import Game
from tek.rules.model.events import (
    Allied,
    BidSealed,
    Boosted,
    CalledForPeace,
    Died,
    HandRevealed,
    PeaceRevealed,
    SeatEvent,
    WarBegan,
    WarWon,
)
from tek.rules.model.moves import BOOST
from tek.rules.model.state import State
from tek.rules.phases import turn


@dataclass
class Report:
    """The latest war, from events alone, so it holds nothing that is sealed."""

    callers: list[int] = field(default_factory=list)
    sealed: list[int] = field(default_factory=list)
    reveals: dict[int, HandRevealed | PeaceRevealed] = field(default_factory=dict)
    boosts: dict[int, Boosted] = field(default_factory=dict)
    outcome: list[SeatEvent] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game) -> "Report":
        report = cls()
        for event in (event for played in game.history() for event in played.events):
            match event:
                case WarBegan():
                    report = cls()
                case CalledForPeace():
                    report.callers.append(event.seat)
                case BidSealed():
                    report.sealed.append(event.seat)
                case HandRevealed() | PeaceRevealed():
                    report.reveals[event.seat] = event
                case Boosted():
                    report.boosts[event.seat] = event
                case WarWon() | Allied() | Died():
                    report.outcome.append(event)
        return report

    def strength(self, seat: int) -> int:
        shown = self.boosts.get(seat, self.reveals[seat])
        return 0 if isinstance(shown, PeaceRevealed) else shown.strength

    @property
    def allied(self) -> bool:
        return any(isinstance(event, Allied) for event in self.outcome)

    @property
    def winner(self) -> int | None:
        return next((event.seat for event in self.outcome if isinstance(event, WarWon)), None)


def boost_on_offer(state: State) -> Boosted:
    """What a boost would add, as the event that it would cause."""
    trial = turn.preview(state, BOOST)
    return next(event for event in trial.events if isinstance(event, Boosted))
