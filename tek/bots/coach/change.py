"""A plan together with the position that it starts from, for reading off what it changes."""

from dataclasses import dataclass
from functools import cached_property

from tek.bots.coach import openings
from tek.bots.coach.openings import Raid
from tek.bots.planner import Plan
from tek.rules.model.events import Event
from tek.rules.model.moves import Move
from tek.rules.model.state import Seat, State
from tek.rules.phases import scoring, turn


@dataclass(frozen=True)
class Change:
    """What one seat's plan does to a position."""

    before: State
    plan: Plan

    @property
    def after(self) -> State:
        return self.plan.state

    @property
    def seat(self) -> int:
        return self.before.step.seat

    @property
    def seats(self) -> tuple[Seat, Seat]:
        """The seat that decides, before and after."""
        return self.before.seat(self.seat), self.after.seat(self.seat)

    @property
    def move(self) -> Move:
        """The one that does the work: for a chosen action, the move that performs it."""
        return self.plan.moves[-1]

    @property
    def marker(self) -> str:
        """The action that it places a marker on, if any."""
        first = self.plan.moves[0]
        return first.word if first.verb == "choose" else ""

    @property
    def is_play(self) -> bool:
        """Whether this is a turn or a follow, after which rivals move in the ordinary way."""
        return self.before.step.phase in ("turn", "action", "follow") and self.after.step.phase in ("turn", "follow")

    @property
    def attacks(self) -> bool:
        """Whether it starts a war of the seat's own, which now waits for its bids."""
        return self.after.step.asks("bid", self.seat) and not self.before.war

    @property
    def next_turn(self) -> int | None:
        """The rival who chooses straight after it. One who follows first may have another town by then."""
        step = self.after.step
        return step.seat if self.is_play and step.phase == "turn" and step.seat != self.seat else None

    @property
    def clears_card(self) -> bool:
        return bool(self.marker) and self.before.markers_left == 1

    @property
    def points(self) -> int:
        before, after = self.seats
        return scoring.score(self.after, after) - scoring.score(self.before, before)

    @cached_property
    def moved(self) -> State:
        """The position straight after its moves, before anyone's follow-up decisions. It holds all their events."""
        state = self.before
        events: list[Event] = []
        for move in self.plan.moves:
            state = turn.preview(state, move)
            events += state.events
        state.events = events
        return state

    @cached_property
    def raids_before(self) -> list[Raid]:
        return list(openings.raids(self.before, self.seat)) if self.is_play else []

    @cached_property
    def raids_after(self) -> list[Raid]:
        return list(openings.raids(self.after, self.seat)) if self.is_play else []
