import subprocess
import sys
from dataclasses import replace

import pytest
from bots.tables import last_marker, played, position

import tek
from tek.assets import ROOT
from tek.bots import LEVELS
from tek.bots.arena.table import play_out
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.levels import HardBot
from tek.files.library import shipped

FACTIONS = sorted(shipped().factions)


@pytest.mark.parametrize(
    ("level", "rules", "factions"),
    [
        ("random", "original", FACTIONS[:2]),
        ("easy", "original", FACTIONS[2:5]),
        ("easy", "rulebook", FACTIONS[5:7]),
        ("normal", "original", FACTIONS[7:11]),
        ("normal", "rulebook", FACTIONS[10:15]),
        ("hard", "original", FACTIONS[:2]),
        ("hard", "rulebook", FACTIONS[2:4]),
    ],
)
def test_every_level_plays_a_game_to_its_end(level: str, rules: str, factions: list[str]) -> None:
    assert played(factions, level, rules).position()["winners"]


@pytest.mark.parametrize("rules", ["original", "rulebook"])
@pytest.mark.parametrize("seat", [1, 2])
def test_normal_beats_random(rules: str, seat: int) -> None:
    game = tek.new_game(["dwarves", "elves"], rules, seed=seat)
    play_out(game, [tek.bot("normal" if number == seat else "random", number) for number in (1, 2)])
    assert game.position()["winners"] == [seat]


def test_a_seed_repeats_a_game() -> None:
    first, second = (played(["orcs", "humans"], "normal", seed=4).record().moves for _ in range(2))
    assert first == second


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_win_is_taken(level: str) -> None:
    assert str(tek.bot(level, 1, 0.01).choose(last_marker())) == "choose build"


def test_hard_blocks_the_action_that_a_rival_needs_to_win() -> None:
    game = position(
        {"meeples": ("1A", "1B", "1C", "1D", "1E"), "tower": 3, "ore": 4, "mana": 1, "food": 6},
        {"meeples": ("2C", "2E"), "tower": 5, "ore": 6},
        markers=("patrol", "quest", "trade"),
    )
    assert str(HardBot(1, 100, positions=600).choose(game)) == "choose build"


def test_hard_does_not_end_a_game_that_it_would_lose() -> None:
    game = position(
        {"meeples": ("1A", "1C", "1E"), "tower": 4, "ore": 3, "mana": 1},
        {"meeples": ("2A", "2D"), "magic": 5, "tower": 3},
        markers=("patrol", "quest", "trade", "expand"),
    )
    assert str(HardBot(1, 100, positions=300).choose(game)) == "collect"


def test_a_forced_move_takes_no_thought() -> None:
    game = last_marker()
    hard = HardBot(1, 100)
    game.play("choose build")
    assert str(hard.choose(game)) == "build"
    assert hard.evaluator(game.state).judged == 0


def test_choosing_leaves_the_game_as_it_was() -> None:
    game = tek.new_game(["goblins", "centaurs", "satyrs"], "rulebook", seed=2)
    for _ in range(40):
        before = game.state.copy()
        move = tek.bot("hard", 1, 0.002).choose(game)
        assert game.state.copy() == before
        game.play(move)


def test_a_faction_is_judged_by_its_effects_and_not_by_its_name() -> None:
    game = position({"meeples": ("1A", "1C"), "magic": 3}, {"meeples": ("2A", "2B")}, factions=("dwarves", "orcs"))
    dwarves, orcs = game.setup.factions
    renamed = tek.Game(replace(game.setup, factions=(replace(dwarves, id="gnomes", name="Gnomes"), orcs)))
    blank = replace(dwarves, levels=tuple(replace(level, effects=()) for level in dwarves.levels))
    powerless = tek.Game(replace(game.setup, factions=(blank, orcs)))
    chances = [Evaluator(each.state).chances(each.state)[0] for each in (game, renamed, powerless)]
    assert chances[0] == chances[1] > chances[2]


def test_house_rules_beyond_all_training_are_played() -> None:
    setup = tek.new_game(["humans", "elves"], seed=1).setup
    rules = replace(setup.rules, meeples=12, town_limit=15, start_resources=20, markers=3)
    game = tek.Game(replace(setup, rules=rules))
    play_out(game, [tek.bot("normal", 1), tek.bot("easy", 2)])
    assert game.position()["winners"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_game_has_no_move_to_choose(level: str) -> None:
    game = last_marker()
    game.play("choose build")
    game.play("build")
    with pytest.raises(ValueError, match="the game is over"):
        tek.bot(level).choose(game)


@pytest.mark.parametrize(("level", "seconds"), [("expert", 1), ("hard", 0), ("hard", float("nan"))])
def test_a_bad_level_or_time_is_refused(level: str, seconds: float) -> None:
    with pytest.raises(ValueError, match=r"no bot 'expert'|seconds must be"):
        tek.bot(level, seconds=seconds)


def test_importing_tek_loads_no_search() -> None:
    script = "import sys, tek; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"multiprocessing", "tqdm", "numpy", "pygame", "tek.bots.search"} & set(loaded)


def test_the_bots_process_starts_without_what_only_some_tasks_need() -> None:
    script = "import sys, main, tek.workers.tasks; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"yaml", "tek.cli", "tek.bots.arena", "tek.bots.coach", "tek.puzzles"} & set(loaded)
