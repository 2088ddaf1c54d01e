"""Table talk: whom to believe, when to call for peace, and whether to keep one's word.

Where peace is allowed it is the last of a side's bids, and the first is the least that beats it.
"""

import random

from tek.bots.war.bidding import Side
from tek.bots.war.equilibrium import Mix, expected
from tek.game import Game
from tek.rules.model.moves import PEACE

_GOODWILL = 9  # a stranger is believed as if it had kept so many promises, against one broken
_GRUDGE = 10  # how many kept promises one lie undoes
_HONOUR = 0.05  # the share of its chances that a seat gives up to stand by a call that nobody answered
_TEMPTING = 0.1  # the share of its chances that a seat must gain to think of breaking a pact
_LIES = 0.15  # how often it then does
_BLUFFS = 0.05  # how often it calls for a peace that it does not want


def trust(game: Game, seat: int) -> float:
    """How likely a seat is to keep its word. A call that nobody answered was no promise."""
    calls = [call.after for call in game.calls if call.seat == seat]
    answered = {call.after for call in game.calls if call.seat != seat}
    promises = [kept for after, kept in zip(calls, game.promises(seat), strict=False) if after in answered]
    credit = _GOODWILL + promises.count(True)
    return credit / (credit + 1 + _GRUDGE * promises.count(False))


def can_ally(side: Side) -> bool:
    return side.bids[-1] == PEACE and side.enemy in side.outcomes[-1][-1].state.seat(side.seat).allies


def has_pact(game: Game) -> bool:
    return len(game.callers) == 2


def calls(game: Game, side: Side, enemy: Side, chance: random.Random) -> bool:
    """A seat that wants peace says so if it can expect an answer, or can afford to go without one."""
    if not can_ally(side):
        return False
    safe = side.enemy in game.callers or _wants_pact(game, enemy) or _can_afford_peace(side)
    return (safe and _wants_pact(game, side)) or chance.random() < _BLUFFS


def mix(game: Game, side: Side) -> Mix:
    """How often to make each bid, given what has been said."""
    if not has_pact(game):
        stands_by_it = side.seat in game.callers and _can_afford_peace(side)
        return _peace_or(0, len(side.bids), 1.0) if stands_by_it else side.mix
    gains = _gains_in_pact(game, side)
    tempted = max(gains) > gains[-1] * (1 + _TEMPTING)
    kept = 0.0 if not _wants_pact(game, side) else 1 - _LIES if tempted else 1.0
    return _peace_or(gains.index(max(gains)), len(side.bids), kept)


def enemy_mix(game: Game, side: Side) -> Mix:
    """What to expect of the enemy, given what has been said."""
    return _pledged(game, side) if has_pact(game) else side.enemy_mix


def _wants_pact(game: Game, side: Side) -> bool:
    return _gains_in_pact(game, side)[-1] > side.value


def _can_afford_peace(side: Side) -> bool:
    return expected(side.payoffs, side.enemy_mix)[-1] >= side.value * (1 - _HONOUR)


def _gains_in_pact(game: Game, side: Side) -> list[float]:
    return expected(side.payoffs, _pledged(game, side))


def _pledged(game: Game, side: Side) -> Mix:
    return _peace_or(0, len(side.enemy_mix), trust(game, side.enemy))


def _peace_or(other: int, bids: int, peace: float) -> Mix:
    shares = [0.0] * bids
    shares[other] += 1 - peace
    shares[-1] += peace
    return shares
