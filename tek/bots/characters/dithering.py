"""How a move goes with a seat's recent ones. To take one back can pass the time well, but no person plays so."""

from collections.abc import Sequence

from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import GROWTH, RuleSet

RECENT = 4  # of a seat's own actions and Collects

_JOURNEYS = ("patrol", "quest")
_PERFORMED = (*_JOURNEYS, "trade", "build", "research", "expand", "collect")


def recent_moves(game: Game, seat: int) -> list[Move]:
    moves = [played.move for played in game.history() if played.seat == seat and played.move.verb in _PERFORMED]
    return moves[-RECENT:]


def takes_back(move: Move, recent: Sequence[Move]) -> bool:
    """Whether a move walks back the way that the seat came, or trades away what it has traded for."""
    if move.verb in _JOURNEYS:
        ways_back = [(earlier.region, earlier.origin) for earlier in recent if earlier.verb in _JOURNEYS]
        return (move.origin, move.region) in ways_back
    if move.verb == "trade":
        return any(earlier.verb == "trade" and move.amounts.of(earlier.word) for earlier in recent)
    return False


def follows_through(rules: RuleSet, move: Move, recent: Sequence[Move]) -> bool:
    """Whether a move is a purchase that the seat has traded for."""
    taken = [earlier.word for earlier in recent if earlier.verb == "trade"]
    return move.verb in GROWTH and rules.prices[move.verb].resource in taken
