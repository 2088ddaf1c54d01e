"""What each trigger tells an effect, and what each move puts in the log."""

from dataclasses import dataclass, field, replace

import pytest
from rules.worked_cases import set_out

import tek
from tek.rules.abilities.trigger_names import DETAILS
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model import events
from tek.rules.model.faction import Source
from tek.rules.model.resources import NOTHING, Amounts

THREE_ORE = Amounts(ore=3)
ONE_ORE = Amounts(ore=1)


@dataclass(frozen=True, kw_only=True)
class Spy(Triggered):
    """Notes what it is told."""

    told: list = field(default_factory=list, compare=False)

    def happen(self, context, repeats):
        details = {
            "me": context.me.number,
            "other": context.other and context.other.number,
            "here": context.region,
            "origin": context.origin,
            "hand": context.hand != NOTHING and context.hand,
            "their_hand": context.their_hand != NOTHING and context.their_hand,
            "amount": context.amount,
        }
        self.told.append({name: value for name, value in details.items() if value})


def case(moves, rules="original", card="proving", me=(), **more):
    seats = [
        {"faction": "humans", "food": 4, "ore": 6, "mana": 1, "meeples": ["1A", "1D"], **dict(me)},
        {"faction": "dwarves", "food": 2, "ore": 1, "meeples": ["1B", "2A"]},
        *([] if more.get("lost_kingdom") else [{"faction": "elves", "meeples": ["3A"]}]),
    ]
    return {"seats": seats, "card": card, **more}, rules, moves


ATTACK = ["choose patrol", "patrol 1A 1B"]
WAR = [*ATTACK, "bid ore=3", "bid ore=1"]
LAST_MARKER = case(["choose build", "build"], start={"markers": ["patrol", "quest", "trade", "expand"]})
CONQUEST = case(["choose quest", "quest 1A LB", "pay ore=5"], "rulebook", lost_kingdom=True)
RETREAT = case([*WAR, "retreat 1B 1E"], "rulebook")
BETRAYAL = case(["betray 2"], me={"meeples": ["1A", "1B"]}, start={"alliances": [[1, 2]]})
STANDING_UP = case(["choose patrol", "stand 2B"], "rulebook", "wilds", {"meeples": ["2B"], "lying": ["2B"]})

TOLD = {
    "turn": (case(["collect"]), [{"me": 2}]),
    "clear": (LAST_MARKER, [{"me": 1}, {"me": 2}, {"me": 3}]),
    "fill": (LAST_MARKER, [{"me": 1}]),
    "collect": (case(["collect"]), [{"me": 1, "hand": Amounts(food=2), "amount": 2}]),
    "enter": (case(ATTACK), [{"me": 1, "other": 2, "here": "1B", "origin": "1A", "amount": 1}]),
    "patrol": (case(ATTACK), [{"me": 1, "other": 2, "here": "1B", "origin": "1A", "amount": 1}]),
    "quest": (CONQUEST, [{"me": 1, "here": "LB", "origin": "1A", "amount": 1}]),
    "stand": (STANDING_UP, [{"me": 1, "here": "2B"}]),
    "build": (case(["choose build", "build"], me={"tower": 2}), [{"me": 1, "hand": THREE_ORE, "amount": 3}]),
    "research": (case(["choose research", "research"]), [{"me": 1, "hand": Amounts(mana=1), "amount": 1}]),
    "expand": (case(["choose expand", "expand 1D"]), [{"me": 1, "here": "1D", "hand": Amounts(food=3), "amount": 3}]),
    "trade": (case(["choose trade", "trade ore=3 for mana"]), [{"me": 1, "hand": THREE_ORE, "amount": 3}]),
    "pay": (RETREAT, [{"me": 2, "hand": Amounts(food=2), "amount": 2}]),
    "war": (case(ATTACK), [{"me": 1, "other": 2, "here": "1B"}, {"me": 2, "other": 1, "here": "1B"}]),
    "win": (case(WAR), [{"me": 1, "other": 2, "here": "1B", "hand": THREE_ORE, "their_hand": ONE_ORE, "amount": 1}]),
    "lose": (case(WAR), [{"me": 2, "other": 1, "here": "1B", "hand": ONE_ORE, "their_hand": THREE_ORE, "amount": 1}]),
    "death": (case(WAR), [{"me": 2, "other": 1, "here": "1B", "amount": 1}]),
    "retreat": (RETREAT, [{"me": 2, "other": 1, "here": "1E", "origin": "1B"}]),
    "conquer": (CONQUEST, [{"me": 1, "here": "LB", "origin": "1A", "hand": Amounts(ore=5)}]),
    "ally": (
        case([*ATTACK, "peace", "peace"]),
        [{"me": 1, "other": 2, "here": "1B"}, {"me": 2, "other": 1, "here": "1B"}],
    ),
    "betray": (BETRAYAL, [{"me": 1, "other": 2, "here": "1B", "amount": 1}]),
    "deed": (case(["deed 1"]), [{"me": 1}]),
}


def play(scene, folder, *house_rules):
    setting, rules, moves = scene
    setup = set_out(setting, rules, folder).setup
    game = tek.Game(replace(setup, rules=replace(setup.rules, effects=house_rules)))
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("trigger", DETAILS)
def test_a_trigger_tells_what_it_promises(trigger, tmp_path):
    scene, expected = TOLD[trigger]
    spy = Spy(when=(trigger,))
    play(scene, tmp_path, spy)
    assert spy.told == expected
    assert set(expected[0]) - {"me"} <= DETAILS[trigger]


def hand_of_ore(seat, amount):
    return events.HandRevealed(seat, Amounts(ore=amount), amount, (events.Part("ore", amount, amount),))


VALKYRIE_FLEES = case([*WAR, "retreat 1B 1E"])
VALKYRIE_FLEES[0]["seats"][1] |= {"faction": "valkyries", "magic": 3}
HARM = {"effect": "harm", "when": "deed", "price": {"ore": 1, "meeple": True}, "food": 1, "tower": 2, "magic": 1}
DEED = case(["deed 1 1D"], me={"faction": "mod", "magic": 1}, effects=[HARM])
DEED[0]["seats"][1] |= {"tower": 1, "magic": 2}


@pytest.mark.parametrize(
    ("scene", "expected"),
    [
        (case(ATTACK), [events.Patrolled(1, "1A", "1B", 1), events.WarBegan(1, 2, "1B", "invasion")]),
        (
            case(WAR),
            [
                events.BidSealed(2),
                hand_of_ore(1, 3),
                hand_of_ore(2, 1),
                events.WarWon(1, 2, "1B", "strength"),
                events.Died(2, "1B", 1),
            ],
        ),
        (
            case([*ATTACK, "peace", "peace"]),
            [events.BidSealed(2), events.PeaceRevealed(1), events.PeaceRevealed(2), events.Allied(1, 2, "1B")],
        ),
        (RETREAT, [events.Retreated(2, Amounts(food=2), "1B", "1E")]),
        (VALKYRIE_FLEES, [events.AbilityUsed(2, Source("valkyries", 3)), events.Retreated(2, NOTHING, "1B", "1E")]),
        (BETRAYAL, [events.Betrayed(1, 2), events.WarBegan(1, 2, "1B", "betrayal")]),
        (
            CONQUEST,
            [events.Quested(1, "1A", "LB", 1), events.Conquered(1, Amounts(ore=5), "LB"), events.Died(0, "LB", 1)],
        ),
        (STANDING_UP, [events.StoodUp(1, "2B")]),
        (LAST_MARKER, [events.Built(1, ONE_ORE, 1), events.Cleared()]),
        (
            case(["choose build", "build"], me={"tower": 5}),
            [events.Built(1, Amounts(ore=6), 6), events.EndTriggered(1, "build")],
        ),
        (case(["choose expand", "expand 1D"]), [events.Expanded(1, Amounts(food=3), "1D")]),
        (case(["choose trade", "trade ore=3 for mana"]), [events.Traded(1, THREE_ORE, Amounts(mana=3))]),
        (
            DEED,
            [
                events.AbilityUsed(1, Source("mod", 1)),
                events.DeedPaid(1, ONE_ORE),
                events.MeepleGivenUp(1, "1D"),
                events.Lost(2, Amounts(food=1)),
                events.LevelLost(2, "tower", 0),
                events.LevelLost(2, "magic", 1),
            ],
        ),
    ],
)
def test_a_move_logs_all_that_it_does(scene, expected, tmp_path):
    assert list(play(scene, tmp_path).last_events) == expected


def test_an_ability_that_allows_a_retreat_is_named_only_where_it_is_needed(tmp_path):
    for rules, named in (("original", True), ("rulebook", False)):
        scene = case([*WAR, "retreat 1B 1E"], rules, effects=[{"effect": "retreat"}])
        scene[0]["seats"][1] |= {"faction": "mod", "magic": 1}
        assert (events.AbilityUsed(2, Source("mod", 1)) in play(scene, tmp_path).last_events) == named
