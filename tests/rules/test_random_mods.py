"""Whatever a mod says, the rules keep their invariants and every turn ends."""

import json
import random

import pytest

import tek
from tek.files.library import shipped
from tek.rules.abilities.vocabulary import EFFECTS
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import Source
from tek.words.language import Language
from tek.words.narration import Narrator
from tools.measure.invariants import check

MOVES_A_GAME = 150
MOST_MOVES_A_TURN = 60

# One or more of every kind, made to meet each other often.
PARTS = [
    {"effect": "cost", "action": ["build", "retreat"], "change": -2, "once": "round"},
    {"effect": "cost", "action": "research", "change": 1, "who": "rivals"},
    {"effect": "substitute", "pay": "food", "for": ["ore", "mana"], "once": "turn"},
    {"effect": "swap", "action": "build", "instead": "quest", "once": "round"},
    {"effect": "mixed_trade", "take": "ore", "once": "game"},
    {"effect": "reach", "action": ["patrol", "retreat"], "range": "any_card", "to": "border", "once": "round"},
    {"effect": "reach", "action": ["patrol", "quest"], "range": "two_steps"},
    {"effect": "open", "to": "water"},
    {"effect": "open", "to": "closed", "once": "turn"},
    {"effect": "capacity", "extra": 2},
    {"effect": "capacity", "in": "coast", "once": "round"},
    {"effect": "march", "once": "round"},
    {"effect": "spread", "once": "round"},
    {"effect": "worth", "resource": "food", "value": 2, "once": "round"},
    {"effect": "worth", "resource": "ore", "value": 0, "whose": "theirs"},
    {"effect": "strength", "change": 3, "once": "game"},
    {"effect": "win_ties", "once": "war"},
    {"effect": "boost", "resource": "ore", "once": "round"},
    {"effect": "retreat", "once": "round"},
    {"effect": "score", "points": 1, "per": "meeples in border"},
    {"effect": "borrow", "level": 1, "if": "their tower"},
    {"effect": "gain", "when": ["war", "retreat", "lose"], "who": "anyone", "any": 1},
    {"effect": "gain", "when": "deed", "price": {"meeple": True}, "food": 4, "same": 0},
    {"effect": "steal", "when": ["war", "retreat"], "amount": 9},
    {"effect": "harm", "when": ["war", "retreat", "build"], "target": "chosen", "magic": 1, "food": 9},
    {"effect": "harm", "when": "deed", "price": {"ore": 1}, "tower": 1, "mana": 1},
    {"effect": "harm", "when": ["collect", "war", "retreat"], "any": 2, "per": "regions with 1 meeple", "limit": 2},
    {"effect": "open", "to": "water", "action": ["patrol", "expand"]},
    {"effect": "harm", "when": "enter", "target": "other", "magic": 2},
    {"effect": "act", "when": "deed", "action": "quest"},
    {"effect": "act", "when": ["turn", "lose", "enter"], "who": "anyone", "action": "patrol", "once": "turn"},
]


def random_game(chance, path, on_trial=None):
    rules = chance.choice(["original", "rulebook"])
    seats = chance.randint(2, 3)
    card = {"A": "plains", "B": "forest", "C": "mountain", "D": "plains", "E": "mountain"}
    if rules == "rulebook":
        card |= {"D": "ruins", "E": "crags"}
    factions = {
        f"mod{number}": {"name": "Mod", "levels": [{"text": "?", "effects": chance.sample(PARTS, 3)} for _ in range(5)]}
        for number in range(seats)
    }
    if on_trial:
        factions["mod0"]["levels"][0]["effects"] = on_trial
    starts = [{"magic": 4, "food": 5, "ore": 5, "meeples": [f"{n}A", f"{n}B", f"{n}C"]} for n in range(1, seats + 1)]
    file = {
        "format": 2,
        "rules": "house",
        "rule_sets": {"house": {"based_on": rules, "forbid_standoff": True, "effects": chance.sample(PARTS, 2)}},
        "seats": [{"faction": faction, "territory": "card"} for faction in factions],
        "lost_kingdom": seats == 2 and chance.random() < 0.5 and "card",
        "factions": factions,
        "territories": {"card": {"map": "AABB\nCC~B\nDDEE\n", "regions": card}},
        "start": {"seats": starts},
    }
    path.write_text(json.dumps(file), encoding="utf-8")
    return tek.load(path)


def test_every_kind_of_effect_is_among_the_parts():
    assert {part["effect"] for part in PARTS} == set(EFFECTS)


@pytest.mark.parametrize("seed", range(40))
def test_a_random_mod_keeps_the_invariants_and_its_save_replays(seed, tmp_path):
    chance = random.Random(seed)
    game = random_game(chance, tmp_path / "mod.yaml")
    turn_began = {}
    while game.to_move and game.length < MOVES_A_GAME:
        game.play(str(chance.choice(game.legal_moves())))
        check(game)
        assert game.length - turn_began.setdefault(game.state.turns, game.length) < MOST_MOVES_A_TURN
        named = [event for event in game.last_events if isinstance(event, AbilityUsed)]
        assert len(named) == len(set(named)), "an ability is logged once in a move"
    for code in shipped().languages:
        narrator = Narrator(Language(shipped(), code), game.setup, game.players)
        lines = [narrator.event(event) for played in game.history() for event in played.events]
        lines += [narrator.move(played.move) for played in game.history()]
        assert [line for line in lines if "{" in line] == [], "a phrase has a slot that the narrator does not fill"
    game.save(tmp_path / "saved.tek")
    assert tek.load(tmp_path / "saved.tek").position() == game.position()


def is_ever_used(part, path):
    for seed in range(200):
        chance = random.Random(seed)
        game = random_game(chance, path, on_trial=part)
        while game.to_move and game.length < MOVES_A_GAME:
            game.play(chance.choice(game.legal_moves()))
            if AbilityUsed(1, Source("mod0", 1)) in game.last_events:
                return True
    return False


@pytest.mark.parametrize("key", EFFECTS)
def test_every_kind_of_effect_is_named_in_the_log_when_it_makes_a_difference(key, tmp_path):
    """A rule that forgets to call `use` would also never spend an effect that has `once`."""
    assert is_ever_used(next(part for part in PARTS if part["effect"] == key), tmp_path / "mod.yaml")


def test_the_defender_s_legal_bids_never_depend_on_the_attacker_s(tmp_path):
    """So a host may ask both sides at once."""
    wars = 0
    for seed in range(60):
        chance = random.Random(seed)
        game = random_game(chance, tmp_path / "mod.yaml")
        while game.to_move and game.length < MOVES_A_GAME:
            if game.state.step.phase == "bid" and not game.sealed:
                wars += 1
                questions = set()
                for bid in game.legal_moves():
                    sealed = game.copy()
                    sealed.play(bid)
                    questions.add((sealed.sealed, sealed.state.step, tuple(sealed.legal_moves())))
                assert len(questions) == 1
            game.play(chance.choice(game.legal_moves()))
    assert wars > 100
