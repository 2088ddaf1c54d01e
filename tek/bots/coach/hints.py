"""What `hard` would do, why, and what it has in mind after that."""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from tek.bots.base import choices
from tek.bots.coach import prospects
from tek.bots.coach.bids import BidOdds, WarAdviser
from tek.bots.coach.certainty import percent
from tek.bots.coach.chances import estimate
from tek.bots.coach.change import Change
from tek.bots.coach.lines import first_plan, likely_play
from tek.bots.coach.merits import merits
from tek.bots.coach.reasons import MOST_REASONS, reasons, winning_reasons
from tek.bots.coach.start import best_start
from tek.bots.coach.wording import Reason, because
from tek.bots.endgame import Solver, Verdict, is_near_end
from tek.bots.levels import HardBot
from tek.bots.planner import Planner
from tek.bots.search import search_warily
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import SET_UP, State

_SOLVING_SHARE = 0.4  # of the time, near the end and on top of the search's
_CHECKED_PLANS = 3  # which get as much time again between them
_PLANNING_SHARE = 0.1  # also on top
_TURNS_PLANNED = 4


class Hint(NamedTuple):
    """A move that the coach advises, and why."""

    move: Move
    then: Move | None  # the move that performs a chosen action
    reasons: tuple[Reason, ...]
    bids: tuple[BidOdds, ...] = ()
    outlook: tuple[Reason, ...] = ()  # once it is made: the next purchase, and the race to end the game

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, self.then) if self.then else (self.move,)


def hint(view: Game, seconds: float = 1.0) -> Hint:
    """Raises `ValueError` if the game is over."""
    state = view.state
    moves = choices(view)
    seat = state.step.seat
    hard = HardBot(view.length, seconds)
    shares = 1 + _PLANNING_SHARE + (2 * _SOLVING_SHARE if is_near_end(state) else 0)
    adviser = _Adviser(Planner(hard.evaluator(state), seconds * shares), seconds)
    if state.step.phase == "take":
        return adviser.explain(Change(state, best_start(state)))
    if len(moves) == 1 and state.step.phase not in ("turn", "bid"):
        return adviser.advise(Change(state, first_plan(hard.planner(state), state, moves)), (because("only_move"),))
    solver = Solver(math.inf, seconds * _SOLVING_SHARE)
    verdict = solver.verdict(state, seat) if is_near_end(state) else Verdict.UNKNOWN
    if state.step.phase == "bid":
        return _in_war(WarAdviser(view, hard), state, solver, verdict, hard.random)
    planner = hard.planner(state)
    if verdict is Verdict.WON:
        return adviser.when_won(Change(state, first_plan(planner, state, solver.line(state))))
    plans = planner.plans(state)
    if verdict is not Verdict.LOST:
        plans = search_warily(planner, seat, plans)
    plans.sort(key=lambda plan: -plan.values[seat - 1])
    changes = [Change(state, plan) for plan in plans]
    if verdict is Verdict.LOST:
        return adviser.when_lost(changes, solver)
    if is_near_end(state):
        return adviser.when_close(changes)
    return adviser.explain(changes[0])


class _Adviser(NamedTuple):
    """Makes a hint of any decision but a bid."""

    planner: Planner  # with the time of the whole hint, so that the plan gets what is left
    seconds: float

    def advise(self, change: Change, why: tuple[Reason, ...], plan: Reason | None = None) -> Hint:
        first, *then = change.plan.moves
        outlook = [plan or self._plan(change)]
        if change.after.step.phase not in (*SET_UP, "over"):
            outlook.append(prospects.race(change.after, change.seat))
        return Hint(first, then[0] if then else None, why, outlook=tuple(filter(None, outlook)))

    def explain(self, change: Change, warnings: Sequence[Reason] = ()) -> Hint:
        plan = self._plan(change)
        fallback = prospects.preparation(change, plan)
        chance = because("chance", percent=percent(estimate(change.plan, change.seat)))
        return self.advise(change, reasons(change, fallback or chance, warnings), plan)

    def when_won(self, change: Change) -> Hint:
        return self.advise(change, winning_reasons(change))

    def when_lost(self, changes: list[Change], solver: Solver) -> Hint:
        """The best hope is a move after which a rival still has to find the win."""
        for change in changes:
            after = change.moved
            if after.step.seat not in (0, change.seat) and solver.proven_winner(after) == after.step.seat:
                return self.advise(change, (because("lost"), because("hope", rival=after.step.seat)))
        return self.advise(changes[0], (because("lost"), *islice(merits(changes[0]), MOST_REASONS - 1)))

    def when_close(self, changes: list[Change]) -> Hint:
        """The likeliest few plans are each put to the solver, so that one which loses by force is passed over."""
        by_first_move = {change.plan.moves[0]: change for change in reversed(changes)}
        likeliest = [change for change in changes if by_first_move[change.plan.moves[0]] is change][:_CHECKED_PLANS]
        seconds = self.seconds * _SOLVING_SHARE / _CHECKED_PLANS
        verdicts = [Solver(math.inf, seconds).verdict(change.moved, change.seat) for change in likeliest]
        if Verdict.WON in verdicts:
            return self.when_won(likeliest[verdicts.index(Verdict.WON)])
        losing = [change for change, verdict in zip(likeliest, verdicts, strict=True) if verdict is Verdict.LOST]
        chosen = next((change for change in changes if not any(change is each for each in losing)), changes[0])
        warnings = [because("avoids_loss", move=list(change.plan.moves)) for change in losing if change is not chosen]
        return self.explain(chosen, warnings)

    def _plan(self, change: Change) -> Reason | None:
        line = likely_play(self.planner, change, _TURNS_PLANNED)
        intended = [move for seat, move in line if seat == change.seat]
        return prospects.plan(change, intended)


def _in_war(adviser: WarAdviser, state: State, solver: Solver, verdict: Verdict, dice: random.Random) -> Hint:
    if verdict is Verdict.WON:
        bid = solver.line(state)[0]
        return Hint(bid, None, (because("forces_win"),), (BidOdds(bid, 1, adviser.chance_of(bid)),))
    odds = adviser.best_mix()
    picked = adviser.pick(odds, dice)
    why: Iterator[Reason] = adviser.reasons(picked, odds)
    if verdict is Verdict.LOST:
        why = chain([because("lost")], why)
    return Hint(picked.move, None, tuple(islice(why, MOST_REASONS)), odds)
