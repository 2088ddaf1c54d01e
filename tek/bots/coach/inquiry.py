"""Going over a game decision by decision. The graph and the cost of each move are one and the same set of numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tek.bots.coach.chances import Analyst, Chances, Look
from tek.bots.coach.lines import first_plan
from tek.bots.endgame import is_near_end
from tek.bots.planner import Plan
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import SET_UP, State
from tek.rules.phases import turn
from tek.rules.phases.opening import begin

SLIGHT = 0.01  # a smaller difference is within the network's own error
_LEAST_SEARCH = 30  # positions. With fewer, only people's moves are weighed, and by the network alone.
_LAST_TURNS = 8  # in which the solver is asked, besides all those after the end is triggered


class Moment(NamedTuple):
    """A position on the graph, and what was done in it."""

    length: int  # moves played before it
    state: State
    played: tuple[Move, ...]  # none for a war, whose bids are a gamble, or at the end

    @property
    def seat(self) -> int:
        return self.state.step.seat


class Alternative(NamedTuple):
    """The best thing to have done but for what was played, weighed in the same way."""

    plan: Plan
    chances: Chances
    edge: float  # over what was played, for the seat that decided


class Inquiry:
    """What has been found out about a game so far. Any moment can be weighed again, with more effort."""

    def __init__(self, game: Game) -> None:
        self.moments = list(_moments(game))
        self.people = [seat for seat, player in enumerate(game.players, 1) if not player.bot]
        self.analyst = Analyst(self.moments[0].state)
        self.looks: dict[int, Look] = {}
        self.alternatives: dict[int, Alternative] = {}
        self.proofs = 0.0  # the solver's effort for each late position
        self._efforts: dict[int, float] = {}

    def is_late(self, state: State) -> bool:
        last = self.moments[-1].state
        return state.ending or (last.turns - state.turns <= _LAST_TURNS and is_near_end(state))

    def weigh(self, index: int, effort: float, even_if_best: bool = False) -> None:
        """The alternative is searched afresh, as the played move is, because the winner of a search is flattered."""
        moment = self.moments[index]
        after = self._look_at(index + 1, effort) if index + 1 < len(self.moments) else None
        look = self._look_at(index, effort)
        self.alternatives.pop(index, None)
        if after is None or not moment.played or not look.plans:
            return
        is_best = look.plans[0].moves == moment.played
        plan = self.runner_up(index) if is_best else look.plans[0]
        if plan is None or (is_best and not even_if_best):
            return
        chances = look.chances if look.forced_win else self._look(plan.state, effort).chances
        edge = chances[moment.seat - 1] - after.chances[moment.seat - 1]
        self.alternatives[index] = Alternative(plan, chances, edge)

    def runner_up(self, index: int) -> Plan | None:
        """The best plan that begins otherwise than the one that was played."""
        first = self.moments[index].played[0]
        return next((plan for plan in self.looks[index].plans if plan.moves[0] != first), None)

    def played(self, index: int) -> Plan:
        moment = self.moments[index]
        return first_plan(self.analyst.planner(self._efforts[index]), moment.state, moment.played)

    def graph(self) -> tuple[list[Chances], dict[int, float]]:
        """The chances at each moment, and the cost of each move that had one: how far the graph falls after it."""
        chances = [self.looks[index].chances for index in range(len(self.moments))]
        costs = {}
        for index in sorted(self.alternatives, reverse=True):
            alternative = self.alternatives[index]
            seat = self.moments[index].seat - 1
            fall = alternative.chances[seat] - chances[index + 1][seat]
            if min(alternative.edge, fall) >= SLIGHT and chances[index][seat] > 0:
                chances[index] = alternative.chances
                costs[index] = fall
        return chances, costs

    def _look_at(self, index: int, effort: float) -> Look:
        if self._efforts.get(index, -1) < effort:
            self._efforts[index] = effort
            moment = self.moments[index]
            self.looks[index] = self._look(moment.state, effort, bool(moment.played) and moment.seat in self.people)
        return self.looks[index]

    def _look(self, state: State, effort: float, needs_plans: bool = False) -> Look:
        if effort < _LEAST_SEARCH and not needs_plans and not self.is_late(state):
            return self.analyst.glance(state)
        return self.analyst.look(state, effort, self.proofs if self.is_late(state) else 0)


def _moments(game: Game) -> Iterator[Moment]:
    """Each turn and each war, every other decision that was not forced, and the end."""
    moves = [played.move for played in game.unsealed().history()]
    state = begin(game.setup)
    for length, move in enumerate(moves):
        after = turn.preview(state, move)
        if state.step.phase == "bid":
            if state.war and not state.war.bids:
                yield Moment(length, state, ())
        elif _is_charted(state, length):
            yield Moment(length, state, _decision(moves[length:], after))
        state = after
    yield Moment(len(moves), state, ())


def _is_charted(state: State, length: int) -> bool:
    """The set-up is not: the table suggests a start, and so early the coach's own error is as large as any."""
    if state.step.phase in SET_UP:
        return False
    if length == 0 or state.step.phase == "turn":
        return True
    return state.step.phase != "action" and len(turn.legal_moves(state)) > 1


def _decision(moves: Sequence[Move], after: State) -> tuple[Move, ...]:
    """A choice of action goes with the move that performs it, and is no decision until that is made."""
    size = 2 if after.step.phase == "action" else 1
    return tuple(moves[:size]) if len(moves) >= size else ()
