"""A war from the first sealed bid to the loser's fate, and the alliances that are made and broken in one."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from tek.rules.abilities.effects import Boost, Retreat, WinTies
from tek.rules.abilities.triggers import announce, fire, standing
from tek.rules.model.board import LOST
from tek.rules.model.events import event
from tek.rules.model.faction import Power
from tek.rules.model.moves import BOOST, PASS, PEACE, Move
from tek.rules.model.resources import INDEX, minus, only
from tek.rules.model.state import NEUTRAL, Seat, State, Step, War, without
from tek.rules.phases import costs
from tek.rules.phases.occupancy import can_leave, empty_regions, is_hostile, obstacle
from tek.rules.phases.strength import bids, force, side, tie_winner, worths

# ---- Starting one


def invade(state: State, seat: Seat, owner: int, region: str) -> None:
    if owner == NEUTRAL:
        _begin(state, War(seat.number, state.rivals(seat)[0].number, (region,), "neutral", peace=False))
    else:
        peace = LOST not in state.board.cards or state.rules.lost_kingdom_peace
        _begin(state, War(seat.number, owner, (region,), "invasion", peace))


def shared_regions(seat: Seat, ally: Seat) -> list[str]:
    return sorted(set(seat.meeples) & set(ally.meeples))


def could_wipe_out(seat: Seat, ally: Seat) -> bool:
    """Whether either has all of its meeples in the regions that they share."""
    mine, theirs = set(seat.meeples), set(ally.meeples)
    return mine <= theirs or theirs <= mine


def betrayals(state: State, seat: Seat) -> list[Move]:
    return [Move("betray", seat=ally) for ally in seat.allies if not could_wipe_out(seat, state.seat(ally))]


def betray(state: State, seat: Seat, ally: Seat, entered: str = "") -> None:
    seat.allies, ally.allies = without(seat.allies, ally.number), without(ally.allies, seat.number)
    seat.record = seat.record._replace(betrayals=seat.record.betrayals + 1)
    state.events.append(event("betrayal", seat.number, other=ally.number))
    regions = sorted(shared_regions(seat, ally), key=lambda region: region != entered)
    if regions:
        _begin(state, War(seat.number, ally.number, tuple(regions), "betrayal", peace=False))
    fire(state, "betray", seat, ally, regions[0] if regions else "", amount=len(regions))


def _begin(state: State, war: War) -> None:
    state.war = war
    state.agenda = (*_bidding(war.attacker, war.defender), *state.agenda)


@cache
def _bidding(attacker: int, defender: int) -> tuple[Step, Step]:
    return Step("bid", attacker), Step("bid", defender)


def proclaim(state: State) -> None:
    """Open the war that a move has started, if it has. What the move itself earns comes before any war."""
    if war := state.war:
        state.events.append(event("war", war.attacker, region=war.regions[0], name=war.kind, other=war.defender))
        for number in (war.attacker, war.defender):
            fire(state, "war", state.seat(number), state.seat(war.enemy(number)), war.regions[0])


def current(state: State) -> War:
    assert state.war, "only a war has these phases"
    return state.war


# ---- Bidding


def legal_bids(state: State, seat: Seat) -> Sequence[Move]:
    return bids(state, current(state), seat.number)


def bid(state: State, seat: Seat, move: Move) -> None:
    war = current(state)
    state.war = war = war._replace(bids=(*war.bids, move))
    state.events.append(event("seal", seat.number))
    if seat.number == war.defender:
        _reveal(state, war)


def _reveal(state: State, war: War) -> None:
    """Both hands are weighed before either is paid."""
    strengths = []
    for number, move in zip((war.attacker, war.defender), war.bids, strict=True):
        if move == PEACE:
            strengths.append(0)
            state.events.append(event("reveal", number, name="peace"))
            continue
        hand = force(side(state, war, number), move.amounts)
        strengths.append(hand.strength)
        state.events.append(event("reveal", number, move.amounts, hand.strength, parts=hand.parts))
        for owner, power in hand.powers:
            announce(state, owner, [power])
    for number, move in zip((war.attacker, war.defender), war.bids, strict=True):
        state.seat(number).town = minus(state.seat(number).town, move.amounts)
    state.war = war = war._replace(strengths=(strengths[0], strengths[1]))
    if war.bids == (PEACE, PEACE) and LOST not in state.board.cards:
        _ally(state, war)
    else:
        _offer_boost_or_decide(state, war)


def _ally(state: State, war: War) -> None:
    sides = state.seat(war.attacker), state.seat(war.defender)
    state.war = None
    state.events.append(event("alliance", war.attacker, region=war.regions[0], other=war.defender))
    for seat, ally in (sides, sides[::-1]):
        seat.allies = tuple(sorted((*seat.allies, ally.number)))
    for seat, ally in (sides, sides[::-1]):
        fire(state, "ally", seat, ally, war.regions[0])


def verdict(state: State, war: War) -> tuple[int, Literal["strength", "tie", "peace", "truce"]]:
    """Who wins a war whose bids are revealed, and why."""
    if war.bids[0] == PEACE:
        return war.defender, "truce" if war.bids[1] == PEACE else "peace"
    if war.bids[1] == PEACE:
        return war.attacker, "peace"
    attack, defence = war.strengths
    if attack == defence:
        return tie_winner(state, war), "tie"
    return war.attacker if attack > defence else war.defender, "strength"


# ---- After the reveal


def saving_boost(state: State, war: War, seat: Seat) -> tuple[Power[Boost], War] | None:
    """The boost that would turn a seat's loss into a win, if it has one, and the war after it."""
    if "Boost" not in seat.powers or seat.number in war.boosted or PEACE in war.bids:
        return None
    moment, (attack, defence) = side(state, war, seat.number), war.strengths
    for power in standing(Boost, moment):
        index = INDEX[power.effect.resource]
        extra = worths(moment)[index]
        strengths = (attack + extra, defence) if seat.number == war.attacker else (attack, defence + extra)
        after = war._replace(strengths=strengths, boosted=(*war.boosted, seat.number))
        if seat.town[index] and verdict(state, after)[0] == seat.number:
            return power, after
    return None


def legal_boosts(state: State, seat: Seat) -> Sequence[Move]:
    return (BOOST, PASS)


def boost(state: State, seat: Seat, move: Move) -> None:
    found = saving_boost(state, current(state), seat)
    if move == PASS or not found:
        _decide(state, current(state))
        return
    power, war = found
    state.war, paid = war, only(power.effect.resource, 1)
    seat.town = minus(seat.town, paid)
    announce(state, seat, [power])
    state.events.append(event("boost", seat.number, paid, war.strengths[seat.number == war.defender]))
    _offer_boost_or_decide(state, war)


def _offer_boost_or_decide(state: State, war: War) -> None:
    loser = state.seat(war.enemy(verdict(state, war)[0]))
    if saving_boost(state, war, loser):
        state.ask(Step("boost", loser.number))
    else:
        _decide(state, war)


def _decide(state: State, war: War) -> None:
    winner, why = verdict(state, war)
    loser = state.seat(war.enemy(winner))
    if why == "tie" and winner == war.attacker:
        announce(state, state.seat(winner), standing(WinTies, side(state, war, winner)))
    state.events.append(event("victory", winner, region=war.regions[0], name=why, other=loser.number))
    if _retreats(state, war, loser):
        state.ask(Step("retreat", loser.number))
    else:
        _finish(state, war, loser)


def _retreats(state: State, war: War, loser: Seat) -> list[Move]:
    if not state.rules.retreat and not (
        "Retreat" in loser.powers and standing(Retreat, side(state, war, loser.number))
    ):
        return []
    if not costs.can_pay(state, loser, "retreat", len(loser.meeples)):
        return []
    return [
        Move("retreat", region, origin)
        for origin in war.regions
        if can_leave(loser, origin)
        for region in state.board.routes["patrol"][origin]
        if not is_hostile(state, loser, region) and not obstacle(state, loser, region)
    ]


def legal_retreats(state: State, seat: Seat) -> Sequence[Move]:
    return [*_retreats(state, current(state), seat), PASS]


def retreat(state: State, seat: Seat, move: Move) -> None:
    war = current(state)
    if move != PASS:
        if not state.rules.retreat:
            announce(state, seat, standing(Retreat, side(state, war, seat.number)))
        paid = costs.pay(state, seat, "retreat")
        state.lift(seat.number, move.origin)
        state.put(seat, move.region)
        state.events.append(event("retreat", seat.number, paid, 1, move.region, move.origin))
        fire(state, "retreat", seat, state.seat(war.enemy(seat.number)), move.region, move.origin)
    _finish(state, war, seat)


def _finish(state: State, war: War, loser: Seat) -> None:
    winner = state.seat(war.enemy(loser.number))
    neutral_falls = war.kind == "neutral" and loser.number == war.defender
    deaths = sum(kill(state, NEUTRAL if neutral_falls else loser.number, region, winner) for region in war.regions)
    for seat, when in ((winner, "win"), (loser, "lose")):
        old = seat.record
        seat.record = old._replace(wars=old.wars + 1, recent_wars=old.recent_wars + 1, wins=old.wins + (when == "win"))
    hands = {war.attacker: war.bids[0].amounts, war.defender: war.bids[1].amounts}
    fire(state, "win", winner, loser, war.regions[0], hand=hands[winner.number], amount=deaths)
    fire(state, "lose", loser, winner, war.regions[0], hand=hands[loser.number], amount=deaths)
    state.war = None
    if not loser.meeples:
        state.ask(Step("place", loser.number))


def kill(state: State, owner: int, region: str, victor: Seat) -> int:
    """All of one owner's meeples in a region die. Returns how many."""
    deaths = state.holders.get(region, ()).count(owner)
    for _ in range(deaths):
        state.lift(owner, region)
    if deaths:
        state.events.append(event("death", owner, number=deaths, region=region, other=victor.number))
        if owner == NEUTRAL:
            victor.record = victor.record._replace(neutrals_beaten=victor.record.neutrals_beaten + deaths)
        else:
            bereaved = state.seat(owner)
            bereaved.record = bereaved.record._replace(deaths=bereaved.record.deaths + deaths)
        fire(state, "death", None if owner == NEUTRAL else state.seat(owner), victor, region, amount=deaths)
    return deaths


def legal_places(state: State, seat: Seat) -> Sequence[Move]:
    return [Move("place", region) for region in empty_regions(state)]


def place(state: State, seat: Seat, move: Move) -> None:
    state.put(seat, move.region)
    state.events.append(event("place", seat.number, number=1, region=move.region))
