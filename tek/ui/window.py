"""The real window and its loop. An unexpected error saves the game and says where, instead of closing it."""

import gc
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from tek.files.folders import home_folder
from tek.game import Game
from tek.profile.record import Record
from tek.profile.reports import write_report
from tek.profile.settings import load_settings
from tek.ui import placement
from tek.ui.allocator import return_large_blocks
from tek.ui.app import App
from tek.ui.art.sprites import sprite
from tek.ui.kit import keys
from tek.ui.kit.background import BackgroundPainter
from tek.ui.quiet_stderr import quiet_stderr
from tek.ui.scenes.menus import mods
from tek.ui.scenes.message import Message
from tek.ui.stretch import Stretch

ICON_SIZE = 64
PARKING_PLACE = (0.5, 0.2)  # for the pointer, in widths and heights of the window
FRAME = 1 / 60  # seconds
IDLE_FRAME = 1 / 20
IDLE_AFTER = 0.5
KEY_REPEAT = (400, 60)  # milliseconds before the first, and between the rest
LONGEST_STEP = 0.1  # a slow frame slows the animation instead of skipping it
# Python's own number is fewer than one frame holds. Frames then set off collections that find nothing, and take 25 ms.
NEW_OBJECTS_A_COLLECTION = 5000

_INPUT = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
    pygame.KEYUP,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWHIDDEN,
    pygame.WINDOWMINIMIZED,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
)


class NoDisplay(RuntimeError):
    """There is no screen to open a window on."""


class Window:
    """The system's window. It hands events and time to the app's stage, and shows what the stage paints."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """With no size, it opens as it was left, and remembers how it is left."""
        return_large_blocks()
        gc.set_threshold(NEW_OBJECTS_A_COLLECTION)
        _start_video()
        screens = pygame.display.get_desktop_sizes()
        settings, bad_settings = load_settings()
        opening = placement.Opening(size, None, maximised=False) if size else placement.opening(settings, screens)
        self._is_remembered = size is None
        self.window = pygame.Window(
            "tek",
            opening.size,
            opening.position or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            maximized=opening.maximised,
            allow_high_dpi=True,
        )
        if opening.position and not opening.maximised:  # on X11 it has opened lower, by the height of its title bar
            self.window.position = opening.position
        self.window.minimum_size = placement.smallest_size(screens[0])
        self.window.set_icon(sprite("icon", ICON_SIZE))
        self.app = App(self.window.get_surface().size, settings, Record(home_folder()))
        self._fullscreen = False
        self._typing_in = ""  # the spot of the text field that has the focus
        self._stretch: Stretch | None = None  # while the size is changing
        self._recovering = False  # the last frame failed, so a second failure is not caught
        pygame.key.stop_text_input()
        self.app.go_home()
        self._troubles = []
        if bad_settings:
            self._troubles.append(("dialog.bad_settings", bad_settings))

    def run(self, game: Game | None = None) -> None:
        try:
            if game:
                self.app.open_loaded(game)
            self.start()
            self._loop()
        finally:
            self.close()

    def start(self) -> None:
        """The first frame comes before all that can wait."""
        mods.tell_of_troubles(self.app)
        for title, error in self._troubles:
            self.app.stage.push(Message(self.app, self.app.say(title), str(error)))
        self.app.stage.background = BackgroundPainter()
        self.step(0)
        self.app.audio.start()
        gc.freeze()  # or a full collection would walk every module, and drop three frames

    def _loop(self) -> None:
        last_frame = time.perf_counter()
        last_activity = last_frame
        while self.app.running:
            now = time.perf_counter()
            if self.step(min(now - last_frame, LONGEST_STEP)):
                last_activity = now
            last_frame = now
            frame_length = FRAME if now - last_activity < IDLE_AFTER else IDLE_FRAME
            self.app.company.wait(max(0, now + frame_length - time.perf_counter()))

    def close(self) -> None:
        self._remember_place()
        self.window.hide()  # a long record takes a while to back up
        self.app.close()
        self.window.destroy()
        if self.app.stage.background:
            self.app.stage.background.close()

    def step(self, seconds: float) -> bool:
        """One frame. Returns whether anything happened."""
        try:
            events = pygame.event.get()
            for event in _without_stale_motion(_without_shortcuts_text(events)):
                self._handle(event)
            self.app.update(seconds)
            self._grant_requests()
            self._follow_hosting()
            painted = self._present(seconds)
        except Exception as error:
            if self._recovering:
                raise
            self._recovering = True
            self._recover(error)
            return True
        self._recovering = False
        return painted or bool(events)

    def _handle(self, event: pygame.Event) -> None:
        app = self.app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or _is_key(event, keys.QUIT):
            app.quit()
        elif event.type == pygame.DROPFILE:
            app.take_dropped(Path(event.file))
        elif event.type == pygame.WINDOWEXPOSED:
            app.stage.repaint()
        elif event.type == pygame.WINDOWSIZECHANGED:
            app.stage.controls.interrupt()
            app.stage.repaint()
        elif _is_key(event, keys.FULLSCREEN):
            app.change("fullscreen", not app.settings.fullscreen)
        elif event.type in _INPUT:
            if hasattr(event, "pos"):  # a dense screen has more pixels than points, and a frame may be stretched
                across = app.stage.size[0] / self.window.size[0]
                down = app.stage.size[1] / self.window.size[1]
                event.pos = (event.pos[0] * across, event.pos[1] * down)
            app.stage.handle(event)

    @property
    def _is_maximised(self) -> bool:
        """By its size, since SDL also reports as restored a window that comes back, maximised, from the task bar."""
        return any(placement.fills(screen, self.window.size) for screen in pygame.display.get_desktop_sizes())

    def _remember_place(self) -> None:
        if self._fullscreen or not self._is_remembered:
            return
        self.app.change("maximised", self._is_maximised)
        if not self._is_maximised:
            screens = pygame.display.get_desktop_sizes()
            self.app.change("window", placement.place_of(self.window.position, self.window.size, screens))

    def _grant_requests(self) -> None:
        stage = self.app.stage
        if stage.wants_attention and not self.window.focused:
            with suppress(pygame.error):  # not every desktop can
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)
        if stage.wants_pointer_parked and pygame.mouse.get_focused():
            pygame.mouse.set_pos(PARKING_PLACE[0] * self.window.size[0], PARKING_PLACE[1] * self.window.size[1])
        stage.wants_attention = False
        stage.wants_pointer_parked = False

    def _follow_hosting(self) -> None:
        """With every seat on a phone, nobody touches the window for a whole game."""
        is_hosting = self.app.company.place is not None and not self.app.company.guest
        pygame.display.set_allow_screensaver(not is_hosting)  # SDL acts only on a change

    def _present(self, seconds: float) -> bool:
        stage = self.app.stage
        self._follow_fullscreen()
        surface = self.window.get_surface()
        if surface.size != stage.size and self._stretch is None:
            self._stretch = Stretch(stage.last_picture(like=surface))
        if self._stretch and self._keeps_stretching(self._stretch, surface.size, seconds):
            self._stretch.paint(surface)
            self.window.flip()
            return True
        self._stretch = None
        if changed := stage.paint(surface):
            self._follow_title()
            self.window.flip()
            self._follow_typing()
        return changed

    def _keeps_stretching(self, stretch: Stretch, size: tuple[int, int], seconds: float) -> bool:
        """Until the size has settled, and a frame of that size is ready with no drafts in it."""
        stage = self.app.stage
        stretch.follow(size, seconds)
        if not stretch.is_still:
            return True
        if stage.size != size:
            stage.resize(size)
        stage.repaint()
        return stage.has_drafts() and not stretch.is_overdue

    def _follow_title(self) -> None:
        title = self.app.say("title.name")
        if self.window.title != title:  # each change has the desktop draw the title bar and the task bar again
            self.window.title = title

    def _follow_fullscreen(self) -> None:
        if self._fullscreen == self.app.settings.fullscreen:
            return
        self._remember_place()
        self._fullscreen = self.app.settings.fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            if self.app.settings.maximised:
                self.window.maximize()

    def _follow_typing(self) -> None:
        """Only in a text field is an input method on, which would swallow shortcuts, and do keys repeat.

        pygame repeats by a timer, so elsewhere one slow frame could turn a single press into two.
        """
        ui = self.app.stage.frame()
        spot = ui.find(ui.attention.focus)
        typing_in = spot.id if spot and spot.field else ""
        if typing_in != self._typing_in:
            self._typing_in = typing_in
            pygame.key.stop_text_input()  # also between two fields, or the second would get what the first composed
            pygame.key.set_repeat(0)
            if typing_in:
                pygame.key.start_text_input()
                pygame.key.set_repeat(*KEY_REPEAT)
        if spot and spot.field:
            points_per_unit = self.window.size[0] / ui.whole.width
            pygame.key.set_text_input_rect([round(length * points_per_unit) for length in spot.box])

    def _recover(self, error: Exception) -> None:
        app = self.app
        game = app.client.view if app.client else None
        lines = [app.say("crash.report", path=write_report(game, error))]
        if game and app.games.is_under_way(game.about.id) and not app.record.trouble:
            lines.insert(0, app.say("crash.saved"))
        print(*lines, sep="\n", file=sys.stderr)
        app.go_home()
        app.stage.push(Message(app, app.say("crash.title"), "\n\n".join(lines)))


def _is_key(event: pygame.Event, shortcuts: tuple[keys.Shortcut, ...]) -> bool:
    return event.type == pygame.KEYDOWN and keys.matches(keys.chord_of(event), shortcuts)


def _without_shortcuts_text(events: list[pygame.Event]) -> list[pygame.Event]:
    """On a layout that is not Latin, X11 sends Ctrl+A as a letter too."""
    kept = []
    mod = pygame.key.get_mods()  # a key that is held down repeats its text with no other event
    for event in events:
        if event.type == pygame.KEYDOWN:
            mod = event.mod
        if event.type != pygame.TEXTINPUT or not keys.is_command(mod):
            kept.append(event)
    return kept


def _without_stale_motion(events: list[pygame.Event]) -> list[pygame.Event]:
    """Of a run of mouse movements only the last matters, and each would cost a frame's drawing."""
    kept: list[pygame.Event] = []
    for event in events:
        if kept and event.type == kept[-1].type == pygame.MOUSEMOTION:
            kept.pop()
        kept.append(event)
    return kept


def _start_video() -> None:
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")  # SDL's defaults for these two suit only action games
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # through OpenGL a frame may cost 14 ms
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"there is no display to open a window on ({error})") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("there is no display to open a window on; 'tek picture' and 'tek replay' need none")
