"""What `hard` would do, and why."""

import math
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from tek.bots.base import choices
from tek.bots.coach.bids import BidOdds, WarAdviser
from tek.bots.coach.chances import estimate
from tek.bots.coach.change import Change
from tek.bots.coach.merits import merits
from tek.bots.coach.reasons import MOST_REASONS, reasons
from tek.bots.coach.wording import Reason, because
from tek.bots.endgame import Solver, Verdict, is_near_end
from tek.bots.levels import HardBot
from tek.bots.planner import Plan, Planner
from tek.bots.search import search_warily
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn

_SOLVING_SHARE = 0.4  # of the time, near the end and on top of the search's
_CHECKED_PLANS = 3  # which get as much time again between them


class Hint(NamedTuple):
    """A move that the coach advises, and why."""

    move: Move
    then: Move | None  # the move that performs a chosen action
    reasons: tuple[Reason, ...]
    bids: tuple[BidOdds, ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, self.then) if self.then else (self.move,)


def hint(view: Game, seconds: float = 1.0) -> Hint:
    """Raises `ValueError` if the game is over."""
    state = view.state
    moves = choices(view)
    if len(moves) == 1 and state.step.phase not in ("turn", "bid"):
        return Hint(moves[0], None, (because("only_move"),))
    hard = HardBot(view.length, seconds)
    solver = Solver(math.inf, seconds * _SOLVING_SHARE)
    verdict = solver.verdict(state, state.step.seat) if is_near_end(state) else Verdict.UNKNOWN
    if state.step.phase == "bid":
        return _in_war(WarAdviser(view, hard), state, solver, verdict)
    planner = hard.planner(state)
    if verdict is Verdict.WON:
        return _when_won(Change(state, first_plan(planner, state, solver.line(state))))
    seat = state.step.seat
    plans = planner.plans(state)
    if verdict is not Verdict.LOST:
        plans = search_warily(planner, seat, plans)
    plans.sort(key=lambda plan: -plan.values[seat - 1])
    changes = [Change(state, plan) for plan in plans]
    if verdict is Verdict.LOST:
        return _when_lost(changes, solver)
    if is_near_end(state):
        return _when_close(changes, seconds * _SOLVING_SHARE / _CHECKED_PLANS)
    return _advise(changes[0], reasons(changes[0], estimate(plans[0], seat)))


def first_plan(planner: Planner, state: State, line: list[Move]) -> Plan:
    """The plan with which a line of play begins."""
    moves = line[:2] if line[0].verb == "choose" else line[:1]
    for move in moves:
        state = turn.preview(state, move)
    return planner.resolve(state, tuple(moves))


def winning_reasons(change: Change) -> tuple[Reason, ...]:
    gains = merits(change)
    found = gains if change.moved.step.phase == "over" else chain([because("forces_win")], gains)
    return tuple(islice(found, MOST_REASONS))


def _advise(change: Change, why: tuple[Reason, ...]) -> Hint:
    first, *then = change.plan.moves
    return Hint(first, then[0] if then else None, why)


def _when_won(change: Change) -> Hint:
    return _advise(change, winning_reasons(change))


def _when_lost(changes: list[Change], solver: Solver) -> Hint:
    """The best hope is a move after which a rival still has to find the win."""
    for change in changes:
        after = change.moved
        if after.step.seat not in (0, change.seat) and solver.proven_winner(after) == after.step.seat:
            return _advise(change, (because("lost"), because("hope", rival=after.step.seat)))
    return _advise(changes[0], (because("lost"), *islice(merits(changes[0]), MOST_REASONS - 1)))


def _when_close(changes: list[Change], seconds: float) -> Hint:
    """The likeliest few plans are each put to the solver, so that one which loses by force is passed over."""
    by_first_move = {change.plan.moves[0]: change for change in reversed(changes)}
    likeliest = [change for change in changes if by_first_move[change.plan.moves[0]] is change][:_CHECKED_PLANS]
    verdicts = [Solver(math.inf, seconds).verdict(change.moved, change.seat) for change in likeliest]
    if Verdict.WON in verdicts:
        return _when_won(likeliest[verdicts.index(Verdict.WON)])
    losing = [change for change, verdict in zip(likeliest, verdicts, strict=True) if verdict is Verdict.LOST]
    chosen = next((change for change in changes if not any(change is each for each in losing)), changes[0])
    warnings = [because("avoids_loss", move=list(change.plan.moves)) for change in losing if change is not chosen]
    return _advise(chosen, reasons(chosen, estimate(chosen.plan, chosen.seat), warnings))


def _in_war(adviser: WarAdviser, state: State, solver: Solver, verdict: Verdict) -> Hint:
    if verdict is Verdict.WON:
        bid = solver.line(state)[0]
        return Hint(bid, None, (because("forces_win"),), (BidOdds(bid, 1, adviser.chance_of(bid)),))
    odds = adviser.best_mix()
    why: Iterator[Reason] = adviser.reasons(odds)
    if verdict is Verdict.LOST:
        why = chain([because("lost")], why)
    return Hint(odds[0].move, None, tuple(islice(why, MOST_REASONS)), odds)
