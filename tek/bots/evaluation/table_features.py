"""How a seat stands towards the table as small whole numbers: the race, the action card, and any war."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.bots.evaluation.seat_features import Land, Purse
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import NEUTRAL, State, War
from tek.rules.phases.strength import force, most_to_bid, side, tie_winner
from tek.rules.phases.war import can_ally

_MOST_LEAD = 9
_MOST_EDGE = 7
_LATE = 3  # turns from the end being triggered
_FOLLOWED = {"patrol": 2, "quest": 3, "trade": 4, "build": 5, "research": 6, "expand": 7}


class Kingdom(NamedTuple):
    land: Land
    purse: Purse
    ready: tuple[str, ...]  # the purchases that it can make now
    points: int
    units: int  # all of this, as the network has taken it in


class Situation(NamedTuple):
    seats: int
    clock: int
    lead: int
    late_lead: int  # 0 until the end is near
    final_lead: int  # 0 until the end is triggered
    prospect: int  # what the abilities not yet learnt would score
    markers: int
    final_markers: int
    wait: int  # turns until the seat's own
    build: int  # see `_opening`
    research: int
    expand: int
    roads: int  # how many of Patrol and Quest are free
    market: int
    follows: int  # the action that the seat has yet to follow; 1 if it can only collect
    threat: int
    neutrals: int


class Front(NamedTuple):
    """A war that waits for its bids. Each edge is 0 unless the seat has that part in it."""

    attack: int
    defence: int
    siege: int
    relief: int
    at_stake: int
    enemy_might: int
    may_ally: int
    prize: int  # the crop of the region fought over


def situations(
    state: State, kingdoms: Sequence[Kingdom], scores: Sequence[int], prospects: Sequence[int]
) -> list[Situation]:
    seats, markers, ending = len(kingdoms), state.markers, state.ending
    clock = 0 if ending else min([kingdom.purse.to_the_end for kingdom in kingdoms])
    chooser = state.active - 1 if _yet_to_choose(state) else state.active % seats
    followers = {step.seat: step.action for step in (state.step, *state.agenda) if step.phase == "follow"}
    roads = ("patrol" not in markers) + ("quest" not in markers)
    neutrals = list(state.holders.values()).count((NEUTRAL,)) if seats == 2 else 0
    second, best = sorted(scores)[-2:]
    runner_up, mightiest = sorted([kingdom.purse.might for kingdom in kingdoms])[-2:]
    found: dict[int, Situation] = {}
    wanted: tuple[str, ...] = ()
    for wait in range(seats):
        index = (chooser + wait) % seats
        ready, might, score = kingdoms[index].ready, kingdoms[index].purse.might, scores[index]
        lead = _above_zero(score - (second if score == best else best), _MOST_LEAD)
        found[index] = Situation(
            seats,
            clock,
            lead,
            lead if clock <= _LATE else 0,
            lead if ending else 0,
            prospects[index],
            len(markers),
            len(markers) + 1 if ending else 0,
            wait,
            _opening("build", ready, markers, wanted),
            _opening("research", ready, markers, wanted),
            _opening("expand", ready, markers, wanted),
            roads,
            "trade" not in markers,
            _follows(followers[index + 1], ready) if index + 1 in followers else 0,
            _above_zero((runner_up if might == mightiest else mightiest) - might, _MOST_EDGE),
            neutrals,
        )
        wanted += ready
    return [found[index] for index in range(seats)]


def fronts(state: State, war: War) -> tuple[Front, Front]:
    """The attacker's and the defender's."""
    sides = [side(state, war, seat) for seat in (war.attacker, war.defender)]
    attack, defence = [force(moment, most_to_bid(moment)).strength for moment in sides]
    edge = _above_zero(attack - defence + (tie_winner(state, war) == war.attacker), _MOST_EDGE)
    staked = [sum([moment.me.meeples.count(region) for region in war.regions]) for moment in sides]
    crop = state.board.regions[war.regions[0]].ground.yields
    prize, may_ally = RESOURCES.index(crop) + 1 if crop in RESOURCES else 4, war.peace and can_ally(state)
    if war.kind == "neutral":
        return Front(0, 0, edge, 0, staked[0], defence, 0, prize), Front(0, 0, 0, edge, 0, attack, 0, 0)
    return (
        Front(edge, 0, 0, 0, staked[0], defence, may_ally, prize),
        Front(0, edge, 0, 0, staked[1], attack, may_ally, prize),
    )


def _yet_to_choose(state: State) -> bool:
    """A betrayal is fought before the turn goes on, and the first turn waits for the set-up."""
    return state.step.phase == "turn" or (bool(state.agenda) and state.agenda[-1].phase == "turn")


def _above_zero(difference: int, most: int) -> int:
    return 1 if difference < -most else 2 * most + 1 if difference > most else difference + most + 1


def _opening(purchase: str, ready: tuple[str, ...], markers: tuple[str, ...], wanted: tuple[str, ...]) -> int:
    """From 0 to 4: marked, out of reach, affordable but marked, wanted by an earlier seat too, there for the taking."""
    if purchase not in ready:
        return purchase not in markers
    return 2 if purchase in markers else 3 if purchase in wanted else 4


def _follows(action: str, ready: tuple[str, ...]) -> int:
    return _FOLLOWED[action] if action in ready or action in ("patrol", "quest", "trade") else 1
