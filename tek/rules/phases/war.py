"""A war from its beginning to its verdict, and the alliances that are made and broken in one."""

from typing import NamedTuple

from tek.rules.abilities.powers import refresh, standing, use
from tek.rules.abilities.standing_effects import Boost, WinTies
from tek.rules.abilities.triggers import trigger, trigger_together
from tek.rules.model.board import LOST
from tek.rules.model.events import (
    Allied,
    Betrayed,
    BidSealed,
    Boosted,
    HandRevealed,
    PeaceRevealed,
    WarBegan,
    WarWon,
    Why,
)
from tek.rules.model.faction import Power
from tek.rules.model.moves import BOOST, PASS, PEACE, Move
from tek.rules.model.resources import minus, only
from tek.rules.model.state import NEUTRAL, Seat, State, Step, War, without
from tek.rules.phases import aftermath
from tek.rules.phases.strength import bids, force, side, tie_winner, worths

# ---- Starting one


def invade(state: State, seat: Seat, owner: int, region: str) -> None:
    if owner == NEUTRAL:
        opponent = state.rivals(seat)[0]
        _begin(state, War(seat.number, opponent.number, (region,), "neutral", peace=False))
    else:
        peace = LOST not in state.board.cards or state.rules.lost_kingdom_peace
        _begin(state, War(seat.number, owner, (region,), "invasion", peace))


def shared_regions(seat: Seat, ally: Seat) -> list[str]:
    return sorted(set(seat.meeples) & set(ally.meeples))


def could_wipe_out(seat: Seat, ally: Seat) -> bool:
    """Whether either has all of its meeples in the regions that they share."""
    return set(seat.meeples) <= set(ally.meeples) or set(ally.meeples) <= set(seat.meeples)


def betrayals(state: State, seat: Seat) -> list[Move]:
    return [Move("betray", seat=ally) for ally in seat.allies if not could_wipe_out(seat, state.seat(ally))]


def betray(state: State, seat: Seat, ally: Seat, entered: str = "") -> None:
    """The war, if they share any region, is fought in the one that was `entered`."""
    seat.allies = without(seat.allies, ally.number)
    ally.allies = without(ally.allies, seat.number)
    seat.stats = seat.stats._replace(betrayals=seat.stats.betrayals + 1)
    state.events.append(Betrayed(seat.number, ally.number))
    regions = sorted(shared_regions(seat, ally), key=lambda region: region != entered)
    if regions:
        _begin(state, War(seat.number, ally.number, tuple(regions), "betrayal", peace=False))
    trigger(state, "betray", seat, target=ally, region=regions[0] if regions else "", amount=len(regions))


def _begin(state: State, war: War) -> None:
    state.war = war
    state.ask(Step("bid", war.attacker), Step("bid", war.defender))


def proclaim(state: State) -> None:
    """Open the war that a move has started, if it has. What the move itself earns comes before any war."""
    if war := state.war:
        state.events.append(WarBegan(war.attacker, war.defender, war.regions[0], war.kind))
        trigger_together(state, "war", _facing(state, war), war.regions[0])


def _facing(state: State, war: War) -> list[tuple[Seat, Seat]]:
    return [(state.seat(number), state.seat(war.enemy(number))) for number in war.sides]


def current(state: State) -> War:
    assert state.war, "only a war has these phases"
    return state.war


# ---- Bidding


def legal_bids(state: State, seat: Seat) -> list[Move]:
    return bids(state, current(state), seat.number)


def bid(state: State, seat: Seat, move: Move) -> None:
    war = current(state)
    state.war = war._replace(bids=(*war.bids, move))
    state.events.append(BidSealed(seat.number))
    if seat.number == war.defender:
        _reveal(state, state.war)


def _reveal(state: State, war: War) -> None:
    """Both hands are weighed before either is paid."""
    attack = _show(state, war, war.attacker)
    defence = _show(state, war, war.defender)
    state.war = war._replace(attack=attack, defence=defence)
    for number in war.sides:
        seat = state.seat(number)
        seat.town = minus(seat.town, war.bid_of(number).amounts)
    if war.bids == (PEACE, PEACE) and can_ally(state):
        _ally(state, state.war)
    else:
        _offer_boost_or_decide(state, state.war)


def _show(state: State, war: War, seat: int) -> int:
    """Reveal one side's bid, and return its strength."""
    move = war.bid_of(seat)
    if move == PEACE:
        state.events.append(PeaceRevealed(seat))
        return 0
    hand = force(side(state, war, seat), move.amounts)
    state.events.append(HandRevealed(seat, move.amounts, hand.strength, hand.parts))
    for owner, power in hand.powers:
        use(state, owner, [power])
    return hand.strength


def can_ally(state: State) -> bool:
    """Whether two offers of peace make an alliance in this game. If not, the defender wins."""
    if LOST in state.board.cards:
        return False
    return len(state.seats) > 2 or state.rules.two_seats_ally


def _ally(state: State, war: War) -> None:
    state.war = None
    state.events.append(Allied(war.attacker, war.defender, war.regions[0]))
    for number in war.sides:
        seat = state.seat(number)
        seat.allies = tuple(sorted((*seat.allies, war.enemy(number))))
    trigger_together(state, "ally", _facing(state, war), war.regions[0])
    refresh(state, "war")


# ---- After the reveal


class Verdict(NamedTuple):
    """Who wins a war whose bids are revealed, and why."""

    winner: int
    why: Why


def verdict(state: State, war: War) -> Verdict:
    if war.bids == (PEACE, PEACE):
        return Verdict(war.defender, "truce")
    if war.bid_of(war.attacker) == PEACE:
        return Verdict(war.defender, "peace")
    if war.bid_of(war.defender) == PEACE:
        return Verdict(war.attacker, "peace")
    if war.attack == war.defence:
        return Verdict(tie_winner(state, war), "tie")
    return Verdict(war.attacker if war.attack > war.defence else war.defender, "strength")


def saving_boost(state: State, war: War, seat: Seat) -> tuple[Power[Boost], War] | None:
    """The boost that would turn a seat's loss into a win, if it has one, and the war after it."""
    if not seat.powers.of(Boost) or seat.number in war.boosted or PEACE in war.bids:
        return None
    context = side(state, war, seat.number)
    for power in standing(Boost, context):
        resource = power.effect.resource
        strength = war.strength_of(seat.number) + worths(context).of(resource)
        after = war.with_strength(seat.number, strength)._replace(boosted=(*war.boosted, seat.number))
        if seat.town.of(resource) and verdict(state, after).winner == seat.number:
            return power, after
    return None


def legal_boosts(state: State, seat: Seat) -> list[Move]:
    return [BOOST, PASS]


def boost(state: State, seat: Seat, move: Move) -> None:
    found = saving_boost(state, current(state), seat)
    if move == PASS or not found:
        _decide(state, current(state))
        return
    power, war = found
    state.war = war
    paid = only(power.effect.resource, 1)
    seat.town = minus(seat.town, paid)
    use(state, seat, [power])
    state.events.append(Boosted(seat.number, paid, war.strength_of(seat.number)))
    _offer_boost_or_decide(state, war)


def _offer_boost_or_decide(state: State, war: War) -> None:
    loser = state.seat(war.enemy(verdict(state, war).winner))
    if saving_boost(state, war, loser):
        state.ask(Step("boost", loser.number))
    else:
        _decide(state, war)


def _decide(state: State, war: War) -> None:
    winner, why = verdict(state, war)
    loser = war.enemy(winner)
    if why == "tie" and winner == war.attacker:
        use(state, state.seat(winner), standing(WinTies, side(state, war, winner)))
    state.events.append(WarWon(winner, loser, war.regions[0], why))
    aftermath.offer_retreat_or_finish(state, war, state.seat(loser))


# ---- The loser's decisions


def legal_retreats(state: State, seat: Seat) -> list[Move]:
    return [*aftermath.retreats(state, current(state), seat), PASS]


def retreat(state: State, seat: Seat, move: Move) -> None:
    if move == PASS:
        aftermath.finish(state, current(state), seat)
    else:
        aftermath.retreat(state, current(state), seat, move)
