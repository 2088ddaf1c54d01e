"""A forced win's line, and the theme and difficulty that follow from it."""

import math
from typing import NamedTuple

from tek.bots.endgame import OutOfBudget, greediest
from tek.puzzles.files import Analysis, Theme
from tek.puzzles.finding import markers_left, points_after, prover_for
from tek.puzzles.proof import Decision, Judgement, Prover, after
from tek.puzzles.refereeing import POSITIONS, resistance
from tek.rules.model.events import AbilityUsed, EndTriggered, Event, WarBegan, seat_of
from tek.rules.model.moves import COLLECT, Move
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import State
from tek.rules.phases import scoring, turn
from tek.rules.phases.actions import action_of

# A difficulty is an estimate, made of these. None has been fitted to people's results.
EASIEST = 400
FOR_EACH_FURTHER_MARKER = 220
FOR_EACH_DOUBLING_OF_THE_OPTIONS = 45
FOR_EACH_LATER_DECISION = 40
MOST_LATER_DECISIONS = 4
FOR_EACH_LATER_KEY_MOVE = 150
FOR_EACH_FURTHER_RIVAL = 60
FOR_GIVING_UP_POINTS = 130
FOR_A_TIE_BREAK = 80

_KEY_MOVE_POSITIONS = 3000  # for telling whether one decision is a key move


class Play(NamedTuple):
    """One move of a line, and the position in which it is made."""

    state: State
    move: Move


class Study:
    """A position, and a decision that the prover has shown to force a win from it."""

    def __init__(self, state: State, right: Decision, prover: Prover) -> None:
        """Raises `OutOfBudget`."""
        self.state = state
        self.seat = prover.seat
        self.right = right
        self.points = {decision: points_after(state, decision) for decision in prover.decisions(state)}
        self.line = _winning_line(state, right, self.seat)
        self.final = turn.preview(*self.line[-1])
        self.choices = [play.state for play in self.line[len(right) :] if self._is_a_choice(play.state)]
        self.key_moves = 1 + len([choice for choice in self.choices if _takes_finding(choice)])
        self.punishments = [
            _plays(state, prover.punishment(state, decision))
            for decision in self._tempting()
            if prover.judge(state, decision) is Judgement.STOPPED
        ]

    def analysis(self) -> Analysis:
        line = tuple(str(play.move) for play in self.line)
        return Analysis(theme=self.theme(), difficulty=self.difficulty(), line=line)

    def _tempting(self) -> list[Decision]:
        """Of the other decisions, the first that scores most."""
        others = [decision for decision in self.points if decision != self.right]
        return sorted(others, key=lambda decision: -self.points[decision])[:1]

    def theme(self) -> Theme:
        """The first that fits."""
        performed = self.right[-1]
        fits: dict[Theme, bool] = {
            "sure_war": self._causes(WarBegan),
            "trade": performed.verb == "trade",
            "timing": performed == COLLECT or self._causes(EndTriggered) or self._ends_it_in_time(),
            "block": self._takes_a_rivals_action(),
            "ground": action_of(performed) in ("patrol", "quest"),
            "following": self._gives_nothing_to_follow(),
            "tie_break": self._is_tied(),
            "ability": performed.verb == "deed" or self._causes(AbilityUsed),
        }
        return next((theme for theme, it_fits in fits.items() if it_fits), "counting")

    def difficulty(self) -> int:
        difficulty = (
            EASIEST
            + FOR_EACH_FURTHER_MARKER * (markers_left(self.state) - 1)
            + FOR_EACH_DOUBLING_OF_THE_OPTIONS * math.log2(len(self.points))
            + FOR_EACH_LATER_DECISION * min(len(self.choices), MOST_LATER_DECISIONS)
            + FOR_EACH_LATER_KEY_MOVE * (self.key_moves - 1)
            + FOR_EACH_FURTHER_RIVAL * (len(self.state.seats) - 2)
        )
        if self.points[self.right] < max(self.points.values()):
            difficulty += FOR_GIVING_UP_POINTS
        if self._is_tied():
            difficulty += FOR_A_TIE_BREAK
        return int(round(difficulty, -1))

    def _causes(self, kind: type[Event]) -> bool:
        events = after(self.state, self.right).events
        return any(isinstance(event, kind) and seat_of(event) == self.seat for event in events)

    def _ends_it_in_time(self) -> bool:
        """Whether it places the last marker, where the tempting move leaves a rival a turn."""
        is_last = self.final.turns == self.state.turns + 1
        return is_last and any(line[-1].state.turns > self.state.turns for line in self.punishments)

    def _takes_a_rivals_action(self) -> bool:
        """Whether a rival chooses the same action to punish the tempting move."""
        first = self.right[0]
        rivals_moves = [play.move for line in self.punishments for play in line if play.state.step.seat != self.seat]
        return first.verb == "choose" and first in rivals_moves

    def _gives_nothing_to_follow(self) -> bool:
        """Whether the rivals grow more by following the tempting action than by following this one."""
        return any(self._growth_by_following(line) > self._growth_by_following(self.line) for line in self.punishments)

    def _growth_by_following(self, line: list[Play]) -> int:
        first_turn = [play for play in line if play.state.turns == self.state.turns]
        return len([play for play in first_turn if play.state.step.phase == "follow" and play.move.verb in GROWTH])

    def _is_tied(self) -> bool:
        return scoring.result(self.final).tie_break is not None

    def _is_a_choice(self, state: State) -> bool:
        return state.step.seat == self.seat and state.step.phase != "action" and len(turn.legal_moves(state)) > 1


def _takes_finding(state: State) -> bool:
    """Whether an obvious decision is proved to fail, and so are at least half of them all."""
    prover = prover_for(state, _KEY_MOVE_POSITIONS)
    options = prover.decisions(state)

    def failures(decisions: list[Decision]) -> int:
        return len([each for each in decisions if prover.judge(state, each) is Judgement.STOPPED])

    try:
        return failures(_obvious(state, options)) > 0 and 2 * failures(options) >= len(options)
    except OutOfBudget:
        return False


def _obvious(state: State, options: list[Decision]) -> list[Decision]:
    """Those that score most, or the largest hand."""
    if state.step.phase == "bid":
        return [(greediest(state),)]
    points = {option: points_after(state, option) for option in options}
    most = max(points.values())
    return [option for option in options if points[option] == most]


def _plays(state: State, moves: list[Move]) -> list[Play]:
    plays = []
    for move in moves:
        plays.append(Play(state, move))
        state = turn.preview(state, move)
    return plays


def _winning_line(start: State, right: Decision, seat: int) -> list[Play]:
    """The rivals resist as they do at the table."""
    moves = list(right)
    state = after(start, right)
    while state.step.phase != "over":
        is_own = state.step.seat == seat
        move = prover_for(state, POSITIONS).winning_move(state) if is_own else resistance(state, seat)
        if move is None:
            raise OutOfBudget
        moves.append(move)
        state = turn.preview(state, move)
    return _plays(start, moves)
