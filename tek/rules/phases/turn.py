"""The order of play: which moves each phase allows, what they do, and whose decision comes next."""

from collections.abc import Callable, Sequence
from functools import cache

from tek.rules.abilities.triggers import fire
from tek.rules.model.events import event
from tek.rules.model.moves import CHOOSE, COLLECT, PASS, Move
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.state import Phase, Seat, State, Step
from tek.rules.phases import actions, movement, scoring, town, war

OVER = Step("over", 0)


def legal_moves(state: State) -> Sequence[Move]:
    step = state.step
    return _PHASES[step.phase][0](state, state.seats[step.seat - 1]) if step.seat else ()


def apply(state: State, move: Move) -> None:
    """Play a move that `legal_moves` has listed. `Game.play` is the door that checks."""
    step = state.step
    _, play = _PHASES[step.phase]
    play(state, state.seats[step.seat - 1], move)
    while True:
        if not state.agenda:
            _end_turn(state)
        state.step = step = state.agenda[0]
        state.agenda = state.agenda[1:]
        if step.phase != "bonus" or actions.can_perform(state, state.seat(step.seat), step.action):
            return


def preview(state: State, move: Move) -> State:
    """The state after a legal move, holding just that move's events."""
    trial = state.copy()
    apply(trial, move)
    return trial


def _end_turn(state: State) -> None:
    state.turns += 1
    state.in_bonus = False
    if len(state.markers) < state.rules.markers:
        state.active = state.active % len(state.seats) + 1
        state.agenda = _steps_of_turn(state.active)
    elif state.ending:
        scoring.announce_bonuses(state)
        state.events.append(event("over"))
        state.agenda = (OVER,)
        return
    else:
        _begin_round(state)
    if "turn" in state.listeners:
        fire(state, "turn", state.seat(state.active))


def _begin_round(state: State) -> None:
    last, seats = state.active, len(state.seats)
    skip = 0 < state.rules.skip_a_seat_from <= seats
    state.active = (last + skip) % seats + 1
    state.agenda = _steps_of_turn(state.active)
    _clear(state)
    fire(state, "fill", state.seat(last))


@cache
def _steps_of_turn(seat: int) -> tuple[Step, ...]:
    return (Step("turn", seat),)


def _clear(state: State) -> None:
    state.markers = ()
    state.events.append(event("clear"))
    if "clear" in state.listeners:
        for seat in state.seats:
            fire(state, "clear", seat)
    for seat in state.seats:
        if seat.record.recent_wars:
            seat.record = seat.record._replace(recent_wars=0)


# ---- Set-up


def _legal_settlements(state: State, seat: Seat) -> Sequence[Move]:
    return [Move("settle", region) for region in state.board.open_on(str(seat.number))]


def _settle(state: State, seat: Seat, move: Move) -> None:
    for _ in range(state.rules.start_meeples):
        state.put(seat, move.region)
    state.events.append(event("settle", seat.number, number=state.rules.start_meeples, region=move.region))
    state.active = state.agenda[0].seat


# ---- A turn


def _legal_choices(state: State, seat: Seat) -> Sequence[Move]:
    free, moves = _free(state.markers), []
    if not state.rules.following:
        moves = actions.choices(state, seat, free)
        if town.can_collect(state, seat):
            moves.append(COLLECT)
    moves = moves or [CHOOSE[action] for action in free]
    if seat.allies and state.rules.betrayal == "declared":
        moves += war.betrayals(state, seat)
    return moves


@cache
def _free(markers: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([action for action in ACTIONS if action not in markers])


def _choose(state: State, seat: Seat, move: Move) -> None:
    state.in_bonus = False
    if move.verb == "collect":
        town.collect(state, seat, move)
    elif move.verb == "betray":
        state.ask(state.step)
        war.betray(state, seat, state.seat(move.seat))
        war.proclaim(state)
    else:
        state.markers += (move.word,)
        state.events.append(event("choose", seat.number, name=move.word))
        state.agenda = _steps_of_action(move.word, seat.number, len(state.seats), state.rules.following)


@cache
def _steps_of_action(action: str, chooser: int, seats: int, following: bool) -> tuple[Step, ...]:
    followers = [*range(chooser + 1, seats + 1), *range(1, chooser)] if following else []
    return (Step("action", chooser, action), *[Step("follow", seat, action) for seat in followers])


def _legal_actions(state: State, seat: Seat) -> Sequence[Move]:
    moves, phase = actions.ways(state, seat, state.step.action), state.step.phase
    if phase == "follow":
        moves.append(COLLECT)
    elif phase == "bonus" or state.rules.following or not moves:
        moves.append(PASS)
    return moves


def _act(state: State, seat: Seat, move: Move) -> None:
    state.in_bonus = state.step.phase == "bonus"
    if move.verb == "collect":
        town.collect(state, seat, move)
    elif move.verb == "pass":
        state.events.append(event("pass", seat.number))
    else:
        actions.perform(state, seat, move)


_Legal = Callable[[State, Seat], Sequence[Move]]
_Play = Callable[[State, Seat, Move], None]

_PHASES: dict[Phase, tuple[_Legal, _Play]] = {
    "take": (town.legal_takes, town.take),
    "settle": (_legal_settlements, _settle),
    "turn": (_legal_choices, _choose),
    "action": (_legal_actions, _act),
    "follow": (_legal_actions, _act),
    "bonus": (_legal_actions, _act),
    "gain": (town.legal_gains, town.take),
    "bid": (war.legal_bids, war.bid),
    "boost": (war.legal_boosts, war.boost),
    "retreat": (war.legal_retreats, war.retreat),
    "place": (war.legal_places, war.place),
    "conquer": (movement.legal_payments, movement.conquer),
}
