"""A war as a game of two sealed bids, worked out from public knowledge alone."""

from typing import NamedTuple

from tek.bots.evaluation.evaluator import Values
from tek.bots.planner import Plan, Planner
from tek.bots.war.equilibrium import Mix, expected, solve
from tek.bots.war.hands import sensible_bids
from tek.rules.model.moves import Move
from tek.rules.model.state import State, Step
from tek.rules.phases import turn
from tek.rules.phases.war import current

_POSITIONS_A_SECOND = 10_000  # about what a desktop computer judges


class Depth(NamedTuple):
    """How closely a war is studied."""

    hands: int  # considered for each side; at least 4
    rounds: int  # of regret matching
    needs: int  # the positions that a bot must be allowed for a decision, to afford it


GLANCE = Depth(hands=4, rounds=16, needs=0)
CAREFUL = Depth(hands=6, rounds=40, needs=300)
THOROUGH = Depth(hands=16, rounds=400, needs=2000)


def affordable_depth(seconds: float, positions: float) -> Depth:
    """Set by the effort allowed and not by the clock, so that the same war always gets the same odds."""
    effort = min(seconds * _POSITIONS_A_SECOND, positions)
    return next(depth for depth in (THOROUGH, CAREFUL, GLANCE) if effort >= depth.needs)


class Side(NamedTuple):
    """One side's view of a war. Its tables have a row for each of its bids and a column for each of the enemy's."""

    seat: int
    enemy: int
    bids: list[Move]
    outcomes: list[list[Plan]]
    payoffs: list[list[float]]
    mix: Mix
    enemy_mix: Mix

    @property
    def value(self) -> float:
        """What the war is worth if both sides bid their best."""
        gains = expected(self.payoffs, self.enemy_mix)
        return sum([share * gain for share, gain in zip(self.mix, gains, strict=True)])


def study(planner: Planner, state: State, depth: Depth) -> dict[int, Side]:
    """The war that waits for its bids, as each of its two seats sees it."""
    state = unsealed(state)
    war = current(state)
    attacks, defences = sensible_bids(planner, state, war, depth.hands)
    sealed = [turn.preview(state, attack) for attack in attacks]
    rows = [[planner.resolve(turn.preview(half, defence)) for defence in defences] for half in sealed]
    columns = [list(column) for column in zip(*rows, strict=True)]
    attack_payoffs = _payoffs(rows, war.attacker)
    defence_payoffs = _payoffs(columns, war.defender)
    attack_mix, defence_mix = solve(attack_payoffs, defence_payoffs, depth.rounds)
    return {
        war.attacker: Side(war.attacker, war.defender, attacks, rows, attack_payoffs, attack_mix, defence_mix),
        war.defender: Side(war.defender, war.attacker, defences, columns, defence_payoffs, defence_mix, attack_mix),
    }


def war_values(planner: Planner, state: State, depth: Depth) -> Values:
    """What a war is worth to every seat, onlookers too."""
    side = study(planner, state, depth)[current(state).attacker]
    totals = [0.0] * len(state.seats)
    for share, row in zip(side.mix, side.outcomes, strict=True):
        for enemy_share, outcome in zip(side.enemy_mix, row, strict=True):
            for index, value in enumerate(outcome.values):
                totals[index] += share * enemy_share * value
    return totals


def unsealed(state: State) -> State:
    """The war as it stood before the first bid. Nothing is paid until both have bid, so only the bid has to go."""
    war = current(state)
    state = state.copy()
    if war.bids:
        state.war = war._replace(bids=())
        state.ask(state.step)
        state.step = Step("bid", war.attacker)
    return state


def _payoffs(outcomes: list[list[Plan]], seat: int) -> list[list[float]]:
    return [[outcome.values[seat - 1] for outcome in row] for row in outcomes]
