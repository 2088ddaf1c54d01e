"""Which replies `hard` judges, and in which games it goes by what it learnt from its own searches."""

from dataclasses import replace

import pytest
from bots.tables import last_marker, position

import tek
from tek.bots import duel
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.network import Network, Weights
from tek.bots.levels import HardBot
from tek.bots.planner import Planner, best
from tek.bots.prior import Prior
from tek.bots.search import grow_tree

SEATS = ({"meeples": ("1A", "1C"), "ore": 3, "food": 1}, {"meeples": ("2A", "2C"), "mana": 3})


def set_on(trait):
    """A prior that thinks a move unlikely unless it has this trait, or no other has."""
    return Prior(Network(Weights(features={}, abilities={trait: [9000]}, output=[1.0])), 0.1)


def first_moves(plans):
    return {str(plan.moves[0]) for plan in plans}


def tree(game, prior, positions):
    planner = Planner(Evaluator(game.state), positions=positions)
    return grow_tree(planner, 1, planner.plans(game.state), prior)


def test_only_the_likely_plans_are_judged():
    state = position(*SEATS).state
    planner = Planner(Evaluator(state))
    assert first_moves(set_on("choose build").likely_plans(planner, state)) == {"choose build"}
    assert planner.evaluator.judged == 1


def test_a_prior_with_no_opinion_leaves_nothing_out():
    state = position(*SEATS).state
    planner = Planner(Evaluator(state))
    assert set_on("unheard of").likely_plans(planner, state) == planner.plans(state)


def test_the_shipped_prior_leaves_out_most_plans_and_seldom_the_best():
    game = tek.new_game(["dwarves", "elves"], seed=1)
    normal = tek.bot("normal", 1)
    planner = Planner(Evaluator(game.state, duel.network_for(game.state)))
    plans = kept = turns = best_kept = 0
    while game.to_move:
        if game.state.step.phase == "turn":
            every = planner.plans(game.state)
            likely = [plan.moves for plan in duel.prior_for(game.state).likely_plans(planner, game.state)]
            plans += len(every)
            kept += len(likely)
            turns += 1
            best_kept += best(every, game.to_move).moves in likely
        game.play(normal.choose(game))
    assert kept < 0.5 * plans
    assert best_kept > 0.8 * turns


def test_a_plan_that_is_much_looked_into_gets_the_replies_that_the_prior_overlooked():
    nodes = tree(position(*SEATS), set_on("collect"), positions=150)
    replies = [
        (node.visits, [child.plan for child in node.children])
        for node in nodes
        if node.children and node.plan.state.step.phase == "turn"
    ]
    replies.sort(key=lambda pair: pair[0])
    assert first_moves(replies[0][1]) == {"collect"}
    most_visited = replies[-1][1]
    assert {"collect", "choose research"} < first_moves(most_visited)
    assert len({plan.moves for plan in most_visited}) == len(most_visited)


def test_a_plan_is_not_settled_by_the_likely_replies_alone():
    """After a Collect, the rival's one likely reply ends the game, but it has others."""
    nodes = tree(last_marker(), set_on("choose build"), positions=200)
    collect = next(node for node in nodes if str(node.plan.moves[0]) == "collect")
    assert first_moves(child.plan for child in collect.children) > {"choose build"}


@pytest.mark.parametrize(
    ("seats", "rules", "forbid_standoff", "is_learnt"),
    [
        (2, "original", False, True),
        (2, "original", True, False),
        (3, "original", False, False),
        (2, "rulebook", False, False),
    ],
)
def test_hard_alone_uses_it_and_only_in_the_games_that_it_was_learnt_from(seats, rules, forbid_standoff, is_learnt):
    setup = tek.new_game(["humans", "elves", "orcs"][:seats], rules, seed=1).setup
    state = tek.Game(replace(setup, rules=replace(setup.rules, forbid_standoff=forbid_standoff))).state
    usual = Evaluator(state).chances(state)
    assert (HardBot().evaluator(state).chances(state) != usual) == is_learnt
    assert (duel.prior_for(state) is not None) == is_learnt
    for name in ("normal", *[rival.id for rival in tek.rivals()]):
        assert tek.bot(name).evaluator(state).chances(state) == usual
