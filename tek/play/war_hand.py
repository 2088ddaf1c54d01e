"""A bid being put together on the screen."""

from tek.rules import refusals
from tek.rules.model.moves import PEACE, Move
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
