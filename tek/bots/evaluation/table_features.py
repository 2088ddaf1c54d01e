"""How a seat stands towards the table as small whole numbers: the race, the action card, and any war."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.bots.evaluation.kingdoms import Kingdom
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import NEUTRAL, State, War
from tek.rules.phases.strength import force, most_to_bid, side, tie_winner
from tek.rules.phases.war import can_ally

_MOST_LEAD = 9
_MOST_EDGE = 7
_LATE = 3  # turns from the end being triggered

# The levels of `follows`
_CAN_ONLY_COLLECT = 1
_FOLLOWED = {"patrol": 2, "quest": 3, "trade": 4, "build": 5, "research": 6, "expand": 7}
_FREE_ACTIONS = ("patrol", "quest", "trade")

# The levels of `build`, `research` and `expand`
_MARKED = 0
_TOO_DEAR = 1
_AFFORDABLE_BUT_MARKED = 2
_CONTESTED = 3  # a seat whose turn comes sooner can afford it too
_OPEN = 4

# The levels of `prize`
_PRIZES: dict[str, int] = {resource: level for level, resource in enumerate(RESOURCES, 1)}
_OTHER_PRIZE = 4


class TableFeatures(NamedTuple):
    """One seat's place in the race and in the order of play."""

    seats: int
    clock: int  # about how many turns until somebody triggers the end
    lead: int
    late_lead: int  # 0 until the end is near
    final_lead: int  # 0 until the end is triggered
    prospect: int  # what the abilities not yet learnt would score
    markers: int
    final_markers: int
    wait: int  # turns until the seat's own
    build: int
    research: int
    expand: int
    roads: int  # how many of Patrol and Quest are free
    market: bool  # whether Trade is
    follows: int  # the action that the seat has yet to follow
    threat: int
    neutrals: int
    standoff: int  # 0 where standoffs are allowed; see `_standoff`


class WarFeatures(NamedTuple):
    """One side of a war that waits for its bids. Each edge is 0 unless the seat has that part in it."""

    attack: int = 0
    defence: int = 0
    siege: int = 0  # an attack on a neutral
    relief: int = 0  # its defence
    at_stake: int = 0
    enemy_might: int = 0
    may_ally: bool = False
    prize: int = 0  # the crop of the region fought over


def table_features(state: State, kingdoms: Sequence[Kingdom], prospects: Sequence[int]) -> list[TableFeatures]:
    """By seat."""
    seats = len(kingdoms)
    markers = state.markers
    clock = 0 if state.ending else min([kingdom.town.to_the_end for kingdom in kingdoms])
    chooser = state.active - 1 if _is_yet_to_choose(state) else state.active % seats
    followers = {step.seat: step.action for step in (state.step, *state.agenda) if step.phase == "follow"}
    roads = 2 - markers.count("patrol") - markers.count("quest")
    neutrals = list(state.holders.values()).count((NEUTRAL,)) if seats == 2 else 0
    second_score, top_score = sorted([kingdom.points for kingdom in kingdoms])[-2:]
    second_might, top_might = sorted([kingdom.town.might for kingdom in kingdoms])[-2:]
    found: list[TableFeatures] = []
    wanted: tuple[str, ...] = ()
    for wait in range(seats):
        index = (chooser + wait) % seats
        kingdom = kingdoms[index]
        best_rival_score = second_score if kingdom.points == top_score else top_score
        best_rival_might = second_might if kingdom.town.might == top_might else top_might
        lead = _as_level(kingdom.points - best_rival_score, _MOST_LEAD)
        # In the order of the fields: this is the bots' hottest line, and keywords would slow it.
        features = TableFeatures(
            seats,
            clock,
            lead,
            lead if clock <= _LATE else 0,
            lead if state.ending else 0,
            prospects[index],
            len(markers),
            len(markers) + 1 if state.ending else 0,
            wait,
            _opening("build", kingdom.ready, markers, wanted),
            _opening("research", kingdom.ready, markers, wanted),
            _opening("expand", kingdom.ready, markers, wanted),
            roads,
            "trade" not in markers,
            _follows(followers[index + 1], kingdom.ready) if index + 1 in followers else 0,
            _as_level(best_rival_might - kingdom.town.might, _MOST_EDGE),
            neutrals,
            _standoff(state, wait) if state.rules.forbid_standoff else 0,
        )
        found.append(features)
        wanted += kingdom.ready
    return found[-chooser:] + found[:-chooser]


def war_features(state: State, war: War) -> tuple[WarFeatures, WarFeatures]:
    """The attacker's and the defender's."""
    sides = [side(state, war, seat) for seat in war.sides]
    attack, defence = [force(context, most_to_bid(context)).strength for context in sides]
    attackers, defenders = [sum(map(context.me.meeples.count, war.regions)) for context in sides]
    tie_break = 1 if tie_winner(state, war) == war.attacker else 0
    edge = _as_level(attack - defence + tie_break, _MOST_EDGE)
    prize = _PRIZES.get(state.board.regions[war.regions[0]].ground.yields, _OTHER_PRIZE)
    if war.kind == "neutral":
        return (
            WarFeatures(siege=edge, at_stake=attackers, enemy_might=defence, prize=prize),
            WarFeatures(relief=edge, enemy_might=attack),
        )
    may_ally = war.peace and can_ally(state)
    return (
        WarFeatures(attack=edge, at_stake=attackers, enemy_might=defence, may_ally=may_ally, prize=prize),
        WarFeatures(defence=edge, at_stake=defenders, enemy_might=attack, may_ally=may_ally, prize=prize),
    )


def _is_yet_to_choose(state: State) -> bool:
    """A betrayal or a deed is settled before the turn goes on, and the first turn waits for the set-up."""
    return state.step.phase == "turn" or (bool(state.agenda) and state.agenda[-1].phase == "turn")


def _as_level(difference: int, most: int) -> int:
    """From 1, for `most` behind or worse, upwards."""
    if difference < -most:
        return 1
    if difference > most:
        return 2 * most + 1
    return difference + most + 1


def _opening(purchase: str, ready: tuple[str, ...], markers: tuple[str, ...], wanted: tuple[str, ...]) -> int:
    if purchase not in ready:
        return _MARKED if purchase in markers else _TOO_DEAR
    if purchase in markers:
        return _AFFORDABLE_BUT_MARKED
    return _CONTESTED if purchase in wanted else _OPEN


def _follows(action: str, ready: tuple[str, ...]) -> int:
    return _FOLLOWED[action] if action in ready or action in _FREE_ACTIONS else _CAN_ONLY_COLLECT


def _standoff(state: State, wait: int) -> int:
    """1 for the seat that will have to act if everybody collects, 2 for the seat after it, and so on."""
    seats = len(state.seats)
    collects_left = max(seats - state.collects_in_a_row, 0)
    return (wait - collects_left) % seats + 1
