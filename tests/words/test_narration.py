from pathlib import Path

import pytest
from rules.worked_cases import set_out

import tek
from tek.content.record import Player
from tek.rules.model import events as event_classes
from tek.rules.model.events import HandRevealed
from tek.rules.model.notation import VERBS
from tek.rules.phases import scoring
from tek.words.language import english
from tek.words.narration import Narrator
from tools.measure.invariants import play_out, random_game


def test_a_war_is_told_in_order(tmp_path: Path) -> None:
    seats = [
        {"faction": "dwarves", "magic": 2, "meeples": ["1A", "1B"]},
        {"faction": "elves", "meeples": ["1C", "1C", "2A"]},
    ]
    game = set_out(
        {"seats": seats, "moves": ["choose patrol", "patrol 1A 1C", "bid ore=1", "peace"]}, "original", tmp_path
    )
    narrator = Narrator(english(), game.setup, [Player("Ana"), Player()])
    assert [narrator.event(event) for played in game.history() for event in played.events] == [
        "Ana chooses Patrol.",
        "Ana patrols from 1A to 1C.",
        "Ana uses Prospecting.",
        "Ana gains 1 ore.",
        "Ana attacks Blue in 1C!",
        "Ana seals a bid.",
        "Blue seals a bid.",
        "Ana bids 1 ore: strength 1.",
        "Blue offers peace.",
        "Ana wins the war: peace loses to any hand.",
        "Blue loses 2 meeples in 1C.",
    ]


@pytest.mark.parametrize("seed", range(28))
def test_all_of_a_game_can_be_put_into_words(seed: int) -> None:
    *_, game = play_out(random_game(seed), seed)
    narrator = Narrator(english(), game.setup, game.players)
    history = game.history()
    events = {event for played in history for event in played.events}
    parts = [part for event in events if isinstance(event, HandRevealed) for part in event.parts]
    parts += [part for seat in game.state.seats for part in scoring.breakdown(game.state, seat)]
    lines = [*map(narrator.event, events), *map(narrator.part, parts), narrator.verdict(game.state)]
    lines += [narrator.move(played.move) for played in history]
    assert [line for line in lines if not line or "{" in line or "  " in line] == []


def test_every_kind_of_event_and_move_has_a_phrase() -> None:
    varied = {
        "war": "war.invasion",
        "victory": "victory.tie",
        "ending": "ending.build",
        "level_lost": "level_lost.tower",
    }
    kinds = [each.kind for each in vars(event_classes).values() if isinstance(each, type) and hasattr(each, "kind")]
    assert len(kinds) > 30
    keys = [f"event.{varied.get(kind, kind)}" for kind in kinds] + [f"move.{verb}" for verb in VERBS]
    assert [key for key in keys if not english().knows(key)] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [("", "White"), (" \n", "White"), ("小明", "小明"), ("A\x1b[2J\nB", "A[2J B"), ("Bartholomew", "Barthol…")],
)
def test_a_name_is_shown_on_one_short_line(name: str, shown: str) -> None:
    setup = tek.new_game(["orcs", "elves"]).setup
    assert Narrator(english(), setup, [Player(name), Player()], longest_name=8).name(1) == shown


@pytest.mark.parametrize(
    ("second", "verdict", "tie_break"),
    [
        ({"meeples": ["2A", "2B"]}, "White and Blue share the win!", ""),
        ({"tower": 1, "meeples": ["2A"]}, "Blue wins!", "Tied on points; the higher tower breaks the tie."),
    ],
)
def test_the_verdict_names_the_tie_break(second: dict, verdict: str, tie_break: str, tmp_path: Path) -> None:
    seats = [{"faction": "orcs", "meeples": ["1A", "1B"]}, {"faction": "elves", **second}]
    game = set_out({"seats": seats}, "original", tmp_path)
    narrator = Narrator(english(), game.setup, game.players)
    assert (narrator.verdict(game.state), narrator.tie_break(game.state)) == (verdict, tie_break)
