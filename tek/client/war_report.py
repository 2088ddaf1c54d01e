"""What everyone may know of a war."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Self

from tek.game import Game
from tek.rules.model import events
from tek.rules.model.moves import BOOST
from tek.rules.model.state import State
from tek.rules.phases import turn


@dataclass
class Report:
    """The story of the latest war so far. It is made from events alone, so it holds nothing that is sealed."""

    callers: list[int] = field(default_factory=list)  # the seats that have called for peace
    sealed: list[int] = field(default_factory=list)  # and those that have bid
    reveals: dict[int, events.HandRevealed | events.PeaceRevealed] = field(default_factory=dict)
    boosts: dict[int, events.Boosted] = field(default_factory=dict)
    outcome: list[events.SeatEvent] = field(default_factory=list)  # the victory or alliance, and then any deaths

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls.of_log([event for played in game.history() for event in played.events])

    @classmethod
    def of_log(cls, log: Sequence[events.Event]) -> Self:
        since_it_began = takewhile(lambda event: not isinstance(event, events.WarBegan), reversed(log))
        report = cls()
        for event in reversed(list(since_it_began)):
            report._note(event)
        return report

    def _note(self, event: events.Event) -> None:
        match event:
            case events.CalledForPeace():
                self.callers.append(event.seat)
            case events.BidSealed():
                self.sealed.append(event.seat)
            case events.HandRevealed() | events.PeaceRevealed():
                self.reveals[event.seat] = event
            case events.Boosted():
                self.boosts[event.seat] = event
            case events.WarWon() | events.Allied() | events.Died():
                self.outcome.append(event)

    def strength(self, seat: int) -> int:
        """Of a revealed bid, with any boost."""
        latest = self.boosts.get(seat) or self.reveals[seat]
        return 0 if isinstance(latest, events.PeaceRevealed) else latest.strength

    @property
    def allied(self) -> bool:
        return any(isinstance(event, events.Allied) for event in self.outcome)

    @property
    def winner(self) -> int | None:
        return next((event.seat for event in self.outcome if isinstance(event, events.WarWon)), None)


def boost_on_offer(state: State) -> events.Boosted:
    """What a boost would cost and add, as the event that it would cause."""
    trial = turn.preview(state, BOOST)
    return next(event for event in trial.events if isinstance(event, events.Boosted))
