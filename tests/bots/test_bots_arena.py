import json
import re
import sys
from collections import Counter
from pathlib import Path

import pytest

import tek
from tek.assets import ROOT
from tek.bots import arena
from tek.bots.arena.matches import schedule
from tek.bots.arena.rates import Rate
from tek.bots.arena.report import outcome
from tek.bots.arena.table import play_out


@pytest.fixture
def folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """The user's current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(ROOT), *sys.path])
    return tmp_path


def test_the_bot_in_the_docs_joins_and_is_reported(folder: Path) -> None:
    example = re.search(r"```python\n([^`]*class [^`]*)```", (ROOT / "docs/bots.md").read_text(encoding="utf-8"))
    (folder / "mybot.py").write_text(example[1], encoding="utf-8")
    report = arena.run(["mybot:Buyer", "random"], 4, 1, "original", ["humans", "Orcs"], 0.01)
    data = json.loads(json.dumps(report.as_json()))
    assert (data["games"], data["unfinished"]) == (4, 0)
    assert set(data["bots"]) == {"mybot:Buyer", "random"}
    assert set(data["factions"]) == {"humans", "orcs"}
    assert sum(seat["wins"] for seat in data["seats"].values()) == 4
    assert data["per_game"]["turns"] > 10
    assert re.search(r"mybot:Buyer +4 +\d+\.\d% +\d+\.\d% to \d+\.\d%", report.table())


def test_a_seed_repeats_an_arena() -> None:
    first, second = (arena.run(["easy", "random"], 1, 5, "rulebook").as_json() for _ in range(2))
    assert first == second


def test_every_bot_takes_every_seat_and_faction_equally_often() -> None:
    matches = list(schedule(["a", "b", "c"], 30, 1, "original", list("uvwxyz"), 1))
    seats = Counter((bot, seat) for match in matches for seat, bot in enumerate(match.bots))
    factions = Counter(pair for match in matches for pair in zip(match.bots, match.factions, strict=True))
    assert (len(seats), set(seats.values())) == (9, {10})
    assert (len(factions), set(factions.values())) == (18, {5})
    assert all(len(set(match.factions)) == 3 for match in matches)


def test_one_faction_makes_a_mirror_match() -> None:
    assert next(schedule(["a", "b"], 1, 1, "original", ["orcs"], 1)).factions == ("orcs", "orcs")


def test_a_game_that_is_stopped_is_unfinished_and_won_by_nobody() -> None:
    game = tek.new_game(["humans", "orcs"], seed=1)
    play_out(game, [tek.bot("random", 1)] * 2, most_turns=5)
    report = arena.Report("original", 1, 1, [outcome(game, ["random"] * 2)])
    assert (report.unfinished, report.per_game()["turns"], report.rates("bot")["random"]) == (1, 5, (0, 2))


def test_intervals_are_wilsons() -> None:
    assert Rate(70, 100).interval == pytest.approx((0.6041, 0.7811), abs=1e-4)
    assert Rate(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bots": ["easy"]}, "at least two bots"),
        ({"bots": ["easy"] * 5}, "seats"),
        ({"bots": ["easy", "expert"]}, "no bot 'expert'"),
        ({"bots": ["easy", "nowhere:Bot"]}, "cannot be imported: ModuleNotFoundError"),
        ({"bots": ["easy", ":"]}, "cannot be imported"),
        ({"bots": ["easy", "json:Bot"]}, "json has no class 'Bot'"),
        ({"bots": ["easy", "json:JSONDecoder"]}, "no method choose"),
        ({"games": 0}, "number of games"),
        ({"seconds": -1}, "seconds"),
        ({"rules": "rulebok"}, "did you mean 'rulebook'"),
        ({"factions": ["humans", "orks"]}, "did you mean 'orcs'"),
    ],
)
def test_bad_input_gets_one_clear_message(changes: dict[str, object], message: str, folder: Path) -> None:
    with pytest.raises(ValueError, match=message):
        arena.run(**{"bots": ["easy", "easy"], "games": 1, **changes})


@pytest.mark.parametrize(
    ("module", "body", "games", "message"),
    [
        ("cheat", "return 'build'", 2, "the bot 'cheat:Mine' played an illegal move, 'build'"),
        ("silent", "pass", 1, "the bot 'silent:Mine' played an illegal move"),
        ("broken", "1 / 0", 1, "the bot 'broken:Mine' failed to choose: ZeroDivisionError"),
        ("quitter", "raise SystemExit(0)", 1, r"the bot 'quitter:Mine' failed to choose: it called exit\(0\)"),
        ("dying", "import os; os._exit(0)", 1, "the process that ran the bot 'dying:Mine' exited or was killed"),
    ],
)
def test_a_users_bot_that_fails_is_named(folder: Path, module: str, body: str, games: int, message: str) -> None:
    (folder / f"{module}.py").write_text(f"class Mine:\n    def choose(self, game):\n        {body}\n")
    with pytest.raises(ValueError, match=message):
        arena.run([f"{module}:Mine", "random"], games, 1)
