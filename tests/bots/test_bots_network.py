import random

import pytest
from bots.tables import position

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.network import SCALE, Network, Weights


def test_packed_rows_add_up_as_plain_ones() -> None:
    chance = random.Random(1)
    rows = {name: [[chance.randint(-9000, 9000) for _ in range(8)] for _ in range(3)] for name in "abc"}
    output = [chance.uniform(-1, 1) for _ in range(8)]
    network = Network(Weights(features=rows, abilities={"held swap": rows["a"][1]}, output=output))
    units = network.inputs(("a", "b", "c")).units((-4, 1, 99)) + network.abilities(["held swap", "held unheard-of"])
    sums = map(sum, zip(rows["a"][0], rows["b"][1], rows["c"][2], rows["a"][1], strict=True))
    plain = sum(weight * max(unit, 0) for weight, unit in zip(output, sums, strict=True))
    assert network.strength(units) == pytest.approx(plain / SCALE, abs=1e-4)


@pytest.mark.parametrize("rules", ["original", "rulebook"])
@pytest.mark.parametrize("more", [{"tower": 2}, {"magic": 2}, {"ore": 6}, {"meeples": ("1A", "1B", "1C")}])
def test_more_of_anything_raises_the_chance(rules: str, more: dict[str, object]) -> None:
    plain = {"meeples": ("1A", "1C"), "ore": 1}
    games = [position(seat, {"meeples": ("2A", "2C"), "ore": 1}, rules=rules) for seat in (plain, plain | more)]
    poorer, richer = (Evaluator(game.state).chances(game.state) for game in games)
    assert richer[0] > poorer[0]
    assert sum(richer) == pytest.approx(1)
