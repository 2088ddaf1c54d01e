"""Whether a plan has a point that an onlooker would see. A rival that does not calculate keeps to plans that have."""

from enum import IntEnum, auto

from tek.bots.characters.styles import Taste
from tek.bots.evaluation.seat_features import income
from tek.bots.planner import Plan
from tek.rules.model.moves import COLLECT, PASS
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH, Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import actions, costs, scoring

_IDLING = 2  # points beyond the lead that it wants, from which a contented rival idles
_SAFE_LEAD = 3  # in points, which the last round will hardly undo
_TRIFLE = 2  # a price that nobody thinks twice about
_RESERVE = 4  # of a resource, which it likes to keep
_HEADROOM = 2  # a store with no more room than this is about to overflow
_LEAST_INCOME = 2  # with less, nobody is content


class Sense(IntEnum):
    """How a plan looks, best first. A rival chooses among the best that it has noticed."""

    WINNING = auto()  # it ends the game from well ahead
    SOUND = auto()
    CAN_WAIT = auto()  # what a contented rival puts off while it has anything else to do
    WAITING = auto()  # it passes, or collects more than it can store, where it has to do something
    AIMLESS = auto()
    WASTEFUL = auto()  # it collects more than it can store, when filling the card would let it buy
    HARMFUL = auto()
    FOOLISH = auto()  # an attack that it has no business making, or ending the game from behind


def sense_of(state: State, plan: Plan, favourite: Purchase | None) -> Sense:
    seat = state.seat(state.step.seat)
    move = plan.moves[-1]
    if move == PASS and state.step.phase in ("turn", "action", "bonus"):
        action = plan.moves[0].word or state.step.action
        is_wanted = any(action in _affordable(state, each) for each in state.seats)
        return Sense.HARMFUL if is_wanted else Sense.WAITING
    if state.step.phase in ("turn", "follow") and plan.state.ending and not state.ending:
        if seat.number not in scoring.result(plan.state).winners:
            return Sense.FOOLISH
        if lead(plan.state, seat.number) >= _SAFE_LEAD:
            return Sense.WINNING
    if move == COLLECT and _is_a_poor_harvest(state, seat):
        return Sense.WASTEFUL if state.step.phase == "turn" and _affordable(state, seat) else Sense.WAITING
    if move.verb == "trade" and _overtrades(state, plan):
        return Sense.HARMFUL
    if _has_a_point(state, plan, favourite):
        return Sense.SOUND
    return Sense.HARMFUL if _gives_something_up(state, plan) else Sense.AIMLESS


def sense_at_leisure(state: State, plan: Plan, taste: Taste, content_with: int) -> Sense:
    """How a sound plan looks to a rival that is content with a certain lead.

    Once it has that lead it travels and trades only for what its style likes, and with more it stays where it is.
    It puts off dear purchases, but for its favourite and one that ends the game. The last round wakes it.
    """
    seat = state.seat(state.step.seat)
    move = plan.moves[-1]
    ahead = lead(state, seat.number)
    if ahead < content_with or plan.state.ending:
        return Sense.SOUND
    if move.verb in GROWTH and state.step.phase in ("turn", "follow"):
        return Sense.SOUND if move.verb == taste.favourite or _can_spare(state, move.verb) else Sense.CAN_WAIT
    if move.verb not in ("trade", "patrol", "quest"):
        return Sense.SOUND
    if _yield(state, seat) < min(_LEAST_INCOME, _yield(plan.state, plan.state.seat(seat.number))):
        return Sense.SOUND
    is_liked = taste.liking(plan.state, plan.state.seat(seat.number)) > taste.liking(state, seat)
    if is_liked and ahead < content_with + _IDLING:
        return Sense.SOUND
    return Sense.CAN_WAIT if _spends_plenty(state, plan) else Sense.AIMLESS


def _can_spare(state: State, purchase: Purchase) -> bool:
    """Whether a purchase is cheap, comes from a full store, or leaves a good reserve in it."""
    seat = state.seat(state.step.seat)
    bill = costs.bill(state, seat, purchase)
    held = seat.town.of(bill.resource)
    return bill.price <= _TRIFLE or held == state.rules.town_limit or held - bill.price >= _RESERVE


def _spends_plenty(state: State, plan: Plan) -> bool:
    """Whether a plan trades from a store that is about to overflow, or makes room for a purchase from one."""
    seat = state.seat(state.step.seat)
    move = plan.moves[-1]
    if move.verb == "trade":
        spent = [resource for resource in RESOURCES if move.amounts.of(resource)]
    else:
        opened = _affordable(plan.state, plan.state.seat(seat.number)) - _affordable(state, seat)
        spent = [state.rules.prices[purchase].resource for purchase in opened]
    return any(seat.town.of(resource) >= state.rules.town_limit - _HEADROOM for resource in spent)


def lead(state: State, number: int) -> int:
    """In points, over the best of the others."""
    seat = state.seat(number)
    return scoring.score(state, seat) - max(scoring.score(state, other) for other in state.rivals(seat))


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
    """Points, income, its only source of a resource, or a purchase that was within reach."""
    before = state.seat(state.step.seat)
    after = plan.state.seat(before.number)
    return (
        scoring.score(plan.state, after) < scoring.score(state, before)
        or _yield(plan.state, after) < _yield(state, before)
        or income(plan.state, after).crops.kinds < income(state, before).crops.kinds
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
    """First how much it yields; then how much of what the favourite purchase lacks, or else how many kinds."""
    crops = income(state, seat).crops
    if favourite and _is_short(state, seat, favourite):
        return _yield(state, seat), crops.of(state.rules.prices[favourite].resource)
    return _yield(state, seat), crops.kinds


def _is_short(state: State, seat: Seat, purchase: Purchase) -> bool:
    bill = costs.bill(state, seat, purchase)
    return seat.town.of(bill.resource) < bill.price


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
        return after > before and (favourite in after or _spends_plenty(state, plan))
    return after > before


def _overtrades(state: State, plan: Plan) -> bool:
    """Whether a trade leaves more of what it takes than of what it gives, and more than a purchase needs."""
    move = plan.moves[-1]
    seat = state.seat(state.step.seat)
    taken = seat.town.of(move.word) + sum(move.amounts)
    left = min(seat.town.of(each) - move.amounts.of(each) for each in RESOURCES if move.amounts.of(each))
    bills = [costs.bill(state, seat, purchase) for purchase in GROWTH]
    return taken > max([left, *[bill.price for bill in bills if bill.resource == move.word]])


def _affordable(state: State, seat: Seat) -> set[Purchase]:
    return {purchase for purchase in GROWTH if actions.can_perform(state, seat, purchase)}


def _is_a_poor_harvest(state: State, seat: Seat) -> bool:
    """Whether a Collect would bring nothing at all, or something to a store that is already full."""
    crops = income(state, seat).crops
    spills = any(crops.of(resource) and seat.town.of(resource) == state.rules.town_limit for resource in RESOURCES)
    return spills or not _yield(state, seat)
