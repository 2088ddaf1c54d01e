"""A war as a game of two sealed bids, worked out from public knowledge alone."""

from typing import NamedTuple

from tek.bots.evaluation.evaluator import Judge, Values
from tek.bots.plans import Plan, settled
from tek.bots.war.equilibrium import Mix, expected, solve
from tek.bots.war.hands import sensible_bids
from tek.rules.model.moves import Move
from tek.rules.model.state import State, Step
from tek.rules.phases import turn
from tek.rules.phases.war import current


class Depth(NamedTuple):
    width: int  # hands considered for each side; at least 4
    rounds: int


GLANCE, CAREFUL, THOROUGH = Depth(4, 16), Depth(6, 40), Depth(16, 400)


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


def study(judge: Judge, state: State, depth: Depth) -> dict[int, Side]:
    """The war that waits for its bids, as each of its two seats sees it."""
    state = unsealed(state)
    war = current(state)
    attacks, defences = sensible_bids(judge, state, war, depth.width)
    sealed = [turn.preview(state, attack) for attack in attacks]
    rows = [[settled(judge, turn.preview(half, defence)) for defence in defences] for half in sealed]
    columns = [list(column) for column in zip(*rows, strict=True)]
    attacker, defender = _payoffs(rows, war.attacker), _payoffs(columns, war.defender)
    attack_mix, defence_mix = solve(attacker, defender, depth.rounds)
    return {
        war.attacker: Side(war.attacker, war.defender, attacks, rows, attacker, attack_mix, defence_mix),
        war.defender: Side(war.defender, war.attacker, defences, columns, defender, defence_mix, attack_mix),
    }


def war_values(judge: Judge, state: State, depth: Depth) -> Values:
    """What a war is worth to every seat, onlookers too."""
    side, totals = study(judge, state, depth)[current(state).attacker], [0.0] * len(state.seats)
    for share, row in zip(side.mix, side.outcomes, strict=True):
        for enemy_share, outcome in zip(side.enemy_mix, row, strict=True):
            totals = [total + share * enemy_share * outcome.values[index] for index, total in enumerate(totals)]
    return totals


def unsealed(state: State) -> State:
    """The war as it stood before the first bid. Nothing is paid until both have bid, so only the bid has to go."""
    state, war = state.copy(), current(state)
    if war.bids:
        state.war = war._replace(bids=())
        state.ask(state.step)
        state.step = Step("bid", war.attacker)
    return state


def _payoffs(outcomes: list[list[Plan]], seat: int) -> list[list[float]]:
    return [[outcome.values[seat - 1] for outcome in row] for row in outcomes]
