"""Plays the real window as a person does: by mouse and keyboard events, aimed at what is on screen."""

import time

import pygame

import tek
from tek.rules.model.resources import RESOURCES
from tek.rules.phases.actions import action_of
from tek.ui.kit.keys import ON_MAC
from tek.ui.scenes.game.curtain import CurtainScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.window import Window
from tek.workers.worker import Job, Worker

COMMAND = pygame.KMOD_LGUI if ON_MAC else pygame.KMOD_LCTRL


class PromptWorker(Worker):
    """Thinks at once and in this process, so that a test needs no waiting."""

    def _start(self, task):
        job = Job()
        job.finish(task.do(lambda _: None))
        return job


class HonestWindow(Window):
    """Lets an unexpected error reach the test, where the real window would recover from it."""

    def _recover(self, error):
        raise error


class Hands:
    """A window, and a player's hands on it. Spots are named by their ids."""

    def __init__(self, size=(1280, 720), window=HonestWindow, worker=None, **settings):
        self.window = window(size)
        self.app = self.window.app
        self.app.worker = worker or PromptWorker(seconds=0.02)
        self.app.rng.seed(1)
        self.between_frames = lambda: None
        for name, value in {"speed": "instant", "language": "en", **settings}.items():
            self.app.change(name, value)
        self.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.window.close()

    # ---- Looking

    @property
    def scene(self):
        return self.app.stage.top

    @property
    def game(self):
        return self.app.client.view

    def stored(self, finished=False):
        """The games in the record, the last played first."""
        return [self.app.games.load(game_id).game for game_id in self.app.games.ids(finished)]

    @property
    def frame(self):
        return self.app.stage.frame()

    @property
    def words(self):
        return " ".join(lettering.words for lettering in self.frame.letterings)

    def spot(self, name):
        spot = self.frame.find(name)
        assert spot, f"no {name} among {[spot.id for spot in self.frame.spots]}"
        return spot

    def can(self, name):
        spot = self.frame.find(name)
        return spot is not None and spot.active

    def pixels(self):
        return pygame.image.tobytes(self.window.window.get_surface(), "RGB")

    def wait(self, seconds=0.0):
        self.between_frames()
        self.window.step(seconds)
        if seconds and not isinstance(self.app.worker, PromptWorker):
            time.sleep(0.02)

    def wait_until(self, done, frames=3000):
        for _ in range(frames):
            if done():
                return
            self.wait(0.1)
        raise AssertionError(f"still waiting in {type(self.scene).__name__}: {self.words}")

    # ---- Mouse and keyboard

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        self.wait()

    def place_of(self, name):
        """A pixel at which the spot lies on top."""
        spot = self.spot(name)
        frame = self.frame
        for x, y in ((0.5, 0.5), (0.5, 0.98), (0.5, 0.02), (0.02, 0.5), (0.98, 0.5), (0.3, 0.5), (0.7, 0.5)):
            place = spot.box.from_top_left(x * spot.box.width, y * spot.box.height)
            pixel = [frame.px(length) for length in place]
            point = pixel[0] / frame.scale, pixel[1] / frame.scale
            if next((each for each in reversed(frame.spots) if each.holds(point)), None) is spot:
                return pixel
        raise AssertionError(f"{name} is covered")

    def hover(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.place_of(name))
        self.wait(1)

    def pause(self):
        """Take long enough that the next press is a gesture of its own. No time passes in the game."""
        self.app.stage.controls.gestures.wait(1)

    def click_at(self, place):
        """With no pause before it."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=place, button=1)

    def click(self, *names):
        for name in names:
            self.pause()
            self.click_at(self.place_of(name))

    def double_click(self, name):
        place = self.place_of(name)
        self.pause()
        self.click_at(place)
        self.wait(0.25)
        self.click_at(place)

    def click_if_able(self, name):
        if self.can(name):
            self.click(name)

    def drag(self, source, target):
        start = self.place_of(source)
        self.pause()
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=(start[0] + 30, start[1]))
        self.post(pygame.MOUSEBUTTONUP, pos=self.place_of(target), button=1)

    def tap(self, key, mod=0, **details):
        """With no pause before it."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, **details))
        self.post(pygame.KEYUP, key=key, mod=mod, **details)

    def press(self, *keys, mod=0):
        for key in keys:
            self.pause()
            self.tap(key, mod)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    # ---- Playing

    def open(self, game):
        self.app.play(game)
        self.wait()

    def make(self, *moves):
        """Click through one decision. A choice of action comes with the move that performs it."""
        first = moves[0]
        move = moves[-1]
        if isinstance(self.scene, WarScene):
            self._fight(move)
            return
        length = self.game.length
        if first.verb == "choose":
            if move.verb == "pass":
                self.click_if_able("passing")
            self.click(f"action.{first.word}")
        if self.game.length == length and move.verb != "choose":
            self._perform(move)
        assert self.game.length > length, f"{move} was not played: {self.words}"

    def _perform(self, move):
        self.click_if_able(f"way.{action_of(move)}")
        if move.deed:
            self.click(f"deed.{move.deed}")
        if move.origin:
            self.click(f"meeple.{move.origin}.0")
        if move.pair:
            self.click("pair")
        if move.war:
            self.click("betray")
        if move.region:
            self.click(f"region.{move.region}")
        elif move.deed:
            return
        elif move.verb == "target":
            self.click(f"target.{move.seat}")
        elif move.verb == "betray":
            self.click("betray", f"betray.{move.seat}")
        elif any(move.amounts):
            self._count_out(move.amounts, self.scene.builder.amounts)
            if move.word:
                self.click(f"for.{move.word}")
            self.click("confirm")
        elif move.verb == "collect" and self.can("collect"):
            self.click("collect")
        else:
            self.click(f"move.{move.verb}")

    def _count_out(self, wanted, picked):
        for amounts, button in ((picked, "minus"), (wanted, "plus")):
            for resource, amount in zip(RESOURCES, amounts, strict=True):
                for _ in range(amount):
                    self.click(f"{resource}.{button}")

    def _fight(self, move):
        if move.verb in ("boost", "pass"):
            self.click(move.verb)
            return
        hand = self.scene.flow.hand
        self._count_out(move.amounts, hand.amounts)
        if hand.move != move:
            self.click("peace" if move.verb == "peace" else "strength.plus")
        self.click("seal")

    def decider(self):
        """Click on through whatever needs no thought. Returns the seat that must decide, if any still has to."""
        for _ in range(3000):
            if not isinstance(self.scene, TableScene | WarScene | CurtainScene):
                return None
            if seat := self._asked_seat():
                return seat
            self.click(*[name for name in ("continue", "begin", "lift", "other_bids") if self.can(name)])
            self.wait(0.1)
        raise AssertionError(f"stuck: {self.words}")

    def _asked_seat(self):
        scene = self.scene
        if isinstance(scene, TableScene) and scene.builder:
            return scene.builder.seat
        if isinstance(scene, WarScene):
            if scene.flow.hand and not scene.client.status.listening:
                return scene.flow.hand.seat
            if self.can("boost"):
                return self.game.to_move
        return None

    def play_out(self, level="normal", seed=0):
        """Click what a bot would play, for every person, to the end of the game."""
        adviser = tek.bot(level, seed=seed, seconds=0.02)
        while seat := self.decider():
            game = self.game.copy()
            assert game.length < 1000, "the game has stalled"
            if game.to_move != seat:
                game.play(game.legal_moves()[0])
            moves = [adviser.choose(game)]
            if moves[0].verb == "choose":
                game.play(moves[0])
                moves.append(adviser.choose(game))
            self.make(*moves)


class Keys(Hands):
    """Reaches every spot with Tab, and picks it with Enter."""

    def click(self, *names):
        for name in names:
            for _ in range(len(self.frame.spots) + 1):
                if self.frame.attention.by_keyboard and self.frame.attention.focus == name:
                    break
                self.press(pygame.K_TAB)
            assert self.frame.attention.focus == name
            self.press(pygame.K_RETURN)
