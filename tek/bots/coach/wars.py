"""What is certain about a war that waits for its bids. The rules play each case out, so ties and boosts count."""

from functools import cached_property

from tek.rules.model.events import WarWon
from tek.rules.model.moves import BOOST, PASS, PEACE, Move
from tek.rules.model.resources import minus
from tek.rules.model.state import State
from tek.rules.phases import strength, turn
from tek.rules.phases.war import current


class Bidder:
    """One side of a war in which neither has bid. It rests on public knowledge alone."""

    def __init__(self, state: State, seat: int) -> None:
        self._state = state
        self._war = current(state)
        self._side = strength.side(state, self._war, seat)
        self.seat = seat
        self.bids = strength.bids(state, self._war, seat)

    @cached_property
    def enemy(self) -> "Bidder":
        return Bidder(self._state, self._war.enemy(self.seat))

    @cached_property
    def utmost(self) -> int:
        return strength.utmost(self._side)

    def strength(self, bid: Move) -> int:
        return 0 if bid == PEACE else strength.force(self._side, bid.amounts).strength

    def beats(self, bid: Move, other: Move, may_boost: bool = True) -> bool:
        """The enemy boosts whenever it is offered the chance."""
        attack, defence = (bid, other) if self.seat == self._war.attacker else (other, bid)
        state = turn.preview(turn.preview(self._state, attack), defence)
        while state.step.phase == "boost":
            state = turn.preview(state, BOOST if may_boost or state.step.seat != self.seat else PASS)
        return any(isinstance(event, WarWon) and event.seat == self.seat for event in state.events)

    def is_sure(self, bid: Move) -> bool:
        """Whether it wins whatever the enemy bids."""
        return self.beats(bid, self.enemy.ladder[0])

    def can_be_sure(self) -> bool:
        return self.is_sure(self.ladder[0])

    @cached_property
    def ladder(self) -> list[Move]:
        """One bid for each strength that it could reach, strongest first, and then peace if that is allowed."""
        hands = {strength.reach(self._side, bid.amounts): bid for bid in self.bids if bid != PEACE}
        peace = [PEACE] if PEACE in self.bids else []
        return [hands[reach] for reach in sorted(hands, reverse=True)] + peace

    def cheapest_to_beat(self, others: list[Move]) -> Move | None:
        """The bid of fewest resources that beats them all, with nothing added after the reveal."""
        for bid in sorted(self.bids, key=lambda bid: (sum(bid.amounts), self.strength(bid))):
            if all(self.beats(bid, other, may_boost=False) for other in others):
                return bid
        return None

    def free_win(self) -> Move | None:
        """The bid that costs nothing and wins whatever the enemy bids, if there is one."""
        strongest = self.enemy.ladder[0]
        free = (bid for bid in self.bids if not any(bid.amounts))
        return next((bid for bid in free if self.beats(bid, strongest, may_boost=False)), None)

    def smaller_and_as_good(self, bid: Move) -> Move | None:
        """The least part of a hand that wins against every bid that the whole of it beats."""
        beaten = [other for other in self.enemy.ladder if self.beats(bid, other)]
        parts = [part for part in self.bids if part not in (bid, PEACE) and min(minus(bid.amounts, part.amounts)) >= 0]
        for part in sorted(parts, key=lambda part: sum(part.amounts)):
            if all(self.beats(part, other, may_boost=False) for other in beaten):
                return part
        return None
