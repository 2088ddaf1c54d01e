"""Table talk: whom to believe, when to call for peace, and whether to keep one's word."""

import random

from tek.bots.bidding import Side
from tek.bots.equilibrium import Mix, expected
from tek.game import Game
from tek.rules.moves import PEACE
from tek.rules.war import current

_GOODWILL = 9  # a stranger is believed as if it had kept so many promises, against one broken
_GRUDGE = 10  # how many kept promises one lie undoes
_TEMPTING = 0.1  # the share of its chances that a seat must gain to think of lying
_LIES = 0.15  # how often it then does
_BLUFFS = 0.05  # how often it calls for a peace that it does not want


def trust(game: Game, seat: int) -> float:
    """How likely a seat is to keep its word. A call that nobody answered was no promise."""
    calls = [call.after for call in game.calls if call.seat == seat]
    answered = {call.after for call in game.calls if call.seat != seat}
    promises = [kept for after, kept in zip(calls, game.promises(seat), strict=False) if after in answered]
    credit = _GOODWILL + promises.count(True)
    return credit / (credit + 1 + _GRUDGE * promises.count(False))


def can_ally(side: Side, enemy: int) -> bool:
    return side.bids[-1] == PEACE and enemy in side.outcomes[-1][-1].state.seat(side.seat).allies


def calls(game: Game, side: Side, chance: random.Random) -> bool:
    enemy = current(game.state).enemy(side.seat)
    if not can_ally(side, enemy):
        return False
    return _gains_after_pact(game, side)[-1] > side.value or chance.random() < _BLUFFS


def has_pact(game: Game) -> bool:
    return len(game.callers) == 2


def enemy_mix(game: Game, side: Side) -> Mix:
    """What to expect of the enemy, given what has been said. A liar bids the least that beats peace."""
    if not has_pact(game):
        return side.enemy_mix
    belief = trust(game, current(game.state).enemy(side.seat))
    return _after_pact(side, belief)


def mix(game: Game, side: Side) -> Mix:
    """How often to make each bid, given what has been said."""
    if not has_pact(game):
        return side.mix
    gains, shares = _gains_after_pact(game, side), [0.0] * len(side.bids)
    meant, tempted = gains[-1] > side.value, max(gains) > gains[-1] * (1 + _TEMPTING)
    lies = 1.0 if not meant else _LIES if tempted else 0.0
    shares[gains.index(max(gains))] += lies
    shares[-1] += 1 - lies
    return shares


def _gains_after_pact(game: Game, side: Side) -> list[float]:
    belief = trust(game, current(game.state).enemy(side.seat))
    return expected(side.payoffs, _after_pact(side, belief))


def _after_pact(side: Side, belief: float) -> Mix:
    shares = [0.0] * len(side.enemy_mix)
    shares[0] += 1 - belief
    shares[-1] += belief
    return shares
