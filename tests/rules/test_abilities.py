"""Each ability's case is played twice: as the faction is shipped, and with that level's effects struck out.

Seat 1 has the ability; `me`, `rival` and `start` change the position below, and `third` adds a seat. `moves` may
differ by rule set. Then either the ability `allows` a move (after which `then` is played), or it leaves `more` or
`less` of something.
"""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest
from rules.worked_cases import Case, read_cases, set_out

import tek
from tek.files.library import shipped
from tek.rules.model.events import Event, HandRevealed
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.words.language import english
from tek.words.narration import Narrator

CASES = read_cases("abilities")["factions"]
ME = {"food": 4, "ore": 4, "mana": 4, "meeples": ["1A", "1C"]}
RIVAL = {"faction": "humans", "ore": 3, "mana": 1, "meeples": ["1B", "2A", "2B"]}


def without_ability(game: tek.Game, level: int) -> tek.Game:
    faction, *others = game.setup.factions
    levels = [replace(ability, effects=()) if n == level else ability for n, ability in enumerate(faction.levels, 1)]
    return tek.Game(replace(game.setup, factions=(replace(faction, levels=tuple(levels)), *others)))


def play(game: tek.Game, moves: list[str]) -> None:
    """A free choice of resources is made along the way, so a case need not know its size."""
    for move in moves:
        game.play(move)
        while game.position()["phase"] == "gain":
            game.play(game.legal_moves()[0])


def allows(game: tek.Game, moves: list[str]) -> bool:
    try:
        play(game, moves)
    except tek.IllegalMove:
        return False
    return True


def events(game: tek.Game) -> list[Event]:
    return [event for played in game.history() for event in played.events]


def measure(game: tek.Game, what: str) -> int:
    number = 2 if what.startswith("their ") else 1
    what = what.removeprefix("their ")
    if what == "strength":
        return next(each.strength for each in events(game) if isinstance(each, HandRevealed) and each.seat == number)
    seat = game.position()["seats"][number - 1]
    return {**seat, "resources": seat["food"] + seat["ore"] + seat["mana"], "meeples": len(seat["meeples"])}[what]


@pytest.mark.parametrize("rules", shipped().rules)
@pytest.mark.parametrize("level", range(1, MAGIC_LEVELS + 1))
@pytest.mark.parametrize("faction", shipped().factions)
def test_ability_makes_its_difference_and_is_named_in_the_log(
    faction: str, level: int, rules: str, tmp_path: Path
) -> None:
    case: Case = CASES[faction][level]
    seats = [{**ME, "faction": faction, "magic": level, **case.get("me", {})}, {**RIVAL, **case.get("rival", {})}]
    if "third" in case:
        seats.append(case["third"])
    able = set_out({"seats": seats, "start": case.get("start", {})}, rules, tmp_path)
    unable = without_ability(able, level)
    moves = case["moves"][rules] if isinstance(case["moves"], dict) else case["moves"]

    if "allows" in case:
        play(able, [*moves, case["allows"], *case.get("then", ())])
        assert not allows(unable, [*moves, case["allows"]])
    else:
        play(able, moves)
        play(unable, moves)
        what = case.get("less") or case["more"]
        difference = measure(able, what) - measure(unable, what)
        assert difference < 0 if "less" in case else difference > 0

    narrator = Narrator(english(), able.setup, able.players)
    line = f"White uses {able.setup.factions[0].levels[level - 1].name}."
    assert line in map(narrator.event, events(able))
    assert line not in map(narrator.event, events(unable))


def code_of(path: Path) -> str:
    """Without comments and docstrings, where a faction may serve as an example."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


def test_no_faction_is_named_in_the_code() -> None:
    names = "|".join(name.replace("-", ".?") for name in shipped().factions)
    named = re.compile(rf"(?<![a-z])({names})(?![a-z])", re.IGNORECASE)
    sources = sorted(Path(tek.__file__).parent.rglob("*.py"))
    assert sources
    assert [(path.name, name) for path in sources for name in named.findall(code_of(path))] == []
