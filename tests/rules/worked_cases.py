"""Worked cases: a few lines of YAML each, played through a real game file.

Every card on the table has this shape, with the terrain of `proving` unless the case names another `card`:

    A A B B     adjacent: A-B, A-C, C-D, D-E, B-E
    C C ~ B     coast: B, C, E
    D D E E

The card `yard` has a shape of its own, with a region that is not on the border:

    A A A B B     C touches every other region
    D C C C B     round the edge: A-B, B-F, F-E, E-D, D-A
    D D E F F

`seats` gives each seat's faction and start, and `start` the rest of a game file's start; or `factions` begins at the
set-up. `lost_kingdom` adds the card, `options` changes the rule set, and `effects` is level 1 of the faction `mod`.

After the `moves`: `expect` is part of the position, with a seat's keys under its number; `legal` and `illegal` name
some moves, and `only` all the legal ones; `refused` gives the reason for refusing each of its moves.
"""

import json
from pathlib import Path
from typing import Any

import yaml

import tek

Case = dict[str, Any]

CARDS = {
    "proving": {"A": "plains", "B": "forest", "C": "mountain", "D": "plains", "E": "mountain"},
    "wilds": {"A": "plains", "B": "ruins", "C": "capital", "D": "mountain", "E": "crags"},
    "yard": {"A": "plains", "B": "forest", "C": "capital", "D": "ruins", "E": "mountain", "F": "plains"},
}
_MAPS = {"yard": "AAABB\nDCCCB\nDDEFF\n"}
_USUAL_MAP = "AABB\nCC~B\nDDEE\n"
_IDLE_LEVEL = {"text": "Never applies.", "effects": [{"effect": "win_ties", "if": "tower > 99"}]}


def read_cases(name: str) -> Any:
    return yaml.safe_load((Path(__file__).parent / "cases" / f"{name}.yaml").read_text(encoding="utf-8"))


def set_out(case: Case, rules: str, folder: Path) -> tek.Game:
    """The case's game, with its moves played."""
    path = folder / "case.yaml"
    path.write_text(json.dumps(game_file(case, rules)), encoding="utf-8")
    return tek.load(path)


def game_file(case: Case, rules: str) -> dict[str, Any]:
    seats = case.get("seats", [])
    card = case.get("card", "proving")
    factions = case.get("factions") or [seat["faction"] for seat in seats]
    file = {
        "format": 2,
        "rules": rules,
        "seats": [{"faction": faction, "territory": card} for faction in factions],
        "lost_kingdom": case.get("lost_kingdom", False) and card,
        "territories": {card: {"map": _MAPS.get(card, _USUAL_MAP), "regions": CARDS[card]}},
        "moves": case.get("moves", []),
    }
    if seats:
        starts = [{key: value for key, value in seat.items() if key != "faction"} for seat in seats]
        file["start"] = {**case.get("start", {}), "seats": starts}
    if "options" in case:
        file["rule_sets"] = {rules: {"based_on": rules, **case["options"]}}
    if "effects" in case:
        levels = [{"text": "On trial.", "effects": case["effects"]}, *[_IDLE_LEVEL] * 4]
        file["factions"] = {"mod": {"name": "Mod", "levels": levels}}
    return file
