"""The exact solver, against a search that takes no short cuts."""

import random

import pytest
from bots.tables import last_marker, position

import tek
from tek.assets import DATA
from tek.bots.endgame import Solver, Verdict
from tek.bots.last_war import telling_bids
from tek.bots.levels import HardBot
from tek.rules.model.moves import CHOOSE, COLLECT
from tek.rules.phases import scoring, strength, turn


def winners_after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game.position()["winners"]


def test_each_move_gets_its_verdict_and_a_wrong_one_its_refutation():
    game = last_marker()
    solver = Solver(5000)
    verdicts = solver.verdicts(game.state)
    assert (verdicts[CHOOSE["build"]], verdicts[COLLECT]) == (Verdict.WON, Verdict.LOST)
    assert solver.winning_move(game.state) == CHOOSE["build"]
    assert winners_after(game, solver.line(game.state)) == [1]
    assert winners_after(game, [COLLECT, *solver.refutation(game.state, COLLECT)]) == [2]


def test_out_of_positions_nothing_is_claimed():
    solver = Solver(1)
    assert set(solver.verdicts(last_marker().state).values()) == {Verdict.UNKNOWN}
    assert solver.positions_left == 0


def last_war(attacker, defender, onlookers=0, factions=()):
    """Seat 1 attacks with the last marker, and whoever wins the war wins the game."""
    game = position(
        {"meeples": ("1A", "1C"), "tower": 6, **attacker},
        {"meeples": ("2B", "2C"), "tower": 6, **defender},
        *[{"meeples": ("3A", "3B")}] * onlookers,
        factions=factions,
        markers=("patrol", "build", "trade", "expand"),
    )
    game.play("choose quest")
    game.play("quest 1A 2B")
    return game


def test_a_defender_is_told_the_same_whatever_the_sealed_bid():
    answers = []
    for attack in last_war({"ore": 3}, {"ore": 2}).legal_moves():
        game = last_war({"ore": 3}, {"ore": 2})
        game.play(attack)
        answers.append(Solver(5000).verdicts(game.state))
    assert all(set(answer.values()) == {Verdict.LOST} for answer in answers)


@pytest.mark.parametrize("onlookers", [0, 1])
def test_only_a_hand_that_beats_every_attack_is_a_forced_win(onlookers):
    game = last_war({"ore": 3}, {"ore": 4}, onlookers)
    game.play("bid ore=1")
    won = {str(move) for move, verdict in Solver(5000).verdicts(game.state).items() if verdict is Verdict.WON}
    assert won == {"bid ore=3", "bid ore=4"}


@pytest.mark.parametrize("defender", [{"magic": 5, "food": 4, "ore": 2}, {"magic": 3, "food": 2, "mana": 2}])
def test_the_few_bids_tried_in_a_last_war_reach_every_ending(defender):
    """Halflings score for keeping food, which they can also fight with."""
    game = last_war({"ore": 3, "mana": 2, "magic": defender["magic"]}, defender, factions=("satyrs", "halflings"))
    state = game.state

    def endings(attacks, defences):
        ends = [turn.preview(turn.preview(state, attack), defence) for attack in attacks for defence in defences]
        return {tuple(scoring.score(end, seat) for seat in end.seats) for end in ends}

    attacks, defences = (strength.bids(state, state.war, seat) for seat in (1, 2))
    few_attacks, few_defences = (telling_bids(state, state.war, seat) for seat in (1, 2))
    assert len(few_attacks) < len(attacks)
    assert all(endings([attack], few_defences) == endings([attack], defences) for attack in attacks)
    assert all(endings(few_attacks, [defence]) == endings(attacks, [defence]) for defence in defences)


def wins_by_brute_force(state, seat, end):
    if state.step.phase == "over" or state.turns >= end:
        return state.step.phase == "over" and scoring.result(state).winners == (seat,)
    moves = turn.legal_moves(state)
    if state.step.phase == "bid" and state.war.defender == seat:
        sealed = [turn.preview(state, attack) for attack in moves]
        return any(
            all(wins_by_brute_force(turn.preview(half, defence), seat, end) for half in sealed)
            for defence in turn.legal_moves(sealed[0])
        )
    wins = (wins_by_brute_force(turn.preview(state, move), seat, end) for move in moves)
    return any(wins) if state.step.seat == seat else all(wins)


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_it_agrees_with_brute_force_on_random_endings(rules):
    chance = random.Random(1)
    seen = set()
    for _ in range(6):
        seats = [
            {"meeples": (f"{n}A", f"{n}C"), "tower": chance.choice((5, 6)), "food": 3, "ore": chance.choice((0, 6))}
            for n in range(1, chance.choice((3, 4)))
        ]
        game = position(*seats, rules=rules, markers=("trade", "patrol", "research", "quest"))
        solver = Solver(50_000, turns=2)
        for move, verdict in solver.verdicts(game.state).items():
            after = turn.preview(game.state, move)
            assert (verdict is Verdict.WON) == wins_by_brute_force(after, 1, 2)
            if verdict is not Verdict.UNKNOWN:
                assert (1 in winners_after(game, [move, *solver.line(after)])) == (verdict is Verdict.WON)
            seen.add(verdict)
    assert {Verdict.WON, Verdict.LOST} <= seen


@pytest.mark.parametrize("name", ["night-shift", "treasury", "close-the-door", "one-last-blow", "fair-weather-friend"])
def test_hard_wins_a_puzzle(name):
    game = tek.load(DATA / f"campaigns/challenges/battles/{name}.yaml")
    hard = HardBot(1, seconds=60, positions=20_000)
    rival = tek.bot("normal", 1)
    while seat := game.to_move:
        game.play((hard if seat == 1 else rival).choose(game.view(seat)))
    assert game.position()["winners"] == [1]
