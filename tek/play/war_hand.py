"""A bid being put together on the screen."""

from tek.rules import refusals
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import NOTHING, only, plus
from tek.rules.model.state import State
from tek.rules.phases import war
from tek.rules.refusals import Refusal


class Hand:
    """The bid that one side of a war is putting together. It need not be that side's turn to bid yet."""

    def __init__(self, state: State, seat: int, wanted: Move | None) -> None:
        """If a move is `wanted`, no other can be sealed."""
        self.seat = seat
        self.wanted = wanted
        self.amounts = NOTHING
        self.peace = False
        self._state = state
        self._legal = set(war.legal_bids(state, state.seat(seat)))

    @property
    def move(self) -> Move:
        return PEACE if self.peace else Move("bid", amounts=self.amounts)

    def refusal_to_seal(self) -> Refusal | None:
        if refusal := self._refusal(self.move):
            return refusal
        if self.wanted and self.move != self.wanted:
            return Refusal("lesson")
        return None

    def refusal_to_add(self, resource: str) -> Refusal | None:
        return self._refusal(Move("bid", amounts=plus(self.amounts, only(resource, 1))))

    def _refusal(self, move: Move) -> Refusal | None:
        if move in self._legal:
            return None
        return refusals.explain_bid(self._state, self._state.seat(self.seat), move)

    def step(self, resource: str, change: int) -> None:
        self.amounts = plus(self.amounts, only(resource, change))
        self.peace = False

    def toggle_peace(self) -> None:
        self.amounts = NOTHING
        self.peace = not self.peace

    def become(self, move: Move) -> None:
        self.amounts = move.amounts
        self.peace = move == PEACE
