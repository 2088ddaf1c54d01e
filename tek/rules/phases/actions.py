"""The action card: which moves perform each of its six actions."""

from collections.abc import Callable, Sequence

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import SWAP_HOOKS, Swap
from tek.rules.abilities.triggers import announce
from tek.rules.model.faction import Power
from tek.rules.model.moves import CHOOSE, Move
from tek.rules.model.state import Seat, State
from tek.rules.phases import growth, movement, town

WAYS: dict[str, Callable[[State, Seat], Sequence[Move]]] = {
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
    found = {}
    for power in seat.powers.get(SWAP_HOOKS[action], ()):
        if state.step.phase != "bonus" and power.applies(Context(state, seat)):
            found[power.effect.instead] = power
    return found


def ways(state: State, seat: Seat, action: str) -> list[Move]:
    moves = [*WAYS[action](state, seat)]
    if SWAP_HOOKS[action] in seat.powers:
        for instead in swaps(state, seat, action):
            moves += WAYS[instead](state, seat)
    return moves


def can_perform(state: State, seat: Seat, action: str) -> bool:
    return bool(choices(state, seat, (action,)))


def choices(state: State, seat: Seat, actions: Sequence[str]) -> list[Move]:
    """The moves that choose those of some actions that a seat can perform."""
    moves = []
    for action in actions:
        if action == "trade":
            possible: object = town.can_trade(state, seat)
        elif action in ("patrol", "quest"):
            possible = movement.can_travel(state, seat, action)
        else:
            possible = WAYS[action](state, seat)
        if possible or (SWAP_HOOKS[action] in seat.powers and _can_swap(state, seat, action)):
            moves.append(CHOOSE[action])
    return moves


def _can_swap(state: State, seat: Seat, action: str) -> bool:
    return any(WAYS[instead](state, seat) for instead in swaps(state, seat, action))


def perform(state: State, seat: Seat, move: Move) -> None:
    if move.verb != state.step.action and (swap := swaps(state, seat, state.step.action).get(action_of(move) or "")):
        announce(state, seat, [swap])
    _PERFORM[move.verb](state, seat, move)
