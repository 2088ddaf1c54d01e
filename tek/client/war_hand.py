"""A bid being put together on the screen."""

from collections.abc import Iterable
from functools import cached_property

from tek.rules import refusals
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import NOTHING, Amounts, minus, only, plus
from tek.rules.model.state import State
from tek.rules.phases import strength, war
from tek.rules.phases.strength import Force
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
        self._war = war.current(state)
        self._side = strength.side(state, self._war, seat)
        self._legal = war.legal_bids(state, state.seat(seat))

    @property
    def move(self) -> Move:
        return PEACE if self.peace else Move("bid", amounts=self.amounts)

    @property
    def force(self) -> Force:
        return strength.force(self._side, self.amounts)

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

    # ---- Picking by hand

    def step(self, resource: str, change: int) -> None:
        self.hold(plus(self.amounts, only(resource, change)))

    def hold(self, amounts: Amounts) -> None:
        self.amounts = amounts
        self.peace = False

    def offer_peace(self) -> None:
        """A second click leaves it so, since a call for peace may have picked it already."""
        self.become(PEACE)

    def become(self, move: Move) -> None:
        self.amounts = move.amounts
        self.peace = move == PEACE

    # ---- Picking by strength

    @cached_property
    def ladder(self) -> dict[int, Amounts]:
        """The cheapest hand of each strength, weakest first. The empty hand is a rung even if it cannot be sealed."""
        by_strength = {strength.force(self._side, NOTHING).strength: [NOTHING]}
        for hand, value in self._strengths.items():
            by_strength.setdefault(value, []).append(hand)
        return {value: min(by_strength[value], key=self._cost) for value in sorted(by_strength)}

    def next_rung(self, change: int) -> Amounts | None:
        """The cheapest hand of the next strength up, or down if the change is negative. Peace is below them all."""
        if self.peace:
            legal_rungs = (hand for hand in self.ladder.values() if hand in self._strengths)
            return next(legal_rungs, None) if change > 0 else None
        now = self.force.strength
        if change > 0:
            return next((hand for value, hand in self.ladder.items() if value > now), None)
        return next((hand for value, hand in reversed(self.ladder.items()) if value < now), None)

    def step_strength(self, change: int) -> None:
        rung = self.next_rung(change)
        if rung is not None:
            self.hold(rung)

    @property
    def height(self) -> float:
        """How far up the ladder the hand is, from 0 to 1."""
        now = self.force.strength
        return len([value for value in self.ladder if value < now]) / max(1, len(self.ladder) - 1)

    def climb_to(self, height: float) -> None:
        rungs = list(self.ladder.values())
        self.hold(rungs[round(height * (len(rungs) - 1))])

    @cached_property
    def all_in(self) -> Amounts | None:
        """The strongest hand, without whatever would add nothing to it."""
        most = max(self._strengths.values(), default=0)
        return self._cheapest(hand for hand, value in self._strengths.items() if value == most)

    @cached_property
    def sure(self) -> Amounts | None:
        """The cheapest hand that wins whatever the enemy does. It may need its own boost to do so."""
        needed = self._needed
        enough = [hand for hand, value in self._strengths.items() if value >= needed]
        enough_with_a_boost = (hand for hand in self._strengths if strength.reach(self._side, hand) >= needed)
        return self._cheapest(enough or enough_with_a_boost)

    @property
    def sure_needs_a_boost(self) -> bool:
        return self.sure is not None and self._strengths[self.sure] < self._needed

    @cached_property
    def _needed(self) -> int:
        """The strength that beats all that the enemy could field."""
        state = self._state
        theirs = strength.utmost(strength.side(state, self._war, self._war.enemy(self.seat)))
        return theirs if strength.tie_winner(state, self._war) == self.seat else theirs + 1

    @cached_property
    def _strengths(self) -> dict[Amounts, int]:
        """Of every legal hand."""
        hands = [move.amounts for move in self._legal if move != PEACE]
        return {hand: strength.force(self._side, hand).strength for hand in hands}

    def _cheapest(self, hands: Iterable[Amounts]) -> Amounts | None:
        return min(hands, key=self._cost, default=None)

    def _cost(self, hand: Amounts) -> tuple[int, int, list[int]]:
        """Resources trade one for one, so it is their number. Then the weaker hand, then what the town has most of."""
        left = minus(self._side.me.town, hand)
        return sum(hand), self._strengths.get(hand, 0), sorted(left, reverse=True)
