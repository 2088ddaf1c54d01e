"""Whether a plan has a point that an onlooker would see. A rival that does not calculate keeps to plans that have."""

from enum import IntEnum, auto

from tek.bots.characters.styles import Taste
from tek.bots.evaluation.seat_features import income
from tek.bots.planner import Plan
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH, Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import actions, scoring

_IDLING = 2  # points beyond the lead that it wants, from which a contented rival idles
_RESERVE = 4  # of a resource, which it likes to keep
_LEAST_INCOME = 2  # with less, nobody is content


class Sense(IntEnum):
    """How a plan looks, best first. A rival chooses among the best that it has noticed."""

    SOUND = auto()
    CAN_WAIT = auto()  # what a contented rival puts off while it has anything else to do
    WAITING = auto()  # it passes, or collects more than it can store, where it has to do something
    AIMLESS = auto()
    HARMFUL = auto()
    FOOLISH = auto()  # an attack that it has no business making, or ending the game from behind


def sense_of(state: State, plan: Plan, favourite: Purchase | None) -> Sense:
    seat = state.seat(state.step.seat)
    move = plan.moves[-1]
    if move == PASS and state.step.phase in ("turn", "action", "bonus"):
        action = plan.moves[0].word or state.step.action
        is_wanted = any(action in _affordable(state, each) for each in state.seats)
        return Sense.HARMFUL if is_wanted else Sense.WAITING
    if state.step.phase in ("turn", "follow") and _ends_it_behind(state, plan):
        return Sense.FOOLISH
    if move == COLLECT and _is_a_poor_harvest(state, seat):
        return Sense.HARMFUL if state.step.phase == "turn" and _affordable(state, seat) else Sense.WAITING
    if _has_a_point(state, plan, favourite):
        return Sense.SOUND
    return Sense.HARMFUL if _gives_something_up(state, plan) else Sense.AIMLESS


def sense_at_leisure(state: State, plan: Plan, taste: Taste, content_with: int) -> Sense:
    """How a sound plan looks to a rival that is content with a certain lead.

    Once it has that lead it puts off whatever its style does not care for, and with more it stops going out for wars or
    points. It still uses what it has no room to store. One that is content to trail ends the game only when it is as
    far ahead. In the last round it buys what it can.
    """
    seat = state.seat(state.step.seat)
    ahead = lead(state, seat.number)
    move = plan.moves[-1]
    if ahead < content_with or (state.ending and move.verb in GROWTH):
        return Sense.SOUND
    after = plan.state.seat(seat.number)
    is_liked = taste.liking(plan.state, after) > taste.liking(state, seat)
    is_idle = ahead >= content_with + _IDLING
    if move.verb in GROWTH and state.step.phase in ("turn", "follow"):
        if plan.state.ending:
            return Sense.SOUND if lead(plan.state, seat.number) >= -content_with else Sense.AIMLESS
        return Sense.SOUND if move.verb == taste.favourite or _can_spare(state, plan, move.verb) else Sense.CAN_WAIT
    if move.verb not in ("trade", "patrol", "quest"):
        return Sense.SOUND
    if move.verb == "trade" or plan.state.war or lead(plan.state, seat.number) > ahead:
        if is_liked and not is_idle:
            return Sense.SOUND
        return Sense.CAN_WAIT if _trades_from_a_full_store(state, move) else Sense.AIMLESS
    return Sense.SOUND if is_liked or _yield(state, seat) < _LEAST_INCOME else Sense.AIMLESS


def _can_spare(state: State, plan: Plan, purchase: Purchase) -> bool:
    """Whether a purchase comes from a full store, or leaves a good reserve in it."""
    resource = state.rules.prices[purchase].resource
    held, left = (each.seat(state.step.seat).town.of(resource) for each in (state, plan.state))
    return held == state.rules.town_limit or left >= _RESERVE


def _trades_from_a_full_store(state: State, move: Move) -> bool:
    town = state.seat(state.step.seat).town
    given = [resource for resource in RESOURCES if move.amounts.of(resource)]
    return move.verb == "trade" and any(town.of(resource) == state.rules.town_limit for resource in given)


def lead(state: State, number: int) -> int:
    """In points, over the best of the others."""
    seat = state.seat(number)
    return scoring.score(state, seat) - max(scoring.score(state, other) for other in state.rivals(seat))


def _ends_it_behind(state: State, plan: Plan) -> bool:
    return plan.state.ending and not state.ending and lead(plan.state, state.step.seat) < 0


def _has_a_point(state: State, plan: Plan, favourite: Purchase | None) -> bool:
    match plan.moves[-1].verb:
        case "patrol" | "quest":
            return _gains_ground(state, plan.state, plan.moves[-1].region, favourite)
        case "trade":
            return _trades_up(state, plan, favourite)
        case "settle":
            return _yield(plan.state, plan.state.seat(state.step.seat)) > 0
        case "stand":
            return state.ending
    return True


def _gives_something_up(state: State, plan: Plan) -> bool:
    """Points, income, or a purchase that was within reach."""
    before = state.seat(state.step.seat)
    after = plan.state.seat(before.number)
    return (
        scoring.score(plan.state, after) < scoring.score(state, before)
        or _yield(plan.state, after) < _yield(state, before)
        or not _affordable(state, before) <= _affordable(plan.state, after)
    )


def _gains_ground(state: State, then: State, region: str, favourite: Purchase | None) -> bool:
    """Whether a journey brings points or a better income, or meets a rival, and gives up no point for it."""
    before = state.seat(state.step.seat)
    after = then.seat(before.number)
    points = scoring.score(then, after) - scoring.score(state, before)
    if points:
        return points > 0
    if region in state.neutrals():
        return False
    if then.war:
        return True
    return _worth_of_land(then, after, favourite) > _worth_of_land(state, before, favourite)


def _worth_of_land(state: State, seat: Seat, favourite: Purchase | None) -> tuple[int, int]:
    """First how much it yields; then how much of what the favourite purchase needs, or else how many kinds."""
    crops = income(state, seat).crops
    return _yield(state, seat), crops.of(state.rules.prices[favourite].resource) if favourite else crops.kinds


def _yield(state: State, seat: Seat) -> int:
    crops, chosen = income(state, seat)
    return sum(crops) + chosen


def _trades_up(state: State, plan: Plan, favourite: Purchase | None) -> bool:
    """Whether a trade brings a purchase within reach, and puts none out of it but for the favourite's sake."""
    before = _affordable(state, state.seat(state.step.seat))
    after = _affordable(plan.state, plan.state.seat(state.step.seat))
    if favourite in after - before:
        return True
    if favourite and plan.moves[-1].amounts.of(state.rules.prices[favourite].resource):
        return after > before and favourite in after
    return after > before


def _affordable(state: State, seat: Seat) -> set[Purchase]:
    return {purchase for purchase in GROWTH if actions.can_perform(state, seat, purchase)}


def _is_a_poor_harvest(state: State, seat: Seat) -> bool:
    """Whether a Collect would bring nothing at all, or something to a store that is already full."""
    crops = income(state, seat).crops
    spills = any(crops.of(resource) and seat.town.of(resource) == state.rules.town_limit for resource in RESOURCES)
    return spills or not _yield(state, seat)
