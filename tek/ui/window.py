"""The real window and its loop. An unexpected error saves the game and says where, instead of closing it."""

import gc
import os
import sys
import time
from pathlib import Path

import pygame

from tek.game import Game
from tek.home.reports import write_report
from tek.home.settings import load_settings
from tek.ui.app import App
from tek.ui.art.sprites import sprite
from tek.ui.quiet_stderr import hushed
from tek.ui.scenes.dialog import Message

SMALLEST, USUAL = (1280, 720), (1920, 1080)
DESKTOP_SHARE = 0.9  # leaves room for the title bar and a task bar
FRAME, IDLE_FRAME = 1 / 60, 1 / 25  # seconds
IDLE_AFTER = 0.5
KEY_REPEAT = (400, 60)  # milliseconds before the first, and between the rest
LONGEST_STEP = 0.1  # a slow frame slows the animation instead of skipping it

_INPUT = (
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING),
)


class NoDisplay(RuntimeError):
    pass


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    share = min(DESKTOP_SHARE * desktop[0] / USUAL[0], DESKTOP_SHARE * desktop[1] / USUAL[1])
    width, height = (min(desktop[n], max(SMALLEST[n], round(USUAL[n] * share))) for n in (0, 1))
    return width, height


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        self.window = pygame.Window("tek", size or opening_size(desktop), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1])
        self.window.set_icon(sprite("icon", 64))
        settings, trouble = load_settings()
        self.app = app = App(self.window.get_surface().size, settings)
        self._fullscreen = self._typing = self._recovering = False
        pygame.key.stop_text_input()
        app.go_home()
        self._troubles = [("dialog.bad_mod", error) for error in app.library.skipped_mods]
        self._troubles += [("dialog.bad_settings", trouble)] if trouble else []

    def run(self, game: Game | None = None, path: Path | None = None) -> None:
        try:
            if game:
                self.app.play(game, path)
            self.start()
            self._loop()
        finally:
            self.close()

    def start(self) -> None:
        """The first frame comes before all that can wait."""
        for title, error in self._troubles:
            self.app.stage.push(Message(self.app, self.app.say(title), str(error)))
        self.step(0)
        self.app.audio.start()
        gc.freeze()  # or a full collection would walk every module, and drop three frames

    def _loop(self) -> None:
        last = lively = time.perf_counter()
        while self.app.running:
            now = time.perf_counter()
            if self.step(min(now - last, LONGEST_STEP)):
                lively = now
            last = now
            time.sleep(max(0, now + (FRAME if now - lively < IDLE_AFTER else IDLE_FRAME) - time.perf_counter()))

    def close(self) -> None:
        self.app.leave()
        self.app.worker.close()
        self.window.destroy()

    def step(self, seconds: float) -> bool:
        """One frame. Returns whether anything happened."""
        try:
            events = pygame.event.get()
            for event, then in zip(events, [*events[1:], None], strict=False):
                if not (then and event.type == then.type == pygame.MOUSEMOTION):
                    self._handle(event)
            self.app.stage.update(seconds)
            lively = self._present() or bool(events)
        except Exception as error:
            if self._recovering:
                raise
            self._recovering = True
            self._recover(error)
            return True
        self._recovering = False
        return lively

    def _handle(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type == pygame.DROPFILE:
            app.open(Path(event.file))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            app.stage.resize(self.window.get_surface().size)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            app.change("fullscreen", not app.settings.fullscreen)
        elif event.type in _INPUT:
            if hasattr(event, "pos"):  # a dense screen has more pixels than points
                density = app.stage.size[0] / self.window.size[0]
                event.pos = (event.pos[0] * density, event.pos[1] * density)
            app.stage.handle(event)

    def _present(self) -> bool:
        stage = self.app.stage
        if self._fullscreen != self.app.settings.fullscreen:
            self._fullscreen = not self._fullscreen
            self.window.set_fullscreen(desktop=True) if self._fullscreen else self.window.set_windowed()
        surface = self.window.get_surface()
        if surface.size != stage.size:
            stage.resize(surface.size)
        if changed := stage.paint(surface):
            self.window.title = self.app.say("title.name")
            self.window.flip()
            self._follow_typing()
        return changed

    def _follow_typing(self) -> None:
        """Only in a text field is an input method on, which would swallow shortcuts, and do keys repeat.

        pygame repeats by a timer, so elsewhere one slow frame could turn a single press into two moves.
        """
        ui = self.app.stage.frame()
        spot = ui.find(ui.attention.focus)
        if self._typing != bool(spot and spot.field):
            self._typing = not self._typing
            pygame.key.start_text_input() if self._typing else pygame.key.stop_text_input()
            pygame.key.set_repeat(*(KEY_REPEAT if self._typing else (0,)))
        if spot and spot.field:
            pygame.key.set_text_input_rect([round(length * self.window.size[0] / ui.whole.w) for length in spot.box])

    def _recover(self, error: Exception) -> None:
        app = self.app
        game = app.match.game if app.match else None
        lines = [app.say("crash.report", path=write_report(game, error))]
        if game and app.keep(game) and app.autosave:
            lines.insert(0, app.say("crash.saved", path=app.autosave.path))
        print(*lines, sep="\n", file=sys.stderr)
        app.go_home()
        app.stage.push(Message(app, app.say("crash.title"), "\n\n".join(lines)))


def _start_video() -> None:
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # through OpenGL a frame may cost 14 ms
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on; 'tek picture' and 'tek replay' need none")
