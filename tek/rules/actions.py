"""The action card: which moves perform each of its six actions."""

from collections.abc import Callable, Iterable

from tek.rules import growth, movement, town
from tek.rules.abilities import announce, standing
from tek.rules.counts import Moment
from tek.rules.effects import Swap
from tek.rules.factions import Power
from tek.rules.moves import Move
from tek.rules.state import Seat, State

WAYS: dict[str, Callable[[State, Seat], Iterable[Move]]] = {
    "patrol": movement.patrols,
    "quest": movement.quests,
    "build": growth.builds,
    "research": growth.researches,
    "expand": growth.expansions,
    "trade": town.trades,
}

_PERFORM: dict[str, Callable[[State, Seat, Move], None]] = {
    "patrol": movement.travel,
    "stand": movement.stand,
    "quest": movement.travel,
    "build": growth.build,
    "research": growth.research,
    "expand": growth.expand,
    "trade": town.trade,
}


def action_of(move: Move) -> str | None:
    """The action that a move performs, if it performs one."""
    return "patrol" if move.verb == "stand" else move.verb if move.verb in WAYS else None


def swaps(state: State, seat: Seat, action: str) -> dict[str, Power[Swap]]:
    """What else a seat may do when this is the action. An extra action cannot be swapped."""
    if "Swap" not in seat.powers or state.step.phase == "bonus":
        return {}
    found = standing(Swap, Moment(state, seat))
    return {power.effect.instead: power for power in found if power.effect.action == action != power.effect.instead}


def ways(state: State, seat: Seat, action: str) -> list[Move]:
    moves = list(WAYS[action](state, seat))
    for instead in swaps(state, seat, action):
        moves += WAYS[instead](state, seat)
    return moves


def can_perform(state: State, seat: Seat, action: str) -> bool:
    if any(WAYS[action](state, seat)):
        return True
    return "Swap" in seat.powers and any(any(WAYS[instead](state, seat)) for instead in swaps(state, seat, action))


def perform(state: State, seat: Seat, move: Move) -> None:
    if move.verb != state.step.action and (swap := swaps(state, seat, state.step.action).get(action_of(move) or "")):
        announce(state, seat, [swap])
    _PERFORM[move.verb](state, seat, move)
