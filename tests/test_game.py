"""The public API: dealing a game, playing it, its past, its secrets and its table talk."""

import copy
import doctest
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

import pytest
from rules.worked_cases import set_out

import tek
from tek.rules.model.events import CalledForPeace
from tek.rules.model.moves import Move
from tek.rules.model.notation import VERBS
from tek.rules.model.state import Phase
from tools.measure.invariants import play_out, random_game

OPENING = ["take ore=3 mana=3", "settle 1A", "take ore=3 mana=3", "settle 2A"]
TO_WAR = [*OPENING, "choose quest", "quest 1A 2B", "choose patrol", "patrol 2A 2D", "collect", "collect"]
TO_WAR += ["choose build", "build", "choose research", "research", "choose trade", "trade ore=1 for food"]
TO_WAR += ["collect", "choose patrol", "patrol 2B 2A"]


def played(moves: list[str], lost_kingdom: bool = False) -> tek.Game:
    game = tek.new_game(["humans", "orcs"], territories=["amber-vale"] * 2, lost_kingdom=lost_kingdom, seed=1)
    for move in moves:
        game.play(move)
    return game


def cards(game: tek.Game) -> list[str]:
    return [territory.id for territory in game.setup.cards.values()]


# ---- Dealing


def test_importing_the_package_needs_no_window() -> None:
    script = "import sys, tek; tek.new_game(['orcs', 'elves']); sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(tek.__file__).parent.parent).returncode == 0


def test_a_seed_deals_the_same_cards_and_no_card_twice() -> None:
    deals = [cards(tek.new_game(["orcs"] * 5, "rulebook", seed)) for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]
    assert len(set(deals[0])) == 5


def test_original_is_dealt_only_the_terrain_that_it_knows() -> None:
    regions = [tek.new_game(["orcs"] * 4, seed=seed).position()["regions"] for seed in range(10)]
    assert {region["terrain"] for table in regions for region in table.values()} == {"plains", "forest", "mountain"}


def test_the_lost_kingdom_is_on_for_two_seats_unless_switched_off() -> None:
    assert tek.new_game(["orcs", "elves"]).position()["neutrals"] == ["LA", "LB", "LC", "LD", "LE"]
    assert tek.new_game(["orcs", "elves"], lost_kingdom=False).position()["neutrals"] == []
    assert tek.new_game(["orcs"] * 3).position()["neutrals"] == []


def test_cards_may_be_named_and_the_middle_one_is_a_spare() -> None:
    assert cards(tek.new_game(["orcs", "elves"], lost_kingdom="twin-bays"))[2] == "twin-bays"
    for seed in range(10):
        *chosen, middle = cards(tek.new_game(["Orcs", " elves"], territories=["twin-bays"] * 2, seed=seed))
        assert chosen == ["twin-bays"] * 2 and middle != "twin-bays"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"factions": ["orks", "elves"]}, "did you mean 'orcs'"),
        ({"factions": ["orcs"]}, "2 to 4 seats, not 1"),
        ({"factions": ["orcs"] * 5}, "2 to 4 seats, not 5"),
        ({"factions": ["orcs"] * 3, "lost_kingdom": True}, "Lost Kingdom is for 2 seats"),
        ({"rules": "chess"}, "choose from original, rulebook"),
        ({"territories": ["twin-bays"]}, "2 seats need 2 territories"),
        ({"territories": ["twin-bays", "high-seat"]}, "unknown to 'original'"),
    ],
)
def test_a_game_that_cannot_be_dealt_says_why(options: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        tek.new_game(**{"factions": ["orcs", "elves"], **options})


# ---- Playing


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("choose expand", "You need 3 more food"),
        ("dance", "That is not a move"),
        ("patrol 1A", "like 'patrol 1A 1B'"),
        (Move("choose", word="nap"), "like 'choose patrol'"),
        (None, "That is not a move"),
    ],
)
def test_an_illegal_move_says_why(move: Any, cause: str) -> None:
    with pytest.raises(tek.IllegalMove, match=cause):
        played(OPENING).play(move)


def test_what_a_caller_is_given_is_its_own_to_change() -> None:
    game = played(OPENING)
    before = copy.deepcopy((game.legal_moves(), game.position()))
    game.legal_moves().clear()
    game.position()["seats"][0]["meeples"].clear()
    game.position()["regions"]["1A"]["adjacent"].clear()
    assert (game.legal_moves(), game.position()) == before


def test_a_position_is_plain_data() -> None:
    position = played(TO_WAR).position()
    assert json.loads(json.dumps(position)) == position
    assert position["war"] == {"attacker": 1, "defender": 2, "regions": ["2A"]}


# ---- The past


def test_a_game_can_be_wound_back() -> None:
    game = played(TO_WAR)
    assert [str(step.move) for step in game.history()] == TO_WAR
    assert game.at(6).position() == played(TO_WAR[:6]).position()
    assert game.length == len(TO_WAR)


@pytest.mark.parametrize("seed", range(7))
def test_a_whole_game_survives_saving_and_pickling(seed: int, tmp_path: Path) -> None:
    *_, game = play_out(random_game(seed), seed)
    game.save(tmp_path / "evening.yaml")
    for twin in (tek.load(tmp_path / "evening.yaml"), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin.position(), twin.history()) == (game.position(), game.history())


def test_a_save_resumes_between_two_bids(tmp_path: Path) -> None:
    played([*TO_WAR, "bid mana=2"]).save(tmp_path / "war.yaml")
    game = tek.load(tmp_path / "war.yaml")
    assert game.sealed
    game.play("bid ore=1")
    assert game.position()["seats"][1]["meeples"] == ["2D"]


def test_a_file_with_an_illegal_move_names_it(tmp_path: Path) -> None:
    path = tmp_path / "slip.yaml"
    played(OPENING).save(path)
    path.write_text(path.read_text(encoding="utf-8").replace("settle 2A", "settle 1B"), encoding="utf-8")
    with pytest.raises(tek.BadFile, match=r"slip.yaml.*move 4.*your own card"):
        tek.load(path)


# ---- Secrets and table talk


def test_a_rivals_view_saves_no_sealed_bid_and_can_be_played_on(tmp_path: Path) -> None:
    view = played([*TO_WAR, "bid mana=2"]).view(2)
    view.save(tmp_path / "view.yaml")
    assert "bid mana=2" not in (tmp_path / "view.yaml").read_text(encoding="utf-8")
    view.play("bid ore=1")
    assert view.position()["war"] is None


def test_there_is_no_view_for_a_seat_that_is_not_there() -> None:
    with pytest.raises(ValueError, match="no seat 3"):
        played([]).view(3)


def test_a_call_for_peace_is_logged_and_saved_but_is_no_move(tmp_path: Path) -> None:
    game = played(TO_WAR)
    before = game.position()
    game.call_for_peace(2)
    game.save(tmp_path / "talk.yaml")
    for each in (game, tek.load(tmp_path / "talk.yaml")):
        assert (each.callers, each.length, each.position()) == ([2], len(TO_WAR), before)
        assert each.history()[-1].events[-1] == CalledForPeace(2)


@pytest.mark.parametrize(
    ("moves", "lost_kingdom"), [(OPENING, False), ([*TO_WAR, "peace"], False), (TO_WAR, True)], ids=str
)
def test_a_call_comes_before_the_bids_of_a_war_that_allows_peace(moves: list[str], lost_kingdom: bool) -> None:
    with pytest.raises(tek.IllegalMove, match="cannot call for peace"):
        played(moves, lost_kingdom).call_for_peace(2)


def test_a_promise_is_judged_only_once_the_bids_are_revealed() -> None:
    game = played(TO_WAR)
    game.call_for_peace(1)
    game.call_for_peace(2)
    assert not game.may_call(1)
    game.play("bid ore=1")
    assert (game.callers, game.promises(1)) == ([1, 2], [])
    game.play("peace")
    assert (game.callers, game.promises(1), game.promises(2)) == ([], [False], [True])


# ---- The docs


def test_the_api_page_names_the_whole_api_and_its_tour_runs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    page = (Path(__file__).parent.parent / "docs" / "api.md").read_text(encoding="utf-8")
    position = played(OPENING).position()
    names = [*tek.__all__, *get_args(Phase), *VERBS, *position, *position["seats"][0]]
    assert [name for name in names if not re.search(rf"`{name}\b", page)] == []

    monkeypatch.chdir(tmp_path)
    tour = doctest.DocTestParser().get_doctest(page, {}, "api.md", None, 0)
    assert doctest.DocTestRunner().run(tour) == (0, len(tour.examples))
    assert tek.load("evening.tek").position()["winners"]


def test_only_a_call_that_was_answered_makes_a_pact(tmp_path):
    seats = [{"faction": "orcs", "ore": 1, "meeples": ["1A", "1D"]}, {"faction": "elves", "meeples": ["2A", "2D"]}]
    war = set_out({"seats": seats, "moves": ["choose quest", "quest 1A 2A"]}, "original", tmp_path)
    alone = war.copy()
    alone.call_for_peace(1)
    for seat in (1, 2):
        war.call_for_peace(seat)
    for each in (war, alone):
        each.play("bid ore=1")
        each.play("peace")
    assert (war.pacts_kept(1), war.pacts_kept(2), alone.pacts_kept(1)) == ([False], [True], [])
