"""Table talk: whom to believe, when to call for peace, and whether to keep one's word.

A pact is a call for peace that has been answered. Where peace is allowed it is the last of a side's bids, and the first
is the least that beats it.
"""

import random
from dataclasses import dataclass, field
from typing import Literal

from tek.bots.war.bidding import Side
from tek.bots.war.equilibrium import Mix, expected
from tek.content.rival import Memories, Memory
from tek.game import Game
from tek.rules.model.moves import PEACE

_GOODWILL = 9  # a stranger is believed as if it had kept so many promises, against one broken
_HONOUR = 0.05  # the share of its chances that a seat gives up to stand by a call that nobody answered
_BELIEVED = 0.5  # the trust below which a call is taken for a lie


@dataclass(frozen=True)
class Manners:
    """How a bot behaves in talks."""

    wants_peace: Literal["never", "if it pays", "always"] = "if it pays"
    bluff_rate: float = 0.05  # how often it calls for a peace that it does not want
    temptation: float = 0.1  # the share of its chances that it must gain to think of breaking a pact
    lie_rate: float = 0.15  # how often it then does
    grudge: int = 10  # how many kept promises one lie undoes


def can_ally(side: Side) -> bool:
    return side.bids[-1] == PEACE and side.enemy in side.outcomes[-1][-1].state.seat(side.seat).allies


def has_pact(game: Game) -> bool:
    return len(game.callers) == 2


@dataclass(frozen=True)
class Negotiator:
    """The part of a bot that talks: its manners, and what it remembers of the other seats from earlier games."""

    manners: Manners = Manners()
    memories: Memories = field(default_factory=dict)

    def trust(self, game: Game, seat: int) -> float:
        """How likely a seat is to keep its word."""
        memory = self.memories.get(seat, Memory())
        pacts = game.pacts_kept(seat)
        credit = _GOODWILL + memory.kept + pacts.count(True)
        lies = memory.broken + pacts.count(False)
        return credit / (credit + 1 + self.manners.grudge * lies)

    def always_wants_pact(self, game: Game, seat: int) -> bool:
        """Whether it would make peace with a seat, however the war stood."""
        return self.manners.wants_peace == "always" and self.trust(game, seat) >= _BELIEVED

    def calls(self, game: Game, side: Side, enemy: Side, chance: random.Random) -> bool:
        """A seat that wants peace says so if it can expect an answer, or can afford to go without one."""
        if not can_ally(side):
            return False
        is_safe = side.enemy in game.callers or self._pact_pays(game, enemy) or _can_afford_peace(side)
        dares = is_safe or self.manners.wants_peace == "always"
        if dares and self._wants_pact(game, side):
            return True
        # A bluff is wasted once the table has seen through the seat.
        return chance.random() < self.manners.bluff_rate and self.trust(game, side.seat) >= _BELIEVED

    def mix(self, game: Game, side: Side) -> Mix:
        """How often to make each bid, given what has been said."""
        if has_pact(game):
            gains = self._gains_in_pact(game, side)
            return _peace_or(gains.index(max(gains)), len(side.bids), self._keeping_rate(game, side))
        if side.seat in game.callers and _can_afford_peace(side):
            return _peace_or(0, len(side.bids), 1.0)
        return side.mix

    def enemy_mix(self, game: Game, side: Side) -> Mix:
        """What to expect of the enemy, given what has been said."""
        return self._pledged_mix(game, side) if has_pact(game) else side.enemy_mix

    def _keeping_rate(self, game: Game, side: Side) -> float:
        if not self._wants_pact(game, side):
            return 0.0
        gains = self._gains_in_pact(game, side)
        is_tempted = max(gains) > gains[-1] * (1 + self.manners.temptation)
        return 1 - self.manners.lie_rate if is_tempted else 1.0

    def _wants_pact(self, game: Game, side: Side) -> bool:
        if self.always_wants_pact(game, side.enemy):
            return True
        return self.manners.wants_peace == "if it pays" and self._pact_pays(game, side)

    def _pact_pays(self, game: Game, side: Side) -> bool:
        return self._gains_in_pact(game, side)[-1] > side.value

    def _gains_in_pact(self, game: Game, side: Side) -> list[float]:
        return expected(side.payoffs, self._pledged_mix(game, side))

    def _pledged_mix(self, game: Game, side: Side) -> Mix:
        return _peace_or(0, len(side.enemy_mix), self.trust(game, side.enemy))


def _can_afford_peace(side: Side) -> bool:
    return expected(side.payoffs, side.enemy_mix)[-1] >= side.value * (1 - _HONOUR)


def _peace_or(other: int, bids: int, peace: float) -> Mix:
    """Peace so often, and otherwise the bid with the index `other`."""
    shares = [0.0] * bids
    shares[other] += 1 - peace
    shares[-1] += peace
    return shares
