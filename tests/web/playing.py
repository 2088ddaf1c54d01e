"""Making a given move on a page, by its controls alone. `screen` has `answers()` and `press(*names)`."""

import random
from collections import Counter
from typing import NamedTuple

from rules.test_random_mods import random_game
from small_games import INVASION, two_seats

import tek
from tek.files.library import shipped
from tek.host.position import deciding_view
from tek.rules.model.moves import PASS, PEACE
from tek.rules.model.resources import RESOURCES
from tek.rules.phases import actions

GAMES = 24
MOVES_A_GAME = 120
GROWTH = ("build", "research", "expand")


def decisions(game, seat):
    """All that a seat could send: each legal move, and each choice of action with each way to perform it."""
    view = deciding_view(game, seat)
    found = []
    for move in view.legal_moves():
        if move.verb != "choose":
            found.append((move,))
            continue
        chosen = view.copy()
        chosen.play(move)
        found += [(move, then) for then in chosen.legal_moves()]
    return found


class Shape(NamedTuple):
    """What sets a decision apart, for the controls that it needs."""

    phase: str
    verb: str
    on_map: bool
    pair: bool
    betrays: bool
    is_swap: bool


def shape(game, decision):
    step = game.state.step
    move = decision[-1]
    action = decision[0].word if len(decision) > 1 else step.action
    is_swap = bool(action) and actions.action_of(move) not in (None, action)
    return Shape(step.phase, move.verb, bool(move.region), move.pair, move.war, is_swap)


def _games(chance, folder):
    """The first two are at decisions that chance seldom leads to: a boost, and starting again."""
    yield two_seats(*INVASION, "bid ore=1", "bid ore=3", factions=("orcs", "humans"), first={"magic": 4})
    betrayal = ("choose patrol", "patrol 1A 1B war", "bid ore=1", "bid ore=3")
    yield two_seats(*betrayal, rules="rulebook", first={"meeples": ("1A", "2A"), "food": 0}, alliances=((1, 2),))
    for number in range(GAMES):
        if number % 3:
            yield random_game(chance, folder / "game.tek")
            continue
        factions = chance.sample(sorted(shipped().factions), chance.choice([2, 2, 5]))
        rules = "rulebook" if len(factions) == 5 else chance.choice(["original", "rulebook"])
        yield tek.new_game(factions, rules, number, lost_kingdom=len(factions) == 2)


def varied_decisions(folder, each, seed=1):
    """From seeded games with shipped factions and random mods: a game, a seat and a decision, `each` of every shape."""
    chance = random.Random(seed)
    seen = Counter()
    for game in _games(chance, folder):
        while game.length < MOVES_A_GAME and not game.is_finished:
            by_shape = {}
            for decision in decisions(game, game.to_move):
                by_shape.setdefault(shape(game, decision), []).append(decision)
            rarest = min(by_shape, key=lambda kind: (seen[kind], chance.random()))
            decision = chance.choice(by_shape[rarest])
            seen[rarest] += 1
            if seen[rarest] <= each and len(game.legal_moves()) > 1:
                yield game.unsealed(), game.to_move, decision
            elif seen[rarest] <= each:
                seen[rarest] -= 1  # the host makes a forced move by itself
            for move in decision:
                game.play(move)


def hasty_decision(chance, game, seat):
    """One that brings the end nearer."""
    every = decisions(game, seat)
    for verbs in (GROWTH, ("collect",), ("pass",)):
        if wanted := [decision for decision in every if decision[-1].verb in verbs]:
            return chance.choice(wanted)
    return chance.choice(every)


def prepare(screen, decision):
    """Press all but the control that plays the decision, and return that one's id."""
    move = decision[-1]
    last = "play." + ", ".join(map(str, decision))

    def press_any(*names):
        offered = screen.answers()
        if name := last not in offered and next((name for name in names if name in offered), None):
            screen.press(name)

    if len(decision) > 1:
        if move == PASS:
            press_any("passing")
        press_any(f"action.{decision[0].word}")
    press_any(f"way.{actions.action_of(move)}", f"deed.{move.deed}")
    if move.region:
        press_any(f"from.{move.origin}")
        if move.pair or move.war:
            press_any("pair" if move.pair else "betray")
        press_any(f"to.{move.region}")
    elif move.verb in ("take", "gain", "discard", "pay", "bid", "trade"):
        _pick_resources(screen, move, last)
        press_any(f"for.{move.word}")
    elif move == PEACE:
        press_any("peace")
    else:
        if move == PASS:
            press_any("put_down")
        press_any(f"move.{move.verb}", f"target.{move.seat}" if move.verb == "target" else move.verb)
    assert last in screen.answers(), f"{last} cannot be reached; there is only {screen.answers()}"
    return last


def _pick_resources(screen, move, last):
    if last in screen.answers():
        return
    for resource in RESOURCES:
        while f"less.{resource}" in screen.answers():
            screen.press(f"less.{resource}")
    for resource in RESOURCES:
        screen.press(*[f"more.{resource}"] * move.amounts.of(resource))


def newly_played(game, since):
    return tuple(played.move for played in game.history()[since:])
