"""Effects do what the guide says. A save from before they did replays as it was played."""

import json
import shutil
from pathlib import Path

import pytest
from files.samples import AS_SENT, changed, put

import tek
from tek.files.check import check
from tek.files.library import shipped

SAVES = Path(__file__).parent / "released/format-2/corrected-since"


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("expand-into-closed", ["move 2, 'expand 1F'"]),
        ("capacity-attacks", ["move 2, 'patrol 1A 1B'"]),
        ("impossible-start", ["1C holds more than 2 meeples", "2F cannot be entered by seat 2"]),
    ],
)
def test_a_typed_file_is_held_to_the_guide(name, causes):
    with pytest.raises(tek.BadFile) as caught:
        tek.load(AS_SENT / f"{name}.yaml")
    assert [cause for cause in causes if cause not in str(caught.value)] == []


@pytest.mark.parametrize("heading", ["", "format: 2\n"])
def test_the_card_clears_once_and_goes_on_doing_so_in_a_save(tmp_path, heading):
    game = tek.load(put(tmp_path / "a.yaml", heading + (AS_SENT / "clear-anyone.yaml").read_text(encoding="utf-8")))
    game.save(tmp_path / "a.tek")
    assert game.position()["seats"][0]["food"] == 1
    assert tek.load(tmp_path / "a.tek").record() == game.record()


@pytest.mark.parametrize(("magic", "harm", "loads"), [(1, "tower", True), (0, "tower", False), (0, "magic", True)])
def test_a_start_may_use_the_abilities_that_its_seat_has_or_could_have_lost(tmp_path, magic, harm, loads):
    text = (AS_SENT / "impossible-start.yaml").read_text(encoding="utf-8")
    text = changed(text, "magic: 1, meeples: [1C, 1C, 1C]", f"magic: {magic}, meeples: [1B, 1B, 1B, 1F]")
    text = changed(changed(text, "[2F, 2A]", "[2A]"), "score, points: 0", f"harm, when: build, {harm}: 1")
    if loads:
        assert tek.load(put(tmp_path / "a.yaml", text)).position()["seats"][0]["meeples"] == ["1B", "1B", "1B", "1F"]
    else:
        with pytest.raises(tek.BadFile, match="1F cannot be entered by seat 1"):
            tek.load(put(tmp_path / "a.yaml", text))


@pytest.mark.parametrize("name", ["expand-into-closed", "capacity-attacks", "impossible-start", "clear-anyone"])
def test_a_released_save_keeps_its_fault_even_once_saved_again(name, tmp_path):
    then = json.loads((SAVES / "positions.json").read_bytes())[name]
    tek.load(SAVES / f"{name}.tek").save(tmp_path / "again.tek")
    game = tek.load(tmp_path / "again.tek")
    assert [{key: seat[key] for key in then["seats"][0]} for seat in game.position()["seats"]] == then["seats"]
    assert sorted(map(str, game.legal_moves())) == then["legal"]


def test_a_released_save_of_shipped_cards_has_the_shipped_rules():
    assert tek.load(SAVES / "shipped-cards.tek").setup.rules == shipped().rules["original"]


def test_a_rule_set_whose_house_rules_price_out_the_end_is_reported(tmp_path):
    [fault] = check(shutil.copytree(AS_SENT / "dear", tmp_path / "dear"))
    assert "the end can never be triggered: " in fault


ALL = "effect: cost, action: [build, research, expand]"


@pytest.mark.parametrize(
    ("effects", "said"),
    [
        (f"{{{ALL}, change: 4}}", None),
        (f"{{{ALL}, change: 2, who: rivals}}", "triggered with 4 seats"),
        (f"{{{ALL}, change: 3, who: anyone}}", "triggered: "),
        (f"{{{ALL}, change: 1, per: amount}}", "triggered: "),
        (f"{{{ALL}, change: 9, if: amount = 3}}", "triggered: "),
        (f"{{{ALL}, change: 9, if: ore > 3}}", None),
        (f"{{{ALL}, change: 9, once: round}}", None),
        (f"[{{{ALL}, change: 5}}, {{effect: substitute, pay: food, for: ore}}]", None),
        (f"[{{{ALL}, change: 5}}, {{effect: act, when: collect, action: build, discount: 2}}]", None),
    ],
)
def test_only_a_charge_that_cannot_be_escaped_makes_a_game_endless(tmp_path, effects, said):
    put(tmp_path / "rules/dear.yaml", f"based_on: original\neffects: {effects}")
    assert [said in fault for fault in check(tmp_path)] == ([True] if said else [])
