"""The action card: which moves perform each of its six actions."""

from collections.abc import Callable, Iterable

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, use
from tek.rules.abilities.standing_effects import Swap
from tek.rules.model.faction import Power
from tek.rules.model.moves import Move
from tek.rules.model.state import Seat, State
from tek.rules.phases import growth, movement, town

# Moves come one at a time, so that asking whether there is any costs no more than finding the first.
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
    if move.verb == "stand":
        return "patrol"
    return move.verb if move.verb in WAYS else None


def swaps(state: State, seat: Seat, action: str) -> dict[str, Power[Swap]]:
    """What else a seat may do when this is the action. An extra action cannot be swapped."""
    found: dict[str, Power[Swap]] = {}
    for power in seat.powers.of(Swap):
        if power.effect.action == action and state.step.phase != "bonus" and applies(power, Context(state, seat)):
            found[power.effect.instead] = power
    return found


def ways(state: State, seat: Seat, action: str) -> list[Move]:
    """The moves that a seat may make when this is the action."""
    moves = list(WAYS[action](state, seat))
    if seat.powers.of(Swap):
        for instead in swaps(state, seat, action):
            moves += WAYS[instead](state, seat)
    return moves


def can_perform(state: State, seat: Seat, action: str) -> bool:
    if any(WAYS[action](state, seat)):
        return True
    if not seat.powers.of(Swap):
        return False
    return any(any(WAYS[instead](state, seat)) for instead in swaps(state, seat, action))


def perform(state: State, seat: Seat, move: Move) -> None:
    action = action_of(move)
    if action and action != state.step.action:
        use(state, seat, [swaps(state, seat, state.step.action)[action]])
    _PERFORM[move.verb](state, seat, move)
