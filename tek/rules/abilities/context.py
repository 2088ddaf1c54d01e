"""The occasion on which an effect is asked whether it applies."""

from dataclasses import dataclass

from tek.rules.model import old_faults
from tek.rules.model.resources import NOTHING, Amounts
from tek.rules.model.state import Seat, State


@dataclass(slots=True)
class Context:
    """What is going on, as the owner of an ability sees it."""

    state: State
    me: Seat
    other: Seat | None = None  # the enemy, the ally, or the rival who acted
    region: str = ""  # `here`
    origin: str = ""
    hand: Amounts = NOTHING  # what was bid, paid, given or collected
    their_hand: Amounts = NOTHING
    amount: int = 0
    traded_for: str = ""  # the resource that a Trade took
    involved: bool = True  # false for a mere onlooker

    def seen_by(self, seat: Seat) -> "Context":
        return self._between(seat, self.other, self.hand, self.their_hand)

    def facing(self, other: Seat) -> "Context":
        return self._between(self.me, other, self.hand, self.their_hand)

    def turned_round(self) -> "Context | None":
        """The same occasion as the other seat sees it, if there is one."""
        if self.other is None:
            return None
        hand = self.hand if old_faults.their_hand_is_mine(self.state.rules) else self.their_hand
        return self._between(self.other, self.me, hand, self.hand)

    def _between(self, me: Seat, other: Seat | None, hand: Amounts, their_hand: Amounts) -> "Context":
        return Context(
            self.state,
            me,
            other,
            self.region,
            self.origin,
            hand,
            their_hand,
            self.amount,
            self.traded_for,
            self.involved,
        )
