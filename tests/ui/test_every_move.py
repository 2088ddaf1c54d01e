"""The window and the rules agree: in random positions, the spots lead to every legal move and to nothing else.

Posting events for every move would take hours. So the spots are searched, one frame for each stage of a half-made move,
checking that the mouse and Tab can reach each. Some of the routes found are then played with real events.
"""

import random
import re
from collections import deque
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
from gallery.abilities import every_part
from gallery.games import crowded, moves, position
from hands import Hands, Keys
from test_layout import PICTURES, Blanks, UnpaintedWindow

import tek
from tek.files.library import shipped
from tek.rules.model.notation import parse
from tek.ui.kit import focus
from tek.ui.scenes.game.chronicle import ChronicleScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.scenes.menus.manual import ManualScene

MAKES_MOVES = re.compile(
    r"(action|meeple|stand|region|deed|target|way|move|for|betray)\..*|(food|ore|mana)\.(plus|minus)"
    r"|collect|passing|pair|betray|confirm|peace|seal|boost|pass"
)
STAGE = ("lead", "way", "passing", "roaming", "deed", "origin", "pair", "betraying", "amounts", "taken", "peace")
FACTIONS = sorted(shipped().factions)
MOST_HANDFULS = 30  # each is a frame to draw
POSITIONS = 5  # from each game


def legal_decisions(game):
    for move in game.legal_moves():
        if move.verb == "choose":
            trial = game.copy()
            trial.play(move)
            yield from ((move, then) for then in trial.legal_moves())
        else:
            yield (move,)


def kinds_of_move(game):
    return {(game.state.step.phase, move.verb, move.pair, move.war) for *_, move in legal_decisions(game)}


def varied_positions(game, rng):
    """From a random game, those positions that between them offer the most kinds of move."""
    positions = []
    while game.to_move and game.length < 220:
        legal = game.legal_moves()
        handfuls = [move for *_, move in legal_decisions(game) if any(move.amounts)]
        if len(legal) > 1 and len(handfuls) <= MOST_HANDFULS and game.state.step.phase != "action":
            positions.append((kinds_of_move(game), game.copy()))
        verb = rng.choice(sorted({move.verb for move in legal}))
        game.play(rng.choice([move for move in legal if move.verb == verb]))
    rng.shuffle(positions)
    covered = set()
    for _ in range(POSITIONS):
        kinds, moment = max(positions, key=lambda each: len(each[0] - covered))
        if kinds <= covered:
            return
        covered |= kinds
        yield moment


class Search:
    """Presses every spot at every stage of a move, with the match's ears stopped."""

    def __init__(self, hands):
        self.hands = hands
        self.routes = {}  # the shortest way to each decision, as the ids of spots
        scene = hands.scene
        self._maker = (scene.flow.hand or scene) if isinstance(scene, WarScene) else scene.builder

    def run(self):
        queue = deque([((), dict(vars(self._maker)))])
        seen = {self._stage()}
        while queue:
            route, saved = queue.popleft()
            vars(self._maker).update(saved)
            for spot in self._reachable_spots():
                vars(self._maker).update(saved)
                if not self._finishes(spot, route) and self._stage() not in seen:
                    seen.add(self._stage())
                    queue.append(((*route, spot.id), dict(vars(self._maker))))
        return self.routes

    def _stage(self):
        return tuple(getattr(self._maker, name, None) for name in STAGE)

    def _reachable_spots(self):
        self.hands.app.stage.refocus()
        spots = list(self.hands.frame.spots)
        tabbed_to = {focus.following(spots, spot) for spot in spots if spot.active}
        offered = [spot for spot in spots if spot.active and MAKES_MOVES.fullmatch(spot.id)]
        for spot in offered:
            assert spot.id in tabbed_to
            assert self.hands.place_of(spot.id)
        return offered

    def _finishes(self, spot, route):
        """Press a spot, and note any decision that it makes."""
        stage = self.hands.app.stage
        scene = stage.top
        shown = spot.words if spot.id.startswith(("region.", "stand.", "target.")) else None
        answers = self.hands.answers
        answers.clear()
        if spot.id == "seal":
            answers.append((self._maker.move,))
        else:
            spot.click()
        if stage.top is not scene:
            self._answer_each_way(stage.top, (*route, spot.id))
            return True
        for decision in answers:
            self.routes.setdefault(decision, (*route, spot.id))
            game = self.hands.game
            assert shown is None or self.hands.app.narrator(game).move(decision[-1], game.state) in shown
        return bool(answers)

    def _answer_each_way(self, dialog, route):
        stage = self.hands.app.stage
        for spot in self._reachable_spots():
            spot.click()
            self.routes[self.hands.answers.pop()] = (*route, spot.id)
            stage.push(dialog)
        stage.pop()


def search(hands, game):
    hands.answers = []
    with patch("tek.client.client.Client.answer", lambda _client, _seat, made: hands.answers.append(tuple(made))):
        hands.open(game.copy())
        return Search(hands).run() if hands.decider() == game.to_move else None


def check(moment, rng, mouse, keys):
    routes = search(mouse, moment)
    assert routes is not None
    assert {" / ".join(map(str, decision)) for decision in routes} == {
        " / ".join(map(str, decision)) for decision in legal_decisions(moment)
    }
    for hands in (mouse, keys):
        decision = rng.choice(list(routes))
        hands.open(moment.copy())
        hands.decider()
        hands.click(*routes[decision])
        hands.click_if_able("lift")  # a defender's bid is played when both people look again
        played = hands.app.client.link.host._position.with_attack()  # no client is shown a bid that is sealed
        assert played.record().moves[moment.length :][: len(decision)] == tuple(map(str, decision))


@pytest.fixture
def both():
    with patch(PICTURES, Blanks()), Hands(window=UnpaintedWindow) as mouse, Keys(window=UnpaintedWindow) as keys:
        yield mouse, keys


@pytest.mark.parametrize("rules", ["original", "rulebook"])
@pytest.mark.parametrize("first", range(0, len(FACTIONS), 4))
def test_random_positions_with_every_faction(both, rules, first):
    rng = random.Random(f"{rules} {first}")
    game = tek.new_game((FACTIONS * 2)[first : first + 4], rules, seed=first)
    for moment in varied_positions(game, rng):
        check(moment, rng, *both)


def test_random_positions_against_the_lost_kingdom(both):
    rng = random.Random(0)
    for moment in varied_positions(tek.new_game(["orcs", "centaurs"], "original", 0, "gull-point"), rng):
        check(moment, rng, *both)


@pytest.mark.parametrize("seed", range(2))
def test_random_positions_with_every_part_of_a_mod(both, seed):
    rng = random.Random(seed)
    for moment in varied_positions(every_part(), rng):
        check(moment, rng, *both)


def test_a_lying_meeple_stands_up_while_another_could_move(hands):
    hands.open(tek.load(Path(__file__).with_name("stand-beside-a-mover.yaml")))
    hands.click("meeple.1B.0", "stand.1A")
    assert hands.game.length == 0
    hands.click("stand.1A")
    assert hands.game.record().moves[:2] == ("choose patrol", "stand 1A")


def test_an_action_is_followed_by_its_key(hands):
    hands.open(position([{"ore": 1, "meeples": (f"{seat}A",)} for seat in (1, 2, 3)], rules="rulebook"))
    hands.press(pygame.K_3, pygame.K_3)
    assert hands.game.record().moves == ("choose build", "build", "build")


def test_the_table_can_be_read_in_the_middle_of_a_war(hands):
    hands.open(crowded(3))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.decider()
    hands.click("peek", "seat.3")
    assert "Dark Elves" in hands.words
    for key, scene in ((pygame.K_l, ChronicleScene), (pygame.K_F1, ManualScene)):
        hands.press(key)
        assert isinstance(hands.scene, scene)
        hands.press(pygame.K_ESCAPE)
    assert not hands.can("collect")
    hands.click("peek")
    assert isinstance(hands.scene, WarScene)


def test_a_deed_shows_its_name_its_price_and_that_it_is_spent(hands):
    hands.open(every_part())
    assert "Offering a meeple" in hands.words
    hands.make(parse("deed 2 1Z"))
    hands.make(parse("gain ore=3"))
    assert "Offering Spent" in hands.words
    assert not hands.can("deed.2")
    assert "two more meeples" in hands.spot("deeds").words


def test_two_meeples_retreat_from_one_war_to_water_and_to_crags(hands):
    game = every_part()
    for move in moves("choose patrol", "patrol 1B 1C", "bid mana=2", "bid ore=1"):
        game.play(move)
    hands.open(game)
    for retreat in moves("retreat 1C 3Z", "retreat 1C 4F"):
        assert hands.decider() == 2
        hands.make(retreat)
    assert hands.game.position()["seats"][1]["meeples"] == ["2A", "2A", "3Z", "4F"]
    assert hands.game.state.war is None
