from dataclasses import fields

from rules.worked_cases import set_out

from tek.rules.model.state import Seat, State

SEATS = [{"faction": "mod", "meeples": ["1A"]}, {"faction": "dwarves", "meeples": ["2A"]}]
SWIMMERS = {"seats": SEATS, "effects": [{"effect": "open", "to": "water"}]}


def test_a_copy_of_a_state_has_every_field(tmp_path):
    state = set_out(SWIMMERS, "original", tmp_path).state
    for holder, kind in ((state, State), (state.seats[0], Seat)):
        for name in {each.name for each in fields(kind)} - {"seats", "holders", "events"}:
            setattr(holder, name, object())
    twin = state.copy()
    assert twin == state
    assert twin.seats[0] is not state.seats[0]
    assert twin.holders is not state.holders


def test_water_is_not_its_own_coast(tmp_path):
    regions = set_out(SWIMMERS, "original", tmp_path).position()["regions"]
    assert regions["1Z"] == {"terrain": "water", "adjacent": ["1B", "1C", "1E"], "coast": False}
    assert regions["1C"]["adjacent"] == ["1A", "1D", "1Z"]
