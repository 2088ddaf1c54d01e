"""A war at the window: whose hand is being picked, and what has been revealed."""

from dataclasses import dataclass, field

from tek.game import Game
from tek.rules import refusals
from tek.rules.model.events import Event
from tek.rules.model.moves import BOOST, PEACE, Move
from tek.rules.model.resources import NOTHING, Amounts, only, plus
from tek.rules.model.state import State, Step
from tek.rules.phases import turn
from tek.rules.refusals import Refusal


class Hand:
    """The bid that one side is putting together."""

    def __init__(self, state: State, seat: int, wanted: Move | None) -> None:
        # A person who defends picks a hand before a bot has bid, so as to be able to call for peace first.
        self.state = state.copy()
        self.state.step = Step("bid", seat)
        self.seat, self.wanted = seat, wanted
        self.amounts: Amounts = NOTHING
        self.peace = False
        self._legal = set(turn.legal_moves(self.state))

    @property
    def move(self) -> Move:
        return PEACE if self.peace else Move("bid", amounts=self.amounts)

    def refusal(self, move: Move) -> Refusal | None:
        return None if move in self._legal else refusals.explain(self.state, move)

    def refusal_to_seal(self) -> Refusal | None:
        return self.refusal(self.move) or (None if self.wanted in (None, self.move) else Refusal("lesson"))

    def refusal_to_add(self, resource: str) -> Refusal | None:
        return self.refusal(Move("bid", amounts=plus(self.amounts, only(resource, 1))))

    def step(self, resource: str, change: int) -> None:
        self.amounts, self.peace = plus(self.amounts, only(resource, change)), False

    def toggle_peace(self) -> None:
        self.amounts, self.peace = NOTHING, not self.peace

    def become(self, move: Move) -> None:
        self.amounts, self.peace = move.amounts, move == PEACE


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
