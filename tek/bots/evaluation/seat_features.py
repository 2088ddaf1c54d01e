"""One seat's own affairs as small whole numbers, each measured with the real rules."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.places import PLACES
from tek.rules.abilities.standing_effects import Strength, Substitute
from tek.rules.abilities.triggers import waits_for
from tek.rules.model.board import LOST
from tek.rules.model.moves import COLLECT
from tek.rules.model.resources import NOTHING, Amounts, Resource
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, growth, strength, town
from tek.rules.phases.town import Harvest

NEVER = 12  # stands for any wait or shortfall too great to matter
_TURNS_TO_START_TRADING = 2


class LandFeatures(NamedTuple):
    """Where a seat's meeples are, and what they yield."""

    food_income: int
    ore_income: int
    mana_income: int
    free_income: int  # resources of its choice
    income: int
    meeples_left: int
    lone_meeples: int
    pairs: int
    lying: int
    lost_regions: int
    capitals: int
    favoured: int  # regions held in the places that the faction's abilities name
    food_beside: bool  # whether one Patrol could add such a region
    ore_beside: bool
    mana_beside: bool


class TownFeatures(NamedTuple):
    """A seat's town, and what it can buy."""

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


class Track(NamedTuple):
    """The levels of one purchase that are still to be bought."""

    resource: Resource
    left: int
    price: int  # of the next
    step: int  # by which each is dearer than the last
    income: int


class Arms(NamedTuple):
    """What a town is worth in a war against nobody in particular."""

    worths: Amounts
    bonus: int  # the strength of an empty hand


def income(state: State, seat: Seat) -> Harvest:
    """What a seat would collect into an empty town, abilities included."""
    if not waits_for(seat, "collect"):
        return town.harvest(state, seat)
    trial = state.copy()
    trial.agenda = ()
    collector = trial.seat(seat.number)
    collector.town = NOTHING
    town.collect(trial, collector, COLLECT)
    return Harvest(collector.town, _to_choose(trial, seat))


def _to_choose(state: State, seat: Seat) -> int:
    return sum([step.amount for step in state.agenda if step.asks("gain", seat.number)])


def land_features(state: State, seat: Seat, favoured_places: Sequence[str]) -> LandFeatures:
    regions = state.board.regions
    context = Context(state, seat)
    held = [regions[name] for name in dict.fromkeys(seat.meeples)]
    pairs = [region for region in held if seat.meeples.count(region.id) > 1]
    beside = [name for region in pairs or held for name in region.adjacent if name not in seat.meeples]
    crops_beside = {regions[name].ground.yields for name in beside}
    crops, chosen = income(state, seat)
    return LandFeatures(
        food_income=crops.food,
        ore_income=crops.ore,
        mana_income=crops.mana,
        free_income=chosen,
        income=sum(crops) + chosen,
        meeples_left=state.rules.meeples - len(seat.meeples),
        lone_meeples=len(held) - len(pairs),
        pairs=len(pairs),
        lying=len(seat.lying),
        lost_regions=len([region for region in held if region.card == LOST]),
        capitals=len([region for region in held if region.ground.points_alone]),
        favoured=len([region for place in favoured_places for region in held if PLACES[place](context, region)]),
        food_beside="food" in crops_beside,
        ore_beside="ore" in crops_beside,
        mana_beside="mana" in crops_beside,
    )


def prices(state: State, seat: Seat) -> tuple[int, ...]:
    """Of each purchase in `GROWTH`."""
    return tuple([costs.bill(state, seat, purchase).price for purchase in GROWTH])


def tracks(state: State, seat: Seat, land: LandFeatures, next_prices: Sequence[int]) -> tuple[Track, ...]:
    crops = Amounts(land.food_income, land.ore_income, land.mana_income)
    found = []
    for purchase, price in zip(GROWTH, next_prices, strict=True):
        listed = state.rules.prices[purchase]
        left = growth.top(state.rules, purchase) + 1 - costs.next_level(seat, purchase)
        found.append(Track(listed.resource, left, price, listed.step, crops.of(listed.resource) + land.free_income))
    return tuple(found)


def arms(state: State, seat: Seat) -> Arms:
    context = Context(state, seat)
    bonus = strength.force(context, NOTHING).strength if seat.powers.of(Strength) else 0
    return Arms(strength.worths(context), bonus)


def town_features(state: State, seat: Seat, purchases: Sequence[Track], weapons: Arms) -> TownFeatures:
    funds = [seat.town.of(track.resource) for track in purchases]
    if seat.powers.of(Substitute):
        bills = [costs.bill(state, seat, purchase) for purchase in GROWTH]
        funds = [max(held, bill.price - bill.short) for held, bill in zip(funds, bills, strict=True)]
    build, research, expand = map(_progress, purchases, funds)
    might = sum(map(mul, seat.town, weapons.worths)) + weapons.bonus
    return TownFeatures(
        food=seat.town.food,
        ore=seat.town.ore,
        mana=seat.town.mana,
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


class _Progress(NamedTuple):
    """How far some funds go along a track."""

    left: int
    short: int
    wait: int
    reach: int
    turns: int  # to buy every level that is left


@lru_cache(maxsize=16384)
def _progress(track: Track, funds: int) -> _Progress:
    if track.left <= 0:
        return _Progress(left=0, short=NEVER, wait=NEVER, reach=0, turns=0)
    totals = list(accumulate(track.price + level * track.step for level in range(track.left)))
    short = max(track.price - funds, 0)
    return _Progress(
        left=track.left,
        short=short,
        wait=min(_turns_to_gather(short, track.income), NEVER),
        reach=len([total for total in totals if total <= funds]),
        turns=track.left + _turns_to_gather(totals[-1] - funds, track.income),
    )


def _turns_to_gather(amount: int, rate: int) -> int:
    """With no income of its own, a resource comes by Trade, at about one a turn."""
    if amount <= 0:
        return 0
    return math.ceil(amount / rate) if rate else amount + _TURNS_TO_START_TRADING
