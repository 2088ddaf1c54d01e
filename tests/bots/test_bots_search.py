"""What the search makes of plans that it has looked into more, or less."""

import pytest
from bots.tables import last_marker, position

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Planner
from tek.bots.search import search, search_warily


def markdowns(game, positions):
    """For each plan's moves, how much lower each seat's value is when the search is wary."""
    found = []
    for searcher in (search, search_warily):
        planner = Planner(Evaluator(game.state), positions=positions)
        found.append(searcher(planner, 1, planner.plans(game.state)))
    return {
        " ".join(map(str, plain.moves)): [high - low for high, low in zip(plain.values, wary.values, strict=True)]
        for plain, wary in zip(*found, strict=True)
    }


def test_a_plan_is_marked_down_for_its_own_seat_and_less_as_it_is_looked_into():
    game = position({"meeples": ("1A", "1C"), "ore": 3}, {"meeples": ("2A", "2C"), "mana": 3})
    unsearched = [own for own, _ in markdowns(game, positions=0).values()]
    assert min(unsearched) > 0
    assert min(unsearched) == pytest.approx(max(unsearched))
    own, rivals = zip(*markdowns(game, positions=500).values(), strict=True)
    assert 0 < min(own) < max(own) / 2
    assert not any(rivals)


def test_a_plan_that_ends_the_game_is_not_marked_down():
    assert markdowns(last_marker(), positions=0)["choose build build"] == [0, 0]
