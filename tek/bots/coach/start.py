"""The resources to start with. The table suggests them and a hint advises them, so both ask here."""

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Plan, Planner, best
from tek.bots.search import search_warily
from tek.rules.model.state import State

_POSITIONS = 300  # few enough for the window to wait for, and counted so that the answer is always the same


def best_start(state: State) -> Plan:
    """For the seat that is to take its resources, with its own faction and territory."""
    seat = state.step.seat
    planner = Planner(Evaluator(state), positions=_POSITIONS)
    return best(search_warily(planner, seat, planner.plans(state)), seat)
