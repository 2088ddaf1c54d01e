"""What becomes of the loser of a war: retreat, death, and a new start for a seat with no meeple left."""

from tek.rules.abilities.powers import refresh, standing, use
from tek.rules.abilities.standing_effects import Retreat
from tek.rules.abilities.triggers import trigger
from tek.rules.model import old_faults
from tek.rules.model.board import card_of
from tek.rules.model.events import Died, Placed, Retreated
from tek.rules.model.moves import Move
from tek.rules.model.state import NEUTRAL, Seat, State, Step, War
from tek.rules.phases import costs
from tek.rules.phases.occupancy import can_leave, empty_regions, is_hostile, obstacle
from tek.rules.phases.routes import abilities_for, routes
from tek.rules.phases.strength import side

# ---- Retreat


def offer_retreat_or_finish(state: State, war: War, loser: Seat) -> None:
    if retreats(state, war, loser):
        state.ask(Step("retreat", loser.number))
    else:
        finish(state, war, loser)


def retreats(state: State, war: War, loser: Seat) -> list[Move]:
    if not _may_retreat(state, war, loser):
        return []
    origins = [region for region in war.regions if region in loser.meeples]
    if old_faults.lying_meeple_cannot_retreat(state.rules):
        origins = [region for region in origins if can_leave(loser, region)]
    return [
        move
        for origin in origins
        for move in routes(state, loser, "retreat", origin)
        if not is_hostile(state, loser, move.region) and not obstacle(state, loser, move.region)
    ]


def _may_retreat(state: State, war: War, loser: Seat) -> bool:
    if war.retreats and state.rules.retreating == "one":
        return False
    if not state.rules.retreat and not standing(Retreat, side(state, war, loser.number)):
        return False
    return not costs.bill(state, loser, "retreat").short


def retreat(state: State, war: War, seat: Seat, move: Move) -> None:
    needed = abilities_for(state, seat, move)
    if not state.rules.retreat:
        use(state, seat, standing(Retreat, side(state, war, seat.number)))
    use(state, seat, needed)
    paid = costs.pay(state, seat, "retreat")
    state.lift(seat.number, move.origin)
    state.put(seat, move.region)
    state.war = war._replace(retreats=war.retreats + 1)
    state.events.append(Retreated(seat.number, paid, move.origin, move.region))
    winner = state.seat(war.enemy(seat.number))
    trigger(state, "retreat", seat, target=winner, region=move.region, origin=move.origin)
    offer_retreat_or_finish(state, state.war, seat)


# ---- Death


def finish(state: State, war: War, loser: Seat) -> None:
    """Those of the loser's meeples that are still on the field die, and the war is over."""
    winner = state.seat(war.enemy(loser.number))
    beaten = NEUTRAL if war.kind == "neutral" and loser.number == war.defender else loser.number
    deaths = 0
    for region in war.regions:
        deaths += kill(state, beaten, region, winner)
    for seat in (winner, loser):
        seat.stats = seat.stats._replace(wars=seat.stats.wars + 1, recent_wars=seat.stats.recent_wars + 1)
    winner.stats = winner.stats._replace(wins=winner.stats.wins + 1)

    field = war.regions[0]
    won_with = war.bid_of(winner.number).amounts
    lost_with = war.bid_of(loser.number).amounts
    trigger(state, "win", winner, target=loser, region=field, hand=won_with, target_hand=lost_with, amount=deaths)
    trigger(state, "lose", loser, target=winner, region=field, hand=lost_with, target_hand=won_with, amount=deaths)
    state.war = None
    refresh(state, "war")
    if not loser.meeples:
        state.ask(Step("place", loser.number, region=field))


def kill(state: State, owner: int, region: str, victor: Seat) -> int:
    """All of one owner's meeples in a region die. Returns how many."""
    deaths = state.holders.get(region, ()).count(owner)
    if deaths == 0:
        return 0
    for _ in range(deaths):
        state.lift(owner, region)
    state.events.append(Died(owner, region, deaths))
    bereaved = None if owner == NEUTRAL else state.seat(owner)
    if bereaved:
        bereaved.stats = bereaved.stats._replace(deaths=bereaved.stats.deaths + deaths)
    else:
        victor.stats = victor.stats._replace(neutrals_beaten=victor.stats.neutrals_beaten + deaths)
    trigger(state, "death", bereaved, target=victor, region=region, amount=deaths)
    return deaths


# ---- Starting again


def legal_places(state: State, seat: Seat) -> list[Move]:
    regions = empty_regions(state)
    if state.rules.start_again == "nearest":
        field = state.step.region
        borders = [name for name in regions if state.board.regions[name].border and card_of(name) != card_of(field)]
        regions = _nearest_empty(state, field) or borders or regions
    return [Move("place", region) for region in regions]


def _nearest_empty(state: State, start: str) -> list[str]:
    """The empty regions that are the fewest steps away. A step may cross an occupied region, but no closed one."""
    ring = {start}
    seen = {start}
    while ring:
        ring = {name for region in ring for name in state.board.regions[region].adjacent} - seen - state.board.closed
        seen |= ring
        if empty := ring.difference(state.holders):
            return sorted(empty)
    return []


def place(state: State, seat: Seat, move: Move) -> None:
    state.put(seat, move.region)
    state.events.append(Placed(seat.number, move.region))
