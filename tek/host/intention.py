"""Answering ahead how a seat will follow, so that nobody waits for it, and no screen is handed round."""

from contextlib import suppress
from typing import NamedTuple

from tek.rules.model.events import Event
from tek.rules.model.moves import COLLECT, Move
from tek.rules.model.notation import Unreadable, parse
from tek.rules.model.resources import Amounts
from tek.rules.model.state import SET_UP, State, Step
from tek.rules.phases import actions, turn

FOLLOW = "follow"  # an answer that leaves it to the rules to find the move


class Situation(NamedTuple):
    """What a seat goes by when it speaks ahead."""

    town: Amounts
    meeples: tuple[str, ...]
    tower: int
    magic: int
    allies: tuple[int, ...]
    ending: bool

    @classmethod
    def of(cls, state: State, number: int) -> "Situation":
        seat = state.seat(number)
        return cls(seat.town, seat.meeples, seat.tower, seat.magic, seat.allies, state.ending)


class Intention(NamedTuple):
    """What a seat has said that it will do when it may follow. It holds for one turn."""

    seat: int
    answer: str  # `FOLLOW`, or a move
    length: int  # how many moves had been played
    situation: Situation
    outcome: list[Event] | None  # what the move would have brought, if the seat could see that

    @classmethod
    def said(cls, state: State, length: int, seat: int, answer: str) -> "Intention | None":
        """None if it is no answer that the seat could give."""
        situation = Situation.of(state, seat)
        if answer in (FOLLOW, str(COLLECT)):
            return cls(seat, answer, length, situation, None)
        early = as_if_following(state, seat)
        with suppress(Unreadable):
            if early and (outcome := _outcome(early, parse(answer))) is not None:
                return cls(seat, answer, length, situation, outcome)
        return None

    def is_outdated(self, state: State) -> bool:
        """Once its time has come."""
        if self.situation != Situation.of(state, self.seat):
            return True
        return self.outcome is not None and self.outcome != _outcome(state, parse(self.answer))

    def move(self, state: State) -> Move | None:
        """Once its time has come: the move that was meant, if there is nothing to ask."""
        if self.is_outdated(state):
            return None
        return _plain_way_to_follow(state) if self.answer == FOLLOW else parse(self.answer)


def _outcome(state: State, move: Move) -> list[Event] | None:
    """What a move itself brings, or None if it is not legal. Whether it ends the turn is left out."""
    if move not in turn.legal_moves(state):
        return None
    trial = state.copy()
    trial.agenda = (Step("turn", state.step.seat),)
    turn.apply(trial, move)
    return trial.events


def as_if_following(state: State, seat: int) -> State | None:
    """The position with the seat asked to follow now, if the action is chosen and no war is half fought."""
    is_another_picking = state.step.phase == "gain" and state.step.seat != seat
    if state.step.phase != "follow" and not is_another_picking:
        return None
    for index, step in enumerate((state.step, *state.agenda)):
        if step.asks("follow", seat):
            early = state.copy()
            early.step = step
            early.agenda = state.agenda[index:]
            return early
    return None


def has_yet_to_follow(state: State, seat: int) -> bool:
    """Whether a seat is asked to follow now, or will be later in this turn."""
    if not state.rules.following or state.step.phase in SET_UP:
        return False
    if any(step.phase == "turn" for step in (state.step, *state.agenda)):
        return seat != state.active
    return any(step.asks("follow", seat) for step in (state.step, *state.agenda))


def _plain_way_to_follow(state: State) -> Move | None:
    """The only way there is, unless it is some other action that an ability allows, or starts a war."""
    ways = [move for move in turn.legal_moves(state) if move != COLLECT]
    if len(ways) != 1 or actions.action_of(ways[0]) != state.step.action:
        return None
    return None if turn.preview(state, ways[0]).war else ways[0]
