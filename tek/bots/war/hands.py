"""The bids worth making in a war: for each strength, the hand that its owner would miss least."""

from operator import mul

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Planner
from tek.rules.abilities.powers import standing
from tek.rules.abilities.standing_effects import Boost, Strength
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import minus, only
from tek.rules.model.state import State, Step, War
from tek.rules.phases.strength import bids, force, most_to_bid, side, worths

Hands = dict[int, Move]  # by strength, weakest first

_LEAST_LOSS = 1e-4  # no resource is quite worthless


def sensible_bids(planner: Planner, state: State, war: War, most_hands: int) -> tuple[list[Move], list[Move]]:
    """The attacker's and the defender's: some hands, weakest first, and then peace if it is allowed."""
    attacks = _cheapest_hands(planner, state, war, war.attacker)
    defences = _cheapest_hands(planner, state, war, war.defender)
    peace = [PEACE] if war.peace else []
    return (
        _thinned(attacks, _to_beat(state, war, war.defender, defences), most_hands) + peace,
        _thinned(defences, _to_beat(state, war, war.attacker, attacks), most_hands) + peace,
    )


def _cheapest_hands(planner: Planner, state: State, war: War, seat: int) -> Hands:
    context = side(state, war, seat)
    most = most_to_bid(context)
    food = _losses(planner.evaluator, state, seat, "food", most.food)
    ore = _losses(planner.evaluator, state, seat, "ore", most.ore)
    mana = _losses(planner.evaluator, state, seat, "mana", most.mana)
    moves = [move for move in bids(state, war, seat) if move != PEACE]
    moves.sort(key=lambda move: food[move.amounts.food] + ore[move.amounts.ore] + mana[move.amounts.mana])
    worth = worths(context)
    has_bonuses = bool(context.me.powers.of(Strength))
    hands: Hands = {}
    strongest = None
    richest = -1
    for move in moves:
        # Weighing a hand is slow. Unless a bonus could lift it, one with no more in it than a cheaper one is no use.
        plain_worth = sum(map(mul, move.amounts, worth))
        if plain_worth <= richest and (not has_bonuses or planner.budget.is_overrun()):
            continue
        richest = max(richest, plain_worth)
        strength = force(context, move.amounts).strength
        if strongest is None or strength > strongest:
            hands[strength] = move
            strongest = strength
    return hands


def _losses(evaluator: Evaluator, state: State, number: int, resource: str, most: int) -> list[float]:
    """What it costs a seat to part with each amount of one resource, the war aside."""
    losses = [0.0]
    if not most:
        return losses
    calm = state.copy()
    calm.war = None
    calm.active = state.active % len(state.seats) + 1
    calm.step = Step("turn", calm.active)
    calm.agenda = ()
    seat = calm.seat(number)
    whole = evaluator.values(calm)[number - 1]
    for _ in range(most):
        seat.town = minus(seat.town, only(resource, 1))
        loss = whole - evaluator.values(calm)[number - 1]
        losses.append(max(loss, losses[-1] + _LEAST_LOSS))
    return losses


def _to_beat(state: State, war: War, seat: int, hands: Hands) -> int:
    """A strength that a seat cannot exceed, even with a boost."""
    context = side(state, war, seat)
    boosts = [worths(context).of(power.effect.resource) for power in standing(Boost, context)]
    return max(hands, default=-1) + max(boosts, default=0)


def _thinned(hands: Hands, to_beat: int, most: int) -> list[Move]:
    """One hand that is sure to win is enough. Of too many, the two at each end and an even spread are kept."""
    sure = next((strength for strength in hands if strength > to_beat), to_beat)
    moves = [move for strength, move in hands.items() if strength <= sure]
    if len(moves) <= most:
        return moves
    inner = [1 + round(step * (len(moves) - 3) / (most - 3)) for step in range(most - 2)]
    return [moves[0], *[moves[index] for index in inner], moves[-1]]
