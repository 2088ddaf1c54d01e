"""The scene manager: a stack of scenes, of which the top one has the input."""

from collections.abc import Callable

import pygame

from tek.ui.kit import cache, ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.controls import CONFIRM, Controls
from tek.ui.kit.geometry import Box
from tek.ui.kit.painter import Painter
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, EDGE, GOLD, RED

NOTICE_SECONDS = 8
_PAGING = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Scene:
    overlay = False  # it lies over the last scene that is not one

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Returns whether anything may look different."""
        return False

    def skip(self) -> bool:
        """A click or a key cuts animation short. Returns whether there was any."""
        return False

    def back(self) -> None:
        """Escape, or the right mouse button."""

    def turn_page(self, step: int) -> None:
        """The wheel, Page Up or Page Down."""

    def leave(self) -> None:
        """The scene has been taken off the stack."""


class Stage:
    def __init__(self, size: tuple[int, int], sound: Callable[[str], None]) -> None:
        self.size, self.text_scale = size, 1.0
        self.scenes: list[Scene] = []
        self.controls = Controls(sound)
        self.notice = ""
        self._notice_left = 0.0
        self._painter = Painter()
        self._frame: Canvas | None = None
        self._painted: Canvas | None = None
        self._spots: list[Spot] = []

    # ---- The stack

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.refocus()

    def pop(self) -> None:
        self.scenes.pop().leave()
        self.refocus()

    def refocus(self) -> None:
        self.controls.refocus()
        self._frame = None

    def warn(self, words: str) -> None:
        """Show a warning over any scene, without stopping play."""
        self.notice, self._notice_left, self._frame = words, NOTICE_SECONDS, None

    # ---- Input and time

    def handle(self, event: pygame.Event) -> None:
        scene = self.top
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and scene.skip():
            scene.update(0)
            self._frame = None
            if scene is not self.top or getattr(event, "key", None) in CONFIRM:
                return
        if not self.controls.handle(event, self.frame()):
            self._shortcut(event, scene)
        self._frame = None

    def _shortcut(self, event: pygame.Event, scene: Scene) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE or (event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT):
            scene.back()
        elif key in _PAGING:
            scene.turn_page(_PAGING[key])
        elif event.type == pygame.MOUSEWHEEL and event.y:
            scene.turn_page(-1 if event.y > 0 else 1)

    def update(self, seconds: float) -> None:
        self._notice_left -= seconds
        expired = bool(self.notice) and self._notice_left <= 0
        if expired:
            self.notice = ""
        if self.top.update(seconds) | self.controls.wait(seconds) | expired:
            self._frame = None

    # ---- Drawing

    def resize(self, size: tuple[int, int]) -> None:
        self.size, self._frame = size, None
        self._painter.forget()

    def frame(self) -> Canvas:
        """What is on screen now."""
        if self._frame is None:
            self._frame = self._compose()
            if self.controls.settle(self._frame):
                self._frame = self._compose()
            self._decorate(self._frame)
        return self._frame

    def paint(self, surface: pygame.Surface) -> bool:
        """Returns whether the surface changed."""
        frame, self._painted = self._painted, self.frame()
        return frame is not self._painted and self._painter.paint(surface, self._painted.layers)

    def _compose(self) -> Canvas:
        cache.make_room(self.size)
        self._spots.clear()  # they point back to their frame, which would otherwise wait for the garbage collector
        ui = Canvas(self.size, self.controls.attention, self.text_scale)
        if self.top.overlay:
            next(scene for scene in reversed(self.scenes) if not scene.overlay).draw(ui)
            ui.cover()
        self.top.draw(ui)
        self._spots = ui.spots
        return ui

    def _decorate(self, ui: Canvas) -> None:
        """The focus, a tip and a warning lie over everything."""
        if spot := ui.find(ui.attention.on):
            if ui.attention.by_keyboard:
                ui.panel(spot.box.inset(-5), 15, "none", EDGE, 10)
                ui.panel(spot.box.inset(-5), 15, "none", "#ffffff", 5)
            if self.controls.tip_is_due(spot) and (words := spot.words):
                ornaments.tooltip(ui, words, spot.box)
        if self.notice:
            w, h = ui.measure(self.notice, 23, room=1000)
            box = Box.around(ui.whole.at(ui.whole.w / 2, -h / 2 - 40), w + 96, h + 32)
            ui.panel(box, 12, RED, GOLD)
            ui.icon("warning", box.at(36, box.h / 2), 42)
            ui.text(self.notice, box.part(70, 14, -22, -14), 23, CREAM)
