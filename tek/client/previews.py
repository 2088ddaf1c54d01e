"""What a decision turns on. Everything is found by asking the rules or trying moves on a copy, once for a position."""

from collections.abc import Sequence
from functools import cached_property

from tek.bots.coach.start import best_start
from tek.rules import refusals
from tek.rules.model import events
from tek.rules.model.moves import CHOOSE, COLLECT, Move
from tek.rules.model.resources import NOTHING, Amounts, minus, plus
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.state import State
from tek.rules.phases import actions, scoring, strength, town, turn
from tek.rules.phases.town import Harvest


class Forecast:
    """What would come of one decision, for the seat that makes it."""

    def __init__(self, state: State, moves: Sequence[Move]) -> None:
        """The moves must be legal, one after another."""
        self.seat = state.step.seat
        self.before = state
        self.after = state.copy()
        for move in moves:
            turn.apply(self.after, move)

    def causes(self, kind: type[events.Event]) -> bool:
        return any(isinstance(event, kind) for event in self.after.events)

    @property
    def town(self) -> Amounts:
        return self.after.seat(self.seat).town

    @property
    def change_in_town(self) -> Amounts:
        return minus(self.town, self.before.seat(self.seat).town)

    @cached_property
    def change_in_score(self) -> int:
        old = scoring.score(self.before, self.before.seat(self.seat))
        return scoring.score(self.after, self.after.seat(self.seat)) - old

    @property
    def lies_down(self) -> bool:
        """Whether a meeple of the seat's would lie down."""
        return len(self.after.seat(self.seat).lying) > len(self.before.seat(self.seat).lying)

    @cached_property
    def new_harvest(self) -> Harvest | None:
        """What the seat's regions would yield, if that is not what they yield now."""
        harvest = town.harvest(self.after, self.after.seat(self.seat))
        return None if harvest == town.harvest(self.before, self.before.seat(self.seat)) else harvest

    @cached_property
    def income(self) -> Harvest:
        """What the seat would receive before the card is cleared, and how many more resources it could choose."""
        total = NOTHING
        for event in self.after.events:
            if isinstance(event, events.Cleared):
                break
            if isinstance(event, events.Income) and event.seat == self.seat:
                total = plus(total, event.gained)
        step = self.after.step
        return Harvest(total, step.amount if step.asks("gain", self.seat) else 0)

    @cached_property
    def utmost_strengths(self) -> tuple[int, int] | None:
        """The most that the attacker and the defender could field, if the decision starts a war."""
        war = self.after.war
        if war is None or not self.causes(events.WarBegan):
            return None
        attack = strength.utmost(strength.side(self.after, war, war.attacker))
        defence = strength.utmost(strength.side(self.after, war, war.defender))
        return attack, defence

    @cached_property
    def result(self) -> scoring.Result | None:
        """Who would be ahead, if the game would be over or in its last turn."""
        if self.after.is_last_turn:
            return scoring.result(self.after)
        return None


class Outlook:
    """The questions that the table asks of one position. The state must not change while it is in use."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._forecasts: dict[tuple[Move, ...], Forecast] = {}
        self._followers: dict[str, list[int]] = {}

    def forecast(self, moves: Sequence[Move]) -> Forecast:
        decision = tuple(moves)
        if decision not in self._forecasts:
            self._forecasts[decision] = Forecast(self._state, decision)
        return self._forecasts[decision]

    @cached_property
    def performable(self) -> list[str]:
        """The actions that the seat could perform, marked or not."""
        seat = self._state.seat(self._state.step.seat)
        return [action for action in ACTIONS if actions.can_perform(self._state, seat, action)]

    def decision_for(self, action: str) -> tuple[Move, ...]:
        """The choice of an action, and with it the move that performs it, where the action has only one."""
        state = self._state
        if Move(action) in actions.ways(state, state.seat(state.step.seat), action):
            return CHOOSE[action], Move(action)
        return (CHOOSE[action],)

    # ---- Following

    @property
    def asks_for_a_lead(self) -> bool:
        """Whether the seat is choosing an action for the others to follow."""
        return self._state.rules.following and self._state.step.phase == "turn"

    def followers(self, action: str) -> list[int]:
        """The rivals that could follow an action, clockwise. The chooser's own new level may change their price."""
        if action not in self._followers:
            trial = self.forecast(self.decision_for(action)).after
            rivals = trial.rivals(trial.seat(self._state.step.seat))
            self._followers[action] = [rival.number for rival in rivals if actions.can_perform(trial, rival, action)]
        return self._followers[action]

    # ---- The last marker

    @property
    def is_last_marker(self) -> bool:
        """Whether choosing an action now would fill the card."""
        state = self._state
        return state.step.phase == "turn" and state.markers_left == 1

    @property
    def gets_clear_card(self) -> int | None:
        """Who would have first choice after the last marker, unless the game would be over."""
        if self.is_last_marker and not self._state.ending:
            return turn.next_active(self._state, card_is_full=True)
        return None

    # ---- Standoffs

    @cached_property
    def must_act(self) -> bool:
        """Whether Collect is refused because everyone has just collected."""
        state = self._state
        if state.step.phase != "turn" or COLLECT in turn.legal_moves(state):
            return False
        return refusals.explain(state, COLLECT).key == "standoff"

    @cached_property
    def collects_until_standoff(self) -> int | None:
        """How many more Collects in a row, this turn's included, would forbid the next one."""
        state = self._state
        if state.step.phase != "turn" or COLLECT not in turn.legal_moves(state):
            return None
        return next((count for count in range(1, len(state.seats) + 1) if turn.is_standoff(state, count)), None)

    @property
    def caught_by_standoff(self) -> int | None:
        """Who would have to act, if everyone went on collecting."""
        count = self.collects_until_standoff
        if count is None:
            return None
        chooser = self._state.seat(self._state.active)
        return [*self._state.rivals(chooser), chooser][count - 1].number

    # ---- Set-up

    @cached_property
    def suggested_start(self) -> Move | None:
        """The coach's own, for this faction and territory."""
        return best_start(self._state).moves[0] if self._state.step.phase == "take" else None
