"""The shipped puzzles and their proofs. `python -m tools.puzzles.prove` proves them all."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from test_bots_endgame import wins_by_brute_force

import tek
from tek.assets import DATA
from tek.client.replay import variation
from tek.files.library import shipped
from tek.game import Game
from tek.puzzles.files import THEMES, read_position, read_puzzles, shipped_puzzles, write_puzzles
from tek.puzzles.finding import NoPuzzle, horizon, prover_for, solution
from tek.puzzles.missed import missed_wins
from tek.puzzles.proof import Judgement, after
from tek.puzzles.refereeing import POSITIONS, resistance, ruling
from tek.rules.model.notation import parse
from tek.rules.model.setup import SeatStart, Start
from tools.puzzles.choosing import additions
from tools.puzzles.prove import is_hard, prove

SAMPLE = random.Random(1).sample(shipped_puzzles(), 12)
ADVICE = "run: python -m tools.puzzles.prove --mend"


def ending(mine, theirs, markers):
    """Humans, to move, against Dwarves, in the last round of a Simple game."""
    setup = tek.new_game(["humans", "dwarves"], territories=["greenmarch", "iron-coast"], lost_kingdom=False).setup
    start = Start(markers=markers, ending=True, seats=(SeatStart(**mine), SeatStart(**theirs)))
    return Game(type(setup)(setup.rules, setup.factions, setup.territories, None, start))


def played(game, *moves):
    return variation(game, game.length, [parse(move) for move in moves])


def last_war(my_mana):
    """Level on points. Whoever wins a war in 1B wins the game, and the Dwarves can field 2."""
    mine = {"mana": my_mana, "meeples": ("1A", "1D", "1E")}
    return ending(mine, {"ore": 2, "meeples": ("1B", "2A", "2D")}, ("quest", "build", "research", "trade"))


def test_there_are_enough_of_every_kind():
    puzzles = shipped_puzzles()
    positions = [read_position(puzzle.position) for puzzle in puzzles]
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 200
    assert {position.factions[position.start.to_move - 1] for position in positions} == set(shipped().factions)
    assert min(Counter(position.rules for position in positions)[rules] for rules in shipped().rules) >= 50
    themes = Counter(puzzle.theme for puzzle in puzzles)
    assert min(themes[theme] for theme in THEMES) >= 10
    assert len(list(filter(is_hard, puzzles))) >= 40


def test_a_later_key_move_is_counted_but_not_an_obvious_one():
    """At the player's second turn, every move wins in the first of these, and one of four in the second."""
    by_id = {puzzle.id: puzzle for puzzle in shipped_puzzles()}
    assert [prove(by_id[each].position).key_moves for each in ("8845706a", "8bd8de75")] == [1, 2]


def test_of_twins_only_the_harder_is_added():
    puzzle = SAMPLE[0]
    harder = replace(puzzle, id="harder", difficulty=puzzle.difficulty + 10)
    assert additions([], [puzzle, harder]) == [harder]
    assert additions([puzzle], [harder]) == []


def test_every_stored_line_wins():
    for puzzle in shipped_puzzles():
        game = Game(puzzle.setup())
        assert played(game, *puzzle.line).position()["winners"] == [game.to_move], f"{puzzle.id}; {ADVICE}"


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_a_sample_is_proved_again(puzzle):
    assert prove(puzzle.position) == puzzle, ADVICE


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_every_wrong_first_move_is_refuted_to_the_end(puzzle):
    game = Game(puzzle.setup())
    seat = game.to_move
    wrong = [each for each in prover_for(game.state, POSITIONS).decisions(game.state) if not is_right(each, puzzle)]
    for decision in random.Random(1).sample(wrong, min(len(wrong), 4)):
        found = ruling(variation(game, 0, decision), seat, 0)
        refuted = variation(game, found.length, found.refutation)
        assert found.wrong == decision
        assert refuted.is_finished
        assert refuted.position()["winners"] != [seat]


def is_right(decision, puzzle):
    return tuple(map(str, decision)) == puzzle.line[: len(decision)]


def test_brute_force_finds_the_same_one_move():
    peaceful = [puzzle for puzzle in shipped_puzzles() if "[patrol, quest" in puzzle.position]
    for puzzle in peaceful[:8]:
        state = Game(puzzle.setup()).state
        for decision in prover_for(state, POSITIONS).decisions(state):
            wins = wins_by_brute_force(after(state, decision), state.step.seat, state.turns + horizon(state))
            assert wins == is_right(decision, puzzle)


def test_a_war_that_may_be_lost_is_no_forced_win():
    attack = (parse("choose patrol"), parse("patrol 1A 1B"))
    for mana, expected in ((1, Judgement.STOPPED), (2, Judgement.WINS)):
        state = last_war(mana).state
        assert prover_for(state, POSITIONS).judge(state, attack) is expected


def test_too_small_a_bid_is_refuted():
    war = played(last_war(2), "choose patrol", "patrol 1A 1B")
    assert not ruling(played(war, "bid mana=2"), 1, 0).refutation
    found = ruling(played(war, "bid mana=1"), 1, 0)
    assert (found.length, [str(move) for move in found.refutation]) == (2, ["bid mana=1", "bid ore=2"])


def test_a_defence_that_happened_to_hold_is_refuted_by_another_attack():
    mine = {"mana": 2, "meeples": ("1A", "1D", "1E")}
    game = ending(mine, {"ore": 3, "meeples": ("1B", "2A", "2D")}, ("quest", "build", "research", "trade"))
    game = played(game, "collect", "choose patrol", "patrol 1B 1A", "bid ore=1", "bid mana=1")
    assert game.position()["winners"] == [1]
    found = ruling(game, 1, 4)
    assert (found.length, [str(move) for move in found.refutation]) == (3, ["bid ore=3", "bid mana=1"])


def test_a_rival_defends_alike_against_any_sealed_bid():
    war = played(last_war(2), "choose patrol", "patrol 1A 1B")
    assert len({resistance(variation(war, war.length, [bid]).state, 1) for bid in war.legal_moves()}) == 1


def test_a_game_that_may_go_on_is_not_taken_for_lost():
    state = tek.load(DATA / "campaigns/challenges/battles/close-the-door.yaml").state
    state.markers = ("patrol", "quest", "trade", "expand")
    assert prover_for(state, POSITIONS).judge(state, (parse("choose build"), parse("build"))) is Judgement.UNPROVED


@pytest.mark.parametrize(
    ("mine", "why"),
    [
        ({"ore": 1, "mana": 1}, "no move forces a win"),
        ({"ore": 4, "tower": 3}, "the move that scores most wins"),
        ({"ore": 3, "tower": 2, "mana": 3, "magic": 2}, "more than one move wins"),
    ],
)
def test_what_is_no_puzzle(mine, why):
    theirs = {"tower": 3, "mana": 1, "meeples": ("2A", "2D")}
    state = ending({**mine, "meeples": ("1A", "1D")}, theirs, ("quest", "patrol", "expand", "trade")).state
    with pytest.raises(NoPuzzle, match=why):
        solution(state, prover_for(state, POSITIONS))


def test_a_missed_win_is_found_but_not_one_that_was_taken():
    puzzle = SAMPLE[0]
    game = Game(puzzle.setup())
    prover = prover_for(game.state, POSITIONS)
    wrong = next(each for each in prover.decisions(game.state) if not is_right(each, puzzle))
    lost = variation(game, 0, ruling(variation(game, 0, wrong), game.to_move, 0).refutation)
    (missed,) = missed_wins(lost, game.to_move)
    assert (missed.length, missed.line[0]) == (0, puzzle.line[0])
    assert missed_wins(played(game, *puzzle.line), game.to_move) == []


def test_puzzles_are_written_and_read_back(tmp_path):
    write_puzzles(tmp_path, SAMPLE)
    write_puzzles(tmp_path, SAMPLE[:1])
    assert read_puzzles(tmp_path) == (SAMPLE[0],)
