"""The scene manager: a stack of scenes, of which the top one has the input."""

from collections.abc import Callable, Hashable

import pygame

from tek.ui import top_layer
from tek.ui.kit import cache, cramped, keys, tooltip
from tek.ui.kit.background import BackgroundPainter
from tek.ui.kit.canvas import Canvas, Part
from tek.ui.kit.controls import Controls
from tek.ui.kit.painter import Painter
from tek.ui.kit.spots import Spot

NOTICE_SECONDS = 8
# How many windows' worth of pictures are kept
SCREENS_KEPT = 10  # enough for the table, a war over it and the curtain
SCREENS_KEPT_ON_LEAVING = 5  # when every scene has been closed, most of their pictures will not be needed again
_PAGING = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Scene:
    """One screen or dialog. It draws itself afresh whenever anything may have changed."""

    overlay = False  # it lies over the last scene that is not one
    saves_beneath = False  # it is part of the game under it, which the chord for saving still reaches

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

    def save(self) -> None:
        """The system's chord for saving."""

    def turn_page(self, step: int) -> None:
        """The wheel, Page Up or Page Down."""

    def leave(self) -> None:
        """The scene has been taken off the stack."""


class Stage:
    """The stack of scenes. It gives input and time to the top one, and keeps the frame that they last drew."""

    def __init__(self, size: tuple[int, int], sound: Callable[[str], None]) -> None:
        self.size = size
        self.text_scale = 1.0
        self.scenes: list[Scene] = []
        self.controls = Controls(sound)
        self.notice = ""
        self.too_quick_words = ""  # said of a press that came too soon to count
        self.wants_attention = False  # these two are for the window to act on
        self.wants_pointer_parked = False
        self.background: BackgroundPainter | None = None  # with none, each frame is whole, however long it takes
        self._focus_beneath: list[str] = []  # for each scene, where the keyboard was when it opened
        self._notice_left = 0.0  # seconds
        self._painter = Painter()
        self._frame: Canvas | None = None  # None when it has to be drawn again
        self._parts: dict[Hashable, Part] = {}  # of the last frame, while only time has passed
        self._screens_kept = SCREENS_KEPT
        self._painted: Canvas | None = None
        self._spots: list[Spot] = []

    # ---- The stack

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def shows(self, kind: type[Scene]) -> bool:
        """On top, or beneath another."""
        return any(isinstance(scene, kind) for scene in self.scenes)

    def push(self, scene: Scene) -> None:
        attention = self.controls.attention
        self._focus_beneath.append(attention.focus if attention.by_keyboard else "")
        self.scenes.append(scene)
        self.refocus()

    def pop(self) -> None:
        self.scenes.pop().leave()
        if not self.scenes:
            self._screens_kept = SCREENS_KEPT_ON_LEAVING
        self.refocus()
        focus = self._focus_beneath.pop()
        if self.controls.attention.by_keyboard:
            self.controls.attention.focus = focus

    def refocus(self) -> None:
        """The screen asks something new. The focus starts afresh, and a gesture that is under way counts no more."""
        self.controls.gestures.new_question()
        self.restart_focus()

    def restart_focus(self) -> None:
        """The question is the same, but a half-made answer has brought other spots."""
        self.controls.restart_focus()
        self.redraw()

    def ask_for_attention(self) -> None:
        """If the window is in the background, the desktop marks it until the player comes back."""
        self.wants_attention = True

    def park_pointer(self) -> None:
        """Move it away from where it was last used, which is nobody else's business."""
        self.controls.attention.pointer = (-1, -1)
        self.wants_pointer_parked = True

    def warn(self, words: str) -> None:
        """Show a warning over any scene, without stopping play."""
        self.notice = words
        self._notice_left = NOTICE_SECONDS
        self.redraw()

    # ---- Input and time

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYUP:  # it changes nothing on screen, so it costs no frame
            self.controls.gestures.key_up(event.key)
            return
        if not self.controls.handle(event, self.frame(), self._skip):
            self._shortcut(event, self.top)
        self.redraw()

    def _skip(self) -> bool:
        scene = self.top
        if not scene.skip():
            return False
        scene.update(0)
        return True

    def _shortcut(self, event: pygame.Event, scene: Scene) -> None:
        if event.type == pygame.KEYDOWN:
            self._key_shortcut(keys.chord_of(event), scene)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            scene.back()
        elif event.type == pygame.MOUSEWHEEL:
            scene.turn_page(-1 if event.precise_y > 0 else 1)

    def _key_shortcut(self, chord: keys.Chord, scene: Scene) -> None:
        if keys.matches(chord, keys.SAVE):
            next(each for each in reversed(self.scenes) if not each.saves_beneath).save()
        elif keys.matches(chord, (pygame.K_ESCAPE,)):
            scene.back()
        elif chord.is_plain and chord.key in _PAGING:
            scene.turn_page(_PAGING[chord.key])

    def update(self, seconds: float) -> None:
        self._notice_left -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice = ""
            self.redraw()
        if self.background and self.background.update():
            self.redraw()
        if self.top.update(seconds):
            self._frame = None
        if self.controls.wait(seconds):
            self.redraw()

    # ---- Drawing

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.redraw()
        self.repaint()

    def repaint(self) -> None:
        """The surface has lost what was painted on it."""
        self._painter.forget()

    def frame(self) -> Canvas:
        """What is on screen now."""
        if self._frame is None:
            self._frame = self._compose()
            if self.controls.settle(self._frame):
                self.redraw()
                self._frame = self._compose()
            self._decorate(self._frame)
            self._trim_pictures(self._frame)
        return self._frame

    def paint(self, surface: pygame.Surface) -> bool:
        """Returns whether the surface changed."""
        frame = self.frame()
        if frame is self._painted and not self._painter.is_blank:
            return False
        self._painted = frame
        return self._painter.paint(surface, frame.layers)

    def has_drafts(self) -> bool:
        """Whether any picture of the present frame is still being painted."""
        self.frame()
        return self.background is not None and self.background.busy

    def last_picture(self, like: pygame.Surface) -> pygame.Surface:
        """The frame that was painted last, on a new surface with the same format of pixels as another."""
        frame = self._painted or self.frame()
        surface = pygame.Surface(frame.size, 0, like)
        Painter().paint(surface, frame.layers)
        return surface

    def redraw(self) -> None:
        """More than time has passed, so no part of the last frame can be used again."""
        self._frame = None
        self._parts.clear()

    def _compose(self) -> Canvas:
        self._spots.clear()  # they point back to their frame, which would otherwise wait for the garbage collector
        ui = Canvas(self.size, self.controls.attention, self.text_scale, self._parts, self.background)
        if self.top.overlay:
            beneath = next(scene for scene in reversed(self.scenes) if not scene.overlay)
            beneath.draw(ui)
            ui.cover()
        self.top.draw(ui)
        cramped.give_tips(ui)
        self._spots = ui.spots
        self._parts.clear()  # or each frame would keep all the earlier ones alive
        self._parts = ui.parts
        return ui

    def _trim_pictures(self, ui: Canvas) -> None:
        width, height = ui.size
        cache.PICTURES.trim((layer.image for layer in ui.layers), self._screens_kept * width * height)
        self._screens_kept = SCREENS_KEPT

    def _decorate(self, ui: Canvas) -> None:
        """The focus, a tip and a warning lie over everything."""
        if ui.attention.by_keyboard and (focused := ui.find(ui.attention.focus)):
            top_layer.draw_focus(ui, focused.box)
        if self.controls.too_quick and (pressed := ui.find(self.controls.too_quick)):
            top_layer.draw_refusal(ui, pressed.box)
            tooltip.draw(ui, self.too_quick_words, pressed.box)
        elif (spot := self.controls.spot_to_explain(ui)) and (words := spot.words):
            tooltip.draw(ui, words, spot.box)
        if self.notice:
            top_layer.draw_warning(ui, self.notice)
