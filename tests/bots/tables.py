"""Positions for the bots' tests."""

from dataclasses import replace
from typing import Any

import tek
from tek.bots.arena.table import play_out
from tek.rules.model.setup import SeatStart, Start
from tek.rules.model.territory import Territory

PROVING = Territory(
    "proving",
    "Proving",
    ("AABB", "CC~B", "DDEE"),
    (("A", "plains"), ("B", "forest"), ("C", "mountain"), ("D", "plains"), ("E", "mountain")),
)


def position(*seats: dict[str, Any], rules: str = "original", factions: tuple[str, ...] = (), **start: Any) -> tek.Game:
    """A game of Humans unless `factions` says otherwise, on like cards and with no Lost Kingdom."""
    setup = tek.new_game(factions or ["humans"] * len(seats), rules, lost_kingdom=False).setup
    begun = Start(seats=tuple(SeatStart(**seat) for seat in seats), **start)
    return tek.Game(replace(setup, territories=(PROVING,) * len(seats), start=begun))


def war(attacker: dict[str, Any], defender: dict[str, Any], onlookers: int = 0, rules: str = "original") -> tek.Game:
    """Seat 1 has just attacked seat 2 in 2B."""
    others = [{"meeples": (f"{seat}A", f"{seat}B"), "ore": 3, "tower": 1} for seat in range(3, 3 + onlookers)]
    game = position(
        {"meeples": ("1A", "1A", "1C"), **attacker}, {"meeples": ("2A", "2B", "2C"), **defender}, *others, rules=rules
    )
    game.play("choose quest")
    game.play("quest 1A 2B")
    return game


def last_marker() -> tek.Game:
    """Seat 1 trails by one, and wins at once by building its last level."""
    return position(
        {"meeples": ("1C", "1E"), "tower": 5, "ore": 6},
        {"meeples": ("2C", "2E", "2A"), "tower": 5, "ore": 6},
        markers=("patrol", "quest", "trade", "expand"),
    )


def played(factions: list[str], level: str, rules: str = "original", seed: int = 1) -> tek.Game:
    game = tek.new_game(factions, rules, seed)
    seconds = 0.002 if level == "hard" else 60
    play_out(game, [tek.bot(level, seed + seat, seconds) for seat in range(len(factions))])
    return game
