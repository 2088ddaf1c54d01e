"""Saying ahead "I collect" or "I follow", so that the screen need not be handed round for every action."""

from typing import Literal, NamedTuple, get_args

from tek.rules.model.moves import COLLECT, Move
from tek.rules.model.resources import Amounts
from tek.rules.model.state import SET_UP, State
from tek.rules.phases import actions, turn

Choice = Literal["collect", "follow"]
CHOICES: tuple[Choice, ...] = get_args(Choice)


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
    choice: Choice
    turn: int
    situation: Situation

    @classmethod
    def said(cls, state: State, seat: int, choice: Choice) -> "Intention":
        return cls(seat, choice, state.turns, Situation.of(state, seat))

    def is_due(self, state: State) -> bool:
        return state.turns == self.turn and state.step.phase == "follow" and state.step.seat == self.seat

    def is_outdated(self, state: State) -> bool:
        return self.situation != Situation.of(state, self.seat)

    def move(self, state: State) -> Move | None:
        """The move that was meant, if its time has come and there is nothing to ask."""
        if not self.is_due(state) or self.is_outdated(state):
            return None
        if self.choice == "collect":
            return COLLECT
        return _plain_way_to_follow(state)


def has_yet_to_follow(state: State, seat: int) -> bool:
    """Whether a seat will be asked to follow later in this turn."""
    if not state.rules.following or state.step.phase in SET_UP:
        return False
    if any(step.phase == "turn" for step in (state.step, *state.agenda)):
        return seat != state.active
    return any(step.phase == "follow" and step.seat == seat for step in state.agenda)


def _plain_way_to_follow(state: State) -> Move | None:
    """The only way there is, unless it is some other action that an ability allows, or starts a war."""
    ways = [move for move in turn.legal_moves(state) if move != COLLECT]
    if len(ways) != 1 or actions.action_of(ways[0]) != state.step.action:
        return None
    return None if turn.preview(state, ways[0]).war else ways[0]
