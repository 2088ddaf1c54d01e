"""One seat's own affairs as small whole numbers, each measured with the real rules."""

from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from tek.bots.evaluation.card_features import Talents
from tek.rules.abilities.context import Context
from tek.rules.abilities.places import PLACES
from tek.rules.abilities.standing_effects import Strength, Substitute
from tek.rules.abilities.triggers import waits_for
from tek.rules.model.board import LOST
from tek.rules.model.moves import COLLECT
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, growth, scoring, town
from tek.rules.phases.strength import force, worths

PURCHASES: tuple[Purchase, ...] = ("build", "research", "expand")
NEVER = 12  # stands for any wait or shortfall too great to matter


class Land(NamedTuple):
    """What changes only when a meeple moves or an ability is learnt."""

    food_income: int
    ore_income: int
    mana_income: int
    free_income: int
    income: int
    meeples_left: int
    lone_meeples: int
    pairs: int
    lying: int
    lost_regions: int
    capitals: int
    favoured: int  # regions held in the places that the faction's abilities name
    food_beside: int  # whether one Patrol could add such a region
    ore_beside: int
    mana_beside: int


class Ladder(NamedTuple):
    """The levels of one purchase that are still to be bought."""

    resource: int
    left: int
    price: int
    step: int
    income: int


class Estate(NamedTuple):
    """All that stays the same while only the town changes."""

    land: Land
    ladders: tuple[Ladder, ...]
    worths: Amounts
    innate_strength: int
    points: int


class Purse(NamedTuple):
    """The town, and what it can buy."""

    food: int
    ore: int
    mana: int
    tower_left: int
    magic_left: int
    build_short: int
    research_short: int
    expand_short: int
    build_wait: int  # how many times the seat must collect first
    research_wait: int
    expand_wait: int
    build_reach: int  # how many levels the town would pay for
    research_reach: int
    expand_reach: int
    to_the_end: int  # about how many turns the seat needs to trigger it
    might: int
    tokens: int
    allies: int


def land(state: State, seat: Seat, talents: Talents) -> Land:
    regions, moment = state.board.regions, Context(state, seat)
    held = [regions[name] for name in dict.fromkeys(seat.meeples)]
    pairs = [region for region in held if seat.meeples.count(region.id) > 1]
    beside = {
        regions[name].ground.yields for region in pairs or held for name in region.adjacent if name not in seat.meeples
    }
    food, ore, mana, free = income(state, seat)
    return Land(
        food_income=food,
        ore_income=ore,
        mana_income=mana,
        free_income=free,
        income=food + ore + mana + free,
        meeples_left=state.rules.meeples - len(seat.meeples),
        lone_meeples=len(held) - len(pairs),
        pairs=len(pairs),
        lying=len(seat.lying),
        lost_regions=sum([region.card == LOST for region in held]),
        capitals=sum([region.ground.points_alone > 0 for region in held]),
        favoured=sum(
            [PLACES[place](moment, region) for place in talents.places if place != "anywhere" for region in held]
        ),
        food_beside="food" in beside,
        ore_beside="ore" in beside,
        mana_beside="mana" in beside,
    )


def income(state: State, seat: Seat) -> tuple[int, int, int, int]:
    """The food, ore, mana and resources of its choice that a seat would collect into an empty town."""
    if not waits_for(seat, "collect"):
        crops, chosen = town.harvest(state, seat)
        return (*crops, chosen)
    trial = state.copy()
    collector = trial.seat(seat.number)
    collector.town = NOTHING
    trial.agenda = trial.agenda[:0]
    town.collect(trial, collector, COLLECT)
    return (*collector.town, sum([step.amount for step in trial.agenda if step.asks("gain", seat.number)]))


def estate(state: State, seat: Seat, land: Land) -> Estate:
    moment = Context(state, seat)
    return Estate(
        land,
        tuple([_ladder(state, seat, land, purchase) for purchase in PURCHASES]),
        worths(moment),
        force(moment, NOTHING).strength if seat.powers.of(Strength) else 0,
        scoring.score(state, seat),
    )


def _ladder(state: State, seat: Seat, land: Land, purchase: Purchase) -> Ladder:
    bill = costs.bill(state, seat, purchase)
    left, index = (
        growth.top(state.rules, purchase) + 1 - costs.next_level(seat, purchase),
        RESOURCES.index(bill.resource),
    )
    return Ladder(index, left, bill.price, state.rules.prices[purchase].step, land[index] + land.free_income)


def purse(state: State, seat: Seat, estate: Estate) -> Purse:
    funds = [seat.town[ladder.resource] for ladder in estate.ladders]
    if seat.powers.of(Substitute):
        bills = [costs.bill(state, seat, purchase) for purchase in PURCHASES]
        funds = [max(held, bill.price - bill.short) for held, bill in zip(funds, bills, strict=True)]
    build, research, expand = map(_goal, estate.ladders, funds)
    might = sum(map(mul, seat.town, estate.worths)) + estate.innate_strength
    return Purse(
        food=seat.town[0],
        ore=seat.town[1],
        mana=seat.town[2],
        tower_left=build.left,
        magic_left=research.left,
        build_short=build.short,
        research_short=research.short,
        expand_short=expand.short,
        build_wait=build.wait,
        research_wait=research.wait,
        expand_wait=expand.wait,
        build_reach=build.reach,
        research_reach=research.reach,
        expand_reach=expand.reach,
        to_the_end=min(build.turns, research.turns, expand.turns),
        might=min(might, state.rules.hand_limit or might),
        tokens=seat.stats.tokens,
        allies=len(seat.allies),
    )


class _Goal(NamedTuple):
    left: int
    short: int
    wait: int
    reach: int
    turns: int  # to buy every level that is left


@lru_cache(maxsize=16384)
def _goal(ladder: Ladder, funds: int) -> _Goal:
    if ladder.left <= 0:
        return _Goal(0, NEVER, NEVER, 0, 0)
    totals = list(accumulate(ladder.price + level * ladder.step for level in range(ladder.left)))
    short = max(ladder.price - funds, 0)
    return _Goal(
        left=ladder.left,
        short=short,
        wait=min(_collections(short, ladder.income), NEVER),
        reach=sum(total <= funds for total in totals),
        turns=ladder.left + _collections(totals[-1] - funds, ladder.income),
    )


def _collections(short: int, rate: int) -> int:
    """With no income of its own, a resource comes by Trade, at about one a turn."""
    if short <= 0:
        return 0
    return -(-short // rate) if rate else short + 2
