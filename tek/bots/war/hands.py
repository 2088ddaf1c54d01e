"""The bids worth making in a war: for each strength, the hand that its owner would miss least."""

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Planner
from tek.rules.abilities.standing_effects import Boost
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import RESOURCES, minus, only
from tek.rules.model.state import State, Step, War
from tek.rules.phases.strength import bids, force, most_to_bid, side, utmost

_LEAST_LOSS = 1e-4  # no resource is quite worthless


def sensible_bids(planner: Planner, state: State, war: War, width: int) -> tuple[list[Move], list[Move]]:
    """Up to `width` hands for the attacker and for the defender, weakest first, then peace if it is allowed."""
    attack, defence = (_cheapest(planner.evaluator, state, war, seat) for seat in (war.attacker, war.defender))
    peace = [PEACE] if war.peace else []
    return (
        _thin(attack, _to_beat(state, war, war.defender, defence), width) + peace,
        _thin(defence, _to_beat(state, war, war.attacker, attack), width) + peace,
    )


def _cheapest(evaluator: Evaluator, state: State, war: War, seat: int) -> dict[int, Move]:
    moment = side(state, war, seat)
    food, ore, mana = (
        _losses(evaluator, state, seat, *held) for held in zip(RESOURCES, most_to_bid(moment), strict=True)
    )
    hands = [move for move in bids(state, war, seat) if move != PEACE]
    hands.sort(key=lambda move: food[move.amounts[0]] + ore[move.amounts[1]] + mana[move.amounts[2]])
    cheapest: dict[int, Move] = {}
    strongest = None
    for move in hands:
        strength = force(moment, move.amounts).strength
        if strongest is None or strength > strongest:
            cheapest[strength], strongest = move, strength
    return cheapest


def _losses(evaluator: Evaluator, state: State, seat: int, resource: str, most: int) -> list[float]:
    """What it costs a seat to part with each amount of one resource, the war aside."""
    calm = state.copy()
    calm.war, calm.step = None, Step("turn", state.active % len(state.seats) + 1)
    calm.active, calm.agenda = calm.step.seat, ()
    whole, losses = evaluator.values(calm)[seat - 1] if most else 0.0, [0.0]
    for _ in range(most):
        calm.seat(seat).town = minus(calm.seat(seat).town, only(resource, 1))
        losses.append(max(whole - evaluator.values(calm)[seat - 1], losses[-1] + _LEAST_LOSS))
    return losses


def _to_beat(state: State, war: War, seat: int, hands: dict[int, Move]) -> int:
    return utmost(side(state, war, seat)) if state.seat(seat).powers.of(Boost) else max(hands, default=-1)


def _thin(hands: dict[int, Move], to_beat: int, width: int) -> list[Move]:
    """One hand that is sure to win is enough. Of too many, the two at each end and an even spread are kept."""
    sure = next((strength for strength in hands if strength > to_beat), to_beat)
    moves = [move for strength, move in hands.items() if strength <= sure]
    if len(moves) <= width:
        return moves
    inner = [1 + round(step * (len(moves) - 3) / (width - 3)) for step in range(width - 2)]
    return [moves[0], *[moves[index] for index in inner], moves[-1]]
