"""The order of play: which moves each phase allows, what they do, and whose decision comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from tek.rules.abilities.powers import refresh
from tek.rules.abilities.triggers import trigger, trigger_together
from tek.rules.model.events import Chose, Cleared, GameOver, Passed
from tek.rules.model.moves import CHOOSE, COLLECT, PASS, Move
from tek.rules.model.rule_set import ACTIONS, MOST_SEATS
from tek.rules.model.state import Phase, Seat, State, Step, seats_after
from tek.rules.phases import actions, aftermath, deeds, movement, opening, scoring, town, war

OVER = Step("over", seat=0)
_TURNS = {seat: Step("turn", seat) for seat in range(1, MOST_SEATS + 1)}


def legal_moves(state: State) -> list[Move]:
    step = state.step
    if step.phase == "over":
        return []
    return _PHASES[step.phase].legal_moves(state, state.seats[step.seat - 1])


def apply(state: State, move: Move) -> None:
    """Play a move that `legal_moves` has listed. Nothing is checked here: `Game.play` does that."""
    step = state.step
    _PHASES[step.phase].play(state, state.seats[step.seat - 1], move)
    while True:
        if not state.agenda:
            _end_turn(state)
        step = state.agenda[0]
        state.step = step
        state.agenda = state.agenda[1:]
        if step.phase == "bonus" and not actions.can_perform(state, state.seat(step.seat), step.action):
            continue
        if step.phase == "discard":  # a seat loses no more than it holds by now
            state.step = step._replace(amount=min(step.amount, sum(state.seat(step.seat).town)))
            if not state.step.amount:
                continue
        return


def preview(state: State, move: Move) -> State:
    """The state after a legal move, holding just that move's events."""
    trial = state.copy()
    apply(trial, move)
    return trial


# ---- From one turn to the next


def _end_turn(state: State) -> None:
    state.turns += 1
    state.in_bonus = False
    if state.index.spenders:
        refresh(state, "war", "turn")
    if state.is_last_turn:
        scoring.name_scoring_abilities(state)
        state.events.append(GameOver())
        state.ask(OVER)
        return
    card_is_full = state.markers_left == 0
    last = state.active
    state.active = next_active(state, card_is_full)
    state.agenda = (_TURNS[state.active],)
    if card_is_full:
        _clear(state)
        trigger(state, "fill", state.seat(last))
    if "turn" in state.index.triggers:
        trigger(state, "turn", state.seat(state.active))


def next_active(state: State, card_is_full: bool) -> int:
    """Whose turn comes after this one. At a large table, a clear card passes over one seat."""
    seats = len(state.seats)
    following = state.active % seats + 1
    if card_is_full and 0 < state.rules.skip_a_seat_from <= seats:
        return following % seats + 1
    return following


def _clear(state: State) -> None:
    state.markers = ()
    state.events.append(Cleared())
    refresh(state, "round")
    trigger_together(state, "clear", [(seat, None) for seat in state.seats])
    for seat in state.seats:
        if seat.stats.recent_wars:
            seat.stats = seat.stats._replace(recent_wars=0)


# ---- Choosing


def is_standoff(state: State, turns_ahead: int = 0) -> bool:
    """Whether the rules forbid a Collect because every seat's last turn was one, or would after so many more."""
    return state.rules.forbid_standoff and state.collects_in_a_row + turns_ahead >= len(state.seats)


def _legal_choices(state: State, seat: Seat) -> list[Move]:
    moves = []
    if not state.rules.following:
        for action in ACTIONS:
            if action not in state.markers and actions.can_perform(state, seat, action):
                moves.append(CHOOSE[action])
        must_act = state.rules.forbid_standoff and moves and is_standoff(state)
        if not must_act and town.can_collect(state, seat):
            moves.append(COLLECT)
    if not moves:
        moves = [CHOOSE[action] for action in ACTIONS if action not in state.markers]
    if seat.allies and state.rules.betrayal == "declared":
        moves += war.betrayals(state, seat)
    if "deed" in state.index.triggers:
        moves += deeds.legal_deeds(state, seat)
    return moves


def _choose(state: State, seat: Seat, move: Move) -> None:
    """After a betrayal or a deed, the seat still has its turn."""
    state.in_bonus = False
    match move.verb:
        case "collect":
            state.collects_in_a_row += 1
            town.collect(state, seat, move)
        case "betray":
            state.ask(state.step)
            war.betray(state, seat, state.seat(move.seat))
            war.proclaim(state)
        case "deed":
            state.ask(state.step)
            deeds.do(state, seat, move)
        case _:
            state.collects_in_a_row = 0
            _place_marker(state, seat, move.word)


def _place_marker(state: State, seat: Seat, action: str) -> None:
    state.markers += (action,)
    state.events.append(Chose(seat.number, action))
    state.agenda = _steps_of_action(action, seat.number, len(state.seats), state.rules.following)


@cache
def _steps_of_action(action: str, chooser: int, seats: int, following: bool) -> tuple[Step, ...]:
    """It is remembered: every plan of a search chooses an action, and there are only a few dozen answers."""
    followers = seats_after(chooser, seats) if following else []
    return (Step("action", chooser, action), *[Step("follow", follower, action) for follower in followers])


# ---- Acting: as the chooser, as a follower, or by an ability


def _legal_actions(state: State, seat: Seat) -> list[Move]:
    moves = actions.ways(state, seat, state.step.action)
    if state.step.phase == "follow":
        moves.append(COLLECT)
    elif state.step.phase == "bonus" or state.rules.following or not moves:
        moves.append(PASS)
    return moves


def _act(state: State, seat: Seat, move: Move) -> None:
    state.in_bonus = state.step.phase == "bonus"
    if move.verb == "collect":
        town.collect(state, seat, move)
    elif move.verb == "pass":
        state.events.append(Passed(seat.number))
    else:
        actions.perform(state, seat, move)


@dataclass(frozen=True, slots=True)
class _PhaseRules:
    """The moves that a phase allows the seat that decides, and what one of them does."""

    legal_moves: Callable[[State, Seat], list[Move]]
    play: Callable[[State, Seat, Move], None]


_PHASES: dict[Phase, _PhaseRules] = {
    "take": _PhaseRules(opening.legal_takes, opening.take),
    "settle": _PhaseRules(opening.legal_settlements, opening.settle),
    "turn": _PhaseRules(_legal_choices, _choose),
    "action": _PhaseRules(_legal_actions, _act),
    "follow": _PhaseRules(_legal_actions, _act),
    "bonus": _PhaseRules(_legal_actions, _act),
    "gain": _PhaseRules(town.legal_gains, town.gain),
    "discard": _PhaseRules(town.legal_discards, town.discard),
    "target": _PhaseRules(deeds.legal_targets, deeds.strike_target),
    "bid": _PhaseRules(war.legal_bids, war.bid),
    "boost": _PhaseRules(war.legal_boosts, war.boost),
    "retreat": _PhaseRules(war.legal_retreats, war.retreat),
    "place": _PhaseRules(aftermath.legal_places, aftermath.place),
    "conquer": _PhaseRules(movement.legal_payments, movement.conquer),
}
