"""One measurement of the real window, for `window.py`, in a process of its own so that no picture has been kept.

Each checkout is measured by its own copy of this file, so the methods' names and results must stay as they are.
Its one argument is a JSON list: the arguments of `Probe`, the name of a method, and the arguments of that.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import psutil
import pygame

import tek
from tek.ui.scenes.game.result import ResultScene
from tek.ui.window import FRAME, Window

FACTIONS = ["undead", "valkyries", "dwarves", "orcs"]
BLITS = 30
DRAG_STEPS = 8
DRAG_STEP = 16  # pixels


def bots_game(level: str, seed: int) -> tek.Game:
    game = tek.new_game(FACTIONS, ("original", "rulebook")[seed % 2], seed)
    game.players = tuple(replace(player, bot=level) for player in game.players)
    return game


class Probe:
    """A window at its title screen. Times are in milliseconds."""

    def __init__(self, size: list[int], language: str, clock: str) -> None:
        self._clock: Callable[[], float] = getattr(time, clock)
        self._window = Window((size[0], size[1]))
        self._app = self._window.app
        self._app.change("language", language)
        self._window.start()
        self._settle()

    def close(self) -> None:
        self._window.close()

    def first_table(self) -> dict[str, float]:
        """From the start of a game to its first frame, and to the first with no draft in it."""
        game = tek.new_game(FACTIONS, "rulebook", 1)
        began = time.perf_counter()
        start = self._clock()
        self._app.play(game)
        self._window.step(0)
        shown = self._since(start)
        while self._app.stage.has_drafts():
            self._frame()
        return {"shown": shown, "sharp": 1000 * (time.perf_counter() - began)}

    def play(self, seconds: float) -> dict[str, float]:
        """Every frame after the first that paints anything or saves a move, while four hard bots play."""
        blit = self._bare_blit()
        self._app.play(bots_game("hard", 1))
        self._window.step(0)
        times = []
        end = time.perf_counter() + seconds
        while time.perf_counter() < end and self._app.client.view.to_move:
            moves = self._app.client.view.length
            painted, taken = self._frame()
            if painted or self._app.client.view.length != moves:
                times.append(taken)
        quick = [taken for taken in times if taken < 1000 * FRAME]
        return {
            "blit": blit,
            "frames": len(times),
            "median": statistics.median(times),
            "quick": len(quick) / len(times),
            "worst": max(times),
        }

    def drag(self) -> dict[str, float]:
        """The window is made narrower at each frame, at the table."""
        self._app.play(tek.new_game(FACTIONS, "rulebook", 1))
        self._settle()
        times = []
        for _ in range(DRAG_STEPS):
            width, height = self._window.window.size
            self._window.window.size = (width - DRAG_STEP, height)
            _, taken = self._frame()
            times.append(taken)
        let_go = time.perf_counter()
        self._settle()
        return {"median": statistics.median(times), "worst": max(times), "sharp": 1000 * (time.perf_counter() - let_go)}

    def memory(self, games: int) -> dict[str, float]:
        """Resident megabytes at the result screen."""
        own = psutil.Process()
        sizes = []
        self._app.change("speed", "instant")
        for seed in range(games):
            self._app.play(bots_game("normal", seed))
            while not isinstance(self._app.stage.top, ResultScene):
                self._window.step(FRAME)
                time.sleep(0.001)
            while self._app.stage.has_drafts():
                self._frame()
            self._frame()
            sizes.append(own.memory_info().rss / 1e6)
        bots = sum(child.memory_info().rss for child in own.children()) / 1e6
        return {"first": sizes[0], "last": sizes[-1], "bots": bots}

    def _bare_blit(self) -> float:
        """A picture of the whole window, put on the screen."""
        window = self._window.window
        picture = window.get_surface().copy()
        times = []
        for _ in range(BLITS):
            start = self._clock()
            window.get_surface().blit(picture)
            window.flip()
            times.append(self._since(start))
        return statistics.median(times)

    def _frame(self) -> tuple[bool, float]:
        """One frame at the game's own pace: whether it did anything, and how long it took."""
        due = time.perf_counter() + FRAME
        start = self._clock()
        lively = self._window.step(FRAME)
        taken = self._since(start)
        time.sleep(max(0, due - time.perf_counter()))
        return lively, taken

    def _settle(self) -> None:
        while self._frame()[0] or self._app.stage.has_drafts():
            pass

    def _since(self, start: float) -> float:
        return 1000 * (self._clock() - start)


if __name__ == "__main__":
    # The bots' process loads its parent's script. That must be the game's own, or it would be weighed with pygame.
    __file__ = str(Path(tek.__file__).parents[1] / "main.py")
    window_arguments, method, arguments = json.loads(sys.argv[1])
    probe = Probe(*window_arguments)
    print(json.dumps(getattr(probe, method)(*arguments)))
    probe.close()
    pygame.quit()
