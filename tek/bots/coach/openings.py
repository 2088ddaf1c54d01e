"""What a position lets a seat do: buy points, or overpower a rival. The rules are asked, so none of it is a guess."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tek.rules.model.moves import Move
from tek.rules.model.rule_set import ACTIONS, GROWTH
from tek.rules.model.state import State, Step
from tek.rules.phases import actions, scoring, strength, turn

JOURNEYS = ("patrol", "quest")


class Bargain(NamedTuple):
    """A purchase that a seat can pay for, and what it would score."""

    seat: int
    action: str
    points: int


class Raid(NamedTuple):
    """An attack that a rival could make with more strength than its victim could field."""

    rival: int
    region: str
    attack: int
    defence: int


def next_chooser(state: State) -> int:
    """Who chooses the next action."""
    if state.step.phase == "turn":
        return state.step.seat
    return turn.next_active(state, is_card_full(state))


def is_card_full(state: State) -> bool:
    return state.markers_left == 0


def open_actions(state: State, seat: int) -> list[str]:
    """Those that a seat is about to follow, and those that have no marker when this turn is over."""
    following = [step.action for step in (state.step, *state.agenda) if step.asks("follow", seat)]
    if state.step.phase == "over" or (is_card_full(state) and state.ending):
        return following
    markers = () if is_card_full(state) else state.markers
    return [action for action in ACTIONS if action not in markers or action in following]


def bargain(state: State, seat: int, action: str) -> Bargain | None:
    """The most that a seat could score by buying with an action, whether or not that has a marker."""
    acting = _acting(state, seat, action)
    buyer = acting.seat(seat)
    before = scoring.score(acting, buyer)
    best = None
    for purchase in {action, *actions.swaps(acting, buyer, action)}.intersection(GROWTH):
        for move in actions.WAYS[purchase](acting, buyer):
            after = _performed(acting, move)
            points = scoring.score(after, after.seat(seat)) - before
            if points > (best.points if best else 0):
                best = Bargain(seat, purchase, points)
    return best


def best_bargain(state: State, seat: int) -> Bargain | None:
    """The most that a seat could score with an open action."""
    found = [each for action in open_actions(state, seat) if (each := bargain(state, seat, action))]
    return max(found, key=lambda each: each.points, default=None)


def raids(state: State, victim: int) -> Iterator[Raid]:
    """At most one for each rival: on the region, of those that it can reach, that is worth most points."""
    for rival in state.rivals(state.seat(victim)):
        attacks = _attacks(state, rival.number, victim)
        target = max(attacks, key=partial(_stake, state), default=None)
        if target and (raid := overpowering(attacks[target])):
            yield raid


def is_possible(state: State, raid: Raid, victim: int) -> bool:
    """Whether the same rival could overpower the same region in another position."""
    attacks = _attacks(state, raid.rival, victim)
    return raid.region in attacks and overpowering(attacks[raid.region]) is not None


def _stake(state: State, region: str) -> int:
    """About how many points a region's holder would lose with it."""
    return state.board.regions[region].ground.points_alone + len(state.holders[region])


def _attacks(state: State, rival: int, victim: int) -> dict[str, State]:
    """For each region of the victim's that a rival could attack, the position as that war begins."""
    found: dict[str, State] = {}
    for action in JOURNEYS:
        if action not in open_actions(state, rival):
            continue
        acting = _acting(state, rival, action)
        for move in actions.WAYS[action](acting, acting.seat(rival)):
            if move.region in state.seat(victim).meeples and move.region not in found and not move.war:
                after = _performed(acting, move)
                if after.war and after.war.defender == victim:
                    found[move.region] = after
    return found


def overpowering(state: State) -> Raid | None:
    assert state.war, "an attack begins a war"
    war = state.war
    attack, defence = (strength.utmost(strength.side(state, war, seat)) for seat in war.sides)
    return Raid(war.attacker, war.regions[0], attack, defence) if attack > defence else None


def _acting(state: State, seat: int, action: str) -> State:
    """The same table, as if a seat had just chosen an action."""
    acting = state.copy()
    acting.step = Step("action", seat, action)
    acting.agenda = ()
    acting.active = seat
    acting.war = None
    return acting


def _performed(acting: State, move: Move) -> State:
    after = acting.copy()
    actions.perform(after, after.seat(acting.step.seat), move)
    return after
