"""A refusal or a fault says exactly what is wrong."""

import pytest
from rules.worked_cases import set_out

import tek

RIVAL = {"faction": "dwarves", "meeples": ["2A", "2D"]}


def game(folder, me=(), moves=(), rules="original", **more):
    seats = [{"faction": "orcs", "food": 3, "ore": 1, "mana": 8, "meeples": ["1A", "1D"], **dict(me)}, RIVAL]
    return set_out({"seats": seats, "moves": list(moves), **more}, rules, folder)


CLOSED = {"closed": True}
FOLLOWING = {"rules": "rulebook", "card": "wilds"}


@pytest.mark.parametrize(
    ("setting", "move", "reason"),
    [
        ({"moves": ["choose patrol"], **FOLLOWING}, "patrol 1D 1E", "Nobody can enter 1E."),
        ({"moves": ["choose patrol"]}, "patrol 1A 7Q", "There is no region 7Q."),
        ({"moves": ["choose patrol"]}, "patrol 1A 1E", "1E is not adjacent."),
        ({"moves": ["choose patrol"]}, "patrol 1B 1A", "You have no meeple in 1B."),
        ({"moves": ["choose patrol"]}, "stand 1A", "No meeple of yours is lying in 1A."),
        ({"moves": ["choose patrol"]}, "build", "The action is Patrol."),
        ({"moves": ["choose build"], "me": {"tower": 3}, **FOLLOWING}, "build", "You need 3 more ore."),
        ({"moves": ["choose research"], "me": {"magic": 5}, **FOLLOWING}, "research", "You know all of your magic."),
        ({"moves": ["choose trade"]}, "trade food=2 for mana", "A town holds at most 9 of each resource."),
        ({"moves": ["choose trade"]}, "trade ore=2 for food", "You have only 1 ore."),
        ({"moves": ["choose expand"]}, "expand 1B", "You cannot expand in 1B."),
        ({"moves": ["choose quest", "quest 1A 2A"]}, "bid food=1", "Your food is worth nothing"),
        (
            {"moves": ["choose quest"], "me": {"mana": 0}, "lost_kingdom": True, **FOLLOWING},
            "quest 1A LA",
            "LA needs a strength of 4.",
        ),
        ({"start": {"markers": ["build"]}}, "choose build", "Build has a marker."),
        ({}, "deed 3", "You have no deed 3."),
    ],
)
def test_a_refusal_names_its_numbers_and_places(setting, move, reason, tmp_path):
    with pytest.raises(tek.IllegalMove) as refusal:
        game(tmp_path, **setting).play(move)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"me": {"lying": ["1B"]}, **FOLLOWING}, "no meeple of this seat can be lying in 1B"),
        ({"me": {"lying": ["1A"]}, **FOLLOWING}, "no meeple of this seat can be lying in 1A"),
        ({"me": {"meeples": ["1E"]}, **FOLLOWING}, "1E cannot be entered"),
        ({"me": {"meeples": ["LA"]}, "lost_kingdom": True}, "LA still holds a neutral"),
        ({"me": {"meeples": ["1A", "1A", "1A"]}}, "1A holds more than 2 meeples of one seat"),
        ({"me": {"meeples": ["2A"]}}, "seats 1 and 2 share 2A but are not allies"),
        (
            {"me": {"meeples": ["2A", "2A"]}, "start": {"alliances": [[1, 2]]}, **FOLLOWING},
            "2A holds more than 2 meeples",
        ),
        ({"card": "wilds"}, "has capital and crags and ruins, unknown to 'original'"),
        (
            {"options": {"terrains": dict.fromkeys(("plains", "forest", "mountain"), CLOSED) | {"ruins": {}}}},
            "territory 'proving' has nowhere to stand",
        ),
        ({"me": {"ore": 10}}, "ore can be at most 9, not 10"),
        ({"start": {"alliances": [[1, 2]]}, "lost_kingdom": True}, "no alliances with the Lost Kingdom"),
        ({"start": {"alliances": [[1, 3]]}}, "two different seats from 1 to 2"),
    ],
)
def test_a_start_that_the_rules_could_not_hold_is_refused(setting, cause, tmp_path):
    with pytest.raises(tek.BadFile, match=cause):
        game(tmp_path, **setting)
